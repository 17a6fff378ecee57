import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import pairwise

from msgspec import Struct

from studyml.algorithms import roc
from studyml.errors import InputError
from studyml.labels import Label
from studyml.problems.dice import Dice, require
from studyml.problems.evaluation._persisting import persisting
from studyml.problems.given import in_full
from studyml.problems.kind import Draw, Given, Kind, Level, convention, option
from studyml.problems.points import point_names
from studyml.tables.metrics_columns import actual_and_predicted, positive_class
from studyml.tables.row_names import heading_words
from studyml.tables.table import Table
from studyml.working.steps import Tabulation
from studyml.working.work import Work

_SCORE = re.compile(r"\b(score|prob|confidence)")


class Story(Struct, frozen=True):
    story: str
    item: Label
    positive: Label
    negative: Label


class RocAuc(Kind):
    """The true and false positive rates at a threshold, the ROC curve's points, and the area under it."""

    title = "ROC curve and AUC"
    topic = "metrics"
    example = "iris --target Species --positive virginica --score SepalLength --threshold 6.3"

    data: Table | None = option("A table of actual classes and scores.", default=None)
    target: str | None = option("The column of actual classes, if its heading does not say.", default=None)
    score: str | None = option("The column of scores, if its heading does not say.", default=None)
    positive: str | None = option("The positive class, if its name does not say.", default=None)
    threshold: Fraction | None = option("Also give the two rates at this threshold.", default=None)
    curve: tuple[tuple[Fraction, ...], ...] | None = option(
        "ROC points in place of a table, as FPR,TPR with semicolons between.", default=None, least=0, most=1
    )
    score_at_threshold: roc.AtThreshold = convention(
        "What a score equal to the threshold predicts.",
        {
            "positive": "A score equal to the threshold is called positive.",
            "negative": "A score equal to the threshold is called negative.",
        },
        applies=lambda kind: kind.data is not None and any(t.score == kind.threshold for t in kind.tiers),
    )

    def solve(self, work: Work) -> None:
        if self.data is not None and self.curve is None:
            roc.from_scores(work, self.tiers, self.threshold, self.score_at_threshold)
            return
        if self.data is not None or not self.curve or self.threshold is not None:
            raise InputError(f"Give either a table of scores, or --curve alone. For example: {self.example}")
        if any(len(point) != 2 for point in self.curve):
            raise InputError("Give each point of --curve as FPR,TPR. For example: --curve '0.1,0.6; 0.4,0.9'")
        if any(after[1] < before[1] for before, after in pairwise(sorted(self.curve))):
            raise InputError("An ROC curve never falls, but TPR falls as FPR rises here. Check --curve.")
        roc.from_points(work, self.curve)

    @cached_property
    def _columns(self) -> tuple[Table, Label, Label, Label]:
        """The table, its columns of classes and of scores, and the positive class."""
        table = self.data
        assert table is not None
        # Scores come before any column of predicted classes that stands beside them.
        scored = [self.score] if self.score else [c for c in table.columns if _SCORE.search(heading_words(c))]
        if len(scored) > 1:
            raise InputError("Several columns could hold the scores. Name one with --score.")
        if not scored:
            actual, scores = actual_and_predicted(table, self.target)
        else:
            scores = table.column(scored[0])
            actual = table.column(self.target) if self.target else _actual_beside(table, scores)
        if actual == scores or not table.is_numeric(scores):
            raise InputError(f"'{scores}' is not a column of scores. Name one with --score.")
        if len(set(table.labels(actual))) < 2:
            raise InputError(f"'{actual}' has only one class. An ROC curve needs positives and negatives.")
        return table, actual, scores, positive_class(table.labels(actual), self.positive)

    @cached_property
    def tiers(self) -> list[roc.Tier]:
        table, actual, scores, positive = self._columns
        return roc.ranked(table.numbers(scores), [label == positive for label in table.labels(actual)])

    def reading(self) -> str:
        if self.data is None:
            return ""
        table, actual, scores, positive = self._columns
        return f"Read {len(table.rows)} rows. Actual class: {actual}. Score: {scores}. Positive: {positive}."

    def givens(self) -> Iterable[Given]:
        if self.curve:
            yield "These points of the ROC curve were measured at different thresholds."
            yield Tabulation(
                ["False positive rate", "True positive rate"],
                [list(map(in_full, point)) for point in self.curve],
            )
            yield "Take the whole curve to be straight between neighbouring points."
            return
        table, _, _, positive = self._columns
        yield Tabulation(table.columns, table.rows)
        yield f"The positive class is {positive}, and a higher score points to it."
        if any(tier.positives and tier.negatives for tier in self.tiers):
            yield "Cases with the same score cross the threshold together; join ROC points by straight lines."

    def parts(self, work: Work) -> Sequence[str]:
        return "tpr", "fpr", "auc"

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        story = dice.story("scorers", Story)
        if level is not Level.HARD and dice.chance(0.2):
            return Draw(cls(curve=_draw_curve(dice, level.pick(2, 3, 3))), story.story)
        return persisting(lambda: cls._draw_scores(dice, level, story))

    @classmethod
    def _draw_scores(cls, dice: Dice, level: Level, story: Story) -> Draw:
        sizes = level.pick(
            [(2, 4), (4, 3), (3, 4), (2, 3)], [(4, 4), (3, 5), (5, 3), (4, 5)], [(5, 5), (4, 6)]
        )
        positives, negatives = dice.choice(sizes)
        luck = [
            (dice.integer(0, 9) + 3 * (i < positives), i < positives) for i in range(positives + negatives)
        ]
        is_positive = [positive for _, positive in sorted(luck, key=lambda case: -case[0])]
        scores = [Fraction(x, 20) for x in sorted(dice.sample(range(1, 20), len(luck)), reverse=True)]
        turns = [i for i in range(1, len(luck)) if is_positive[i] != is_positive[i - 1]]
        beaten = sum(is_positive[i:].count(False) for i, positive in enumerate(is_positive) if positive)
        require(len(turns) >= 3 and beaten > 0.6 * positives * negatives)
        for i in sorted(dice.sample(turns, 2)) if level is Level.HARD else ():
            scores[i] = scores[i - 1]
        cut = dice.integer(2, len(scores) - 2)
        on_a_score = level is not Level.EASY and dice.chance(0.5)
        threshold = scores[cut] if on_a_score else scores[cut] + Fraction(1, 20)
        require(on_a_score or threshold not in scores)
        called = [positive for score, positive in zip(scores, is_positive, strict=True) if score >= threshold]
        alarms = called.count(False)
        # At a false positive rate of ½, specificity would pass for it.
        require(any(called) and alarms > 0 and 2 * alarms != negatives and alarms < negatives)
        cases = list(zip(is_positive, scores, strict=True))
        rows = [
            [name, story.positive if positive else story.negative, score]
            for name, (positive, score) in zip(
                point_names(len(cases)), cases if level is Level.EASY else dice.shuffled(cases), strict=True
            )
        ]
        data = Table.of([story.item, "Actual", "Score"], rows)
        place = dice.integer(2, len(set(scores)) - 3)
        parts = dice.choice(
            [("tpr", "fpr", "auc")] * 2
            + [(f"point_{place}", f"point_{place + 2}", "auc"), ("tpr", "fpr", "pairs", "ranking")]
        )
        inputs = cls(data=data, positive=story.positive, threshold=threshold if "tpr" in parts else None)
        return Draw(inputs, story.story, parts)


def _actual_beside(table: Table, scores: Label) -> Label:
    try:
        return actual_and_predicted(table)[0]
    except InputError as error:
        raise InputError(
            f"Name the column of actual classes that '{scores}' scores, with --target."
        ) from error


def _draw_curve(dice: Dice, count: int) -> tuple[tuple[Fraction, ...], ...]:
    across, up = (sorted(dice.sample(span, count)) for span in (range(1, 14), range(7, 20)))
    require(all(y >= x + 3 for x, y in zip(across, up, strict=True)))
    return tuple((Fraction(x, 20), Fraction(y, 20)) for x, y in zip(across, up, strict=True))
