"""Arithmetic on plain values: exact while a result is rational and short, floating point after that."""

import math
import operator
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import TypeAlias

Value: TypeAlias = Fraction | float

_LONGEST_DENOMINATOR = 10**15
_NOISE = 1e-13
ZERO, ONE = Fraction(0), Fraction(1)


@lru_cache(maxsize=4096)
def exactly(top: int, bottom: int = 1) -> Fraction:
    """Making a `Fraction` is most of the cost of arithmetic, and working meets the same ones often."""
    return Fraction(top, bottom)


@lru_cache(maxsize=4096)
def _quotient(top: int, bottom: int) -> Value:
    """A fraction, unless it is too long in its lowest terms."""
    exact = Fraction(top, bottom)
    top, bottom = exact.as_integer_ratio()
    return top / bottom if bottom > _LONGEST_DENOMINATOR or top.bit_length() > 200 else exact


def as_float(value: Value) -> float:
    """`float(value)`, which takes a slow road for a `Fraction`."""
    if isinstance(value, float):
        return value
    top, bottom = value.as_integer_ratio()
    return top / bottom


def same(a: Value, b: Value) -> bool:
    """Equal, but for floating-point noise."""
    if isinstance(a, float) or isinstance(b, float):
        a, b = as_float(a), as_float(b)
        return math.isclose(a, b, rel_tol=10 * _NOISE) or (math.isnan(a) and math.isnan(b))
    return a.as_integer_ratio() == b.as_integer_ratio()


def less(a: Value, b: Value) -> bool:
    """Smaller, by more than floating-point noise."""
    if isinstance(a, float) or isinstance(b, float):
        return as_float(a) < as_float(b) and not same(a, b)
    (a_top, a_bottom), (b_top, b_bottom) = a.as_integer_ratio(), b.as_integer_ratio()
    return a_top * b_bottom < b_top * a_bottom


def as_fraction(value: Value, longest_denominator: int = 2000) -> Fraction | None:
    """The short fraction that a value equals, even if it was reached by way of e^(½ ln 4)."""
    if isinstance(value, float):
        return _short_fraction(value, longest_denominator) if abs(value) < 1e4 else None
    return value if value.denominator <= longest_denominator else None


@lru_cache(maxsize=1024)
def _short_fraction(value: float, longest_denominator: int) -> Fraction | None:
    near = Fraction(value).limit_denominator(longest_denominator)
    return near if math.isclose(near, value, rel_tol=_NOISE) else None


def _add(*terms: Value) -> Value:
    """Exact as far as the first float."""
    top, bottom = 0, 1
    for at, term in enumerate(terms):
        if isinstance(term, float):
            floats = list(map(as_float, terms))
            result = sum(floats[at:], top / bottom)
            # What is left when irrational terms cancel is noise, and would print as 1.1e-16.
            return ZERO if abs(result) <= _NOISE * max(map(abs, floats)) else result
        above, below = term.as_integer_ratio()
        if below == bottom:
            top += above
        else:
            common = math.lcm(bottom, below)
            top, bottom = top * (common // bottom) + above * (common // below), common
    return _quotient(top, bottom)


def _subtract(a: Value, b: Value) -> Value:
    if isinstance(a, float) or isinstance(b, float):
        return _add(as_float(a), -as_float(b))
    (a_top, a_bottom), (b_top, b_bottom) = a.as_integer_ratio(), b.as_integer_ratio()
    return _quotient(a_top * b_bottom - b_top * a_bottom, a_bottom * b_bottom)


def _negative(value: Value) -> Value:
    if isinstance(value, float):
        return -value
    top, bottom = value.as_integer_ratio()
    return exactly(-top, bottom)


def _multiply(*factors: Value) -> Value:
    """Exact as far as the first float."""
    top, bottom = 1, 1
    for at, factor in enumerate(factors):
        if isinstance(factor, float):
            return math.prod(map(as_float, factors[at:]), start=top / bottom)
        above, below = factor.as_integer_ratio()
        top, bottom = top * above, bottom * below
    return _quotient(top, bottom)


def _divide(a: Value, b: Value) -> Value:
    if isinstance(a, float) or isinstance(b, float):
        return as_float(a) / as_float(b)
    (a_top, a_bottom), (b_top, b_bottom) = a.as_integer_ratio(), b.as_integer_ratio()
    return _quotient(a_top * b_bottom, a_bottom * b_top)


def _power(base: Value, exponent: Value) -> Value:
    if not isinstance(base, float):
        power, root = exponent.as_integer_ratio()
        if root == 1 and abs(power) <= 64:
            top, bottom = base.as_integer_ratio()[:: -1 if power < 0 else 1]
            return _quotient(top ** abs(power), bottom ** abs(power))
    return math.pow(as_float(base), as_float(exponent))


def _sqrt(value: Value) -> Value:
    if isinstance(value, Fraction) and value >= 0:
        top, bottom = math.isqrt(value.numerator), math.isqrt(value.denominator)
        if top * top == value.numerator and bottom * bottom == value.denominator:
            return exactly(top, bottom)
    return math.sqrt(value)


def _log(value: Value, base: Value) -> Value:
    result = math.log(as_float(value), as_float(base))
    whole = exactly(round(result))
    return whole if same(result, whole) else result


def _first(value: Value, *_: Value) -> Value:
    return value


_OPERATIONS: dict[str, Callable[..., Value]] = {
    "add": _add,
    "sub": _subtract,
    "mul": _multiply,
    "div": _divide,
    "ratio": lambda top, bottom: _divide(top, bottom) if bottom or top else math.nan,
    "neg": _negative,
    "abs": operator.abs,
    "pow": _power,
    "sqrt": _sqrt,
    "log": _log,
    "ln": lambda value: ZERO if value == 1 else math.log(value),
    "exp": lambda value: ONE if value == 0 else math.exp(value),
    "min": lambda *values: min(values),
    "max": lambda *values: max(values),
    "named": _first,
    "either": _first,
    "about": _first,
}


def apply(operation: str, values: Sequence[Value]) -> Value:
    """Raises `ArithmeticError` for values outside the operation's domain."""
    try:
        result = _OPERATIONS[operation](*values)
    except ValueError as error:
        raise ArithmeticError(f"{operation} is not defined there") from error
    if isinstance(result, float) and math.isinf(result):
        raise OverflowError("a number grew too large")
    return result
