"""Linkages: how far a newly merged cluster is from each of the others."""

import math
from collections.abc import Sequence
from typing import Literal, TypeAlias

from msgspec import Struct

from studyml.algorithms.distance import Point, centroid, distance, squared_distance
from studyml.maths.expression import Num, Number, either, maximum, mean, minimum, named, num, sqrt
from studyml.working.figures import Merge
from studyml.working.steps import Slip
from studyml.working.work import Work

Name: TypeAlias = Literal["single", "complete", "average", "ward", "centroid"]
Averaging: TypeAlias = Literal["upgma", "wpgma"]
WardHeight: TypeAlias = Literal["root", "sse", "twice-sse"]

EXCHANGED = Slip(
    "min-max-exchanged",
    "the minimum and the maximum exchanged",
    "Single linkage keeps the smaller distance, and complete linkage keeps the larger.",
)
MEAN_OF_MEANS = Slip(
    "mean-of-means",
    "the two earlier distances averaged without weights",
    "Average over all the pairs of points, so that the larger cluster counts for more.",
)
NO_SIZES = Slip(
    "no-sizes",
    "Ward's distance without the clusters' sizes",
    "Multiply the squared distance between the centroids by $n_1 n_2/(n_1 + n_2)$.",
)


class Cluster(Struct, frozen=True):
    rows: tuple[int, ...]
    tree: Merge | str


class Linkage(Struct, frozen=True):
    name: Name
    distances: Sequence[Sequence[Number]]
    """Between the single points. They are floats if there are too many to work by hand."""
    points: Sequence[Point] = ()
    averaging: Averaging = "upgma"
    ward_height: WardHeight = "root"

    def why(self) -> str:
        if self.name in ("single", "complete"):
            pair, keep = ("closest", "smaller") if self.name == "single" else ("farthest", "larger")
            return f"Two clusters are as far apart as their {pair} points, so keep the {keep} old distance."
        if self.name == "average":
            if self.averaging == "wpgma":
                return "Average the distances from the two clusters that were merged."
            return "Average the distances over every pair of points, one from each cluster."
        if not self.points:
            return "Without coordinates, use the Lance–Williams update, which takes distances as Euclidean."
        if self.name == "centroid":
            return "Two clusters are as far apart as their centroids."
        return (
            r"A merge would raise the sum of squares by $\Delta = \frac{n_1 n_2}{n_1 + n_2} d^2$, "
            "where $d$ is the distance between the two centroids."
        )

    def between_points(self, i: int, j: int) -> Number:
        gap = self.distances[i][j]
        if self.name != "ward" or self.ward_height == "root":
            return gap
        return gap**2 / 2 if self.ward_height == "sse" else gap**2

    def after_merge(
        self, work: Work, clusters: tuple[Cluster, Cluster, Cluster], gaps: tuple[Number, Number, Number]
    ) -> Number:
        """From the union of a and b to c, given (a, b, c) and the distances a–c, b–c and a–b."""
        a, b, c = clusters
        by_hand = not isinstance(gaps[0], float)
        if self.name in ("single", "complete"):
            if (self.name == "single") != work.slip(EXCHANGED):
                return minimum(gaps[:2]) if by_hand else min(gaps[:2], key=float)
            return maximum(gaps[:2]) if by_hand else max(gaps[:2], key=float)
        updated = self._lance_williams(work, len(a.rows), len(b.rows), len(c.rows), gaps)
        if not by_hand:
            return updated
        if self.name == "average" and not self._unweighted(work, len(a.rows), len(b.rows)):
            return either(mean(self.distances[i][j] for i in a.rows + b.rows for j in c.rows), updated)
        if self.name != "average" and self.points:
            return either(self._from_centroids(work, a.rows + b.rows, c.rows), updated)
        return updated

    def _unweighted(self, work: Work, a: int, b: int) -> bool:
        """The slip first shows where unequal clusters merge, and every later average inherits it."""
        could_show = a != b or MEAN_OF_MEANS.id in work.slips
        return self.averaging == "wpgma" or (could_show and work.slip(MEAN_OF_MEANS))

    def _from_centroids(self, work: Work, one: Sequence[int], other: Sequence[int]) -> Num:
        centres = ([named(x) for x in centroid([self.points[i] for i in rows])] for rows in (one, other))
        u, v = centres
        if self.name == "centroid":
            return distance(u, v)
        if work.slip(NO_SIZES):
            return distance(u, v) if self.ward_height == "root" else squared_distance(u, v)
        rise = num(len(one) * len(other)) / (len(one) + len(other)) * squared_distance(u, v)
        return {"root": sqrt(2 * rise), "sse": rise, "twice-sse": 2 * rise}[self.ward_height]

    def _lance_williams(self, work: Work, a: int, b: int, c: int, gaps: Sequence[Number]) -> Number:
        """The new distance from the old ones and the clusters' sizes alone."""
        squares = self.name == "centroid" or (self.name == "ward" and self.ward_height == "root")
        ac, bc, ab = (gap**2 for gap in gaps) if squares else gaps
        if self.name == "average":
            if a == b or self._unweighted(work, a, b):
                return (ac + bc) / 2
            return (a * ac + b * bc) / (a + b)
        if self.name == "ward":
            value = ((a + c) * ac + (b + c) * bc - c * ab) / (a + b + c)
        else:
            value = (a * ac + b * bc) / (a + b) - a * b * ab / (a + b) ** 2
        if not squares:
            return value
        return math.sqrt(value) if isinstance(value, float) else sqrt(value)
