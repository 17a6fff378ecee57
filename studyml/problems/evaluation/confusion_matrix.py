from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Literal

from msgspec import Struct

from studyml.algorithms import confusion
from studyml.errors import InputError
from studyml.labels import Label
from studyml.maths.decimals import shown
from studyml.maths.expression import Num
from studyml.problems.dice import Dice, require
from studyml.problems.evaluation._classes import (
    Results,
    Side,
    matrix_rows_convention,
    results_in,
    results_reading,
    zero_division_convention,
)
from studyml.problems.kind import Draw, Given, Kind, Level, convention, option
from studyml.tables.metrics_columns import positive_class
from studyml.tables.table import Table
from studyml.working.steps import Tabulation
from studyml.working.work import Work

_CELLS = {"tp": "True positives", "fp": "False positives", "fn": "False negatives", "tn": "True negatives"}


class Story(Struct, frozen=True):
    story: str
    positive: Label
    negative: Label


class ConfusionMatrix(Kind):
    """Accuracy, error rate, precision, recall, specificity, false positive rate, F1 and Fβ."""

    title = "Confusion matrix"
    topic = "metrics"
    example = "--tp 100 --fp 10 --fn 5 --tn 50"

    data: Table | None = option(
        "A table of actual and predicted classes, or a labelled matrix.", default=None
    )
    target: str | None = option("The column of actual classes, if its heading does not say.", default=None)
    positive: str | None = option("The positive class, if its name does not say.", default=None)
    negative: str | None = option("A name for the negative class.", default=None)
    tp: int | None = option("True positives, in place of a table.", default=None, least=0)
    fp: int | None = option("False positives.", default=None, least=0)
    fn: int | None = option("False negatives.", default=None, least=0)
    tn: int | None = option("True negatives.", default=None, least=0)
    beta: Fraction | None = option("Also give the Fβ score for this β.", default=None, least=0.01)
    zero_division: confusion.ZeroDivision = zero_division_convention(lambda kind: 0 in kind.counts().values())
    matrix_rows: Side = matrix_rows_convention()
    class_order: Literal["positive-first", "negative-first"] = convention(
        "Which class the matrix lists first.",
        {"positive-first": "The positive class is first.", "negative-first": "The negative class is first."},
        applies=lambda kind: False,
    )

    def solve(self, work: Work) -> None:
        counts = self.counts()
        work.stage("Read off the four counts")
        if self.data is not None:
            matrix = self._matrix()
            work.table(matrix.header, matrix.rows)
        named = (
            f"The positive class is {self._names()[0]}. " if self.data is not None or self.positive else ""
        )
        work.say(f"{named}“True” means a right prediction.")
        cells: dict[str, Num] = {}
        for id in work.each(_CELLS, worked=0):
            actual, predicted = (
                "positive" if yes else "negative" for yes in (id in ("tp", "fn"), id[1] == "p")
            )
            why = f"Count the cases that are really {actual} and were predicted {predicted}."
            cells[id] = work.count(
                id, counts[id], label=_CELLS[id], why=why, symbol=rf"\mathrm{{{id.upper()}}}"
            )
        work.table([id.upper() for id in cells], [list(cells.values())])
        confusion.metrics(work, confusion.Confusion(**cells), self.beta, self.zero_division)

    def counts(self) -> dict[str, int]:
        given = {id: count for id in _CELLS if (count := getattr(self, id)) is not None}
        if self.data is not None and given:
            raise InputError("Give either a table or --tp, --fp, --fn and --tn, not both.")
        if self.data is not None:
            (results, _), positive = self._read, self._names()[0]
            seen: Counter[tuple[bool, bool]] = Counter()
            for actual, row in zip(results.classes, results.counts, strict=True):
                for predicted, count in zip(results.classes, row, strict=True):
                    seen[actual == positive, predicted == positive] += count
            given = {
                "tp": seen[True, True],
                "fp": seen[False, True],
                "fn": seen[True, False],
                "tn": seen[False, False],
            }
        if len(given) < len(_CELLS) or not any(given.values()):
            raise InputError(
                "Give a table, or all of --tp, --fp, --fn and --tn with at least one case among them."
            )
        return given

    @cached_property
    def _read(self) -> tuple[Results, Side | None]:
        assert self.data is not None
        return results_in(self.data, self.target, self.matrix_rows)

    def _names(self) -> tuple[str, str]:
        if self.data is None:
            return self.positive or Label("Positive"), self.negative or Label("Negative")
        classes = [Label(name) for name in self._read[0].classes]
        positive = positive_class(classes, self.positive)
        others = set(classes) - {positive}
        return positive, others.pop() if len(others) == 1 else f"not {positive}"

    def _matrix(self) -> Tabulation:
        n = self.counts()
        names, cells = self._names(), [[n["tp"], n["fn"]], [n["fp"], n["tn"]]]
        order = (0, 1) if self.class_order == "positive-first" else (1, 0)
        results = Results([names[i] for i in order], [[cells[i][j] for j in order] for i in order])
        return results.table(self.matrix_rows)

    def reading(self) -> str:
        return "" if self.data is None else results_reading(self.data, self.target, *self._read)

    def givens(self) -> Iterable[Given]:
        yield self._matrix() if self.data is None else Tabulation(self.data.columns, self.data.rows)
        yield f"The positive class is {self._names()[0]}." + (
            f" Take β = {shown(self.beta)}." if self.beta else ""
        )

    def parts(self, work: Work) -> Sequence[str]:
        return "accuracy", "error", "precision", "recall", "specificity", "fpr", "f1", "f_beta"

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        story = dice.story("classifiers", Story)
        from_list = level is Level.HARD and dice.chance(0.5)
        unit, right, wrong = (
            (1, (3, 6), (1, 4))
            if from_list
            else level.pick((5, (4, 16), (1, 7)), *[(1, (20, 120), (4, 50))] * 2)
        )
        tp, fp, fn, tn = (unit * dice.integer(*bounds) for bounds in (right, wrong, wrong, right))
        require(fp != fn and tp != tn and fp != tn)
        beta = Fraction(dice.choice(["0.5", "2", "3"])) if level is Level.HARD else None
        inputs = cls(tp=tp, fp=fp, fn=fn, tn=tn, beta=beta, positive=story.positive, negative=story.negative)
        if from_list:
            yes, no = story.positive, story.negative
            cases = dice.shuffled([(yes, yes)] * tp + [(no, yes)] * fp + [(yes, no)] * fn + [(no, no)] * tn)
            inputs = cls(data=Table.of(["Actual", "Predicted"], cases), positive=yes, beta=beta)
        overall, negative = dice.choice(["accuracy", "error"]), dice.choice(["specificity", "fpr"])
        parts = level.pick(
            (overall, "precision", "recall"),
            (overall, dice.choice(["precision", "recall"]), negative, "f1"),
            ("precision", "recall", negative, "f_beta"),
        )
        return Draw(inputs, story.story, parts)
