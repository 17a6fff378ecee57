"""The clustering with the lowest WCSS for each k, found with no working and nothing left to chance.

In the search, a set of rows is a number, with a bit for each row that it holds. Floating-point noise settles
its ties, and printed sheets list the clusters that won, so the order of its arithmetic must not change.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from operator import add, sub
from statistics import fmean

from studyml.algorithms.distance import Point, plain

MOST_SEARCHED_POINTS = 12
"""Searching every clustering of n points takes 3ⁿ steps for each k."""


def best_clusterings(points: Sequence[Point], most: int) -> list[list[list[int]]]:
    """For each k from 1 to `most`, the rows of each cluster."""
    if len(points) <= MOST_SEARCHED_POINTS:
        return _by_search(points, most)
    from studyml.algorithms.global_k_means import global_k_means

    return global_k_means(points, most)


def _by_search(points: Sequence[Point], most: int) -> list[list[list[int]]]:
    """The best k clusters of a set are some one cluster and the best k − 1 of the rest."""
    members: list[list[int]] = [[]]
    subsets = [[0]]
    for row in range(len(points)):
        members += [[*rows, row] for rows in members]
        subsets += [[subset | 1 << row for subset in smaller] + smaller for smaller in subsets]
    within = _sums_of_squares(points, members)
    least = {1: within}

    def totals(firsts: list[int], k: int) -> Iterator[float]:
        """With each subset as the first cluster. The subsets descend, so their complements ascend."""
        return map(add, map(within.__getitem__, firsts), map(least[k - 1].__getitem__, reversed(firsts)))

    def clusters(rows: int, k: int) -> list[list[int]]:
        if k == 1:
            return [members[rows]]
        sums = list(totals(subsets[rows], k))
        first = subsets[rows][sums.index(min(sums))]
        return sorted([members[first], *clusters(rows - first, k - 1)])

    for k in range(2, most):
        least[k] = [min(totals(firsts, k)) for firsts in subsets]
    return [clusters(len(within) - 1, k) for k in range(1, most + 1)]


def _sums_of_squares(points: Sequence[Point], members: Sequence[Sequence[int]]) -> list[float]:
    """A cluster's sum of squares is that of the distances between its pairs, over its size."""
    places = plain(points)
    centre = list(map(fmean, zip(*places, strict=True)))
    centred = [list(map(sub, place, centre)) for place in places]
    to_each = [[0.0] * len(points)]
    for a in centred:
        squares = [_in_turn(gap * gap for gap in map(sub, a, b)) for b in centred]
        to_each += [list(map(add, sums, squares)) for sums in to_each]
    return [
        _in_turn(sums[row] for row in rows) / (2 * len(rows)) if rows else float("inf")
        for rows, sums in zip(members, to_each, strict=True)
    ]


def _in_turn(terms: Iterable[float]) -> float:
    """`sum` rounds differently from Python 3.12 on."""
    return reduce(add, terms)
