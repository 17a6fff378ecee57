"""Documents as Typst source for page.typ. Text is only ever a string literal, so none of it can run."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from msgspec import Struct
from rich.cells import cell_len

from studyml.maths.notation import Notation, Operator, row
from studyml.maths.spacing import is_tall
from studyml.maths.typst import to_typst
from studyml.publish.breaking import breadth, chain_breadth, packed, pieces
from studyml.publish.columns import column_groups, levelled, numeric_columns
from studyml.publish.figures.draw import as_svg
from studyml.publish.literal import printable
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
from studyml.working.figures import Figure
from studyml.working.prose import plain

# Widths are in digits; a line of the page holds about 86.
_LINE = 82
_WIDEST_TABLE = 86
_ONE_LINE = 70
_WIDEST_LEFT = 30
_BESIDE_LEFT = _LINE - _WIDEST_LEFT - 6
_CELL_PADDING = 2
_LEAST_WRAPPED = 14
_LONG_CHAIN = 6 * _LINE
_LONG_TABLE = 25
_POINTS_PER_PIXEL = 0.72
_TALLEST_FIGURE = 600
_LONG_WORD = re.compile(r"\S{24}(?=\S)")


def string(text: str) -> str:
    """A Typst string literal."""
    return '"' + re.sub(r'["\\]', r"\\\g<0>", printable(text)).replace("\n", r"\n") + '"'


def flag(value: bool) -> str:
    return "true" if value else "false"


def array(items: Iterable[str]) -> str:
    return "(" + "".join(f"{item}, " for item in items) + ")"


def markup(document: Document) -> str:
    """A content block. A paragraph stays on the page of the table, figure or formula that it leads to."""
    blocks = []
    for block, following in zip(document, [*document[1:], None], strict=False):
        leads = isinstance(block, Paragraph) and not isinstance(following, Paragraph | Heading | None)
        blocks.append(f"#lead-in[{_block(block)}]" if leads else _block(block))
    return "[" + "\n\n".join(blocks) + "]"


def inline_markup(text: Text) -> str:
    """A content block of one run of text."""
    parts = []
    for inline in text:
        match inline:
            case Styled("code", inner):
                parts.append(f"#raw({_breakable(plain(inner))});")
            case Styled(style, inner):
                parts.append(f"#{'strong' if style == 'strong' else 'emph'}{inline_markup(inner)};")
            case Maths(notation):
                parts.append(_formula(notation, "14cm", display=False))
            case str():
                parts.append(f"#{_breakable(inline)};")
    return f"[{''.join(parts)}]"


@lru_cache(maxsize=4096)
def _breakable(text: str) -> str:
    """Typst lets a word longer than the line run off the page, unless it is given a place to break."""
    return string(_LONG_WORD.sub("\\g<0>\u200b", text))


def _block(block: Block) -> str:
    match block:
        case Heading(text):
            return f"#heading(level: 2, outlined: false){inline_markup(text)}"
        case Paragraph(text, role):
            return {"body": "#", "note": "#note", "conclusion": "#strong"}[role] + inline_markup(text)
        case Equation():
            return _equation(block)
        case Grid():
            return _tables(block)
        case Bullets(items, numbered):
            return f"#{'enum' if numbered else 'list'}{array(map(markup, items))}"
        case Code(source):
            return f"#raw(block: true, {_breakable(source.expandtabs(4).rstrip())})"
    return _figure(block)


def _maths(notation: Notation, display: bool) -> str:
    source = printable(to_typst(notation))
    return f"$display({source})$" if display else f"${source}$"


@lru_cache(maxsize=4096)
def _formula(notation: Notation, room: str, display: bool = True) -> str:
    """Markup that wraps at operators. A piece that may still be too wide is shrunk to `room`."""
    if breadth(notation) <= _BESIDE_LEFT:
        return _maths(notation, display)
    parts = []
    for piece in pieces(notation, _ONE_LINE):
        maths = _maths(piece, display)
        parts.append(f"#shrunk({room}, {maths});" if breadth(piece) > _WIDEST_LEFT else f"#box({maths});")
    return "".join(parts)


def _equation(equation: Equation) -> str:
    long = f"long: {flag(chain_breadth(equation) > _LONG_CHAIN)}"
    if not equation.lines or chain_breadth(equation) <= _ONE_LINE:
        sides = (part for relation, side in equation.lines for part in (Operator(relation), side))
        return f"#displayed({long})[{_formula(row(equation.left, *sides), '14cm')}]"
    lines = "".join(
        f"({_maths(Operator(relation), False)}, room => [{_formula(side, 'room')}]), "
        for relation, side in packed(equation.lines, _BESIDE_LEFT)
    )
    if breadth(equation.left) > _WIDEST_LEFT:
        return f"#lead-in[{_equation(Equation(equation.left))}]\n#chain(h(1em), {lines}{long})"
    return f"#chain({_maths(equation.left, True)}, {lines}{long})"


class _Column(Struct, frozen=True):
    cells: Sequence[Text]
    """With the heading first, if the table has headings."""
    numeric: bool
    natural: int
    least: int


def _tables(grid: Grid) -> str:
    """One table, or several with the first column repeated when the columns cannot share a line."""
    header = [grid.header] if any(map(any, grid.header)) else []
    rows = [*header, *([levelled(cell) for cell in cells] for cells in grid.rows)]
    columns = [
        _Column(cells, numeric, *_widths(cells))
        for cells, numeric in zip(zip(*rows, strict=True), numeric_columns(grid), strict=False)
    ]
    groups = (
        column_groups([column.least for column in columns], _WIDEST_TABLE, _CELL_PADDING) if columns else []
    )
    return "\n".join(
        _table([columns[at] for at in group], len(header), () if number else grid.caption)
        for number, group in enumerate(groups)
    )


def _table(columns: Sequence[_Column], header_rows: int, caption: Text) -> str:
    rows = list(zip(*(column.cells for column in columns), strict=True))
    natural = sum(column.natural + _CELL_PADDING for column in columns)
    is_level = natural <= _ONE_LINE and not any(_is_tall(cell) for cells in rows for cell in cells)
    arguments = [
        array("right" if column.numeric else "left" for column in columns),
        str(len(columns)) if natural <= _LINE else _shared_line(columns),
        array(_cell(cell) for cells in rows[:header_rows] for cell in cells),
        array(_cell(cell) for cells in rows[header_rows:] for cell in cells),
        f"title: {inline_markup(caption) if caption else 'none'}",
        f"level: {flag(is_level)}",
        f"long: {flag(len(rows) > _LONG_TABLE or natural > _LINE)}",
    ]
    return f"#ruled({', '.join(arguments)})"


def _shared_line(columns: Sequence[_Column]) -> str:
    """Each column's least width, and a share of the rest of the line in proportion to what it lacks."""
    spare = max(_LINE - sum(column.least + _CELL_PADDING for column in columns), 0)
    lacking = sum(column.natural - column.least for column in columns) or 1
    widths = (c.least + spare * (c.natural - c.least) / lacking for c in columns)
    return array(f"{width:.1f}fr" for width in widths)


@lru_cache(maxsize=4096)
def _cell(cell: Text) -> str:
    return f"pad(y: 0.3em, {inline_markup(cell)})" if _is_tall(cell) else inline_markup(cell)


@lru_cache(maxsize=4096)
def _is_tall(cell: Text) -> bool:
    return any(is_tall(part.notation) if isinstance(part, Maths) else "\n" in plain((part,)) for part in cell)


def _widths(column: Sequence[Text]) -> tuple[int, int]:
    """A column's width unwrapped, and the least that it can be wrapped to."""
    whole, unbroken = map(max, zip(*map(_cell_widths, column), strict=True))
    return round(max(whole, unbroken)), round(max(unbroken, min(whole, _LEAST_WRAPPED)))


@lru_cache(maxsize=4096)
def _cell_widths(cell: Text) -> tuple[float, float]:
    """The width of the whole cell, and of its widest piece that cannot be broken."""
    maths = [inline.notation for inline in cell if isinstance(inline, Maths)]
    words = plain(tuple(inline for inline in cell if not isinstance(inline, Maths)))
    parts = [breadth(piece) for notation in maths for piece in pieces(notation, _ONE_LINE)]
    parts += (min(cell_len(word), 24) * 1.15 for word in words.split())
    return cell_len(words) + sum(map(breadth, maths)), max(parts, default=0)


def _figure(figure: Figure) -> str:
    svg = as_svg(figure)
    width, height = map(float, re.findall(r'(?:width|height)="(\d+)"', svg[:100]))
    scale = min(_POINTS_PER_PIXEL, _TALLEST_FIGURE / height)
    return f"#picture({string(svg)}, {width * scale:.1f}pt, {inline_markup((figure.caption,))})"
