"""Horizontal bars."""

import math

from msgspec import Struct
from rich.cells import cell_len, set_cell_size

from studyml.publish.figures.axes import Axis, figures, shortened
from studyml.publish.figures.svg import Drawing, text_width
from studyml.publish.spans import GLUE, wrap_plain
from studyml.working.figures import Bars

_MOST_BARS = 40
_BLOCKS = "█░▓▒"
_FILLS = ("#555", "#fff", "#aaa", "#000")
_PITCH, _LENGTH = 18, 260


class _Row(Struct, frozen=True):
    label: str
    value: str
    start: float
    end: float
    """The bar's two ends, as shares of the room for bars."""
    fill: int


class _Layout:
    def __init__(self, figure: Bars) -> None:
        bars, total = figure.bars, len(figure.bars)
        self.note = ""
        if total > _MOST_BARS:
            bars = [bars[round(n * (total - 1) / (_MOST_BARS - 1))] for n in range(_MOST_BARS)]
            self.note = f"Showing {_MOST_BARS} of {total:,} bars, evenly spaced."
        groups = list(dict.fromkeys(bar.group for bar in bars))
        keyed = len(groups) <= len(_FILLS)
        self.legend = [(fill, shortened(group, 36)) for fill, group in enumerate(groups) if group and keyed]
        lengths = [bar.value if math.isfinite(bar.value) else 0 for bar in bars]
        axis = Axis.around([0, *lengths], margin=0) if any(lengths) else Axis(0, 1)
        self.zero = axis.share(0)
        self.rows = [
            _Row(
                bar.label if keyed else f"{bar.label} ({bar.group})",
                figures(bar.value),
                axis.share(min(length, 0)),
                axis.share(max(length, 0)),
                groups.index(bar.group) % len(_FILLS),
            )
            for bar, length in zip(bars, lengths, strict=True)
        ]


def as_text(figure: Bars, width: int) -> list[str]:
    layout = _Layout(figure)
    labels = [shortened(row.label, width // 3) for row in layout.rows]
    label_width = max(map(cell_len, labels), default=0)
    value_width = max((len(row.value) for row in layout.rows), default=0)
    room = max(min(width - label_width - value_width - 4, 44), 1)
    zero = round(layout.zero * room)
    lines = []
    for label, row in zip(labels, layout.rows, strict=True):
        block = _BLOCKS[row.fill]
        below, above = zero - round(row.start * room), round(row.end * room) - zero
        bar = f"{block * below:>{zero}}│{block * above}"
        lines.append(f"{set_cell_size(label, label_width)}  {row.value:>{value_width}} {bar}")
    keys = "   ".join(f"{_BLOCKS[fill] * 2} {group}".replace(" ", GLUE) for fill, group in layout.legend)
    return lines + [line for text in (keys, layout.note) if text for line in wrap_plain(text, width)]


def as_drawing(figure: Bars) -> Drawing:
    layout, drawing = _Layout(figure), Drawing()
    for number, row in enumerate(layout.rows):
        y = (number + 0.5) * _PITCH
        drawing.text((-8, y), shortened(row.label, 32), "end")
        if row.end > row.start:
            size = ((row.end - row.start) * _LENGTH, _PITCH - 6)
            drawing.box(((row.start + row.end) / 2 * _LENGTH, y), size, fill=_FILLS[row.fill])
        drawing.text((row.end * _LENGTH + 5, y), row.value, "start")
    bottom = len(layout.rows) * _PITCH
    drawing.path([(layout.zero * _LENGTH, -2), (layout.zero * _LENGTH, bottom + 2)])
    left = _LENGTH + 30 + max((text_width(row.value) for row in layout.rows), default=0)
    for number, (fill, group) in enumerate(layout.legend):
        y = (number + 0.5) * _PITCH
        drawing.box((left, y), (14, 10), fill=_FILLS[fill])
        drawing.text((left + 13, y), group, "start")
    if layout.note:
        drawing.text((_LENGTH / 2, bottom + 14), layout.note)
    return drawing
