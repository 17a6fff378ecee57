"""Tables, fitted to the line."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct
from rich.cells import cell_len

from studyml.maths.spacing import is_tall
from studyml.publish.breaking import breadth, pieces, text_breadth
from studyml.publish.columns import column_groups, levelled, numeric_columns
from studyml.publish.typeset.inline import LINE, SURE_TO_FIT, array, content, flag
from studyml.working.document import Grid, Maths, Text
from studyml.working.prose import plain

_WIDEST_TABLE = 86
_CELL_PADDING = 2
_LEAST_WRAPPED = 14
_LONG_TABLE = 25


class _Cell(Struct, frozen=True):
    content: str
    width: float
    widest_piece: float
    """Of those that cannot be broken."""
    tall: bool


class _Column(Struct, frozen=True):
    cells: Sequence[_Cell]
    """With the heading first, if the table has headings."""
    side: str
    natural: int
    """Its width unwrapped."""
    least: int
    """The least that it can be wrapped to."""
    tall: bool
    """Whether a cell is more than one line high."""


def table_markup(grid: Grid) -> str:
    """One table, or several with the first column repeated when the columns cannot share a line."""
    headed = any(map(any, grid.header))
    rows = [grid.header, *grid.rows] if headed else grid.rows
    columns = list(map(_column, zip(*rows, strict=True), numeric_columns(grid)))
    if not columns:
        return ""
    groups = column_groups([column.least for column in columns], _WIDEST_TABLE, _CELL_PADDING)
    return "\n".join(
        _table([columns[at] for at in group], headed, () if number else grid.caption)
        for number, group in enumerate(groups)
    )


def _table(columns: Sequence[_Column], headed: bool, caption: Text) -> str:
    natural = sum(column.natural + _CELL_PADDING for column in columns)
    is_long = len(columns[0].cells) > _LONG_TABLE or natural > LINE
    title = content(caption) if caption else "none"
    if not is_long and natural <= SURE_TO_FIT and not any(column.tall for column in columns):
        return f"#level({title}, {array(_lines(column, headed) for column in columns)}, {flag(headed)})"
    rows = list(zip(*(column.cells for column in columns), strict=True))
    arguments = [
        title,
        array(column.side for column in columns),
        str(len(columns)) if natural <= LINE else _shared_line(columns),
        array(_padded(cell) for cells in rows[:headed] for cell in cells),
        array(_padded(cell) for cells in rows[headed:] for cell in cells),
        flag(is_long),
    ]
    return f"#ruled({', '.join(arguments)})"


def _lines(column: _Column, headed: bool) -> str:
    """A level column as one paragraph. Neighbouring string literals are run into one."""
    cells = [cell.content for cell in column.cells]
    lines = [f"bold({cells[0]})", *cells[1:]] if headed else cells
    parts = [lines[0]]
    for line in lines[1:]:
        before = parts.pop()[:-1] if parts[-1].startswith('"') else '"'
        parts += [rf"{before}\n{line[1:]}"] if line.startswith('"') else [rf'{before}\n"', line]
    return f"align({column.side}, {' + '.join(parts)})"


def _padded(cell: _Cell) -> str:
    return f"pad(y: 0.3em, {cell.content})" if cell.tall else cell.content


def _shared_line(columns: Sequence[_Column]) -> str:
    """Each column's least width, and a share of the rest of the line in proportion to what it lacks."""
    spare = max(LINE - sum(column.least + _CELL_PADDING for column in columns), 0)
    lacking = sum(column.natural - column.least for column in columns) or 1
    widths = (c.least + spare * (c.natural - c.least) / lacking for c in columns)
    return array(f"{width:.1f}fr" for width in widths)


def _column(texts: Sequence[Text], numeric: bool) -> _Column:
    cells = list(map(_cell, texts))
    whole, piece = max([cell.width for cell in cells]), max([cell.widest_piece for cell in cells])
    natural, least = max(whole, piece), max(piece, min(whole, _LEAST_WRAPPED))
    tall = any(cell.tall for cell in cells)
    return _Column(cells, "right" if numeric else "left", round(natural), round(least), tall)


@lru_cache(maxsize=8192)
def _cell(text: Text) -> _Cell:
    text = levelled(text)
    maths = [inline.notation for inline in text if isinstance(inline, Maths)]
    words = plain(tuple(inline for inline in text if not isinstance(inline, Maths)))
    parts = [breadth(piece) for notation in maths for piece in pieces(notation, SURE_TO_FIT)]
    parts += (min(cell_len(word), 24) * 1.15 for word in words.split())
    width = text_breadth(words) + sum(map(breadth, maths))
    return _Cell(content(text), width, max(parts, default=0), "\n" in words or any(map(is_tall, maths)))
