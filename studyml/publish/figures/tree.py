"""Trees: from the top down where the page is wide enough, and otherwise as an outline."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field

from rich.cells import cell_len

from studyml.publish.figures.axes import shortened
from studyml.publish.figures.svg import LEADING, WIDEST, Drawing, text_width
from studyml.publish.literal import printable
from studyml.publish.spans import wrap_plain
from studyml.working.figures import Node, Tree

_MOST_NODES = 64
_MOST_BRANCHES = 16
_DEEPEST = 12
_GAP, _DROP, _INDENT = 12, 44, 22


@dataclass
class _Shown:
    """A node that there is room for, with the label of the branch that leads to it."""

    label: str
    text: str
    children: list["_Shown"] = field(default_factory=list)

    @property
    def size(self) -> tuple[float, float]:
        return text_width(self.text) + 16, LEADING * (self.text.count("\n") + 1) + 8

    @property
    def breadth(self) -> float:
        """The width that this node and everything beneath it need."""
        own = max(self.size[0], text_width(self.label) * 1.3) + _GAP
        return max(own, sum(child.breadth for child in self.children))

    def walk(self, stem: str = "") -> Iterator[tuple[str, bool, "_Shown"]]:
        """The nodes beneath, in reading order: the lines to the left of each, and whether it is last."""
        for child in self.children:
            last = child is self.children[-1]
            yield stem, last, child
            yield from child.walk(stem + ("   " if last else "│  "))


def _pruned(root: Node, deepest: int) -> _Shown:
    """As much of the tree as can be read, level by level, with a count of what is left out."""
    top = _Shown("", printable(root.text))
    queue, room = deque([(root, top, 0)]), _MOST_NODES
    while queue:
        node, shown, depth = queue.popleft()
        kept = node.branches[:_MOST_BRANCHES] if room > 0 and depth < deepest else ()
        room -= len(kept)
        for label, child in kept:
            shown.children.append(_Shown(printable(label), printable(child.text)))
            queue.append((child, shown.children[-1], depth + 1))
        if hidden := _count([child for _, child in node.branches[len(kept) :]]):
            more = f"… {hidden:,} more node{'s' * (hidden > 1)}"
            if kept:
                shown.children.append(_Shown("", more))
            else:
                shown.text += f"\n{more}"
    return top


def _count(nodes: list[Node]) -> int:
    total = 0
    while nodes:
        total += 1
        nodes += (child for _, child in nodes.pop().branches)
    return total


def as_text(tree: Tree, width: int) -> list[str]:
    top = _pruned(tree.root, min(_DEEPEST, max(width // 5, 1)))
    lines = wrap_plain(top.text, width)
    for stem, last, node in top.walk():
        text = (f"{node.label} → {node.text}" if node.label else node.text).replace("\n", "  ")
        first, *rest = wrap_plain(text, width - cell_len(stem) - 3)
        lines.append(f"{stem}{'└─' if last else '├─'} {first}")
        lines += (f"{stem}{'  ' if last else '│ '} {line}" for line in rest)
    return lines


def as_drawing(tree: Tree) -> Drawing:
    top, drawing = _pruned(tree.root, _DEEPEST), Drawing()
    if top.breadth <= WIDEST * 1.25:
        tallest = max([top.size[1], *(node.size[1] for _, _, node in top.walk())])
        _draw_downwards(drawing, top, 0, 0, tallest + _DROP)
    else:
        _draw_outline(drawing, top, 0, 0)
    return drawing


def _draw_downwards(drawing: Drawing, node: _Shown, left: float, y: float, pitch: float) -> float:
    """Draw a node over its subtrees, with its top at `y`, and return the x of its centre."""
    start = left + (node.breadth - sum(child.breadth for child in node.children)) / 2
    centres = []
    for child in node.children:
        centres.append(_draw_downwards(drawing, child, start, y + pitch, pitch))
        start += child.breadth
    width, height = node.size
    x = (centres[0] + centres[-1]) / 2 if centres else left + node.breadth / 2
    x = min(max(x, left + width / 2), left + node.breadth - width / 2)
    for centre in centres:
        drawing.path([(x, y + height), (centre, y + pitch)])
    for centre, child in zip(centres, node.children, strict=True):
        drawing.tag((x + (centre - x) * 0.66, y + height + (pitch - height) * 0.66), child.label)
    drawing.box((x, y + height / 2), node.size, corner=0 if node.children else 11)
    drawing.text((x, y + height / 2), node.text)
    return x


def _draw_outline(drawing: Drawing, node: _Shown, x: float, y: float) -> float:
    """Draw a node on one row and its subtrees on the rows below, and return the y of the next free row."""
    text = f"{node.label} → {node.text}" if node.label else node.text
    drawing.text((x, y), shortened(text, 80), "start")
    below = y + LEADING
    for child in node.children:
        drawing.path([(x + 5, y + LEADING / 2), (x + 5, below), (x + _INDENT - 4, below)], width=0.7)
        below = _draw_outline(drawing, child, x + _INDENT, below)
    return below
