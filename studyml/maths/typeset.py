"""Writing a `Num`'s working in notation: as a formula in symbols, or with the numbers put in."""

import math
from collections.abc import Callable, Iterator
from decimal import Decimal
from enum import IntEnum
from fractions import Fraction
from functools import lru_cache

from studyml.maths import notation as n
from studyml.maths.arithmetic import Value, apply, as_float, as_fraction, exactly, same
from studyml.maths.decimals import FIGURES, ends_within, last_place, typed
from studyml.maths.expression import PI, Num, about, named
from studyml.maths.notation import Notation, row

_MOST_TERMS = 8
_DEEPEST = 7
_MOST_FIGURES = 9
_MINUS = n.Operator("−")
_JOINERS = {"add": "+", "mul": "·", "min": ",", "max": ","}


class _Binding(IntEnum):
    """How tightly a piece of notation holds together."""

    SIGNED = 0
    SUM = 1
    PRODUCT = 2
    FRACTION = 3
    POWER = 4
    ATOM = 5


_Piece = tuple[Notation, _Binding]


def decimal(value: Value, figures: int = FIGURES) -> Notation:
    return _numeral(typed(value, figures))


@lru_cache(maxsize=4096)
def _numeral(text: str) -> Notation:
    if text == "undefined":
        return n.Word(text)
    digits, _, exponent = text.removeprefix("-").partition("e")
    parts: list[Notation] = [_MINUS] if text.startswith("-") else []
    parts.append(n.Number(digits))
    if exponent:
        parts += [n.Operator("×"), n.Script(n.Number("10"), sup=decimal(Fraction(exponent)))]
    return row(*parts)


def fraction(top: Value, bottom: Value) -> Notation:
    unsigned = n.Frac(decimal(math.fabs(top)), decimal(bottom))
    return row(_MINUS, unsigned) if top < 0 else unsigned


def operand(number: Num, figures: int = FIGURES) -> Notation:
    """A number as later working and tables quote it."""
    parts = _fraction_parts(number)
    return fraction(*parts) if parts else decimal(number.value, figures)


def in_symbols(number: Num) -> Notation | None:
    """The formula, if the working is short and its operands have symbols."""
    from studyml.maths.latex_reader import read_latex

    operands = list(_operands(number))
    unnamed = any(node.op == "named" and not node.symbol for node in operands)
    if unnamed or len(operands) > _MOST_TERMS or not any(node.symbol for node in operands):
        return None

    def symbol(node: Num) -> _Piece:
        if not node.symbol:
            return _quoted(node, FIGURES)
        notation = read_latex(node.symbol)
        return notation, _Binding.POWER if isinstance(notation, n.Script) and notation.sup else _Binding.ATOM

    return _write(number, symbol)[0]


def substituted(number: Num, figures: int = FIGURES) -> Notation:
    """The working in numbers, with enough figures that they give the result to its last place or one off."""
    enough = (kept for kept in range(figures, _MOST_FIGURES) if _reproduces(number, kept, figures))
    kept = next(enough, _MOST_FIGURES)
    return _write(number, lambda node: _quoted(node, kept))[0]


def reduced(number: Num) -> Num:
    """The working one line further on: only its last operation is left to do.

    If that is no further on, the result is the number itself.
    """
    if number.op in ("neg", "either"):
        inner = reduced(number.args[0])
        return number if inner is number.args[0] else Num(number.value, number.op, (inner,))
    if all(_is_operand(arg, 0) for arg in number.args):
        return number
    args = tuple(arg if _is_operand(arg, 0) else named(arg) for arg in number.args)
    if not all(arg.undefined or _fraction_parts(arg) or ends_within(arg.value) for arg in args):
        # Fractions among rounded decimals only get in the way.
        args = tuple(
            arg if arg is old else about(arg.value, 0) for arg, old in zip(args, number.args, strict=True)
        )
    return Num(number.value, number.op, args, number.symbol)


def _fraction_parts(number: Num) -> tuple[Value, Value] | None:
    """Shares stay as they were counted; so do thirds and sevenths, which no short decimal can say."""
    while number.op in ("named", "either"):
        number = number.args[0]
    if number.op == "about" or math.isnan(value := as_float(number.value)):
        return None
    if number.op == "ratio" and all(arg.value.as_integer_ratio()[1] == 1 for arg in number.args):
        return number.args[0].value, number.args[1].value
    if abs(value) < 1 and not ends_within(value) and (short := as_fraction(number.value, 30)):
        return exactly(short.numerator), exactly(short.denominator)
    return None


def _is_operand(node: Num, depth: int) -> bool:
    return node.op in ("value", "named", "about") or depth > _DEEPEST


def _is_signed(notation: Notation) -> bool:
    return isinstance(notation, n.Row) and notation.items[0] == _MINUS


def _operands(node: Num, depth: int = 0) -> Iterator[Num]:
    if _is_operand(node, depth):
        yield node
    else:
        for arg in node.args[:1] if node.op == "either" else node.args:
            yield from _operands(arg, depth + 1)


def _redone(node: Num, figures: int, depth: int = 0) -> Value:
    """The value that a reader gets from the operands as they are quoted."""
    if not _is_operand(node, depth):
        return apply(node.op, [_redone(arg, figures, depth + 1) for arg in node.args])
    is_quoted_whole = node.undefined or node is PI or _fraction_parts(node)
    return node.value if is_quoted_whole else float(typed(node.value, figures))


def _reproduces(number: Num, kept: int, figures: int) -> bool:
    if number.undefined:
        return True
    try:
        redone = _redone(number, kept)
    except ArithmeticError:
        return False
    shown = Decimal(typed(number.value, figures))
    result, shown_figures = float(shown), len(shown.as_tuple().digits)
    if shown_figures > figures and ends_within(number.value):
        # It is shown whole, after an equals sign.
        allowed = 0.49 * min(last_place(result, shown_figures), 1)
    else:
        allowed = 1.49 * min(last_place(result, figures), 1) if result else 10.0**-figures
    return same(redone, result) or abs(as_float(redone) - result) <= allowed


def _quoted(node: Num, figures: int) -> _Piece:
    if node is PI:
        return n.Symbol("π"), _Binding.ATOM
    notation = operand(node, figures)
    if float(node) < 0:
        return notation, _Binding.SIGNED
    if isinstance(notation, n.Row):
        return notation, _Binding.SUM
    return notation, _Binding.FRACTION if isinstance(notation, n.Frac) else _Binding.ATOM


def _write(node: Num, quote: Callable[[Num], _Piece], depth: int = 0) -> _Piece:
    if _is_operand(node, depth):
        return quote(node)

    def part(index: int, least: _Binding = _Binding.SIGNED) -> Notation:
        notation, binding = _write(node.args[index], quote, depth + 1)
        return notation if binding >= least else n.Fence("(", notation, ")")

    def series(first: _Binding, rest: _Binding) -> Notation:
        joiner = n.Operator(_JOINERS[node.op])

        def term(index: int) -> Notation:
            arg = node.args[index]
            if node.op == "add" and _is_operand(arg, depth + 1) and not arg.symbol and float(arg) < 0:
                return quote(arg)[0]
            return row(joiner, part(index, rest))

        if len(node.args) > _MOST_TERMS:
            return row(part(0, first), term(1), term(2), joiner, n.Operator("⋯"), term(-1))
        return row(part(0, first), *map(term, range(1, len(node.args))))

    def sum_of(notation: Notation) -> _Piece:
        return notation, _Binding.SIGNED if _is_signed(notation) else _Binding.SUM

    match node.op:
        case "either":
            return _write(node.args[0], quote, depth)
        case "add":
            return sum_of(series(_Binding.SIGNED, _Binding.SUM))
        case "sub":
            return sum_of(row(part(0), _MINUS, part(1, _Binding.PRODUCT)))
        case "neg":
            return row(_MINUS, part(0, _Binding.PRODUCT)), _Binding.SIGNED
        case "mul":
            return series(_Binding.PRODUCT, _Binding.PRODUCT), _Binding.PRODUCT
        case "div" | "ratio":
            top = part(0)
            if not _is_signed(top):
                return n.Frac(top, part(1)), _Binding.FRACTION
            if isinstance(top, n.Row) and _is_operand(node.args[0], depth + 1):
                return row(_MINUS, n.Frac(row(*top.items[1:]), part(1))), _Binding.SIGNED
            return n.Frac(top, part(1)), _Binding.SIGNED
        case "pow":
            return n.Script(part(0, _Binding.ATOM), sup=part(1)), _Binding.POWER
        case "exp":
            return n.Script(n.Symbol("e"), sup=part(0)), _Binding.POWER
        case "sqrt":
            return n.Root(part(0)), _Binding.POWER
        case "abs":
            return n.Fence("|", part(0), "|"), _Binding.ATOM
        case "ln":
            return row(n.Function("ln"), n.Fence("(", part(0), ")")), _Binding.POWER
        case "log":
            return row(n.Script(n.Function("log"), sub=part(1)), n.Fence("(", part(0), ")")), _Binding.POWER
        case _:
            arguments = n.Fence("(", series(_Binding.SIGNED, _Binding.SIGNED), ")")
            return row(n.Function(node.op), arguments), _Binding.POWER
