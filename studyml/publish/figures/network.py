"""Networks: nodes in layers from left to right, joined by arrows."""

import math
from bisect import bisect

from rich.cells import cell_len

from studyml.publish.figures.axes import shortened
from studyml.publish.figures.canvas import Canvas
from studyml.publish.figures.svg import LEADING, Drawing, text_width
from studyml.publish.spans import GLUE, wrap_plain
from studyml.working.figures import Network, Point

_MOST_LAYERS = 10
_MOST_IN_LAYER = 10
_MOST_LISTED = 60
_MOST_TAGGED = 20
_SAMPLES = 60
_NODE_HEIGHT, _ROW_PITCH = 30, 76


class _Layout:
    """Nodes at (layer, row), with the layers centred on one another."""

    def __init__(self, network: Network) -> None:
        layers = [layer[:_MOST_IN_LAYER] for layer in network.layers[:_MOST_LAYERS]]
        self.columns, self.rows = len(layers), max(map(len, layers), default=1)
        self.places: dict[str, Point] = {
            name: (column, row + (self.rows - len(layer)) / 2)
            for column, layer in enumerate(layers)
            for row, name in enumerate(layer)
        }
        self.arrows = [arrow for arrow in network.arrows if {*arrow[:2]} <= self.places.keys()]
        self._joined = {arrow[:2] for arrow in self.arrows}
        total = sum(map(len, network.layers))
        self.note = f"Showing {len(self.places)} of {total:,} nodes." if total > sum(map(len, layers)) else ""

    def route(self, source: str, target: str) -> list[Point]:
        """An arrow's path. It bows if a straight one would cross a node or hide the arrow back."""
        (x0, y0), (x1, y1) = self.places[source], self.places[target]
        shares = [step / _SAMPLES for step in range(_SAMPLES + 1)]
        if source == target:
            return [(x0 + 0.14 * math.sin(math.tau * t), y0 - 0.5 * math.sin(math.pi * t)) for t in shares]
        dx, dy = x1 - x0, y1 - y0
        length = math.hypot(dx, dy)
        blocked = any(
            0 < ((x - x0) * dx + (y - y0) * dy) < length**2 - 1e-9
            and abs((x - x0) * dy - (y - y0) * dx) < 0.3 * length
            for x, y in self.places.values()
        )
        bow = (2.0 if blocked else 0.7 if (target, source) in self._joined else 0) / length
        return [(x0 + t * dx + bow * t * (1 - t) * dy, y0 + t * dy - bow * t * (1 - t) * dx) for t in shares]

    def listing(self, width: int) -> list[str]:
        """The arrows in words, for when their labels cannot be written on them."""
        entries = [
            shortened(f"{source} → {target}" + (f": {label}" if label else ""), 200).replace(" ", GLUE)
            for source, target, label in self.arrows[:_MOST_LISTED]
        ]
        if more := len(self.arrows) - len(entries):
            entries.append(f"and {more:,} more")
        return wrap_plain(",  ".join(entries), width)


def as_text(network: Network, width: int) -> list[str]:
    layout = _Layout(network)
    pitch = min(width // max(layout.columns, 1), 24)
    names = {name: f"({shortened(name, max(pitch - 6, 1))})" for name in layout.places}
    margin = max(map(cell_len, names.values()), default=0) // 2
    canvas = Canvas(width, 4 * layout.rows + 1)
    for source, target, _ in layout.arrows:
        canvas.stroke([(margin + x * pitch, 2 + y * 4) for x, y in layout.route(source, target)])
    for name, (x, y) in layout.places.items():
        canvas.write(margin + int(x) * pitch - cell_len(names[name]) // 2, round(2 + y * 4), names[name])
    picture = "\n".join(canvas.lines()).strip("\n").split("\n")
    return [*picture, "", *layout.listing(width), *(wrap_plain(layout.note, width) if layout.note else ())]


def as_drawing(network: Network) -> Drawing:
    layout, drawing = _Layout(network), Drawing()
    names = {name: shortened(name, 24) for name in layout.places}
    widths = {name: max(text_width(text) + 14, _NODE_HEIGHT) for name, text in names.items()}
    labels = [shortened(label, 24) for _, _, label in layout.arrows]
    tagged = sum(map(bool, labels)) <= _MOST_TAGGED
    longest = max(map(text_width, labels), default=0) if tagged else 0
    pitch = max(widths.values(), default=0) + max(50, min(2 * longest + 60, 170))
    row_pitch = _ROW_PITCH if longest else _ROW_PITCH * 0.7
    centres = {name: (x * pitch, y * row_pitch) for name, (x, y) in layout.places.items()}

    def outside(at: Point, name: str) -> bool:
        x, y = centres[name]
        along = max(abs(at[0] - x) - (widths[name] - _NODE_HEIGHT) / 2, 0)
        return math.hypot(along, at[1] - y) > _NODE_HEIGHT / 2

    paths = []
    for source, target, _ in layout.arrows:
        path = [(x * pitch, y * row_pitch) for x, y in layout.route(source, target)]
        drawing.path(path, width=0.9)
        paths.append([at for at in path if outside(at, source) and outside(at, target)])
        _draw_head(drawing, *paths[-1][-2:])
    for name, centre in centres.items():
        drawing.box(centre, (widths[name], _NODE_HEIGHT), corner=_NODE_HEIGHT / 2)
        drawing.text(centre, names[name])
    if tagged:
        _draw_tags(drawing, paths, labels)
    notes = [*([] if tagged else layout.listing(90)), *filter(None, [layout.note])]
    for number, line in enumerate(notes):
        drawing.text(((layout.columns - 1) * pitch / 2, layout.rows * row_pitch + number * LEADING), line)
    return drawing


def _draw_head(drawing: Drawing, before: Point, tip: Point) -> None:
    angle = math.atan2(tip[1] - before[1], tip[0] - before[0])
    barbs = [
        (tip[0] - 7 * math.cos(angle + turn), tip[1] - 7 * math.sin(angle + turn)) for turn in (-0.3, 0.3)
    ]
    drawing.polygon([tip, *barbs], "#000")


def _draw_tags(drawing: Drawing, paths: list[list[Point]], labels: list[str]) -> None:
    """Label each arrow where no other passes, so that it is plain which one a label belongs to."""
    for path, label in zip(paths, labels, strict=True):
        if not label:
            continue
        half = text_width(label) / 2 + 3
        others = sorted(at for other in paths if other is not path for at in other)
        places = [path[int(share * len(path))] for share in (0.5, 0.3, 0.22, 0.7, 0.38, 0.62, 0.15, 0.78)]
        beside = [others[bisect(others, (x - half,)) : bisect(others, (x + half,))] for x, _ in places]
        clashes = [sum(abs(y - at[1]) < 10 for at in beside[n]) for n, (_, y) in enumerate(places)]
        drawing.tag(places[clashes.index(min(clashes))], label)
