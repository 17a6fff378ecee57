"""Numbers that were given as options, as a question writes them."""

from collections.abc import Iterable
from fractions import Fraction

from studyml.labels import listing
from studyml.tables.numerals import write_number


def in_full(number: Fraction | int) -> str:
    """In full, since a given is never rounded."""
    return write_number(Fraction(number)).replace("-", "−")


def listed(numbers: Iterable[Fraction | int]) -> str:
    return listing(map(in_full, numbers))
