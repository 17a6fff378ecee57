"""Maths for the terminal: chains aligned on their relations, and matrices drawn as grids."""

import re

from rich.cells import cell_len

from studyml.maths.notation import Fence, Matrix, Notation, Row, Script, Symbol
from studyml.maths.spacing import items_of
from studyml.maths.unicode import breaks, to_unicode
from studyml.publish.literal import printable
from studyml.publish.spans import GLUE, Line, hang, wrap
from studyml.working.document import Equation

_INNER_BREAK = re.compile(f"{GLUE}(?=[+−=≈]{GLUE})|(?<=[,;]){GLUE}")
_KEPT_WHOLE = 24
_STAND_IN = "\ufffc"
_TALL = {"[": "⎡⎢⎣", "]": "⎤⎥⎦", "(": "⎛⎜⎝", ")": "⎞⎟⎠", "|": "│││"}


def breakable(notation: Notation, room: int) -> str:
    """The formula, glued so that a short one stays whole and a long one wraps at an operator.

    It wraps inside brackets only when it must.
    """
    pieces = [printable(piece).rstrip().replace(" ", GLUE) for piece in breaks(notation)]
    if cell_len(whole := GLUE.join(pieces)) <= min(room, _KEPT_WHOLE):
        return whole
    return " ".join(piece if cell_len(piece) <= room else _INNER_BREAK.sub(" ", piece) for piece in pieces)


def equation_lines(equation: Equation, width: int) -> list[Line]:
    if not equation.lines:
        return _side("", equation.left, width)
    left = printable(to_unicode(equation.left))
    longest = max(cell_len(to_unicode(side)) for _, side in equation.lines)
    is_beside = cell_len(left) + 3 + min(longest, width * 0.6) <= width
    lines = [] if is_beside else _side("", equation.left, width)
    indent = " " * cell_len(left) if is_beside else " "
    for relation, side in equation.lines:
        lines += _side(f"{indent if lines else left} {relation} ", side, width)
    return lines


def _side(lead: str, notation: Notation, width: int) -> list[Line]:
    room = width - cell_len(lead)
    rows = _with_grids(notation)
    if len(rows) > 1 and max(map(cell_len, rows)) <= room:
        middle = (len(rows) - 1) // 2
        return [[((lead if n == middle else " " * cell_len(lead)) + row, "")] for n, row in enumerate(rows)]
    return hang([(lead, "")], wrap([(breakable(notation, room), "")], room))


def _with_grids(notation: Notation) -> list[str]:
    """The formula on as many rows as its tallest matrix has, or none if it has no matrix."""
    grids: list[list[str]] = []

    def lifted(item: Notation) -> Notation:
        match item:
            case Script(base, sub, sup):
                return Script(lifted(base), sub, sup)
            case Fence(left, Matrix(rows), right) if len(rows) > 1 and {left, right} <= _TALL.keys():
                grids.append(_grid(left, [[printable(to_unicode(c)) for c in row] for row in rows], right))
                return Symbol(_STAND_IN)
        return item

    outline = Row(tuple(map(lifted, items_of(notation))))
    between = printable(to_unicode(outline)).split(_STAND_IN) if grids else []
    if len(between) != len(grids) + 1:
        return []
    blocks = [[between[0]]]
    for grid, text in zip(grids, between[1:], strict=True):
        blocks += [grid, [text]]
    height = max(map(len, blocks))
    return ["".join(row) for row in zip(*(_centred(block, height) for block in blocks), strict=True)]


def _grid(left: str, rows: list[list[str]], right: str) -> list[str]:
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=False)]
    lines = []
    for number, row in enumerate(rows):
        part = 0 if number == 0 else 2 if number == len(rows) - 1 else 1
        cells = (" " * (width - cell_len(cell)) + cell for cell, width in zip(row, widths, strict=False))
        lines.append(_TALL[left][part] + "  ".join(cells) + _TALL[right][part])
    return lines


def _centred(block: list[str], height: int) -> list[str]:
    blank, above = " " * cell_len(block[0]), (height - len(block)) // 2
    return [blank] * above + block + [blank] * (height - above - len(block))
