from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import accumulate, pairwise
from statistics import fmean, pvariance

from studyml.algorithms import elbow
from studyml.algorithms.best_clusterings import MOST_SEARCHED_POINTS, best_clusterings
from studyml.algorithms.distance import MOST_WORKED_POINTS
from studyml.algorithms.wcss import Form
from studyml.errors import InputError
from studyml.labels import joined
from studyml.maths.expression import Num
from studyml.problems.dice import Dice, require
from studyml.problems.kind import Draw, Given, Level, convention, option
from studyml.problems.points import Story, table_of, written
from studyml.problems.unsupervised._shared import Unlabelled, wcss_convention
from studyml.tables.row_names import heading_words
from studyml.working.steps import Tabulation
from studyml.working.work import Work

_MOST_K = 20
_CURVE_HEADINGS = {"wcss", "wss", "sse", "inertia", "distortion"}
# Far enough apart, and evenly enough, that the curve has one plain elbow.
_CORNERS = {2: [(4, 4), (11, 9)], 3: [(3, 4), (13, 3), (8, 12)]}


class Elbow(Unlabelled):
    """The within-cluster sum of squares for each k, its drops, and the k at the elbow."""

    title = "Elbow method"
    topic = "clustering"
    example = "eight-points"

    max_k: int = option("The most clusters to try.", default=6, least=3, most=_MOST_K)
    wcss: tuple[Fraction, ...] | None = option(
        "The WCSS for k = 1, 2, 3 and so on, in place of a table of points.", default=None, least=0
    )
    wcss_form: Form = wcss_convention(lambda kind: not kind.curve)
    elbow_rule: elbow.Rule = convention(
        "How the elbow is found.",
        {
            "chord": "The elbow is the point of the curve furthest below the straight line joining its ends.",
            "second-difference": "The elbow is the $k$ whose drop in WCSS most exceeds the next drop.",
        },
    )

    def solve(self, work: Work) -> None:
        elbow.elbow(work, self.curve or self._curve_of_points(work), self.elbow_rule)

    def _curve_of_points(self, work: Work) -> Sequence[Num]:
        if len(self.points) > MOST_SEARCHED_POINTS:
            work.say("Each clustering is the best of several runs of k-means. Other starts may do better.")
        return elbow.wcss_by_k(work, self.dataset.names, self.points, self.clusterings, self.wcss_form)

    @cached_property
    def curve(self) -> Sequence[Fraction]:
        """The WCSS by k, if that is what was given."""
        if self.wcss and self.data:
            raise InputError("Give a table or --wcss, not both.")
        curve = self.wcss or self._tabled_curve()
        if curve and not 3 <= len(curve) <= 5 * _MOST_K:
            raise InputError(f"Give the WCSS for k = 1, 2, 3 and so on: from 3 to {5 * _MOST_K} values.")
        return curve

    def _tabled_curve(self) -> Sequence[Fraction]:
        table = self.dataset.table
        if len(table.columns) != 2 or _CURVE_HEADINGS.isdisjoint(heading_words(table.columns[1]).split()):
            return ()
        ks, curve = map(table.numbers, table.columns)
        if ks != tuple(range(1, len(ks) + 1)) or min(curve) < 0:
            raise InputError("A table of WCSS needs a row for each of k = 1, 2, 3…, and no negative value.")
        return curve

    @cached_property
    def clusterings(self) -> Sequence[elbow.Clustering]:
        distinct = len(set(self.points))
        if distinct < 3:
            raise InputError("An elbow needs at least three different points. Add more rows.")
        return best_clusterings(self.points, min(self.max_k, distinct))

    def givens(self) -> Iterable[Given]:
        yield from super().givens()
        if self.wcss:
            yield "K-means gave this within-cluster sum of squares (WCSS) for each number of clusters $k$."
            yield Tabulation(["$k$", "WCSS"], [[k, written([w])] for k, w in enumerate(self.wcss, start=1)])
        elif self.curve:
            yield "The table gives the within-cluster sum of squares for each number of clusters."
        elif len(self.points) > MOST_WORKED_POINTS:
            yield f"For each $k$ up to {len(self.clusterings)}, take the best of several runs of k-means."
        else:
            yield "For each number of clusters $k$, the best of several runs of k-means gave these clusters."
            names = self.dataset.names
            rows = [
                " ".join(f"{{{joined(names[i] for i in cluster)}}}" for cluster in clusters)
                for clusters in self.clusterings
            ]
            yield Tabulation(["$k$", "Clusters"], list(enumerate(rows, start=1)))

    def parts(self, work: Work) -> Sequence[str]:
        return ("drop_*", "elbow") if self.curve else ("wcss_*", "elbow")

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        story = dice.story("points", Story)
        if level is Level.EASY or (level is Level.EXAM and dice.chance(0.3)):
            best = dice.integer(2, 5)
            steep = sorted(dice.sample(range(90, 260, 5), best - 1), reverse=True)
            flat = sorted(dice.sample(range(3, 20), dice.integer(6, 7) - best), reverse=True)
            require(_is_plain([*steep, *flat], best))
            rising = accumulate(reversed([*steep, *flat]), initial=dice.integer(20, 60))
            k = dice.integer(2, best + 1)
            inputs = cls(wcss=tuple(map(Fraction, reversed(list(rising)))))
            return Draw(inputs, story.story, (f"drop_{k}", f"share_{k}", "elbow"))
        sizes = dice.choice([[2, 2, 2], [3, 3], [4, 2]] if level is Level.EXAM else [[3, 2, 2], [4, 3]])
        points = _on_a_line(dice, sizes) if level is Level.EXAM and len(sizes) == 2 else _clumps(dice, sizes)
        shuffled = dice.shuffled(points)
        # With k from 1 to 3, the elbow could only be at 2.
        inputs = cls(data=table_of(story, shuffled), max_k=dice.integer(4, len(sizes) + 2))
        curve = [
            sum(
                pvariance(axis) * len(rows)
                for rows in clusters
                for axis in zip(*(shuffled[i] for i in rows), strict=True)
            )
            for clusters in inputs.clusterings
        ]
        require(_is_plain([before - after for before, after in pairwise(curve)], len(sizes)))
        extra = level.pick((), (), (f"share_{dice.integer(2, 3)}",))
        return Draw(inputs, story.story, ("wcss_*", *extra, "elbow"))


def _is_plain(drops: Sequence[float], best: int) -> bool:
    """Whether the eye would put the elbow at `best`, and the rule would clearly agree."""
    return min(drops[: best - 1]) > max(1.1 * fmean(drops), 4 * max(drops[best - 1 :]))


def _on_a_line(dice: Dice, sizes: Sequence[int]) -> list[tuple[int, ...]]:
    lows = 1, dice.integer(13, 19)
    return [
        (x,) for low, size in zip(lows, sizes, strict=True) for x in dice.sample(range(low, low + 7), size)
    ]


def _clumps(dice: Dice, sizes: Sequence[int]) -> list[tuple[int, ...]]:
    offsets = [(x, y) for x in range(-1, 3) for y in range(-1, 2)]
    flip = dice.choice([1, -1])
    corners = [(x + dice.integer(-1, 1), y + dice.integer(-1, 1)) for x, y in _CORNERS[len(sizes)]]
    return [
        (x + right, y + up)[::flip]
        for (x, y), size in zip(corners, sizes, strict=True)
        for right, up in dice.sample(offsets, size)
    ]
