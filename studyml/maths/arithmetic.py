"""Arithmetic on plain values: exact while a result is rational and short, floating point after that."""

import math
import operator
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import TypeAlias

Value: TypeAlias = Fraction | float

_LONGEST_DENOMINATOR = 10**15
_NOISE = 1e-13
ZERO, ONE = Fraction(0), Fraction(1)


def same(a: Value, b: Value) -> bool:
    """Equal, but for floating-point noise."""
    if isinstance(a, float) or isinstance(b, float):
        return math.isclose(a, b, rel_tol=10 * _NOISE) or (math.isnan(a) and math.isnan(b))
    return a == b


def as_fraction(value: Value, longest_denominator: int = 2000) -> Fraction | None:
    """The short fraction that a value equals, even if it was reached by way of e^(½ ln 4)."""
    if isinstance(value, Fraction):
        return value if value.denominator <= longest_denominator else None
    if not abs(value) < 1e4:
        return None
    near = Fraction(value).limit_denominator(longest_denominator)
    return near if math.isclose(near, value, rel_tol=_NOISE) else None


def _add(*terms: Value) -> Value:
    result = sum(terms[1:], terms[0])
    # What is left when irrational terms cancel is noise, and would print as 1.1e-16.
    if isinstance(result, float) and abs(result) <= _NOISE * max(map(math.fabs, terms)):
        return ZERO
    return result


def _power(base: Value, exponent: Value) -> Value:
    if isinstance(base, Fraction) and exponent == int(exponent) and -64 <= exponent <= 64:
        return base ** int(exponent)
    return math.pow(base, exponent)


def _sqrt(value: Value) -> Value:
    if isinstance(value, Fraction) and value >= 0:
        top, bottom = math.isqrt(value.numerator), math.isqrt(value.denominator)
        if top * top == value.numerator and bottom * bottom == value.denominator:
            return Fraction(top, bottom)
    return math.sqrt(value)


def _log(value: Value, base: Value) -> Value:
    result = math.log(value, base)
    return Fraction(round(result)) if same(result, Fraction(round(result))) else result


def _first(value: Value, *_: Value) -> Value:
    return value


_OPERATIONS: dict[str, Callable[..., Value]] = {
    "add": _add,
    "sub": lambda a, b: _add(a, -b),
    "mul": lambda *factors: math.prod(factors[1:], start=factors[0]),
    "div": operator.truediv,
    "ratio": lambda top, bottom: top / bottom if top or bottom else math.nan,
    "neg": operator.neg,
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
    if isinstance(result, float):
        if math.isinf(result):
            raise OverflowError("a number grew too large")
        return result
    if result.denominator > _LONGEST_DENOMINATOR or result.numerator.bit_length() > 200:
        return float(result)
    return result
