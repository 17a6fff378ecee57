"""Documents laid out for a terminal. There is no colour, so they read on light and dark themes alike."""

from __future__ import annotations

from itertools import zip_longest
from typing import TYPE_CHECKING

from rich.cells import chop_cells

from studyml.publish.columns import column_groups, numeric_columns
from studyml.publish.literal import printable
from studyml.publish.spans import Line, hang, longest_word, measure, pad, wrap
from studyml.publish.terminal_maths import breakable, equation_lines
from studyml.working.document import (
    Block,
    Bullets,
    Code,
    Document,
    Equation,
    Grid,
    Heading,
    Maths,
    Paragraph,
    Styled,
    Text,
)

if TYPE_CHECKING:
    import rich.text

_NARROWEST = 20
_INDENT: Line = [("  ", "")]
_GAP = 2
_LEAST_WRAPPED = 12
_STYLES = {"strong": "bold", "emphasis": "italic", "code": "bold"}


def to_text(document: Document, width: int = 80) -> str:
    """Plain text, with no line wider than `width` and no final newline."""
    lines = _document(document, max(width, _NARROWEST))
    return "\n".join("".join(text for text, _ in line).rstrip() for line in lines)


def to_rich(document: Document, width: int = 80) -> rich.text.Text:
    """The layout of `to_text`, with bold and italics."""
    import rich.text

    whole = rich.text.Text()
    for number, line in enumerate(_document(document, max(width, _NARROWEST))):
        styled = rich.text.Text.assemble(*line)
        styled.rstrip()
        whole.append("\n" if number else "").append_text(styled)
    return whole


def _document(document: Document, width: int, tight: bool = False) -> list[Line]:
    lines: list[Line] = []
    for before, block in zip([None, *document], document, strict=False):
        runs_on = isinstance(before, Heading) and isinstance(block, Paragraph)
        if before is not None and not runs_on and not (tight and isinstance(block, Bullets)):
            lines.append([])
        lines += _block(block, width)
    return lines


def _block(block: Block, width: int) -> list[Line]:
    inner = max(width - measure(_INDENT), 4)
    match block:
        case Heading(text) | Paragraph(text, "conclusion"):
            return _wrapped(text, width, "bold")
        case Paragraph(text, "note"):
            bar = [("│ ", "dim")]
            return hang(bar, _wrapped(text, inner), bar)
        case Paragraph(text):
            return _wrapped(text, width)
        case Bullets():
            return _bullets(block, width)
        case Equation():
            return hang(_INDENT, equation_lines(block, inner))
        case Grid():
            return hang(_INDENT, _table(block, inner))
        case Code(source):
            rows = printable(source.expandtabs(4)).rstrip("\n").split("\n")
            return hang(_INDENT, [[(piece, "")] for row in rows for piece in chop_cells(row, inner) or [""]])
    from studyml.publish.figures.draw import as_text

    picture = [[(row, "")] for row in as_text(block, inner)]
    return hang(_INDENT, _caption((block.caption,), inner) + picture)


def _spans(text: Text, room: int, style: str = "") -> Line:
    spans: Line = []
    for inline in text:
        if isinstance(inline, Styled):
            spans += _spans(inline.text, room, f"{style} {_STYLES[inline.style]}".strip())
        elif isinstance(inline, Maths):
            spans.append((breakable(inline.notation, room), style))
        else:
            spans.append((printable(inline), style))
    return spans


def _wrapped(text: Text, width: int, style: str = "") -> list[Line]:
    return wrap(_spans(text, width, style), width)


def _caption(text: Text, width: int) -> list[Line]:
    return _wrapped(text, width, "italic") if any(text) else []


def _bullets(bullets: Bullets, width: int) -> list[Line]:
    digits = len(str(len(bullets.items)))
    lines: list[Line] = []
    for number, item in enumerate(bullets.items, 1):
        marker = f"{number:>{digits}}. " if bullets.numbered else "• "
        lines += hang([(marker, "")], _document(item, width - len(marker), tight=True) or [[]])
    return lines


def _table(grid: Grid, width: int) -> list[Line]:
    """A table, with its cells wrapped and then its columns split into groups until it fits."""
    header = [[_spans(cell, width, "bold") for cell in grid.header]] if any(map(any, grid.header)) else []
    rows = header + [[_spans(cell, width) for cell in row] for row in grid.rows]
    columns, right = list(zip(*rows, strict=True)), numeric_columns(grid)
    natural = [max(map(measure, column)) for column in columns]
    least = natural
    if sum(natural) + _GAP * (len(natural) - 1) > width:
        least = [
            min(whole, max(0 if numeric else _LEAST_WRAPPED, *map(longest_word, column)), (width - _GAP) // 2)
            for column, whole, numeric in zip(columns, natural, right, strict=True)
        ]
    lines = _caption(grid.caption, width)
    for number, group in enumerate(column_groups(least, width, _GAP) if columns else ()):
        widths = _shared_out({column: (least[column], natural[column]) for column in group}, width)
        lines += [[]] * (number > 0)
        for row in rows:
            lines += _row([(row[column], widths[column], right[column]) for column in group])
    return lines


def _shared_out(needs: dict[int, tuple[int, int]], width: int) -> dict[int, int]:
    """Each column's least width, and an even share of what is left, up to its natural width."""
    spare = width - sum(least + _GAP for least, _ in needs.values()) + _GAP
    widths = {}
    for done, column in enumerate(sorted(needs, key=lambda column: needs[column][1] - needs[column][0])):
        least, natural = needs[column]
        widths[column] = min(natural, least + spare // (len(needs) - done))
        spare -= widths[column] - least
    return widths


def _row(cells: list[tuple[Line, int, bool]]) -> list[Line]:
    lines = []
    for parts in zip_longest(*(wrap(spans, width) for spans, width, _ in cells)):
        line: Line = []
        for part, (_, width, right) in zip(parts, cells, strict=True):
            line += [*pad(part or [], width, right), (" " * _GAP, "")]
        lines.append(line[:-1])
    return lines
