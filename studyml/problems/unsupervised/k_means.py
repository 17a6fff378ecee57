import math
from collections.abc import Iterable, Sequence
from functools import cached_property
from statistics import fmean
from typing import Literal

from msgspec.structs import replace

from studyml.algorithms import k_means, wcss
from studyml.algorithms.distance import Metric, Plain, plain
from studyml.errors import InputError
from studyml.labels import listing
from studyml.problems.dice import Dice, Redraw, require
from studyml.problems.kind import Draw, Given, Level, convention, option
from studyml.problems.points import (
    Story,
    draw_mixed_clumps,
    metric_convention,
    point_names,
    row_named,
    table_of,
    written,
)
from studyml.problems.unsupervised._shared import Exact, Unlabelled, wcss_convention
from studyml.tables.numerals import read_number
from studyml.working.figures import Points
from studyml.working.work import Work

_MOST_CLUSTERS = 50


class KMeans(Unlabelled):
    """Assignments, new centroids and the within-cluster sum of squares, for some iterations or to the end."""

    title = "K-means"
    topic = "clustering"
    example = "eight-points --start A1,A4,A7"

    k: int | None = option(
        "The number of clusters. Default: as many as --start gives, or 2.",
        default=None,
        least=1,
        most=_MOST_CLUSTERS,
    )
    start: tuple[tuple[str, ...], ...] | None = option(
        "The starting centroids, as rows (A1,A4) or coordinates ('2,10; 5,8'). Default: the first k rows.",
        default=None,
    )
    rounds: int | None = option(
        "Stop after this many iterations. Default: at convergence.",
        default=None,
        least=1,
        most=k_means.MOST_ITERATIONS,
    )
    metric: Metric = metric_convention(lambda kind: len(kind.dataset.features) > 1)
    centroid_update: k_means.Update = convention(
        "When and how the centroids move.",
        {
            "batch": "One iteration assigns every point, and then moves the centroids.",
            "online": "One iteration takes the points in order, and a centroid moves to its cluster's mean "
            "whenever a point joins or leaves. A point that a centroid starts on begins in that cluster.",
            "medians": "One iteration assigns every point, and then moves each centroid to its cluster's "
            "median in each coordinate.",
        },
    )
    # A tie is settled in a note and either side is accepted, so the default rule need not be stated.
    equidistant_point: k_means.Equidistant = convention(
        "Where a point goes when two centroids are equally near.",
        {
            "lowest": "A point equally near to two centroids joins the lower-numbered cluster.",
            "stays": "A point equally near to its own centroid and another stays where it is.",
        },
        applies=lambda kind: kind.equidistant_point != "lowest",
    )
    empty_cluster: k_means.Emptied = convention(
        "What happens to a cluster with no points.",
        {
            "keep": "An empty cluster keeps its centroid.",
            "farthest": "An empty cluster's centroid moves to the point that is farthest from its own.",
            "drop": "An empty cluster is dropped.",
        },
        applies=lambda kind: kind.empty_cluster != "keep" or any(c not in kind.points for c in kind.centres),
    )
    iteration_count: k_means.Counting = convention(
        "Whether the pass that changes nothing counts as an iteration.",
        {
            "moving": "Count only the iterations in which a centroid moves.",
            "all": "Count the last iteration too, in which nothing changes.",
        },
        applies=lambda kind: kind.rounds is None,
    )
    wcss_form: wcss.Form = wcss_convention()
    wcss_about: Literal["updated", "old"] = convention(
        "Which centroids WCSS uses before convergence.",
        {
            "updated": "It uses the centroids after they have moved.",
            "old": "It uses the centroids from before the last move.",
        },
        applies=lambda kind: kind.rounds is not None,
    )

    def solve(self, work: Work) -> None:
        rules = k_means.Rules(
            self.metric,
            self.centroid_update,
            self.equidistant_point,
            self.empty_cluster,
            self.iteration_count,
            self.wcss_form,
            about_old_centroids=self.wcss_about == "old",
        )
        clustering = k_means.KMeans(work, self.dataset.names, self.points, self.centres, rules)
        verdict = clustering.run(self.rounds)
        if len(self.dataset.features) > 1:
            plot = self.plot("The clusters", [f"Cluster {j}" for j in clustering.cluster_of])
            centres = [(x, y) for x, y, *_ in plain(list(clustering.centres.values()))]
            layers = sorted(plot.layers, key=lambda layer: getattr(layer, "legend", ""))
            work.show(replace(plot, layers=[Points(centres, "Centroid", style="centre"), *layers]))
        work.conclude(verdict)

    @cached_property
    def centres(self) -> Sequence[Exact]:
        """Where the centroids start."""
        centres = self._given_centres(self.start) if self.start else self._first_rows(self.k or 2)
        if self.k not in (None, len(centres)):
            raise InputError(f"--k is {self.k}, but --start gives {len(centres)}. Give a centroid for each.")
        if len(centres) > _MOST_CLUSTERS:
            raise InputError(f"--start takes at most {_MOST_CLUSTERS} centroids.")
        if len(set(centres)) < len(centres):
            raise InputError("Two of the starting centroids are the same. Give each a place of its own.")
        return centres

    def _first_rows(self, k: int) -> list[Exact]:
        distinct = list(dict.fromkeys(self.points))
        if len(distinct) < k:
            raise InputError(f"{k} clusters need {k} different points, but there are fewer. Lower --k.")
        return distinct[:k]

    def _given_centres(self, start: Sequence[Sequence[str]]) -> list[Exact]:
        rows = [[item.strip("()[] ") for item in row] for row in start]
        dimensions = len(self.dataset.features)
        split = [[word for item in row for word in item.split()] for row in rows]
        numbers = [tuple(x for x in map(read_number, row) if x is not None) for row in split]
        if list(map(len, numbers)) == list(map(len, split)):
            if dimensions == 1:
                return [(x,) for row in numbers for x in row]
            # Without semicolons, 1,4 names two rows, unless a single centroid is wanted.
            if max(map(len, numbers)) > 1 and (len(rows) > 1 or self.k == 1):
                if any(len(row) != dimensions for row in numbers):
                    raise InputError(f"Give each centroid in --start {dimensions} coordinates.")
                return list(numbers)
        return [self.points[row_named(self.dataset.names, name)] for row in rows for name in row]

    def givens(self) -> Iterable[Given]:
        yield from super().givens()
        starts = []
        for j, centre in enumerate(self.centres, start=1):
            row = f"{self.dataset.names[self.points.index(centre)]} = " if centre in self.points else ""
            starts.append(f"$c_{{{j}}}$ = {row}{written(centre)}")
        length = (
            f"for {self.rounds} iteration{'s' * (self.rounds > 1)}" if self.rounds else "until it converges"
        )
        yield f"Run k-means with $k = {len(starts)}$ {length}. The centroids start at {listing(starts)}."

    def parts(self, work: Work) -> Sequence[str]:
        if self.rounds is None:
            return "clusters", "final_centroid_*", "wcss"
        last = max(int(id.split("_")[1]) for id in work.steps if id.startswith("centroid_"))
        return f"clusters_{last}", f"centroid_{last}_*", "wcss"

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        story = dice.story("points", Story)
        sizes = dice.choice(level.pick([[3, 3], [4, 2]], [[3, 3], [4, 3], [4, 2]], [[3, 2, 2], [3, 3, 2]]))
        dimensions = 1 if level is Level.EASY and dice.chance(0.5) else 2
        points = draw_mixed_clumps(dice, sizes, dimensions, spread=3 if dimensions == 1 else 2)
        seeds = sorted(dice.sample(range(len(points)), len(sizes)))
        require(2 <= _clear_moves(points, [points[i] for i in seeds]) <= 3)
        to_the_end = ("clusters_1", "clusters", "final_centroid_*", "wcss")
        choices: list[tuple[int | None, tuple[str, ...]]] = level.pick(
            [(1, ("clusters_1", "centroid_1_*")), (1, ())],
            [(1, ()), (2, ("centroid_1_*", "clusters_2", "centroid_2_*")), (None, to_the_end)],
            [(None, ("centroid_1_*", "clusters", "iterations", "wcss")), (None, to_the_end), (2, ())],
        )
        rounds, parts = dice.choice(choices)
        start = (tuple(point_names(len(points))[i] for i in seeds),)
        return Draw(cls(data=table_of(story, points), start=start, rounds=rounds), story.story, parts)


def _clear_moves(points: Sequence[Plain], centres: Sequence[Plain]) -> int:
    """How many times the centroids move. A draw in which rounding could misplace a point is thrown away."""
    for moves in range(4):
        clusters: list[list[Plain]] = [[] for _ in centres]
        for point in points:
            (least, j), (second, _), *_ = sorted((math.dist(point, c), j) for j, c in enumerate(centres))
            require(second - least > 0.15)
            clusters[j].append(point)
        require(all(clusters))
        old, centres = centres, [tuple(map(fmean, zip(*cluster, strict=True))) for cluster in clusters]
        if centres == old:
            return moves
    raise Redraw
