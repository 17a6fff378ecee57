"""Where a long formula may break on a page. Neither a browser nor Typst breaks a fraction or a root."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from rich.cells import cell_len

from studyml.maths.notation import (
    Accent,
    Fence,
    Frac,
    Function,
    Matrix,
    Notation,
    Number,
    Operator,
    Root,
    Row,
    Script,
    Word,
    row,
)
from studyml.maths.spacing import items_of, roles
from studyml.publish.figures.svg import text_width
from studyml.working.document import Equation

_TIMES = (Operator("·"), Operator("×"))
_SHORT_PRODUCT = 18
_PAIRED = {("(", ")"), ("[", "]"), ("{", "}")}


@lru_cache(maxsize=8192)
def breadth(notation: Notation) -> float:
    """About how wide a formula is when typeset, in digits."""
    match notation:
        case Row(items):
            return sum(map(breadth, items))
        case Number(text) | Function(text):
            return len(text)
        case Word(text):
            return text_breadth(text)
        case Operator(text):
            return 1 if text in ",;/" else 2.4
        case Frac(top, bottom):
            return max(breadth(top), breadth(bottom)) + 0.5
        case Root(body) | Fence(_, body):
            return breadth(body) + 2
        case Accent(body):
            return breadth(body)
        case Script(base, sub, sup):
            return breadth(base) + 0.75 * max(breadth(part) if part else 0 for part in (sub, sup))
        case Matrix(rows):
            return sum(max(map(breadth, column)) + 2 for column in zip(*rows, strict=False))
    return 1.2


def text_breadth(text: str) -> float:
    """A count of the letters is near enough, unless many are capitals."""
    return max(cell_len(text), 0.9 * text_width(text) / text_width("0"))


def chain_breadth(equation: Equation) -> float:
    """How wide an equation would be on one line."""
    return breadth(equation.left) + sum(breadth(side) + 3 for _, side in equation.lines)


def packed(lines: Sequence[tuple[str, Notation]], widest: float) -> list[tuple[str, Notation]]:
    """A chain's lines, with each run on from the one before while they fit. The first is left to itself."""
    kept = list(lines[:2])
    for relation, side in lines[2:]:
        joined = row(kept[-1][1], Operator(relation), side)
        if breadth(joined) <= widest:
            kept[-1] = kept[-1][0], joined
        else:
            kept.append((relation, side))
    return kept


def pieces(notation: Notation, widest: float) -> list[Notation]:
    """The formula cut before its operators, with anything wider than `widest` first rewritten on the line."""
    items = list(_opened(notation, widest))
    parts = roles(items)
    starts = [0]
    for at in range(1, len(items)):
        is_operator = parts[at] in ("binary", "relation", "slash")
        is_product = parts[at] == "slash" or items[at] in _TIMES
        if is_product and sum(map(breadth, items[starts[-1] : at + 2])) < _SHORT_PRODUCT:
            continue
        if is_operator or parts[at - 1] in ("comma", "space"):
            starts.append(at)
    # An empty word stands for the neighbouring piece, so an operator or comma at the cut keeps its space.
    cut: list[Notation] = []
    for start, end in pairwise([*starts, len(items)]):
        before = [Word("")] * (start > 0 and parts[start] in ("binary", "relation"))
        after = [Word("")] * (end < len(items) and parts[end - 1] == "comma")
        cut.append(Row((*before, *items[start:end], *after)))
    return cut


def _opened(notation: Notation, widest: float) -> Iterator[Notation]:
    items = items_of(notation)
    for item in items:
        match item if breadth(item) > widest else None:
            case Fence(left, body, right) if (left, right) in _PAIRED and not isinstance(body, Matrix):
                yield from (Operator(left), *_opened(body, widest), Operator(right))
            case Root(body, None):
                yield from (Operator("("), *_opened(body, widest))
                yield Script(Operator(")"), sup=Row((Number("1"), Operator("/"), Number("2"))))
            case Frac(top, bottom):
                quotient = [*_enclosed(top, widest), Operator("/"), *_enclosed(bottom, widest)]
                yield from quotient if len(items) == 1 else (Operator("["), *quotient, Operator("]"))
            case _:
                yield item


def _enclosed(notation: Notation, widest: float) -> list[Notation]:
    items = list(_opened(notation, widest))
    return items if len(items) == 1 else [Operator("("), *items, Operator(")")]
