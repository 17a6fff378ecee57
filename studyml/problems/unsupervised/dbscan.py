from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Literal

from msgspec.structs import replace

from studyml.algorithms import dbscan
from studyml.algorithms.distance import (
    MOST_WORKED_POINTS,
    Metric,
    Plain,
    distance_step,
    plain,
    plain_matrix,
    show_matrix,
)
from studyml.problems.dice import Dice, require
from studyml.problems.kind import Draw, Given, Level, convention, option
from studyml.problems.points import Story, metric_convention, point_names, table_of, written
from studyml.problems.unsupervised._shared import Pairwise
from studyml.working.figures import Circle, Points
from studyml.working.work import Work


class Dbscan(Pairwise):
    """Each point's neighbourhood; the core, border and noise points; and the clusters."""

    title = "DBSCAN"
    topic = "density-clustering"
    example = "eight-points --eps 2 --min-pts 2"

    eps: Fraction = option("The radius of a neighbourhood.", least=0)
    min_pts: int = option("The fewest points in a core point's neighbourhood.", least=1, most=500)
    metric: Metric = metric_convention(lambda kind: kind.is_spatial())
    own_neighbour: Literal["counted", "not-counted"] = convention(
        "Whether a point counts towards its own MinPts.",
        {
            "counted": "A point counts in its own neighbourhood.",
            "not-counted": "A point does not count in its own neighbourhood.",
        },
    )
    eps_edge: Literal["inside", "outside"] = convention(
        "Where a point exactly eps away lies.",
        {
            "inside": r"A point exactly $\varepsilon$ away is a neighbour.",
            "outside": r"A point exactly $\varepsilon$ away is not a neighbour.",
        },
    )
    # Either cluster is accepted and a note says which was taken, so the default rule need not be stated.
    shared_border: dbscan.SharedBorder = convention(
        "Which cluster takes a point that borders two.",
        {
            "first": "A point that borders two clusters joins the first to reach it, in row order.",
            "nearest": "A point that borders two clusters joins that of its nearest core point.",
        },
        applies=lambda kind: kind.shared_border != "first",
    )

    def solve(self, work: Work) -> None:
        names = self.dataset.names
        if not self.distances and len(names) > 1:
            work.stage("Distances")
            distance_step(work, (names[0], names[1]), self.points[0], self.points[1], self.metric)
            show_matrix(work, names, self.gaps)
        density = dbscan.Density(
            self.eps,
            self.min_pts,
            self.own_neighbour == "counted",
            self.eps_edge == "inside",
            self.shared_border,
        )
        roots = self.is_spatial() and self.metric == "euclidean"
        outcome = dbscan.dbscan(work, names, self.gaps, density, roots)
        if self.is_spatial():
            self._show(work, outcome)
        work.conclude(outcome.conclusion)

    @cached_property
    def gaps(self) -> Sequence[Plain]:
        return plain(self.distances) if self.distances else plain_matrix(self.points, self.metric)

    def _show(self, work: Work, outcome: dbscan.Outcome) -> None:
        number = {i: j for j, cluster in enumerate(outcome.clusters, start=1) for i in cluster}
        groups = [f"Cluster {number[i]}" if i in number else "Noise" for i in range(len(self.points))]
        plot = self.plot("The clusters", groups)
        places = zip(plain(self.points), outcome.roles, strict=True)
        if core := [(place[0], place[1]) for place, role in places if role == "Core"]:
            is_round = self.metric == "euclidean" and len(self.dataset.features) == 2
            circle = [Circle(core[0], float(self.eps))] if is_round else []
            rings = [Points(core, "Core", style="ring")] if len(self.points) <= MOST_WORKED_POINTS else []
            caption = plot.caption + (", with one core point's neighbourhood" if circle else "")
            plot = replace(plot, caption=caption, layers=[*circle, *plot.layers, *rings])
        work.show(plot)

    def givens(self) -> Iterable[Given]:
        yield from super().givens()
        yield (
            rf"Run DBSCAN with $\varepsilon$ = {written([self.eps])} and MinPts = {self.min_pts}. "
            "Write a set with no points as {}."
        )

    def parts(self, work: Work) -> Sequence[str]:
        return "core", "border", "noise", "clusters"

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        story = dice.story("points", Story)
        on_a_line = level is Level.EASY and dice.chance(0.5)
        eps = dice.choice([Fraction(2), Fraction(3)] if on_a_line else [Fraction(n, 2) for n in (3, 4, 5)])
        min_pts = level.pick(3, 3, 4)
        # Two chains can hold clusters. The short third one is noise, though it may not be lonely.
        sizes = dice.choice(
            level.pick([[3, 3, 1], [4, 2]], [[4, 3, 1], [4, 3, 2], [3, 3, 2]], [[5, 4, 1], [6, 4]])
        )
        points = _draw_chains(dice, sizes, eps, on_a_line)
        outcome = dbscan.dbscan(
            work := Work(),
            point_names(len(points)),
            plain_matrix(points, "euclidean"),
            dbscan.Density(eps, min_pts),
            False,
        )
        require(len(set(outcome.roles)) == 3 and not work.chance_ties)
        focus = f"neighbours_{dice.choice(point_names(len(points)))}"
        choices: list[tuple[str, ...]] = level.pick(
            [(focus, "core", "border", "noise"), (focus, "core", "noise", "count")],
            [("core", "border", "noise", "clusters"), (focus, "core", "border", "noise", "count")],
            [("core", "border", "noise", "clusters"), ("core", "noise", "clusters", "count")],
        )
        parts = dice.choice(choices)
        return Draw(cls(data=table_of(story, points), eps=eps, min_pts=min_pts), story.story, parts)


def _draw_chains(dice: Dice, sizes: Sequence[int], eps: Fraction, on_a_line: bool) -> list[tuple[int, ...]]:
    """Groups in which each new point is within eps of an earlier one."""
    span = range(-int(eps), int(eps) + 1)
    moves = [(x, y) for x in span for y in ([0] if on_a_line else span) if 0 < x * x + y * y <= eps * eps]
    homes = [(0, 0), (12, 0), (24, 0)] if on_a_line else [(0, 0), (6, 1), (1, 6), (6, 6)]
    points: list[tuple[int, int]] = []
    for size, home in zip(sizes, dice.shuffled(homes), strict=False):
        chain = [home]
        while len(chain) < size:
            (x, y), (right, up) = dice.choice(chain), dice.choice(moves)
            chain += [(x + right, y + up)] if (x + right, y + up) not in chain else []
        points += chain
    require(len(set(points)) == len(points))
    left, bottom = (min(axis) - dice.integer(1, 3) for axis in zip(*points, strict=True))
    return dice.shuffled([(x - left,) if on_a_line else (x - left, y - bottom) for x, y in points])
