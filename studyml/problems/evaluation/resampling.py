from collections.abc import Iterable, Sequence
from fractions import Fraction

from msgspec import Struct

from studyml.algorithms import resampling
from studyml.errors import InputError
from studyml.labels import Label, joined
from studyml.problems.dice import Dice, require
from studyml.problems.evaluation._classes import class_names
from studyml.problems.given import in_full
from studyml.problems.kind import Draw, Given, Kind, Level, convention, option
from studyml.problems.points import point_names
from studyml.working.steps import Tabulation
from studyml.working.work import Work

_ORDINALS = {1: "nearest", 2: "second nearest", 3: "third nearest"}


class Story(Struct, frozen=True):
    story: str
    classes: list[Label]


class Resampling(Kind):
    """The rows that undersampling removes and oversampling adds, class weights, and a SMOTE point."""

    title = "Imbalanced classes"
    topic = "validation"
    example = "--counts 900,100 --classes Genuine,Fraud"

    counts: tuple[int, ...] | None = option("The rows in each class.", default=None, least=1, most=10**9)
    classes: tuple[str, ...] | None = option("Names for the classes.", default=None)
    ratio: Fraction = option(
        "The size to aim for, of the smallest class over the largest.",
        default=Fraction(1),
        least=0.001,
        most=1,
    )
    test_share: Fraction | None = option(
        "The share held out for testing first.", default=None, least=0, most=1
    )
    point: tuple[Fraction, ...] | None = option("For SMOTE, the minority point to start from.", default=None)
    neighbours: tuple[tuple[Fraction, ...], ...] | None = option(
        "The other minority points, with semicolons between them.", default=None
    )
    rank: int = option("Which neighbour SMOTE picks: 1 is the nearest.", default=1, least=1, most=10_000)
    gap: Fraction | None = option("SMOTE's random number: how far to go.", default=None, least=0, most=1)
    class_weights: resampling.Weighting = convention(
        "How class weights are scaled.",
        {
            "balanced": "With $n$ training rows in $K$ classes, a class of $n_c$ has weight $n/(K · n_c)$.",
            "largest-one": "Weights vary inversely with class size, and the largest class has weight 1.",
            "inverse": "A class's weight is 1 over its share of the training rows.",
        },
        applies=lambda kind: kind.counts,
    )

    def solve(self, work: Work) -> None:
        smote = (self.point, self.neighbours, self.gap)
        if self.counts and smote == (None, None, None):
            resampling.rebalance(work, self._counts(), self.ratio, self.test_share, self.class_weights)
        elif self.point and self.neighbours and self.gap is not None and not self.counts:
            if any(len(other) != len(self.point) for other in self.neighbours):
                raise InputError(
                    f"Each of --neighbours needs as many coordinates as --point, {len(self.point)}. "
                    "Put commas between coordinates, and semicolons between points."
                )
            if self.rank > len(self.neighbours):
                raise InputError(f"--rank is {self.rank}, but --neighbours has only {len(self.neighbours)}.")
            resampling.smote(work, self.point, self._others(), self.rank, self.gap)
        else:
            raise InputError("Give either --counts or, for SMOTE, all of --point, --neighbours and --gap.")

    def _counts(self) -> dict[str, int]:
        counts = self.counts or ()
        if len(counts) < 2:
            raise InputError(f"--counts needs at least two classes. For example: {self.example}")
        if self.test_share and resampling.held_out(min(counts), self.test_share) == min(counts):
            raise InputError("--test-share leaves the smallest class with no training rows. Hold out less.")
        return dict(zip(class_names(self.classes, len(counts)), counts, strict=True))

    def _others(self) -> dict[str, Sequence[Fraction]]:
        points = self.neighbours or ()
        letters = point_names(len(points) + 1)[1:]
        names = letters if len(letters) == len(points) else [Label(f"P{i + 1}") for i in range(len(points))]
        return dict(zip(names, points, strict=True))

    def givens(self) -> Iterable[Given]:
        if self.point and self.gap is not None:
            points = {resampling.ORIGIN: self.point, **self._others()}
            rows = [[name, f"({joined(map(in_full, point))})"] for name, point in points.items()]
            yield Tabulation(["Minority point", "Features"], rows)
            which = f"{_ORDINALS[self.rank]} neighbour" if self.rank < 4 else f"neighbour of rank {self.rank}"
            yield (
                f"SMOTE starts from {resampling.ORIGIN}, picks its {which} by Euclidean distance, "
                f"and draws the random number $λ$ = {in_full(self.gap)}."
            )
            return
        counts = self._counts()
        yield Tabulation(["Class", "Rows"], [[name, count] for name, count in counts.items()])
        if self.test_share:
            whole = all((count * self.test_share).denominator == 1 for count in counts.values())
            rounding = "" if whole else ", to the nearest row"
            yield f"A stratified test set takes {in_full(100 * self.test_share)}% of the rows{rounding}."
        aim = f"the smallest class is {in_full(self.ratio)} times the size of the largest"
        yield (
            "Random undersampling and random oversampling are tried separately. "
            f"Each stops when {'the classes are equal in size' if self.ratio == 1 else aim}."
        )

    def parts(self, work: Work) -> Sequence[str]:
        return "removed", "under_size", "added", "over_size", "weight_*", "neighbour", "synthetic"

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        story = dice.story("imbalance", Story)
        if dice.chance(0.35):
            return cls._draw_smote(dice, level, story)
        three = level is not Level.EASY and dice.chance(0.35)
        unit = level.pick(10, 20, 20)
        spans = [(30, 95), (12, 24), (2, 10)] if three else [(30, 95), (2, 12)]
        counts = tuple(unit * dice.integer(*span) for span in spans)
        classes = tuple(story.classes if three else story.classes[::2])
        balance = Fraction(
            1 if three else dice.choice(level.pick(["1"], ["1", "0.5"], ["0.4", "0.5", "0.8"]))
        )
        share = Fraction(dice.choice(["0.2", "0.25"])) if level is Level.HARD else None
        least, most = (count * (1 - (share or 0)) for count in (counts[-1], counts[0]))
        require((least / balance).denominator == 1 == (most * balance).denominator)
        require(2 * least < balance * most)
        inputs = cls(counts=counts, classes=classes, ratio=balance, test_share=share)
        rare, common = f"weight_{classes[-1]}", f"weight_{classes[0]}"
        parts = [
            ("added", "over_size", rare),
            ("under_size", "added", common, rare),
            ("removed", "over_size", rare),
        ]
        return Draw(inputs, story.story, dice.choice([*parts, ("baseline", "under_size", "added")]))

    @classmethod
    def _draw_smote(cls, dice: Dice, level: Level, story: Story) -> Draw:
        count, dimensions = level.pick((1, 2), (3, 2), (4, dice.integer(2, 3)))
        origin, *others = (tuple(map(Fraction, dice.integers(dimensions, 1, 12))) for _ in range(count + 1))
        far = sorted(sum((x - y) ** 2 for x, y in zip(origin, other, strict=True)) for other in others)
        rank = level.pick(1, dice.integer(1, 2), dice.integer(2, 3))
        require(len(set(far)) == count and far[0] > 2 and far[rank - 1] > 12)
        gap = Fraction(dice.choice(["0.2", "0.25", "0.3", "0.4", "0.6", "0.7", "0.75", "0.8"]))
        inputs = cls(point=origin, neighbours=tuple(others), rank=rank, gap=gap)
        return Draw(inputs, f"{story.story} {story.classes[-1]} is rare, so SMOTE is to make more.")
