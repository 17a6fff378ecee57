"""Documents as Typst source for page.typ. Text is only ever a string literal, so none of it can run."""

import re
from collections.abc import Iterable, Sequence

from rich.cells import cell_len

from studyml.maths.notation import Notation, Operator, row
from studyml.maths.typst import to_typst
from studyml.publish.breaking import breadth, chain_breadth, pieces
from studyml.publish.columns import column_groups, numeric_columns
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
_ONE_LINE = 70
_WIDEST_LEFT = 30
_CELL_PADDING = 2
_LEAST_WRAPPED = 14
_LONG_TABLE = 25
_POINTS_PER_PIXEL = 0.72
_TALLEST_FIGURE = 600
_LONG_WORD = re.compile(r"\S{24}(?=\S)")


def string(text: str) -> str:
    """A Typst string literal."""
    return '"' + re.sub(r'["\\]', r"\\\g<0>", printable(text)).replace("\n", r"\n") + '"'


def array(items: Iterable[str]) -> str:
    return "(" + "".join(f"{item}, " for item in items) + ")"


def markup(document: Document) -> str:
    """A content block. A paragraph stays on the page of the table, figure or formula that it leads to."""
    blocks = []
    for block, following in zip(document, [*document[1:], None], strict=False):
        leads = isinstance(block, Paragraph) and not isinstance(following, Paragraph | Heading | None)
        blocks.append(f"#lead-in[{_block(block)}]" if leads else _block(block))
    return "[" + "\n\n".join(blocks) + "]"


def inline_markup(text: Text, display: bool = False) -> str:
    """A content block of one run of text."""
    parts = []
    for inline in text:
        match inline:
            case Styled("code", inner):
                parts.append(f"#raw({_breakable(plain(inner))});")
            case Styled(style, inner):
                parts.append(f"#{'strong' if style == 'strong' else 'emph'}{inline_markup(inner)};")
            case Maths(notation):
                parts.append(_formula(notation, "14cm", display))
            case str():
                parts.append(f"#{_breakable(inline)};")
    return f"[{''.join(parts)}]"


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


def _formula(notation: Notation, room: str, display: bool = True) -> str:
    """Markup that wraps at operators. A piece that may still be too wide is shrunk to `room`."""
    if breadth(notation) <= _LINE - _WIDEST_LEFT - 6:
        return _maths(notation, display)
    parts = []
    for piece in pieces(notation, _ONE_LINE):
        maths = _maths(piece, display)
        parts.append(f"#shrunk({room}, {maths});" if breadth(piece) > _WIDEST_LEFT else f"#box({maths});")
    return "".join(parts)


def _equation(equation: Equation) -> str:
    if not equation.lines or chain_breadth(equation) <= _ONE_LINE:
        sides = (part for relation, side in equation.lines for part in (Operator(relation), side))
        return f"#displayed[{_formula(row(equation.left, *sides), '14cm')}]"
    lines = ", ".join(
        f"({_maths(Operator(relation), False)}, room => [{_formula(side, 'room')}])"
        for relation, side in equation.lines
    )
    if breadth(equation.left) > _WIDEST_LEFT:
        return f"#lead-in[{_equation(Equation(equation.left))}]\n#chain(h(1em), {lines})"
    return f"#chain({_maths(equation.left, True)}, {lines})"


def _tables(grid: Grid) -> str:
    """One table, or several with the first column repeated when the columns cannot share a line."""
    header = [grid.header] if any(map(any, grid.header)) else []
    columns = list(zip(*header, *grid.rows, strict=True))
    if not columns:
        return ""
    natural, least = zip(*map(_widths, columns), strict=True)
    right = numeric_columns(grid)
    tables: list[str] = []
    for group in column_groups(list(least), _LINE, _CELL_PADDING):
        fits = sum(natural[column] + _CELL_PADDING for column in group) <= _LINE
        spare = _LINE - sum(least[column] + _CELL_PADDING for column in group)
        wanted = sum(natural[column] - least[column] for column in group) or 1
        shares = (least[c] + _CELL_PADDING + max(spare, 0) * (natural[c] - least[c]) / wanted for c in group)
        arguments = [
            array("right" if right[column] else "left" for column in group),
            str(len(group)) if fits else array(f"{share:.1f}fr" for share in shares),
            array(inline_markup(cells[column]) for cells in header for column in group),
            array(inline_markup(cells[column]) for cells in grid.rows for column in group),
            f"long: {str(len(grid.rows) > _LONG_TABLE or not fits).lower()}",
        ]
        if grid.caption and not tables:
            arguments.append(f"title: {inline_markup(grid.caption)}")
        tables.append(f"#ruled({', '.join(arguments)})")
    return "\n".join(tables)


def _widths(column: Sequence[Text]) -> tuple[int, int]:
    """A column's width unwrapped, and the least that it can be wrapped to."""
    whole = unbroken = 0.0
    for cell in column:
        maths = [inline.notation for inline in cell if isinstance(inline, Maths)]
        words = plain(tuple(inline for inline in cell if not isinstance(inline, Maths)))
        whole = max(whole, cell_len(words) + sum(map(breadth, maths)))
        parts = (breadth(piece) for notation in maths for piece in pieces(notation, _ONE_LINE))
        unbroken = max([unbroken, *parts, *(min(cell_len(word), 24) * 1.15 for word in words.split())])
    return round(max(whole, unbroken)), round(max(unbroken, min(whole, _LEAST_WRAPPED)))


def _figure(figure: Figure) -> str:
    svg = as_svg(figure)
    width, height = map(float, re.findall(r'(?:width|height)="(\d+)"', svg[:100]))
    scale = min(_POINTS_PER_PIXEL, _TALLEST_FIGURE / height)
    return f"#picture({string(svg)}, {width * scale:.1f}pt, {inline_markup((figure.caption,))})"
