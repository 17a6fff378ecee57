from collections.abc import Iterable, Sequence

from studyml.algorithms import regression_metrics as metrics
from studyml.algorithms.least_squares import line_from, shortcuts, sums_of_squares, total_squares
from studyml.algorithms.linear_model import Model, fitted_plot, predict, watched
from studyml.maths.expression import Num
from studyml.problems.dice import Dice, require
from studyml.problems.kind import Draw, Given, Level
from studyml.problems.regression._shared import (
    Predicting,
    Trend,
    centred_sum,
    draw_line,
    residual_convention,
    some_parts,
)
from studyml.working.figures import Points
from studyml.working.work import Work


class LinearRegression(Predicting):
    """The least-squares line through one feature, a prediction, the residuals and R²."""

    title = "Linear regression"
    topic = "regression"
    example = "smith-pca --query 2"
    most_features = 1

    residual_sign: metrics.ResidualSign = residual_convention()

    def solve(self, work: Work) -> None:
        sample = self.sample
        sums = sums_of_squares(work, sample)
        line = watched(work, line_from(work, sample, sums), sample)
        marked = []
        if self.query:
            work.stage("Predict")
            prediction = predict(work, line, self.point)
            marked = [Points([(float(self.point[0]), float(prediction))], "Prediction", style="centre")]
            if not min(sample.column(0)) <= self.point[0] <= max(sample.column(0)):
                work.note("The new case lies outside the data, where the line may no longer hold.")
        work.show(fitted_plot("The least-squares line", sample, {"Fitted line": line}, *marked))
        r2 = self._goodness(work, line, sums.y_mean)
        (slope,) = line.weights
        change = f"{abs(slope)} {'less' if slope < 0 else 'more'}" if slope else "no change in"
        work.conclude(
            rf"The line is $\hat{{y}} = {line.written(near=sample.rows)}$: each extra unit of "
            f"{sample.features[0]} goes with {change} {sample.target}.{metrics.explained(r2)}"
        )

    def _goodness(self, work: Work, line: Model, y_mean: Num | None) -> Num | None:
        work.stage("How well it fits")
        ys, guesses = self.sample.ys, [line.at(row) for row in self.sample.rows]
        to_rss, to_r2 = shortcuts(self.sample, line.weights[0])
        rss = metrics.residual_sum(work, metrics.residuals(work, ys, guesses, self.residual_sign), *to_rss)
        return metrics.r_squared(work, rss, metrics.total_sum(work, ys, *total_squares(ys, y_mean)), *to_r2)

    def givens(self) -> Iterable[Given]:
        yield from super().givens()
        yield " ".join(
            [rf"Fit $\hat{{y}} = b + w x$ by least squares, where {self.meanings()}.", *self.new_case()]
        )

    def parts(self, work: Work) -> Sequence[str]:
        return "slope", "intercept", "prediction", "r2"

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        story = dice.story("regression-trends", Trend)
        rows, reach = dice.choice(level.pick([(4, 7), (5, 5)], [(5, 9), (5, 7)], [(6, 10), (5, 10)]))
        xs, ys = draw_line(dice, story.signs[0], rows, reach)
        sxx, sxy, syy = centred_sum(xs, xs), centred_sum(xs, ys), centred_sum(ys, ys)
        require((100 * sxy / sxx).denominator == 1 and 0.55 < sxy**2 / (sxx * syy) < 0.9)
        require(abs(sum(ys) - sxy / sxx * sum(xs)) >= rows)
        query = dice.choice([x for x in range(1, xs[-1] + 2) if x not in xs])
        asked = some_parts(
            dice,
            level,
            [("sxx", "sxy"), ("prediction",)],
            [("prediction", "r2"), ("prediction", "rss"), ("residuals", "r2"), ("sxy", "prediction")],
            [("prediction", "rss", "r2"), ("residuals", "rss", "tss", "r2")],
        )
        inputs = cls(
            data=story.table(([x] for x in xs), ys), query=(str(query),) if "prediction" in asked else ()
        )
        return Draw(inputs, story.story, ("slope", "intercept", *asked))
