"""Finding the support vectors of a small table exactly, as a student does: guess, solve, and check.

The first guess is the closest pair of unlike rows. While some row is inside the margin, the worst joins the
guess. The margin narrows each time, so no guess comes twice.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import combinations

from msgspec import Struct

from studyml.algorithms.hyperplane import Examples
from studyml.algorithms.svm_equations import dot_products, equations, exact_dot, solved


class Optimum(Struct, frozen=True):
    alphas: Sequence[float]
    w: Sequence[float]
    free: Sequence[int]
    """The rows with 0 < α < C."""
    capped: Sequence[int]
    """The rows with α = C."""
    on_margin: Sequence[int]
    unique: bool
    """Whether the rows on the margin are independent, so that no other multipliers give this w."""
    bias_between: Sequence[int]
    """If no row is free, the two rows that bound b."""


class _Guess(Struct, frozen=True):
    alphas: dict[int, Fraction]
    w: list[Fraction]
    reach: list[Fraction]
    """y f(x), for every row."""


def plain_optimum(data: Examples, absorbed: bool) -> Optimum | None:
    """The hard margin, or None if the classes overlap or a row on the margin is not needed to hold it."""
    rows, everyone = _closest_pair(data), range(len(data.points))
    while guess := next(_widest(data, rows, absorbed), None):
        worst = min(everyone, key=guess.reach.__getitem__)
        if guess.reach[worst] == 1:
            support = sorted(guess.alphas)
            if guess.reach.count(Fraction(1)) > len(support):
                return None
            alphas = [float(guess.alphas.get(i, 0)) for i in everyone]
            return Optimum(alphas, list(map(float, guess.w)), support, [], support, True, [])
        rows = [*guess.alphas, worst]
    return None


def _closest_pair(data: Examples) -> list[int]:
    unlike = ([i, j] for i, j in combinations(range(len(data.signs)), 2) if data.signs[i] != data.signs[j])
    return min(
        unlike,
        key=lambda pair: sum((a - b) ** 2 for a, b in zip(*(data.points[i] for i in pair), strict=True)),
    )


def _widest(data: Examples, rows: Sequence[int], absorbed: bool) -> Iterator[_Guess]:
    """The fits of these rows alone: some hold the margin with multipliers above 0, and none is inside it."""
    for size in range(min(len(rows), len(data.points[0]) + 1), 0, -1):
        for held in map(sorted, combinations(rows, size)):
            unknowns = solved(equations(data, dot_products(data, held, held, absorbed), held, {}, absorbed))
            if unknowns and min(unknowns[:size]) > 0:
                guess = _guess(data, dict(zip(held, unknowns[:size], strict=True)))
                if all(guess.reach[i] >= 1 for i in rows):
                    yield guess


def _guess(data: Examples, alphas: dict[int, Fraction]) -> _Guess:
    pulls = [alpha * data.signs[i] for i, alpha in alphas.items()]
    w = [exact_dot(pulls, column) for column in zip(*(data.points[i] for i in alphas), strict=True)]
    heights = [exact_dot(w, point) for point in data.points]
    first = min(alphas)
    b = data.signs[first] - heights[first]
    return _Guess(alphas, w, [y * (height + b) for y, height in zip(data.signs, heights, strict=True)])
