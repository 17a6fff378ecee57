"""The value of a parsed expression: exact while it is rational and short, and never too large to work out."""

import math
import operator
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import partial, reduce
from typing import TypeAlias

from msgspec import Struct

from studyml.marking.reader.parser import Name, Operation, Tree
from studyml.marking.reader.tokens import Numeral
from studyml.marking.typed import Unreadable

Real: TypeAlias = Fraction | float

LARGEST = 1e300
_MOST_BITS = 2048
_ROUNDED_FIGURES = 3
"""A shorter decimal, such as a learning rate of 0.1, is taken to be exact."""


class Estimate(Struct, frozen=True):
    value: Real
    slack: float = 0.0


def evaluate(tree: Tree, names: Mapping[str, Real]) -> Estimate:
    """The tree's value, which is NaN after a division by zero."""
    try:
        estimate = _estimate(tree, names)
    except OverflowError:
        raise Unreadable("That is too large to work out.") from None
    if math.isinf(estimate.value):
        raise Unreadable("Zero has no logarithm.")
    if estimate.value and not float(estimate.value):
        raise Unreadable("That is too small to work out.")
    return estimate


def _estimate(tree: Tree, names: Mapping[str, Real]) -> Estimate:
    match tree:
        case Numeral(value, figures, last_place, may_be_rounded):
            _check_size(value)
            is_rounded = may_be_rounded and (figures or 0) >= _ROUNDED_FIGURES
            return Estimate(value, float(last_place or 0) / 2 if is_rounded else 0.0)
        case Name(name):
            return Estimate(_bounded(names[name]))
        case Operation(name, operands):
            estimates = [_estimate(operand, names) for operand in operands]
            apply = partial(_apply, _OPERATIONS[name])
            return reduce(apply, estimates) if len(estimates) > 2 else apply(*estimates)


def _apply(function: Callable[..., Real], *operands: Estimate) -> Estimate:
    values = [operand.value for operand in operands]
    if any(map(math.isnan, values)):
        return Estimate(math.nan)
    value = function(*values)
    if function is not _log and all(map(math.isfinite, values)):
        value = _bounded(value)
    elif math.isnan(value):
        raise Unreadable("Zero has no logarithm.")
    slack = sum(
        _shift(function, values, i, operand.slack) for i, operand in enumerate(operands) if operand.slack
    )
    return Estimate(value, slack if math.isfinite(slack) else 0.0)


def _shift(function: Callable[..., Real], values: list[Real], index: int, slack: float) -> float:
    """How far the result moves when one operand is out by its slack, either way that stays in the domain."""
    floats = [float(value) for value in values]
    shifts = [0.0]
    for moved in (floats[index] - slack, floats[index] + slack):
        try:
            shifts.append(
                math.fabs(function(*floats[:index], moved, *floats[index + 1 :]) - function(*floats))
            )
        except (Unreadable, OverflowError):
            continue
    return max(filter(math.isfinite, shifts))


def _bits(value: Fraction) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length())


def _check_size(value: Real) -> None:
    if math.fabs(value) > LARGEST:
        raise OverflowError


def _bounded(value: Real) -> Real:
    _check_size(value)
    return float(value) if isinstance(value, Fraction) and _bits(value) > _MOST_BITS else value


def _times(left: Real, right: Real) -> Real:
    # 0 log 0 is 0, as in every entropy. The logarithm of zero is the only infinity that gets this far.
    return Fraction(0) if left == 0 or right == 0 else left * right


def _reciprocal(value: Real) -> Real:
    return 1 / value if value else math.nan


def _power(base: Real, exponent: Real) -> Real:
    if float(base) == 0 and exponent < 0:
        return math.nan
    if isinstance(base, Fraction) and isinstance(exponent, Fraction):
        if exponent.denominator == 1 and _bits(base) * abs(exponent) <= _MOST_BITS:
            return base**exponent.numerator
        if base < 0 and exponent.denominator % 2:
            return math.pow(-base, exponent) * (-1 if exponent.numerator % 2 else 1)
    if base < 0 and exponent % 1:
        raise Unreadable("A negative number has no such power.")
    return math.pow(base, exponent)


def _sqrt(value: Real) -> Real:
    if value < 0:
        raise Unreadable("A negative number has no square root.")
    if isinstance(value, Fraction):
        root = Fraction(math.isqrt(value.numerator), math.isqrt(value.denominator))
        if root * root == value:
            return root
    return math.sqrt(value)


def _log(value: Real, base: Real) -> Real:
    if float(base) <= 0 or float(base) == 1:
        raise Unreadable("A logarithm's base must be positive, and not 1.")
    if value < 0:
        raise Unreadable("A negative number has no logarithm.")
    if float(value) == 0:
        return -math.inf
    # log2 and log10 are exact on powers of their bases, where log(1000, 10) is 2.9999999999999996.
    return math.log2(value) if base == 2 else math.log10(value) if base == 10 else math.log(value, base)


def _sigmoid(value: Real) -> Real:
    return 1 / (1 + math.exp(-value)) if value >= 0 else math.exp(value) / (1 + math.exp(value))


_OPERATIONS: dict[str, Callable[..., Real]] = {
    "+": operator.add,
    "*": _times,
    "^": _power,
    "%": lambda value: value / 100,
    "negative": operator.neg,
    "reciprocal": _reciprocal,
    "sqrt": _sqrt,
    "log": _log,
    "exp": math.exp,
    "abs": abs,
    "min": min,
    "max": max,
    "sigmoid": _sigmoid,
    "tanh": math.tanh,
    "e": lambda: math.e,
    "pi": lambda: math.pi,
}
