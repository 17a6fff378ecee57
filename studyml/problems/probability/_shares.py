"""Priors and mixing weights, which must add up to 1."""

from collections.abc import Sequence
from fractions import Fraction

from studyml.errors import InputError
from studyml.labels import Label
from studyml.maths.decimals import shown


def shares(given: Sequence[Fraction], flag: str) -> tuple[Fraction, ...]:
    """The values that `flag` gave. One alone is the first of two."""
    values = (given[0], 1 - given[0]) if len(given) == 1 else tuple(given)
    whole = sum(values, Fraction())
    # Three or more may have been rounded, as thirds are to 0.33.
    if abs(whole - 1) > (Fraction(len(values), 300) if len(values) > 2 else 0):
        raise InputError(f"{flag} add up to {shown(whole)}. They must add up to 1.")
    return values


def names_of(given: Sequence[str] | None, count: int, flag: str, letter: str) -> Sequence[str]:
    """The names that `flag` gave, or else the letter with a number."""
    names = given or [Label(f"{letter}{number}") for number in range(1, count + 1)]
    if len(names) != count or len(set(names)) != count:
        raise InputError(f"{flag} needs {count} different names.")
    return names
