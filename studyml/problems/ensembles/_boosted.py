"""The base of the kinds that boost trees along a gradient."""

from collections.abc import Iterable
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from typing import Literal

from studyml.algorithms.boosting import FirstGuess, Training
from studyml.algorithms.stumps import Placing
from studyml.errors import InputError
from studyml.labels import Label
from studyml.maths.decimals import shown
from studyml.maths.expression import Num, num
from studyml.problems import measured
from studyml.problems.dice import Dice, require
from studyml.problems.kind import Given, convention, option
from studyml.problems.tabular import Tabular
from studyml.problems.trees import _amounts, _shared
from studyml.tables.metrics_columns import positive_class
from studyml.tables.table import Table
from studyml.working.work import Work


class Boosted(Tabular):
    base: Fraction | None = option("The first prediction; for two classes, a probability.", default=None)
    loss: Literal["squared", "logistic"] | None = option(
        "Default: logistic for two classes or for 0 and 1, and otherwise squared.", default=None
    )
    positive: str | None = option("The class whose probability is predicted.", default=None)
    query: tuple[str, ...] | None = option("A row to predict for: A=x,B=y.", default=None)
    threshold_at: Placing = _shared.threshold_convention(
        lambda kind: any(map(kind.dataset.table.is_numeric, kind.dataset.features))
    )
    first_guess: FirstGuess = convention(
        "What boosting predicts before its first tree, unless --base is given.",
        {
            "mean": "The first prediction is the mean of the target.",
            "half": "The first prediction is 0.5.",
            "zero": "The model starts at $F_0 = 0$.",
        },
        applies=lambda kind: kind.base is None,
    )

    @cached_property
    def is_logistic(self) -> bool:
        if self.loss or self.positive:
            return self.loss != "squared"
        is_numeric = self.dataset.table.is_numeric(self.dataset.target or "")
        return not is_numeric or set(self.dataset.values()) in ({0, 1}, {-1, 1})

    @cached_property
    def positive_label(self) -> Label:
        labels = self.dataset.classes()
        if len(set(labels)) != 2:
            raise InputError(
                f"Logistic loss needs two classes, and '{self.dataset.target}' has {len(set(labels))}. "
                "Name a --target that holds two classes, or numbers."
            )
        return positive_class(labels, self.positive)

    def training(self, work: Work, rate: Fraction, depth: int) -> Training:
        if not self.is_logistic:
            targets = list(map(num, self.dataset.values()))
        else:
            targets = [num(int(label == self.positive_label)) for label in self.dataset.classes()]
            if self.base is not None and not 0 < self.base < 1:
                raise InputError("For two classes --base is a probability. Give one above 0 and below 1.")
            if (
                not self.loss
                and not self.positive
                and self.dataset.table.is_numeric(self.dataset.target or "")
            ):
                work.note("The target is taken as two classes. To treat it as a number, use --loss squared.")
        columns = measured.mixed_columns(self.dataset)
        return Training(
            self.dataset.names, columns, targets, self.is_logistic, rate, depth, self.threshold_at
        )

    def in_words(self, prediction: Num) -> str:
        if self.is_logistic:
            return (
                f"The query has {self.dataset.target} = {self.positive_label} with probability {prediction}."
            )
        return f"The model predicts {self.dataset.target} = {prediction} for the query."

    def setting(self) -> Iterable[Given]:
        """The sentences on the loss, the start, categories and the query."""
        sentences = []
        if self.is_logistic:
            sentences.append(f"The loss is logistic, with $y = 1$ for {self.positive_label} and 0 otherwise.")
        sentences.append("A residual is actual minus predicted.")
        if self.base is not None:
            sentences.append(f"The first prediction is {shown(self.base, 12)} for every row.")
        if not all(map(self.dataset.table.is_numeric, self.dataset.features)):
            sentences.append("A test on a category sends one value left and the others right.")
        yield " ".join(sentences)
        if self.query:
            yield _shared.query_sentence(self.dataset, self.query)


def draw_amounts(dice: Dice, rows: int, plateaus: int) -> tuple[str, Table, tuple[str]]:
    """A story, its table of one measurement and a number to predict, and a query."""
    story = dice.story("amounts", _amounts.Story)
    column = sorted(measured.draw_column(dice, story.feature, rows))
    targets = _amounts.draw_steps(dice, story.feature, rows, plateaus)
    table = Table.of([story.feature.name, story.target], zip(column, targets, strict=True))
    return story.story, table, (_amounts.draw_query(dice, column),)


def draw_classes(dice: Dice, rows: int) -> tuple[str, Table, tuple[str], Label]:
    """The same with two classes that no threshold parts, and the positive one."""
    story = dice.story("measured", measured.Story)
    feature = dice.choice(story.features)
    column = sorted(measured.draw_column(dice, feature, rows))
    cut, odd = dice.integer(2, rows - 2), dice.integer(0, rows - 1)
    is_first = [((row >= cut) == feature.raises) != (row == odd) for row in range(rows)]
    require(sum(a != b for a, b in pairwise(is_first)) > 1 and 2 * sum(is_first) != rows)
    labels = [story.classes[0 if first else 1] for first in is_first]
    table = Table.of([feature.name, story.target], zip(column, labels, strict=True))
    return story.story, table, (_amounts.draw_query(dice, column),), story.classes[0]
