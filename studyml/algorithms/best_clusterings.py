"""The clustering with the lowest WCSS for each k, found with no working and nothing left to chance."""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from studyml.algorithms.distance import Point, plain
from studyml.algorithms.k_means import MOST_ITERATIONS

Floats: TypeAlias = NDArray[np.float64]

MOST_SEARCHED_POINTS = 12
"""Searching every clustering of n points takes 3ⁿ steps for each k."""
_MOST_STARTS, _FEWEST_STARTS, _ROWS_TRIED = 16, 2, 4000


def best_clusterings(points: Sequence[Point], most: int) -> list[list[list[int]]]:
    """For each k from 1 to `most`, the rows of each cluster."""
    x = np.array(plain(points))
    x -= x.mean(axis=0)
    return _by_search(x, most) if len(x) <= MOST_SEARCHED_POINTS else _by_k_means(x, most)


def _by_search(x: Floats, most: int) -> list[list[list[int]]]:
    """The best k clusters of a set are some one cluster and the best k − 1 of the rest.

    A set of rows is a number, with a bit for each row that it holds.
    """
    holds = np.arange(2 ** len(x))[:, None] >> np.arange(len(x)) & 1
    squares = ((x[:, None] - x) ** 2).sum(axis=2)
    # A cluster's sum of squares is that of the distances between its pairs, over its size.
    within = (holds @ squares * holds).sum(axis=1) / np.maximum(2 * holds.sum(axis=1), 1)
    within[0] = np.inf
    one = rest = np.zeros(1, dtype=int)
    for row in range(len(x)):
        one, rest = np.concatenate([one, one | 1 << row, one]), np.concatenate([rest, rest, rest | 1 << row])
    both, least = one | rest, [within]
    for _ in range(2, most):
        least.append(np.full(len(within), np.inf))
        np.minimum.at(least[-1], both, within[one] + least[-2][rest])

    def clusters(rows: int, k: int) -> list[list[int]]:
        if k == 1:
            return [np.flatnonzero(holds[rows]).tolist()]
        subsets = one[both == rows]
        first = int(subsets[(within[subsets] + least[k - 2][rows - subsets]).argmin()])
        return sorted(clusters(first, 1) + clusters(rows - first, k - 1))

    return [clusters(len(within) - 1, k) for k in range(1, most + 1)]


def _by_k_means(x: Floats, most: int) -> list[list[list[int]]]:
    """The best of several runs, each from the best k − 1 centroids and one more point.

    This is Likas, Vlassis and Verbeek's global k-means, under which the WCSS never rises with k.
    """
    starts = min(_MOST_STARTS, max(_FEWEST_STARTS, _ROWS_TRIED // len(x)))
    centres = np.zeros((1, x.shape[1]))
    squares = (x**2).sum(axis=1)
    found = [[list(range(len(x)))]]
    for k in range(2, most + 1):
        farthest_first = np.argsort(-squares, kind="stable")[: np.count_nonzero(squares)]
        tried = farthest_first[:: -(-len(farthest_first) // starts)]
        runs = [_settled(x, np.vstack([centres, x[i]])) for i in tried]
        centres, cluster_of, squares = min(runs, key=lambda run: float(f"{run[2].sum():.10g}"))
        found.append(sorted(filter(None, (np.flatnonzero(cluster_of == j).tolist() for j in range(k)))))
    return found


def _settled(x: Floats, centres: Floats) -> tuple[Floats, NDArray[np.intp], Floats]:
    """Where k-means ends: the centroids, each point's cluster, and its squared distance from it."""
    cluster_of = np.full(len(x), -1)
    for _ in range(MOST_ITERATIONS):
        squares = ((x[:, None] - centres) ** 2).sum(axis=2)
        before, cluster_of = cluster_of, squares.argmin(axis=1)
        if (before == cluster_of).all():
            break
        belongs = cluster_of == np.arange(len(centres))[:, None]
        sizes = belongs.sum(axis=1)[:, None]
        centres = np.divide(belongs @ x, sizes, out=centres, where=sizes > 0)
    return centres, cluster_of, squares.min(axis=1)
