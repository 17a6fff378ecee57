import math
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import combinations

from studyml.algorithms import linkage as linkages
from studyml.algorithms.agglomerative import Agglomeration, agglomerate, title
from studyml.algorithms.distance import (
    MOST_WORKED_POINTS,
    Metric,
    Plain,
    distance_matrix,
    given_matrix,
    plain_matrix,
)
from studyml.errors import InputError
from studyml.maths.expression import Number
from studyml.problems.dice import Dice, require
from studyml.problems.kind import Draw, Given, Level, convention, option
from studyml.problems.points import Story, metric_convention, point_names, table_of, written
from studyml.problems.unsupervised._shared import Pairwise
from studyml.tables.table import Table
from studyml.working.work import Work

_DEFINITIONS = {
    "ward": r", which merges the pair that raises the within-cluster sum of squares by the least, $\Delta$",
    "centroid": ", in which two clusters are as far apart as their centroids",
}


class Hierarchical(Pairwise):
    """Merges by single, complete, average, Ward or centroid linkage; the dendrogram; and where to cut it."""

    title = "Hierarchical clustering"
    topic = "hierarchical-clustering"
    example = "tan-six-distances --linkage complete --k 2"

    linkage: linkages.Name = option("How the distance between two clusters is measured.", default="single")
    k: int | None = option("Cut the dendrogram into this many clusters.", default=None, least=1, most=500)
    cut: Fraction | None = option(
        "Cut it at this height. Default: in the widest gap between merges.", default=None, least=0
    )
    metric: Metric = metric_convention(lambda kind: kind.is_spatial() and kind.linkage not in _DEFINITIONS)
    average_linkage: linkages.Averaging = convention(
        "What average linkage averages.",
        {
            "upgma": "The average is over all the pairs of points (UPGMA).",
            "wpgma": "The average is of the two merged clusters' distances, whatever their sizes (WPGMA).",
        },
        applies=lambda kind: kind.linkage == "average",
    )
    ward_height: linkages.WardHeight = convention(
        "The height of a merge under Ward's linkage.",
        {
            "root": r"A merge's height is $\sqrt{2\Delta}$, which for two points is their distance.",
            "sse": r"A merge's height is $\Delta$.",
            "twice-sse": r"A merge's height is $2\Delta$.",
        },
        applies=lambda kind: kind.linkage == "ward",
    )

    def solve(self, work: Work) -> None:
        names = self.dataset.names
        if len(names) < 2:
            raise InputError("One point cannot be clustered. Add more rows.")
        if self.k is not None and self.cut is not None:
            raise InputError("Give --k or --cut, not both.")
        if self.k is not None and self.k > len(names):
            raise InputError(f"{len(names)} points cannot make {self.k} clusters. Lower --k.")
        points = () if self.distances else self.points
        linkage = linkages.Linkage(
            self.linkage, self._between_points(work), points, self.average_linkage, self.ward_height
        )
        agglomerate(work, names, linkage, self.k, self.cut)

    def _between_points(self, work: Work) -> Sequence[Sequence[Number]]:
        if self.distances:
            return given_matrix(self.dataset.names, self.distances)
        work.stage("Distances")
        metric = "euclidean" if self.linkage in _DEFINITIONS else self.metric
        if metric != self.metric:
            work.note("This linkage is defined for Euclidean distances only, so those are used.")
        return distance_matrix(work, self.dataset.names, self.points, metric)

    def givens(self) -> Iterable[Given]:
        yield from super().givens()
        method = f"{title(self.linkage)} linkage{_DEFINITIONS.get(self.linkage, '')}"
        euclidean = " Distances are Euclidean." if self.linkage in _DEFINITIONS else ""
        if self.k is not None:
            cut = f"into {self.k} cluster{'s' * (self.k > 1)}"
        elif self.cut is not None:
            cut = f"at height {written([self.cut])}, keeping the merges at or below it"
        else:
            cut = "in the widest gap between the heights of one merge and the next"
        yield f"Cluster the points bottom-up by {method}.{euclidean} Then cut the dendrogram {cut}."

    def parts(self, work: Work) -> Sequence[str]:
        if len(self.dataset.names) > MOST_WORKED_POINTS:
            return "count", "clusters"
        return "heights", "count", "clusters"

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        story = dice.story("points", Story)
        known: list[linkages.Name] = ["single", "complete", "average", "ward"]
        linkage = dice.choice(level.pick(known[:2], known[:3], known[1:]))
        count = level.pick(5, dice.integer(5, 6), 5 if linkage == "ward" else 6)
        form = dice.choice(level.pick(["line", "matrix"], ["matrix", "matrix", "plane"], ["matrix", "plane"]))
        if form == "matrix" and linkage != "ward":
            distances = _draw_distances(dice, count)
            names = point_names(count)
            data = Table.of(
                [story.item, *names], [[n, *row] for n, row in zip(names, distances, strict=True)]
            )
        else:
            grid = [(x, y) for x in range(1, 11) for y in range(1, 11)]
            points = dice.sample([(x,) for x in range(1, 31)] if form == "line" else grid, count)
            distances, data = plain_matrix(points, "euclidean"), table_of(story, points)
        heights = _clear_heights(linkage, distances)
        k, cut = dice.integer(2, 3), None
        if level is not Level.EASY and dice.chance(0.5):
            low, high = heights[-k], heights[1 - k]
            cut = Fraction(round(low + high), 2)
            require(low + 0.2 < cut < high - 0.2)
        inputs = cls(data=data, linkage=linkage, k=None if cut or level is Level.HARD else k, cut=cut)
        later = dice.integer(2, count - 2)
        asked = dice.choice([("heights",), (f"merge_{later}", f"height_{later}", f"height_{count - 1}")])
        return Draw(inputs, story.story, ("merge_1" if level is Level.EASY else "count", *asked, "clusters"))


def _draw_distances(dice: Dice, count: int) -> list[list[float]]:
    """Whole distances between real points, rounded up so that the triangle inequality still holds."""
    points = [dice.integers(2, 0, 24) for _ in range(count)]
    distances = [[float(math.ceil(gap)) for gap in row] for row in plain_matrix(points, "euclidean")]
    require(all(distances[i][j] for i, j in combinations(range(count), 2)))
    return distances


def _clear_heights(linkage: linkages.Name, distances: Sequence[Plain]) -> list[float]:
    """The merge heights. A draw in which rounding could change a merge is thrown away."""
    process = Agglomeration(Work(), point_names(len(distances)), linkages.Linkage(linkage, distances))
    heights, merges = [], process.merges()
    while len(process.clusters) > 1:
        least, *rest = sorted(float(gap) for row in process.gaps for gap in row)
        require(not rest or rest[0] > 1.015 * least)
        heights.append(float(next(merges).height))
    return heights
