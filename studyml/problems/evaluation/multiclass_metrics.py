from collections.abc import Iterable, Sequence
from functools import cached_property
from statistics import fmean, harmonic_mean

from msgspec import Struct

from studyml.algorithms import multiclass
from studyml.algorithms.confusion import ZeroDivision
from studyml.errors import InputError
from studyml.labels import Label
from studyml.problems.dice import Dice, require
from studyml.problems.evaluation._classes import (
    Results,
    Side,
    class_names,
    matrix_rows_convention,
    results_in,
    results_reading,
    zero_division_convention,
)
from studyml.problems.evaluation._persisting import persisting
from studyml.problems.kind import Draw, Given, Kind, Level, convention, option
from studyml.problems.points import row_named
from studyml.tables.table import Table
from studyml.working.steps import Tabulation
from studyml.working.work import Work


class Story(Struct, frozen=True):
    story: str
    classes: list[Label]


class MulticlassMetrics(Kind):
    """Each class's precision, recall and F1, and their macro, micro and weighted averages."""

    title = "Multiclass metrics"
    topic = "metrics"
    example = "--matrix '30,5,5; 4,12,4; 1,3,6' --classes Cat,Dog,Rabbit"

    data: Table | None = option(
        "A table of actual and predicted classes, or a confusion matrix with its classes named.", default=None
    )
    target: str | None = option("The column of actual classes, if its heading does not say.", default=None)
    matrix: tuple[tuple[int, ...], ...] | None = option(
        "A confusion matrix in place of a table, with semicolons between its rows.", default=None, least=0
    )
    classes: tuple[str, ...] | None = option("Names for the classes of --matrix.", default=None)
    focus: str | None = option("The class whose working is written out. Default: the first.", default=None)
    zero_division: ZeroDivision = zero_division_convention(lambda kind: kind.has_an_empty_total())
    matrix_rows: Side = matrix_rows_convention()
    macro_f1: multiclass.MacroF1 = convention(
        "How the macro-averaged F1 is found.",
        {
            "mean-of-scores": "Macro $F_1$ is the mean of the classes' $F_1$ scores.",
            "score-of-means": "Macro $F_1$ is the harmonic mean of macro precision and macro recall.",
        },
    )

    def solve(self, work: Work) -> None:
        results, rows = self._read
        if len(results.classes) < 2 or not any(map(any, results.counts)):
            raise InputError("These metrics need at least two classes, and at least one case.")
        if self.data is not None:
            work.stage("The confusion matrix")
            matrix = results.table(rows or self.matrix_rows)
            work.table(matrix.header, matrix.rows)
        multiclass.metrics(
            work, results.classes, results.counts, self.zero_division, self.macro_f1, self._first()
        )

    @cached_property
    def _read(self) -> tuple[Results, Side | None]:
        """The results and, if they came as a matrix, what its rows were."""
        if self.data is not None and self.matrix is None and self.classes is None:
            return results_in(self.data, self.target, self.matrix_rows)
        if self.data is not None or not self.matrix:
            raise InputError(
                f"Give either a table, or --matrix with its --classes. For example: {self.example}"
            )
        if any(len(row) != len(self.matrix) for row in self.matrix):
            raise InputError(
                "--matrix must be square, with a row and a column for each class. "
                "Put commas between the counts, and semicolons between the rows."
            )
        names = class_names(self.classes, len(self.matrix))
        return Results.of(names, self.matrix, self.matrix_rows), self.matrix_rows

    def has_an_empty_total(self) -> bool:
        counts = self._read[0].counts
        return not all(map(any, [*counts, *zip(*counts, strict=True)]))

    def _first(self) -> int:
        return row_named(self._read[0].classes, self.focus, "class") if self.focus else 0

    def reading(self) -> str:
        return results_reading(self.data, self.target, *self._read)

    def givens(self) -> Iterable[Given]:
        results, rows = self._read
        if self.data is not None and rows is None:
            yield Tabulation(self.data.columns, self.data.rows)
        else:
            yield results.table(rows or self.matrix_rows)

    def parts(self, work: Work) -> Sequence[str]:
        name = self._read[0].classes[self._first()]
        return f"precision_{name}", f"recall_{name}", f"f1_{name}", "macro_f1", "micro_f1", "weighted_f1"

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        story = dice.story("multiclass", Story)
        from_list = level is Level.HARD and dice.chance(0.3)
        size = 4 if level is Level.HARD and not from_list and dice.chance(0.5) else 3
        return persisting(lambda: cls._draw_results(dice, level, story, size, from_list))

    @classmethod
    def _draw_results(cls, dice: Dice, level: Level, story: Story, size: int, from_list: bool) -> Draw:
        support = (
            [dice.integer(9, 11), dice.integer(4, 5), 4]
            if from_list
            else [10 * dice.integer(*tens) for tens in ((5, 10), (2, 4), (1, 2), (1, 2))[:size]]
        )
        counts = _draw_counts(dice, dice.shuffled(support))
        names, first = tuple(story.classes[:size]), dice.integer(0, size - 1)
        name, metric = names[first], dice.choice(["precision", "recall"])
        precisions = [column[i] / sum(column) for i, column in enumerate(zip(*counts, strict=True))]
        recalls = [row[i] / sum(row) for i, row in enumerate(counts)]
        require(_differ(precisions[first], recalls[first], 0.42))
        # The averages that are asked for must not be mistaken for one another.
        accuracy = sum(row[i] for i, row in enumerate(counts)) / sum(support)
        if level is Level.EXAM:
            require(_differ(sum(precisions), sum(recalls), 0.06))
            require(all(_differ(fmean(scores), accuracy, 0.06) for scores in (precisions, recalls)))
        if level is Level.HARD:
            macro_f1 = fmean(map(harmonic_mean, zip(precisions, recalls, strict=True)))
            require(all(_differ(macro_f1, other, 0.035) for other in (accuracy, fmean(precisions + recalls))))
        inputs = cls(matrix=counts, classes=names, focus=name)
        if from_list:
            cases = [(names[i], names[j]) for i in range(3) for j in range(3) for _ in range(counts[i][j])]
            inputs = cls(data=Table.of(["Actual", "Predicted"], dice.shuffled(cases)), focus=name)
        own = f"precision_{name}", f"recall_{name}"
        parts = level.pick(
            [(*own, "accuracy"), (*own, f"f1_{name}"), (f"fp_{name}", f"tn_{name}", f"{metric}_{name}")],
            [
                (f"{metric}_{name}", f"macro_{metric}", f"micro_{metric}"),
                (f"f1_{name}", "accuracy", f"macro_{metric}"),
                (f"precision_{name}", "macro_precision", "weighted_precision"),
            ],
            [(f"f1_{name}", "macro_f1", "micro_f1"), (f"f1_{name}", "macro_f1", "weighted_f1")],
        )
        return Draw(inputs, story.story, dice.choice(parts))


def _draw_counts(dice: Dice, support: Sequence[int]) -> tuple[tuple[int, ...], ...]:
    """Each class is found more often than any one other is predicted for it."""
    rows = []
    for i, cases in enumerate(support):
        right = dice.integer((2 * cases + 4) // 5, 19 * cases // 20)
        wrong = dice.split(cases - right, len(support) - 1, least=0)
        require(max(wrong) < right)
        rows.append((*wrong[:i], right, *wrong[i:]))
    return tuple(rows)


def _differ(a: float, b: float, share: float) -> bool:
    return abs(a - b) > share * min(a, b)
