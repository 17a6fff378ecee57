from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from typing import Literal

from studyml.algorithms import impurity, splits, thresholds
from studyml.algorithms.stumps import Cut, Placing, Test, in_full
from studyml.algorithms.trees import Fork, Place, Subtree
from studyml.errors import InputError
from studyml.labels import joined
from studyml.maths.expression import Num
from studyml.problems.dice import Dice, require
from studyml.problems.kind import Draw, Given, Level, option
from studyml.problems.measured import Story, draw_column
from studyml.problems.tabular import Tabular
from studyml.problems.trees._shared import GINI, few_classes, log_base_convention, threshold_convention
from studyml.tables.table import Table
from studyml.working.work import Work

_MOST_COMPARED = 20


class NumericSplit(Tabular):
    """The candidate thresholds of a measurement, the impurity that each leaves, and the best one."""

    title = "Splitting on a number"
    topic = "decision-trees"
    example = "li-adaboost --criterion entropy"

    criterion: Literal["gini", "entropy"] = option("The measure of impurity.", default="gini")
    threshold: Fraction | None = option("Work out this threshold, in place of the best.", default=None)
    log_base: impurity.LogBase = log_base_convention(lambda kind: kind.criterion == "entropy")
    threshold_at: Placing = threshold_convention(lambda kind: kind.threshold is None)

    @cached_property
    def examples(self) -> thresholds.Examples:
        labels, table = few_classes(self.dataset), self.dataset.table
        columns = {name: table.numbers(name) for name in self.dataset.features if table.is_numeric(name)}
        measure = impurity.Gini() if self.criterion == "gini" else impurity.Entropy(self.log_base)
        classes = list(dict.fromkeys(labels))
        # With no numeric column, `measurements` names the first cell that is not a number.
        return thresholds.Examples(
            dict((columns or self.dataset.measurements()).items()),
            labels,
            classes,
            measure,
            self.threshold_at,
        )

    @cached_property
    def cuts(self) -> dict[str, list[Cut]]:
        rows = range(len(self.examples.labels))
        cuts = {name: found for name in self.examples.columns if (found := self.examples.cuts(name, rows))}
        if not cuts:
            raise InputError("Every feature has the same value in every row, so no threshold can split them.")
        if self.threshold is not None and len(cuts) > 1:
            raise InputError("--threshold is for one feature. Name it with --features.")
        return cuts

    def solve(self, work: Work) -> None:
        data, root = self.examples, Subtree(Place(), range(len(self.examples.labels)))
        before = impurity.impurity(work, data.measure, data.counts(root.rows))
        for feature in self.dataset.features:
            if feature not in self.cuts:
                reason = "has one value only" if feature in data.columns else "is not numeric"
                work.note(f"{feature} {reason}, so it has no threshold.")

        forks: dict[str, Fork] = {}
        weighted: dict[str, Num] = {}
        gains: dict[str, Num] = {}
        for name in work.each(self.cuts, worked=4):
            tag = f"_{name}" if len(self.cuts) > 1 else ""
            forks[name] = self._search(work, name, tag) if self.threshold is None else self._given(name)
            work.stage(f"The split at {forks[name].name}")
            weighted[name] = thresholds.impurity_after(work, data, f"weighted{tag}", tag, forks[name], root)
            gains[name] = splits.gain(work, data.measure, f"gain{tag}", name, before, weighted[name])

        best = splits.best_attribute(work, "feature", gains, "Gain")
        if len(gains) > 1:
            with work.quietly():
                why = "Take the chosen feature at its best threshold."
                work.step(
                    "gain", gains[best], label="The gain of the best split", why=why, unit=data.measure.unit
                )
        work.show(splits.split_figure(best, data.branches(forks[best], root.rows)))
        verdict = " No other threshold does better." if self.threshold is None else ""
        work.conclude(
            f"Asking whether {forks[best].name} takes the {data.measure.noun} "
            f"from {before} to {weighted[best]}.{verdict}"
        )

    def _search(self, work: Work, name: str, tag: str) -> Fork:
        data = self.examples
        work.stage(f"Candidate thresholds for {name}")
        if len(data.labels) <= _MOST_COMPARED:
            ordered = sorted(zip(self.dataset.table.numbers(name), data.labels, strict=True))
            work.say(f"In order: {joined(f'{in_full(x)} ({label})' for x, label in ordered)}.")
        work.count(
            f"candidates{tag}",
            len(self.cuts[name]),
            label=f"The number of different ways in which a threshold on {name} can split the rows",
            why="There is one candidate for each gap between neighbouring distinct values.",
            symbol=r"\text{Candidates}",
        )
        return thresholds.best_threshold(
            work, data, f"threshold{tag}", self.cuts[name], _MOST_COMPARED, Place()
        )

    def _given(self, name: str) -> Fork:
        column = self.dataset.table.numbers(name)
        if self.threshold is None or not min(column) <= self.threshold < max(column):
            raise InputError(
                f"--threshold leaves every row on one side. Give one from {in_full(min(column))} "
                f"to below {in_full(max(column))}."
            )
        return Fork(Test(name, self.threshold))

    def givens(self) -> Iterable[Given]:
        yield from super().givens()
        measure = f"{GINI}; a split's gain is the fall in it" if self.criterion == "gini" else "entropy"
        what = "one feature" if len(self.cuts) > 1 else next(iter(self.cuts))
        how = "at its best threshold"
        if self.threshold is not None:
            how = f"at {in_full(self.threshold)}, with rows at or below it going left"
        yield f"To predict {self.dataset.target}, split {what} {how}. Measure impurity by {measure}."

    def parts(self, work: Work) -> Sequence[str]:
        return "threshold*", "weighted*", "feature", "gain"

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        story = dice.story("measured", Story)
        rows = dice.integer(*level.pick((7, 10), (6, 8), (6, 7)))
        features = dice.sample(story.features, level.pick(1, 1, 2))
        columns = [draw_column(dice, feature, rows) for feature in features]
        ordered = sorted(columns[0])
        cut = dice.integer(2, rows - 2)
        odd = dice.sample(ordered, level.pick(2, 1, 1))
        is_first = [((x >= ordered[cut]) == features[0].raises) != (x in odd) for x in columns[0]]
        for column in columns:
            in_order = [first for _, first in sorted(zip(column, is_first, strict=True))]
            require(sum(a != b for a, b in pairwise(in_order)) > 1 and in_order != in_order[::-1])
        if level is Level.EXAM and dice.chance(0.3):  # Equal values have no threshold between them.
            columns[0][columns[0].index(ordered[0])] = ordered[1]
        labels = [story.classes[0 if first else 1] for first in is_first]
        table = Table.of([*(f.name for f in features), story.target], zip(*columns, labels, strict=True))
        criterion: Literal["gini", "entropy"] = "gini" if dice.chance(0.5) else "entropy"

        if level is Level.EASY:
            require(2 * cut != rows)
            inputs = cls(data=table, criterion=criterion, threshold=(ordered[cut - 1] + ordered[cut]) / 2)
            return Draw(
                inputs, story.story, dice.choice([("left", "right", "weighted"), (criterion, "weighted")])
            )
        asks = [
            ("candidates", "threshold", "weighted"),
            ("threshold", "gain"),
            (criterion, "threshold", "gain"),
        ]
        parts = ("threshold_*", "feature", "gain") if level is Level.HARD else dice.choice(asks)
        return Draw(cls(data=table, criterion=criterion), story.story, parts)
