"""The within-cluster sum of squares, which k-means lowers and the elbow method plots."""

import math
from collections.abc import Mapping, Sequence
from typing import Literal, TypeAlias

from studyml.algorithms.distance import MOST_WORKED_POINTS, Point, plain, squared_distance
from studyml.maths.expression import Num, either, named, num, sqrt, total
from studyml.working.steps import Slip
from studyml.working.work import Work

Form: TypeAlias = Literal["sum", "mean"]

WHY = "Add the squared Euclidean distance from each of the cluster's points to its centroid."

UNSQUARED = Slip(
    "unsquared",
    "distances added without being squared",
    "WCSS adds squared distances, so take no square roots.",
)


def sum_of_squares(work: Work, members: Sequence[Point], centre: Point) -> Num:
    """One cluster's part of the WCSS."""
    unsquared = work.slip(UNSQUARED)
    if len(members) > MOST_WORKED_POINTS:
        middle, *places = plain([centre, *members])
        return num(math.fsum(math.dist(place, middle) ** (1 if unsquared else 2) for place in places))
    squares = [squared_distance(member, centre) for member in members]
    if unsquared:
        return total(map(sqrt, squares))
    if len(centre) == 1:
        return total(squares)
    # Some students square the rounded distances that they already have.
    return either(total(map(named, squares)), total(sqrt(square) ** 2 for square in squares))


def overall(parts: Sequence[Num], count: int, form: Form) -> tuple[Num, str]:
    """The WCSS of `count` points from each cluster's part, with the reason to give."""
    if form == "mean":
        return total(parts) / count, "Add the clusters' sums of squares, and divide by the number of points."
    return total(parts), "Add the clusters' sums of squares."


def of_clusters(
    work: Work, clusters: Mapping[int, Sequence[Point]], centres: Mapping[int, Point], form: Form
) -> Num:
    """Each cluster's part, and then the whole."""
    parts = [
        work.step(
            f"wcss_{j}",
            sum_of_squares(work, members, centres[j]),
            label=f"The sum of squares within cluster {j}",
            why=WHY,
            symbol=f"W_{{{j}}}",
        )
        for j, members in clusters.items()
        if members
    ]
    value, why = overall(parts, sum(map(len, clusters.values())), form)
    label = "The within-cluster sum of squares (WCSS) at the end"
    return work.step("wcss", value, label=label, why=why, symbol=r"\text{WCSS}")
