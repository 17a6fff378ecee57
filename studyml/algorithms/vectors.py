"""Sums and dot products, which keep their working only while they are short."""

from collections.abc import Sequence

from studyml.maths.expression import Num, Number, num, total

MOST_WORKED_ROWS = 30
"""Nobody adds up more by hand, so a longer sum keeps no working and earns no tolerance."""


def summed(terms: Sequence[Num]) -> Num:
    return total(terms) if len(terms) <= MOST_WORKED_ROWS else num(sum(term.value for term in terms))


def dot(left: Sequence[Number], right: Sequence[Number]) -> Num:
    pairs = zip(left, right, strict=True)
    if len(left) > MOST_WORKED_ROWS:
        return num(sum(num(a).value * num(b).value for a, b in pairs))
    return total(num(a) ** 2 if a is b and isinstance(a, Num) else num(a) * b for a, b in pairs)


def squared_length(a: Sequence[Number]) -> Num:
    entries = [*map(num, a)]
    return dot(entries, entries)
