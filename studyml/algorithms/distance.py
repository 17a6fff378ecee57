"""Distances between points."""

import math
from collections.abc import Sequence
from itertools import combinations
from typing import Literal, TypeAlias

from studyml.maths.expression import Num, Number, mean, num, sqrt, total
from studyml.working.work import Work

Metric: TypeAlias = Literal["euclidean", "manhattan"]
Point: TypeAlias = Sequence[Number]

MOST_WORKED_POINTS = 16
"""With more points than anyone would work by hand, distances are plain floats with no working."""

_WHY = {
    "euclidean": "Square the difference in each coordinate, add the squares, and take the root.",
    "manhattan": "Add the absolute differences of the coordinates.",
}


def squared_distance(a: Point, b: Point) -> Num:
    return total((num(x) - y) ** 2 for x, y in zip(a, b, strict=True))


def distance(a: Point, b: Point, metric: Metric = "euclidean") -> Num:
    if metric == "manhattan" or len(a) == 1:
        return total(abs(num(x) - y) for x, y in zip(a, b, strict=True))
    return sqrt(squared_distance(a, b))


def centroid(points: Sequence[Point]) -> tuple[Num, ...]:
    return tuple(mean(coordinates) for coordinates in zip(*points, strict=True))


def distance_matrix(
    work: Work, names: Sequence[str], points: Sequence[Point], metric: Metric
) -> list[list[Number]]:
    """The distance between each pair of points: one is worked, and the table shows the rest."""
    if len(points) > MOST_WORKED_POINTS:
        work.say(f"{_WHY[metric]} There are too many pairs to list.")
        plain = [[float(x) for x in point] for point in points]
        measure = math.dist if metric == "euclidean" else _manhattan
        return [[measure(a, b) for b in plain] for a in plain]
    matrix: list[list[Number]] = [[0] * len(points) for _ in points]
    for i, j in work.each(combinations(range(len(points)), 2)):
        matrix[i][j] = matrix[j][i] = work.step(
            f"d_{names[i]}_{names[j]}",
            distance(points[i], points[j], metric),
            label=f"The distance from {names[i]} to {names[j]}",
            why=_WHY[metric] if len(points[i]) > 1 else "On a line, a distance is an absolute difference.",
            symbol=f"d({names[i]}, {names[j]})",
        )
    work.table(["", *names], [[name, *row] for name, row in zip(names, matrix, strict=True)])
    return matrix


def _manhattan(a: Sequence[float], b: Sequence[float]) -> float:
    return math.fsum(abs(x - y) for x, y in zip(a, b, strict=True))
