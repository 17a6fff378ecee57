"""Likas, Vlassis and Verbeek's global k-means, under which the WCSS never rises with k."""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from studyml.algorithms.distance import Point, plain
from studyml.algorithms.k_means import MOST_ITERATIONS

Floats: TypeAlias = NDArray[np.float64]

_MOST_STARTS, _FEWEST_STARTS, _ROWS_TRIED = 16, 2, 4000


def global_k_means(points: Sequence[Point], most: int) -> list[list[list[int]]]:
    """For each k, the best of several runs, each from the best k − 1 centroids and one more point."""
    x = np.array(plain(points))
    x -= x.mean(axis=0)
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
