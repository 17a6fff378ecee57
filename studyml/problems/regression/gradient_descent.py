from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Literal

from studyml.algorithms.gradient_descent import descend
from studyml.algorithms.linear_model import SCALES, Model, SquaredLoss, fitted_plot, subscripted
from studyml.errors import InputError
from studyml.problems.dice import Dice, require
from studyml.problems.given import in_full
from studyml.problems.kind import Draw, Given, Level, convention, option
from studyml.problems.regression._shared import (
    Regression,
    Trend,
    assignments,
    check_weights,
    linear_form,
)
from studyml.working.work import Work

_MOST_PRODUCTS = 300_000
_MOST_UPDATES = 20_000


class GradientDescent(Regression):
    """The loss of a linear model, its gradients, and batch or stochastic updates."""

    title = "Gradient descent"
    topic = "optimisation"
    example = "smith-pca --rate 0.1 --rounds 3"

    rate: Fraction = option("The learning rate η.", default=Fraction(1, 100), least=1e-12, most=1000)
    rounds: int = option("Passes over the table.", default=1, least=1, most=2000)
    mode: Literal["batch", "stochastic"] = option("Update once a round, or after each row.", default="batch")
    bias: Fraction = option("The intercept to start from.", default=Fraction(0))
    weights: tuple[Fraction, ...] = option("The weights to start from. Default: zeros.", default=())
    squared_loss: SquaredLoss = convention(
        "How the squared errors are scaled.",
        {name: rf"The loss is $J = {scale} \sum (\hat{{y}} - y)^2$." for name, scale in SCALES.items()},
    )

    def solve(self, work: Work) -> None:
        sample, weights = self.sample, self._start()
        check_weights(weights, sample.features)
        most = _MOST_PRODUCTS // (len(sample.ys) * len(weights))
        if self.mode == "stochastic":
            most = min(most, _MOST_UPDATES // len(sample.ys))
        if self.rounds > most:
            raise InputError(f"On a table of this size, --rounds must be at most {most:,}.")
        start = Model(
            work.given(self.bias, "b"), list(map(work.given, weights, subscripted("w", len(weights))))
        )
        by_row = self.mode == "stochastic"
        end, verdict = descend(work, sample, start, self.squared_loss, self.rate, self.rounds, by_row=by_row)
        if len(weights) == 1:
            work.show(fitted_plot("The line before and after", sample, {"After": end, "Before": start}))
        work.conclude(rf"The model is now $\hat{{y}} = {end.written(near=sample.rows)}$. {verdict}")

    def _start(self) -> Sequence[Fraction]:
        return self.weights or [Fraction(0)] * len(self.sample.features)

    def givens(self) -> Iterable[Given]:
        yield from super().givens()
        method = (
            "batch gradient descent: each round is one update, from all the rows"
            if self.mode == "batch"
            else "stochastic gradient descent: a round makes one update from each row in turn, "
            "using the loss of that row alone ($n = 1$)"
        )
        yield (
            rf"The model is $\hat{{y}} = {linear_form(len(self._start()))}$, where {self.meanings()}. "
            f"Start from {assignments(self.bias, self._start())}, with rate $η$ = {in_full(self.rate)}. "
            f"Make {self.rounds} round{'s' * (self.rounds > 1)} of {method}."
        )

    def parts(self, work: Work) -> Sequence[str]:
        last = self.rounds * (len(self.sample.ys) if self.mode == "stochastic" else 1)
        return f"b_{last}", f"w*_{last}", f"loss_{self.rounds}"

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        story = dice.story("regression-trends", Trend)
        shape = dice.choice(
            level.pick(["one"], ["one", "rows", "plane"], ["two", "two", "rows", "rows", "plane"])
        )
        count = level.pick(2, 2, 3) if shape == "rows" else level.pick(2, 4, 4)
        features = 2 if shape == "plane" else 1
        columns = [sorted(dice.sample(range(0 if count == 4 else 1, 5), count)), dice.integers(count, 0, 3)][
            :features
        ]
        rows = list(zip(*columns, strict=True))
        slopes = [sign * dice.integer(1, 2) for sign in story.signs[:features]]
        ys = [sum(w * x for w, x in zip(slopes, row, strict=True)) + dice.integer(-1, 1) for row in rows]
        lift = max(0, -min(ys)) + dice.integer(1, 5)
        rate = Fraction("0.05" if shape == "rows" else dice.choice(["0.05", "0.1"]))
        # Below this rate every update lowers its own loss.
        sizes = [1 + sum(x * x for x in row) for row in rows]
        require(rate * (max(sizes) if shape == "rows" else Fraction(sum(sizes), count)) < 0.9)
        inputs = cls(
            data=story.table(rows, [y + lift for y in ys]),
            rate=rate,
            rounds=2 if shape == "two" else 1,
            mode="stochastic" if shape == "rows" else "batch",
            bias=Fraction(dice.integer(0, 1)),
            weights=tuple(dice.decimal("0", "1", level.pick("1", "0.5", "0.5")) for _ in slopes),
        )
        parts: dict[str, list[Sequence[str]]] = {
            "one": [("loss_0", "db_1", "dw_1", "b_1", "w_1"), ("dw_1", "b_1", "w_1", "loss_1")],
            "plane": [("dw1_1", "b_1", "w*_1"), ("loss_0", "b_1", "w*_1")],
            "two": [("b_*", "w_*"), ("b_1", "w_1", "dw_2", "w_2")],
            "rows": [("b_1", "w_1", f"w_{count}"), ("dw_1", f"b_{count}", f"w_{count}")],
        }
        return Draw(
            inputs, story.story, parts[shape][0] if level is Level.EASY else dice.choice(parts[shape])
        )
