"""Exact forms of irrational numbers. The common ones are spotted here, which spares loading SymPy."""

import math
from fractions import Fraction

from studyml.maths import notation as n
from studyml.maths.arithmetic import Value, apply, as_fraction, same
from studyml.maths.expression import Num
from studyml.maths.notation import Notation, row

_LARGEST_LOGARITHM = 10
_LARGEST_SURD = 1000
_DEEPEST = 6
_MINUS = n.Operator("−")


def closed_form(number: Num) -> Notation | None:
    if form := _surd(float(number)) or _logarithm(float(number)):
        return form
    if not _is_shallow(number, _DEEPEST):
        return None
    if form := _quadratic_root(number):
        return form
    from studyml.maths.cas import exact_form

    return exact_form(number)


def _is_shallow(number: Num, depth: int) -> bool:
    """Whether the working goes back to fractions within so many operations. If not, no form is short."""
    if as_fraction(number.value) is not None:
        return True
    operands = number.args[:1] if number.op == "either" else number.args
    return depth >= 0 and bool(operands) and all(_is_shallow(arg, depth - 1) for arg in operands)


def _surd(value: float) -> Notation | None:
    """a√b/c."""
    if not (parts := _surd_parts(value)):
        return None
    times, inside = parts
    return row(*[_MINUS] * (value < 0), _over(_root(times.numerator, inside), times.denominator))


def _quadratic_root(number: Num) -> Notation | None:
    """(a ± b√c)/d. The fraction is midway between the number and its conjugate, and the surd is the rest."""
    try:
        value, conjugate = float(number), float(_conjugate(number))
    except ArithmeticError:
        return None
    middle, parts = as_fraction((value + conjugate) / 2), _surd_parts((value - conjugate) / 2)
    if not (middle and parts):
        return None
    times, inside = parts
    over = math.lcm(middle.denominator, times.denominator)
    whole, root = _whole(int(abs(middle) * over)), _root(int(times * over), inside)
    if middle < 0 < value - conjugate:
        return _over(row(root, _MINUS, whole), over)
    sign = n.Operator("+") if value > conjugate else _MINUS
    return _over(row(*[_MINUS] * (middle < 0), whole, sign, root), over)


def _conjugate(number: Num) -> Value:
    """The working done again, with the other sign for each irrational root."""
    if as_fraction(number.value) is not None:
        return number.value
    if number.op == "either":
        return _conjugate(number.args[0])
    return -number.value if number.op == "sqrt" else apply(number.op, list(map(_conjugate, number.args)))


def _surd_parts(value: float) -> tuple[Fraction, int] | None:
    """The r and b of |value| = r√b, if the square is a short fraction or a whole number."""
    square = as_fraction(value * value)
    if not square and abs(value) < _LARGEST_SURD and same(value * value, round(value * value, 0)):
        square = Fraction(round(value * value))
    if not square:
        return None
    # √(p/q) is √(pq)/q, and the largest square that divides pq comes out from under the root.
    product = square.numerator * square.denominator
    outside = next(k for k in range(math.isqrt(product), 0, -1) if product % (k * k) == 0)
    inside = product // outside**2
    return (Fraction(outside, square.denominator), inside) if inside > 1 else None


def _logarithm(value: float) -> Notation | None:
    """ln r or ½ ln r, for a short fraction r."""
    for over in (1, 2) if abs(value) < _LARGEST_LOGARITHM else ():
        odds = as_fraction(math.exp(over * value), 200)
        if odds and odds != 1:
            share = [_over(_whole(1), over)] * (over > 1)
            return row(
                *share, n.Function("ln"), n.Fence("(", _over(_whole(odds.numerator), odds.denominator), ")")
            )
    return None


def _whole(number: int) -> Notation:
    return n.Number(str(number))


def _root(times: int, inside: int) -> Notation:
    return row(*[_whole(times)] * (times > 1), n.Root(_whole(inside)))


def _over(top: Notation, bottom: int) -> Notation:
    return n.Frac(top, _whole(bottom)) if bottom > 1 else top
