from collections.abc import Iterable, Sequence
from functools import cached_property

from studyml.algorithms import regression_metrics as metrics
from studyml.errors import InputError
from studyml.labels import Label
from studyml.maths.expression import num
from studyml.problems.dice import Dice, require
from studyml.problems.kind import Draw, Given, Kind, Level, convention, option
from studyml.problems.regression._shared import Trend, centred_sum, residual_convention, some_parts
from studyml.tables.metrics_columns import actual_and_predicted
from studyml.tables.table import Table
from studyml.working.steps import Tabulation
from studyml.working.work import Work


class RegressionMetrics(Kind):
    """MAE, MSE, RMSE, R² and adjusted R², from actual and predicted values."""

    title = "Regression metrics"
    topic = "regression"
    example = "smith-pca --target y --predictors 1"

    data: Table = option("A table of actual and predicted values.")
    target: str | None = option("The column of actual values, if its heading does not say.", default=None)
    predictors: int | None = option(
        "How many features the model has, for adjusted R².", default=None, least=1, most=10_000
    )
    residual_sign: metrics.ResidualSign = residual_convention()
    mse_divisor: metrics.MseDivisor = convention(
        "What the mean squared error divides by.",
        {
            "n": "MSE is RSS/$n$.",
            "2n": "MSE is RSS/$(2n)$, and RMSE is its root.",
            "degrees-of-freedom": "MSE is RSS/$(n - p - 1)$, and RMSE is its root.",
        },
    )
    r2_form: metrics.R2Form = convention(
        "How R² is defined.",
        {
            "explained": "$R^2$ is 1 − RSS/TSS.",
            "correlation": "$R^2$ is the squared correlation of the actual and predicted values.",
        },
    )

    @cached_property
    def columns(self) -> tuple[Label, Label]:
        return actual_and_predicted(self.data, self.target)

    def solve(self, work: Work) -> None:
        actual, predicted = ([num(x) for x in self.data.numbers(column)] for column in self.columns)
        rows, predictors = len(actual), self.predictors or 0
        if self.mse_divisor == "degrees-of-freedom" and not 0 < predictors < rows - 1:
            raise InputError("Dividing by n − p − 1 needs --predictors, and more than p + 1 rows.")
        work.stage("The residuals")
        errors = metrics.residuals(work, actual, predicted, self.residual_sign)
        work.stage("The size of the errors")
        mae = metrics.mean_absolute_error(work, errors)
        rss = metrics.residual_sum(work, errors)
        rmse = metrics.root_mean_squared_error(work, rss, rows, predictors, self.mse_divisor)
        work.stage("The share explained")
        if self.r2_form == "explained":
            sums = rss, metrics.total_sum(work, actual)
            r2 = metrics.r_squared(work, *sums)
        else:
            sums, r2 = None, metrics.squared_correlation(work, actual, predicted)
        if r2 is not None and predictors:
            metrics.adjusted_r_squared(work, r2, rows, predictors, sums)
        work.show(metrics.against_actual(actual, predicted))
        work.conclude(
            f"The predictions miss by {mae} on average. RMSE, which stresses the large misses, is {rmse}."
            + (metrics.explained(r2) if self.r2_form == "explained" else "")
        )

    def reading(self) -> str:
        actual, predicted = self.columns
        return f"Read {len(self.data.rows)} rows. Actual values: {actual}. Predictions: {predicted}."

    def givens(self) -> Iterable[Given]:
        yield Tabulation(self.data.columns, self.data.rows)
        actual, predicted = self.columns
        yield rf"The column {actual} holds $y$, and {predicted} holds the model's $\hat{{y}}$."
        if p := self.predictors:
            yield f"The model has an intercept and $p$ = {p} predictor{'s' * (p > 1)}."

    def parts(self, work: Work) -> Sequence[str]:
        return "mae", "mse", "rmse", "r2", "adjusted_r2"

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        story = dice.story("regression-trends", Trend)
        rows = level.pick(dice.integer(4, 5), dice.integer(5, 6), dice.integer(7, 8))
        low = dice.integer(6, level.pick(8, 30, 50))
        actual = list(dice.integers(rows, low, low + 14))
        actual[-1] += -sum(actual) % rows
        errors = dice.integers(rows, -4, 4)
        rss = sum(e * e for e in errors)
        require(min(errors) < 0 < max(errors) and rss > 2 * rows)
        require(0.12 * centred_sum(actual, actual) < rss < 0.42 * centred_sum(actual, actual))
        table = Table.of(["Actual", "Predicted"], [(y, y - e) for y, e in zip(actual, errors, strict=True)])
        parts = some_parts(
            dice,
            level,
            [("mae", "mse", "rmse"), ("residuals", "mae", "mse")],
            [("mae", "rmse", "r2"), ("mse", "r2", "adjusted_r2"), ("mae", "mse", "rmse", "r2")],
            [("rmse", "r2", "adjusted_r2"), ("mae", "rmse", "adjusted_r2")],
        )
        return Draw(
            cls(data=table, predictors=dice.integer(*level.pick((1, 1), (1, 2), (2, 3)))), story.story, parts
        )
