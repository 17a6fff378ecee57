from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import pairwise

from studyml.algorithms import boosting, gradient_boosting
from studyml.algorithms.trees import is_numeric
from studyml.labels import unquoted
from studyml.maths.decimals import shown
from studyml.maths.expression import Num
from studyml.problems.dice import Dice
from studyml.problems.ensembles._boosted import Boosted, draw_amounts, draw_classes
from studyml.problems.kind import Draw, Given, Level, option
from studyml.problems.measured import mixed_query
from studyml.working.figures import Curve, Plot, Points
from studyml.working.steps import Cell
from studyml.working.work import Work


class GradientBoosting(Boosted):
    """The residuals, the tree fitted to them, and the updated predictions, round by round."""

    title = "Gradient boosting"
    topic = "boosting"
    example = "li-boosting-tree --rounds 6 --rate 1 --base 0"

    rounds: int = option("How many trees to fit.", default=1, least=1, most=50)
    rate: Fraction = option("The learning rate.", default=Fraction(1, 10), least=0.0001, most=1)
    depth: int = option("Each tree's depth: 1 for a stump.", default=1, least=1, most=6)

    def solve(self, work: Work) -> None:
        data = self.training(work, self.rate, self.depth)
        start = boosting.starting_score(work, data, self.first_guess, self.base)
        scores: Sequence[Num] = [start] * len(data.targets)
        members, losses = [], [gradient_boosting.losses(data, scores)]
        for m in work.each(range(1, self.rounds + 1), worked=2):
            member, scores = gradient_boosting.boost(work, data, start, scores, m)
            members.append(member)
            losses.append(gradient_boosting.loss(work, data, scores, m))

        work.stage("The ensemble")
        rounds: list[list[Cell]] = [
            [
                m,
                member.tree.split.name if member.tree.split else "none",
                list(member.values.values()),
                losses[m],
            ]
            for m, member in enumerate(members, start=1)
        ]
        work.table(["Round", "First test", "Leaves", "Loss"], [[0, "", "", losses[0]], *rounds])
        self._plot(work, data, scores)
        loss = gradient_boosting.loss_name(data)
        progress = f"On the training rows, the {loss} has gone from {losses[0]} to {losses[-1]}."
        if not self.query:
            work.conclude(
                f"{progress} A new row's score is $F_0$ plus the rate times each leaf that it reaches."
            )
            return
        query = mixed_query(self.dataset, self.query)
        prediction = boosting.predict(work, data, start, [member.value_for(query) for member in members])
        work.conclude(f"{self.in_words(prediction)} {progress}")

    def _plot(self, work: Work, data: boosting.Training, scores: Sequence[Num]) -> None:
        """With one measurement, the model is a staircase through the rows."""
        (name, column), *others = data.columns.items()
        if others or not is_numeric(column):
            return
        xs = list(map(float, column))
        fitted = sorted(set(zip(xs, map(float, boosting.predictions(data, scores)), strict=True)))
        stairs = [fitted[0]]
        for (x, y), (next_x, next_y) in pairwise(fitted):
            edge = (x + next_x) / 2 if self.threshold_at == "midpoint" else x
            stairs += [(edge, y), (edge, next_y)] if y != next_y else []
        actual = Points(list(zip(xs, map(float, data.targets), strict=True)), "Actual")
        y_label = f"P({self.positive_label})" if data.logistic else f"{self.dataset.target}"
        work.show(
            Plot("The model so far", [actual, Curve([*stairs, fitted[-1]], "Model")], name, unquoted(y_label))
        )

    def givens(self) -> Iterable[Given]:
        yield from super().givens()
        rounds = "one round" if self.rounds == 1 else f"{self.rounds} rounds"
        tree = "a stump" if self.depth == 1 else f"a tree of depth {self.depth}"
        leaf = r" A leaf's value is $\sum r_i / \sum p_i (1 - p_i)$." if self.is_logistic else ""
        yield (
            f"Run {rounds} of gradient boosting to predict {self.dataset.target}, with a learning rate of "
            f"{shown(self.rate, 12)}. Each round fits {tree} to the residuals by least squares.{leaf}"
        )
        yield from self.setting()

    def parts(self, work: Work) -> Sequence[str]:
        splits = [f"split_{m}" for m in range(1, self.rounds + 1)]
        return "start", *splits, "*leaf_1", f"loss_{self.rounds}", "prediction"

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        rate = Fraction(
            dice.choice(["0.2", "0.3", "0.4", "0.5"] if level is Level.EASY else ["0.4", "0.5", "0.6", "0.8"])
        )
        if level is Level.HARD and dice.chance(0.5):
            story, table, query, positive = draw_classes(dice, dice.integer(5, 7))
            inputs = cls(data=table, rate=rate, query=query, positive=positive)
            return Draw(inputs, story, ("start", "split_1", "*_leaf_1", "prediction"))
        story, table, query = draw_amounts(dice, level.pick(4, dice.integer(4, 5), 5), level.pick(2, 3, 3))
        if level is Level.EASY:
            parts = "residuals_1", "split_1", dice.choice(["left_leaf_1", "right_leaf_1"]), "prediction"
            return Draw(cls(data=table, rate=rate, query=query), story, parts)
        if level is Level.EXAM and dice.chance(0.5):
            return Draw(cls(data=table, rate=rate), story, ("split_1", "*_leaf_1", "predictions_1", "loss_1"))
        last = level.pick((), (), ("loss_2",))
        inputs = cls(data=table, rate=rate, rounds=2, query=query)
        return Draw(inputs, story, ("split_1", "residuals_2", "split_2", *last, "prediction"))
