"""Exact forms of irrational numbers. The common ones are spotted here, which spares loading SymPy."""

import math
from fractions import Fraction

from studyml.maths import notation as n
from studyml.maths.arithmetic import as_fraction
from studyml.maths.expression import Num
from studyml.maths.notation import Notation, row

_LARGEST_LOGARITHM = 10


def closed_form(number: Num) -> Notation | None:
    if form := _surd(float(number)) or _logarithm(float(number)):
        return form
    from studyml.maths.cas import exact_form

    return exact_form(number)


def _surd(value: float) -> Notation | None:
    """a√b/c, if the square is a short fraction."""
    square = as_fraction(value * value)
    if not square:
        return None
    # √(p/q) is √(pq)/q, and the largest square that divides pq comes out from under the root.
    product = square.numerator * square.denominator
    outside = next(k for k in range(math.isqrt(product), 0, -1) if product % (k * k) == 0)
    if (inside := product // outside**2) == 1:
        return None
    times, over = Fraction(outside, square.denominator).as_integer_ratio()
    top = row(*[_whole(times)] * (times > 1), n.Root(_whole(inside)))
    return row(*[n.Operator("−")] * (value < 0), _over(top, over))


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


def _over(top: Notation, bottom: int) -> Notation:
    return n.Frac(top, _whole(bottom)) if bottom > 1 else top
