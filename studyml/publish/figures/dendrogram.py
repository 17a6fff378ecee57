"""Dendrograms: on their side in the terminal, and upright in print."""

from msgspec import Struct
from rich.cells import cell_len, set_cell_size

from studyml.publish.figures.axes import Axis, figures, shortened
from studyml.publish.figures.canvas import Canvas, ruler
from studyml.publish.figures.svg import WIDEST, Drawing, text_width
from studyml.publish.spans import wrap_plain
from studyml.working.figures import Dendrogram, Merge, Point

_MOST_LEAVES = 24
_HEIGHT = 170
_LEFT, _RIGHT, _UP, _DOWN = 1, 2, 4, 8
_BOX_DRAWING = " ╴╶─╵┘└┴╷┐┌┬│┤├┼"
"""Indexed by the sum of the directions in which lines leave a cell."""


class _Link(Struct, frozen=True):
    """One merge. Each end is (position among the leaves, height)."""

    left: Point
    right: Point
    height: float


class _Layout:
    """The highest merges, with each cluster beneath them standing as one leaf."""

    def __init__(self, figure: Dendrogram) -> None:
        self.leaves: list[str] = []
        self.links: list[_Link] = []
        self.note = ""
        self._opened = _highest(figure.root)
        self._lay_out(figure.root)
        top = max(figure.cut or 0, *(link.height for link in self.links))
        self.axis = Axis(0, top * 1.05 or 1)

    def _lay_out(self, cluster: Merge | str) -> Point:
        if isinstance(cluster, Merge) and id(cluster) in self._opened:
            left, right = self._lay_out(cluster.left), self._lay_out(cluster.right)
            self.links.append(_Link(left, right, cluster.height))
            return (left[0] + right[0]) / 2, cluster.height
        if isinstance(cluster, Merge):
            self.note = "The lowest merges are left out: (n) is a cluster of n points."
        self.leaves.append(cluster if isinstance(cluster, str) else f"({_size(cluster)})")
        return len(self.leaves) - 1, 0


def _highest(root: Merge) -> set[int]:
    # Merges go by identity, since hashing one would recurse through a chain of hundreds.
    opened: set[int] = set()
    frontier = [root]
    while frontier and len(opened) < _MOST_LEAVES - 1:
        frontier.sort(key=lambda merge: merge.height)
        merge = frontier.pop()
        opened.add(id(merge))
        frontier += (side for side in (merge.left, merge.right) if isinstance(side, Merge))
    return opened


def _size(merge: Merge) -> int:
    merges, leaves = [merge], 1
    while merges:
        merge = merges.pop()
        leaves += 1
        merges += (side for side in (merge.left, merge.right) if isinstance(side, Merge))
    return leaves


def as_text(figure: Dendrogram, width: int) -> list[str]:
    layout = _Layout(figure)
    leaves = [shortened(leaf, width // 4) for leaf in layout.leaves]
    margin = max(map(cell_len, leaves))
    canvas = Canvas(max(min(width - margin - 1, 60), 4), 2 * len(leaves) - 1)

    def column(height: float) -> int:
        return round(layout.axis.share(height) * (canvas.width - 1))

    if figure.cut is not None:
        for row in range(canvas.height):
            canvas.write(column(figure.cut), row, "┊")
    exits = {(0, 2 * leaf): _LEFT for leaf in range(len(leaves))}
    for link in layout.links:
        joint = column(link.height)
        for position, height in (link.left, link.right):
            start, end = sorted((column(height), joint))
            for x in range(start, end):
                _join(exits, (x, round(2 * position)), _RIGHT, (x + 1, round(2 * position)), _LEFT)
        for y in range(round(2 * link.left[0]), round(2 * link.right[0])):
            _join(exits, (joint, y), _DOWN, (joint, y + 1), _UP)
    for (x, y), directions in exits.items():
        canvas.write(x, y, _BOX_DRAWING[directions])
    ticks = [(column(height), label) for height, label in layout.axis.ticks(canvas.width // 7)]
    lines = canvas.lines() + ruler(canvas.width, ticks)
    names = {2 * number: leaf for number, leaf in enumerate(leaves)}
    cut = "" if figure.cut is None else f" ┊ marks the cut at {figures(figure.cut)}."
    return [
        *(f"{set_cell_size(names.get(row, ''), margin)} {line}" for row, line in enumerate(lines)),
        *wrap_plain(f"Height runs to the right.{cut} {layout.note}", width),
    ]


def _join(
    exits: dict[tuple[int, int], int], one: tuple[int, int], out: int, other: tuple[int, int], back: int
) -> None:
    exits[one] = exits.get(one, 0) | out
    exits[other] = exits.get(other, 0) | back


def as_drawing(figure: Dendrogram) -> Drawing:
    layout, drawing = _Layout(figure), Drawing()
    leaves = [shortened(leaf, 20) for leaf in layout.leaves]
    widest = max(map(text_width, leaves))
    pitch = min(max(widest + 10, 42), (WIDEST - 90) / len(leaves))

    def place(position: float, height: float) -> Point:
        return (position + 0.7) * pitch, (1 - layout.axis.share(height)) * _HEIGHT

    ticks = [(place(0, height)[1], label) for height, label in layout.axis.ticks(7)]
    drawing.left_axis(0, _HEIGHT, ticks, "Height")
    for link in layout.links:
        corners = [link.left, (link.left[0], link.height), (link.right[0], link.height), link.right]
        drawing.path([place(*corner) for corner in corners], width=1.2)
    upright = widest > pitch - 2
    for position, leaf in enumerate(leaves):
        x, y = place(position, 0)
        if upright:
            drawing.upright_text((x, y + 4 + text_width(leaf) / 2), leaf)
        else:
            drawing.text((x, y + 12), leaf)
    if figure.cut is not None:
        x, y = place(len(leaves) - 0.5, figure.cut)
        drawing.path([(0, y), (x, y)], dashes="5 4")
        drawing.text((x + 4, y), "cut", "start")
    if layout.note:
        drawing.text((len(leaves) * pitch / 2, _HEIGHT + 18 + (widest if upright else 14)), layout.note)
    return drawing
