from collections.abc import Iterable, Sequence
from typing import Literal

from studyml.algorithms import silhouette
from studyml.algorithms.distance import Metric, distance_matrix, given_matrix
from studyml.errors import InputError
from studyml.problems.dice import Dice
from studyml.problems.kind import Draw, Given, Level, convention, option
from studyml.problems.points import Story, draw_clumps, metric_convention, point_names, row_named, scatter
from studyml.problems.tabular import Tabular
from studyml.tables.table import Table
from studyml.working.work import Work


class Silhouette(Tabular):
    """Cohesion a, separation b and silhouette s of each point, and their mean, from points or distances."""

    title = "Silhouette"
    topic = "density-clustering"
    example = "silhouette-four --target cluster"
    most_rows = 500

    target: str | None = option("The column of clusters. Default: the last.", default=None)
    point: str | None = option("The point whose working is written out. Default: the first.", default=None)
    metric: Metric = metric_convention(
        lambda kind: not kind.dataset.distances() and len(kind.dataset.features) > 1
    )
    silhouette_mean: silhouette.Overall = convention(
        "What the overall score averages.",
        {
            "points": "The mean is over all the points; one alone in its cluster scores 0.",
            "clusters": "The mean is of the clusters' own means; a point alone in its cluster scores 0.",
            "no-singletons": "The mean is over the points, leaving out any that is alone in its cluster.",
        },
    )
    silhouette_form: Literal["pairwise", "centroid"] = convention(
        "How far a point is from a cluster.",
        {
            "pairwise": "Use the full silhouette, not the centroid shortcut.",
            "centroid": "Use the simplified silhouette: a cluster is as far away as its centroid.",
        },
        applies=lambda kind: not kind.dataset.distances(),
    )

    def solve(self, work: Work) -> None:
        names, clusters = self.dataset.names, self.dataset.classes()
        if not 1 < len(set(clusters)) < len(clusters):
            found = "only one cluster" if len(set(clusters)) == 1 else "a cluster for every point"
            raise InputError(
                f"'{self.dataset.target}' has {found}, so there is no silhouette. "
                "Name the clusters' column with --target."
            )
        silhouette.silhouette(work, names, clusters, self._reach(work), self.silhouette_mean, self._first())

    def _reach(self, work: Work) -> silhouette.Reach:
        names, clusters = self.dataset.names, self.dataset.classes()
        if distances := self.dataset.distances():
            if self.silhouette_form == "centroid":
                work.note("A table of distances gives no centroids, so this is the full silhouette.")
            return silhouette.to_members(given_matrix(names, distances), clusters)
        points = self.dataset.points()
        work.stage("Distances")
        if len(self.dataset.features) == 2:
            work.show(scatter("The points, by cluster", self.dataset.features, names, points, clusters))
        if self.silhouette_form == "centroid":
            work.say("Each distance below is to a cluster's centroid, the mean of its points.")
            return silhouette.to_centroids(points, clusters, self.metric)
        return silhouette.to_members(distance_matrix(work, names, points, self.metric), clusters)

    def _first(self) -> int:
        return row_named(self.dataset.names, self.point) if self.point else 0

    def givens(self) -> Iterable[Given]:
        yield from super().givens()
        holds = (
            "the distance between each pair of points"
            if self.dataset.distances()
            else "each point's position"
        )
        yield f"The table gives {holds}, and under {self.dataset.target} the cluster that it was put in."

    def parts(self, work: Work) -> Sequence[str]:
        name = self.dataset.names[self._first()]
        return f"a_{name}", f"b_{name}", f"s_{name}", "mean"

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        story = dice.story("points", Story)
        sizes = dice.choice(
            level.pick([[3, 2], [2, 3], [3, 3]], [[3, 2], [3, 2, 2]], [[2, 2, 1], [3, 2], [2, 2, 2]])
        )
        as_distances = level is not Level.EASY and dice.chance(0.5)
        dimensions = 2 if as_distances or level is Level.EXAM else 1
        clumps = draw_clumps(dice, sizes, dimensions)
        points = [point for clump in clumps for point in clump]
        clusters = [number for number, size in enumerate(sizes, start=1) for _ in range(size)]
        names, header = point_names(len(points)), story.axes[:dimensions]
        if as_distances:
            header = names
            points = [tuple(abs(x - u) + abs(y - v) for u, v in points) for x, y in points]
        rows = [[name, *point, cluster] for name, point, cluster in zip(names, points, clusters, strict=True)]
        focus = dice.choice(names[: sizes[0] + sizes[1]])
        inputs = cls(data=Table.of([story.item, *header, "Cluster"], rows), point=focus)
        parts = (f"s_{focus}", "mean") if level is Level.HARD else (f"a_{focus}", f"b_{focus}", f"s_{focus}")
        return Draw(inputs, story.story, parts)
