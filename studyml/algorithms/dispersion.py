"""The variance of a list of numbers."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal, TypeAlias

from studyml.algorithms.distance import MOST_WORKED_POINTS
from studyml.maths.expression import Num, Number, either, num, total

Spread: TypeAlias = Literal["population", "sample"]

_SHORTCUT_LIMIT = 10
"""Where the squared mean is more than this many variances, rounding ruins the shortcut formula."""


def divisor(count: int, spread: Spread) -> int:
    return count - 1 if spread == "sample" else count


def variance(values: Sequence[Number], centre: Num, spread: Spread) -> Num:
    """The squared deviations from `centre`, over n or n − 1."""
    count = divisor(len(values), spread)
    if len(values) > MOST_WORKED_POINTS:
        return num(sum(((num(x).value - centre.value) ** 2 for x in values), Fraction(0))) / count
    direct = total((num(x) - centre) ** 2 for x in values) / count
    shortcut = (total(num(x) ** 2 for x in values) - len(values) * centre**2) / count
    return (
        either(direct, shortcut) if shortcut == direct and centre**2 <= _SHORTCUT_LIMIT * direct else direct
    )
