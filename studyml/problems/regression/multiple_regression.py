from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import product
from typing import TypeVar

from studyml.algorithms import normal_equations
from studyml.algorithms import regression_metrics as metrics
from studyml.algorithms.linear_model import Model, Sample, predict, subscripted, watched
from studyml.errors import InputError
from studyml.labels import joined, unquoted
from studyml.maths.expression import Num, num
from studyml.problems.dice import Dice, require
from studyml.problems.kind import Draw, Given, Level, option
from studyml.problems.regression._shared import (
    Bend,
    Predicting,
    Trend,
    centred_sum,
    residual_convention,
    some_parts,
)
from studyml.tables.table import Table
from studyml.working.figures import Curve, Plot, Points
from studyml.working.work import Work

T = TypeVar("T", Fraction, float)
_CURVE_POINTS = 40


class MultipleRegression(Predicting):
    """The normal equations for several features or a polynomial, their solution, a prediction and R²."""

    title = "Multiple regression"
    topic = "regression"
    example = "drug-dosage --degree 2 --query 15"

    degree: int = option(
        "The highest power of a single feature: 2 fits a parabola.", default=1, least=1, most=6
    )
    residual_sign: metrics.ResidualSign = residual_convention()

    @cached_property
    def design(self) -> Sample:
        """The sample, with a feature for each power."""
        sample = self.sample
        if self.degree == 1:
            return sample
        if len(sample.features) > 1:
            raise InputError("A polynomial is fitted to one feature. Choose it with --features.")
        rows = [[num(x.value**power) for power in range(1, self.degree + 1)] for (x,) in sample.rows]
        return Sample(self._variables(), sample.target, rows, sample.ys)

    def solve(self, work: Work) -> None:
        design, variables = self.design, self._variables()
        work.stage("The normal equations")
        work.say(r"The squared error is least where its gradient is zero, which gives $X^T X θ = X^T y$.")
        work.table(
            ["1", *(f"${x}$" for x in variables), "$y$"],
            ([1, *row, y] for row, y in zip(design.rows, design.ys, strict=True)),
            "The columns of $X$, and $y$",
        )
        equations = normal_equations.form(work, design)
        work.stage("Solve them")
        model = normal_equations.coefficients(work, normal_equations.solve(work, *equations))
        model = watched(work, model, design)
        if self.query:
            work.stage("Predict")
            predict(work, model, self._expanded(self.point), variables)
        work.stage("How well it fits")
        guesses = [model.at(row) for row in design.rows]
        rss = metrics.residual_sum(work, metrics.residuals(work, design.ys, guesses, self.residual_sign))
        tss = metrics.total_sum(work, design.ys)
        if (r2 := metrics.r_squared(work, rss, tss)) is not None:
            metrics.adjusted_r_squared(work, r2, len(guesses), len(variables), (rss, tss))
        work.show(self._figure(model, guesses))
        fit = model.written(variables, near=design.rows)
        work.conclude(rf"The fit is $\hat{{y}} = {fit}$. {self._meaning(model)}{metrics.explained(r2)}")

    def _meaning(self, model: Model) -> str:
        if self.degree == 1:
            return (
                r"A weight is the change in $\hat{y}$ for one more unit of its feature, the rest held fixed."
            )
        if any(model.weights[1:]):
            return "It is curved in $x$, but linear in its coefficients."
        return "No curve fits these rows better than this straight line, up to this degree."

    def _variables(self) -> list[str]:
        if self.degree == 1:
            return subscripted("x", len(self.sample.features))
        return ["x", *(f"x^{power}" for power in range(2, self.degree + 1))]

    def _expanded(self, point: Sequence[T]) -> list[T]:
        return [x**power for x in point for power in range(1, self.degree + 1)]

    def _figure(self, model: Model, guesses: Sequence[Num]) -> Plot:
        sample, ys = self.sample, [float(y) for y in self.sample.ys]
        if len(sample.features) > 1:
            return metrics.against_actual(sample.ys, guesses)
        xs = [float(x) for x in sample.column(0)]
        low, high = min(xs), max(xs)
        grid = [low + (high - low) * i / _CURVE_POINTS for i in range(_CURVE_POINTS + 1)]
        curve = Curve([(x, float(model.at(self._expanded([x])))) for x in grid], "Fit")
        data = Points(list(zip(xs, ys, strict=True)), "Data")
        return Plot("The fit", [curve, data], unquoted(sample.features[0]), unquoted(sample.target))

    def givens(self) -> Iterable[Given]:
        yield from super().givens()
        variables = self._variables()
        terms = joined(map("{} {}".format, subscripted("w", len(variables)), variables), " + ")
        fit = (
            rf"Fit $\hat{{y}} = b + {terms}$ by least squares, where {self.meanings()}. "
            f"A row of $X$ is $(1, {joined(variables)})$. Keep the sums in $X^T X$ and $X^T y$ exact."
        )
        yield " ".join([fit, *self.new_case()])

    def parts(self, work: Work) -> Sequence[str]:
        return "coefficients", "prediction", "r2"

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        curved = dice.chance(level.pick(0, 0.35, 0.5))
        story, table = _draw_parabola(dice, level) if curved else _draw_plane(dice, level)
        asked = some_parts(
            dice,
            level,
            [("xtx", "xty")],
            [("xtx", "xty", "prediction"), ("xtx", "prediction"), ("xty", "rss")],
            [("prediction", "r2"), ("xtx", "rss", "adjusted_r2")],
        )
        query = [dice.decimal("0.5", "3.5", "1")] if curved else dice.integers(len(table.columns) - 1, 2, 6)
        require(tuple(map(str, query)) not in [row[:-1] for row in table.rows])
        inputs = cls(
            data=table,
            degree=2 if curved else 1,
            query=tuple(f"{float(x):g}" for x in query) if "prediction" in asked else (),
        )
        return Draw(inputs, story, ("coefficients", *asked))


def _draw_plane(dice: Dice, level: Level) -> tuple[str, Table]:
    story = dice.story("regression-trends", Trend)
    count = level.pick(4, 5, 6)
    rows = sorted(dice.sample(list(product(range(level.pick(3, 4, 5)), repeat=2)), count))
    first, second = zip(*rows, strict=True)
    require(
        0 < centred_sum(first, second) ** 2 < 0.7 * centred_sum(first, first) * centred_sum(second, second)
    )
    weights = [sign * dice.integer(1, 3) for sign in story.signs]
    return story.story, story.table(rows, _draw_targets(dice, rows, weights))


def _draw_parabola(dice: Dice, level: Level) -> tuple[str, Table]:
    story = dice.story("regression-curves", Bend)
    xs = dice.choice([range(4), range(1, 5), range(5)] if level is Level.EXAM else [range(5), range(1, 6)])
    bend = (-1 if story.peaks else 1) * dice.integer(1, 2)
    weights = [-bend * (xs[0] + xs[-1]) + dice.integer(-2, 2), bend]
    return story.story, story.table(xs, _draw_targets(dice, [(x, x * x) for x in xs], weights))


def _draw_targets(dice: Dice, rows: Sequence[Sequence[int]], weights: Sequence[int]) -> list[int]:
    """Residuals at right angles to every column leave the whole-number coefficients as the best fit."""
    (x0, z0), (x1, z1), (x2, z2) = rows[:3]
    area = (x1 - x0) * (z2 - z0) - (x2 - x0) * (z1 - z0)
    require(area)
    errors = [0, 0, 0, *dice.integers(len(rows) - 3, -2, 2)]
    along, across = (
        -sum(e * (row[j] - rows[0][j]) for e, row in zip(errors, rows, strict=True)) for j in (0, 1)
    )
    errors[1], spare = divmod(along * (z2 - z0) - across * (x2 - x0), area)
    errors[2], more = divmod(across * (x1 - x0) - along * (z1 - z0), area)
    errors[0] = -sum(errors)
    require(not spare and not more and 0 < max(map(abs, errors)) <= 3)
    ys = [weights[0] * x + weights[1] * z + e for (x, z), e in zip(rows, errors, strict=True)]
    intercept = max(0, -min(ys)) + dice.integer(1, 8)
    return [intercept + y for y in ys]
