"""Distances between points."""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import combinations
from operator import sub
from typing import Literal, TypeAlias

from studyml.maths.expression import Num, Number, maximum, mean, named, num, ratio, sqrt, total
from studyml.working.work import Work

Metric: TypeAlias = Literal["euclidean", "manhattan", "chebyshev"]
Norm: TypeAlias = Metric | Fraction
"""A metric by its name, or the Minkowski distance of this order."""
Point: TypeAlias = Sequence[Number]
Plain: TypeAlias = Sequence[float]
"""A point with no working, for distances that are only compared or tabulated."""

MOST_WORKED_POINTS = 16
"""With more points than anyone would work by hand, distances are plain floats with no working."""

_WHY = {
    "euclidean": "Square the difference in each coordinate, add the squares, and take the root.",
    "manhattan": "Add the absolute differences of the coordinates.",
    "chebyshev": "Take the largest of the absolute differences of the coordinates.",
}
_MINKOWSKI = "Raise each absolute difference to the power $p$, add them, and take the $p$th root."


def squared_distance(a: Point, b: Point) -> Num:
    return total((num(x) - y) ** 2 for x, y in zip(a, b, strict=True))


def distance(a: Point, b: Point, metric: Norm = "euclidean") -> Num:
    if metric == "euclidean" and len(a) > 1:
        return sqrt(squared_distance(a, b))
    gaps = [abs(num(x) - y) for x, y in zip(a, b, strict=True)]
    if isinstance(metric, Fraction) and len(a) > 1:
        return total(gap**metric for gap in gaps) ** ratio(1, metric)
    return maximum(gaps) if metric == "chebyshev" else total(gaps)


def how_measured(metric: Norm, dimensions: int) -> str:
    if dimensions == 1:
        return "On a line, a distance is an absolute difference."
    return _MINKOWSKI if isinstance(metric, Fraction) else _WHY[metric]


def centroid(points: Sequence[Point]) -> tuple[Num, ...]:
    if len(points) > MOST_WORKED_POINTS:
        return tuple(num(math.fsum(map(float, axis))) / len(points) for axis in zip(*points, strict=True))
    return tuple(mean(axis) if len(points) > 1 else num(axis[0]) for axis in zip(*points, strict=True))


def plain(points: Sequence[Point]) -> list[Plain]:
    return [tuple(map(float, point)) for point in points]


def ruler(metric: Norm) -> Callable[[Plain, Plain], float]:
    """`distance`, for plain points."""
    if metric == "euclidean":
        return math.dist
    if metric == "chebyshev":
        return lambda a, b: max(map(abs, map(sub, a, b)))
    p = float(metric) if isinstance(metric, Fraction) else 1
    return lambda a, b: math.pow(math.fsum(abs(gap) ** p for gap in map(sub, a, b)), 1 / p)


def equally_far(one: float, other: float) -> bool:
    """Subtracting coordinates leaves more noise in plain distances than other arithmetic does."""
    return math.isclose(one, other, rel_tol=1e-9)


def plain_matrix(points: Sequence[Point], metric: Norm) -> list[list[float]]:
    places, measure = plain(points), ruler(metric)
    return [[measure(a, b) for b in places] for a in places]


def distance_step(work: Work, names: tuple[str, str], a: Point, b: Point, metric: Metric) -> Num:
    return work.step(
        f"d_{names[0]}_{names[1]}",
        distance(a, b, metric),
        label=f"The distance from {names[0]} to {names[1]}",
        why=how_measured(metric, len(a)),
        symbol=f"d({names[0]}, {names[1]})",
    )


def given_matrix(names: Sequence[str], distances: Sequence[Point]) -> Sequence[Sequence[Number]]:
    """A table of distances, with each under its symbol if there are few enough to work by hand."""
    if len(names) > MOST_WORKED_POINTS:
        return plain(distances)
    return [
        [named(gap, f"d({names[min(i, j)]}, {names[max(i, j)]})") for j, gap in enumerate(row)]
        for i, row in enumerate(distances)
    ]


def show_matrix(work: Work, names: Sequence[str], matrix: Sequence[Sequence[Number]]) -> None:
    if len(names) > MOST_WORKED_POINTS:
        work.say("There are too many pairs to list.")
    else:
        headings = [f"{name}" for name in names]
        work.table(["", *headings], [[name, *row] for name, row in zip(headings, matrix, strict=True)])


def distance_matrix(
    work: Work, names: Sequence[str], points: Sequence[Point], metric: Metric
) -> Sequence[Sequence[Number]]:
    """The distance between each pair of points: one is worked, and the table shows the rest."""
    if len(points) > MOST_WORKED_POINTS:
        work.say(f"{how_measured(metric, len(points[0]))} There are too many pairs to list.")
        return plain_matrix(points, metric)
    matrix: list[list[Number]] = [[0] * len(points) for _ in points]
    for i, j in work.each(combinations(range(len(points)), 2)):
        matrix[i][j] = matrix[j][i] = distance_step(work, (names[i], names[j]), points[i], points[j], metric)
    show_matrix(work, names, matrix)
    return matrix
