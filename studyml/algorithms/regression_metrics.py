"""How far predictions fall from the truth: residuals, MAE, MSE, RMSE, R² and adjusted R²."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from studyml.algorithms.least_squares import deviations
from studyml.algorithms.linear_model import MOST_CANCELLATION
from studyml.algorithms.percentages import percentage
from studyml.algorithms.vectors import MOST_WORKED_ROWS, dot, summed
from studyml.maths.decimals import FIGURES, rounded
from studyml.maths.expression import Num, either, named, sqrt
from studyml.working.figures import Curve, Plot, Points
from studyml.working.steps import Slip
from studyml.working.work import Work

ResidualSign: TypeAlias = Literal["actual-minus-predicted", "predicted-minus-actual"]
MseDivisor: TypeAlias = Literal["n", "2n", "degrees-of-freedom"]
R2Form: TypeAlias = Literal["explained", "correlation"]

SIGNED_ERRORS = Slip(
    "signed-errors", "errors averaged with their signs", "Drop the signs first, or the errors cancel out."
)
NOT_AVERAGED = Slip("not-averaged", "the squared errors added but not averaged", "MSE is a mean, so divide.")
ROOTED_MSE = Slip("rooted-mse", "RMSE given for MSE", "MSE is the mean of the squares, with no square root.")
NO_ROOT = Slip("no-root", "MSE given for RMSE", "RMSE is the square root of MSE, in the units of $y$.")
UNEXPLAINED = Slip(
    "unexplained", "RSS/TSS given as $R^2$", "That is the share left unexplained. $R^2$ is the rest."
)
UNSQUARED_R = Slip("unsquared-r", "the correlation $r$ given as $R^2$", "$R^2$ takes no square root.")
INTERCEPT_UNCOUNTED = Slip(
    "intercept-uncounted",
    "$n - p$ in place of $n - p - 1$",
    "$p$ counts only the predictors. The intercept uses up one more degree of freedom.",
)


def residuals(
    work: Work,
    actual: Sequence[Num],
    predicted: Sequence[Num],
    sign: ResidualSign = "actual-minus-predicted",
) -> Sequence[Num]:
    predicted = [named(guess) for guess in predicted]
    usual = sign == "actual-minus-predicted"
    difference = r"y - \hat{y}" if usual else r"\hat{y} - y"
    errors: Sequence[Num] = [
        named(y - guess if usual else guess - y) for y, guess in zip(actual, predicted, strict=True)
    ]
    if len(errors) <= MOST_WORKED_ROWS:
        with work.quietly():
            errors = work.vector(
                "residuals",
                errors,
                label=f"The residuals ${difference}$, in row order",
                why="A residual is the gap between a row's actual value and its prediction.",
                symbol="e",
                formula=difference,
            )
    rows = ([y, guess, e, e**2] for y, guess, e in zip(actual, predicted, errors, strict=True))
    work.table(["$y$", r"$\hat{y}$", f"$e = {difference}$", "$e^2$"], rows)
    return errors


def residual_sum(work: Work, errors: Sequence[Num], *other_routes: Num) -> Num:
    direct = summed([named(e**2) for e in errors])
    return work.step(
        "rss",
        either(direct, *other_routes) if other_routes else direct,
        label="The residual sum of squares, RSS",
        why="Square each residual, so that misses on either side count, and add.",
        symbol=r"\mathrm{RSS}",
        formula=r"\sum e^2",
    )


def mean_absolute_error(work: Work, errors: Sequence[Num]) -> Num:
    signed = min(errors) < 0 and work.slip(SIGNED_ERRORS)
    return work.step(
        "mae",
        summed([e if signed else named(abs(e)) for e in errors]) / len(errors),
        label="The mean absolute error, MAE",
        why="Average the sizes of the residuals.",
        symbol=r"\mathrm{MAE}",
        formula=r"\frac{1}{n} \sum \lvert e \rvert",
    )


def root_mean_squared_error(work: Work, rss: Num, rows: int, predictors: int, divisor: MseDivisor) -> Num:
    """MSE, and then its root."""
    n, p = work.given(rows, "n"), work.given(predictors, "p")
    mse = rss / {"n": n, "2n": 2 * n, "degrees-of-freedom": n - p - 1}[divisor]
    if rss and work.slip(NOT_AVERAGED):
        mse = rss
    mse = work.step(
        "mse",
        sqrt(mse) if mse not in (0, 1) and work.slip(ROOTED_MSE) else mse,
        label="The mean squared error, MSE",
        why="Average the squared residuals. Squaring makes the large misses count most.",
        symbol=r"\mathrm{MSE}",
    )
    return work.step(
        "rmse",
        mse if mse not in (0, 1) and work.slip(NO_ROOT) else sqrt(mse),
        label="The root mean squared error, RMSE",
        why="The square root brings the error back to the units of $y$.",
        symbol=r"\mathrm{RMSE}",
    )


def total_sum(work: Work, actual: Sequence[Num], *other_routes: Num) -> Num:
    mean = summed(actual) / len(actual)
    direct = summed([named(d**2) for d in deviations(actual)])
    return work.step(
        "tss",
        either(direct, *(other_routes or _from_rounded_mean(actual, mean, direct))),
        label="The total sum of squares, TSS",
        why=rf"TSS is the squared error of always predicting the mean, $\bar{{y}}$ = {mean}.",
        symbol=r"\mathrm{TSS}",
        formula=r"\sum (y - \bar{y})^2",
    )


def _from_rounded_mean(actual: Sequence[Num], mean: Num, tss: Num) -> list[Num]:
    """Σy² − nȳ², which magnifies the rounding of the mean, unless it would leave no figure standing."""
    if len(actual) > MOST_WORKED_ROWS or mean == rounded(mean.value, FIGURES):
        return []
    raw = dot(actual, actual)
    return [raw - len(actual) * mean**2] if raw <= MOST_CANCELLATION**2 * tss else []


def r_squared(work: Work, rss: Num, tss: Num, *other_routes: Num) -> Num | None:
    """The share of the variation in y that is explained; None if y does not vary."""
    if not tss:
        work.note("Every actual value is the same, so there is nothing to explain and $R^2$ is undefined.")
        return None
    r2 = either(1 - rss / tss, *other_routes) if other_routes else 1 - rss / tss
    if work.slip(UNEXPLAINED):
        r2 = rss / tss
    return _r2_step(work, r2, "$R^2$ is the share of that error which the model removes.")


def squared_correlation(work: Work, actual: Sequence[Num], predicted: Sequence[Num]) -> Num | None:
    ys, guesses = deviations(actual), deviations(predicted)
    together = work.given(dot(ys, guesses), r"S_{y \hat{y}}")
    of_y, of_guess = (
        work.given(dot(ys, ys), "S_{yy}"),
        work.given(dot(guesses, guesses), r"S_{\hat{y} \hat{y}}"),
    )
    if not of_y or not of_guess:
        work.note("One of the columns is constant, so the correlation and $R^2$ are undefined.")
        return None
    why = "Square the correlation. Each $S$ adds up products of deviations from the two columns' means."
    return _r2_step(work, together**2 / (of_y * of_guess), why)


def _r2_step(work: Work, r2: Num, why: str) -> Num:
    return work.step(
        "r2",
        sqrt(r2) if 0 < r2 < 1 and work.slip(UNSQUARED_R) else r2,
        label="The coefficient of determination $R^2$",
        why=why,
        symbol="R^2",
    )


def adjusted_r_squared(
    work: Work, r2: Num, rows: int, predictors: int, sums: tuple[Num, Num] | None
) -> Num | None:
    """`sums` are the RSS and TSS that R² came from, whose mean squares are another route."""
    if rows <= predictors + 1:
        work.note("Adjusted $R^2$ is undefined: it needs more than $p + 1$ rows.")
        return None
    n, p = work.given(rows, "n"), work.given(predictors, "p")
    freedom = n - p if r2 != 1 and work.slip(INTERCEPT_UNCOUNTED) else n - p - 1
    adjusted = 1 - (1 - r2) * ((n - 1) / freedom)
    if sums and (by_mean_squares := 1 - (sums[0] / freedom) / (sums[1] / (n - 1))) == adjusted:
        adjusted = either(adjusted, by_mean_squares)
    return work.step(
        "adjusted_r2",
        adjusted,
        label="The adjusted $R^2$",
        why="An extra predictor never lowers $R^2$ on the training rows, so charge the model for each one.",
        symbol=r"R^2_{\mathrm{adj}}",
    )


def explained(r2: Num | None) -> str:
    """A sentence on what R² means, to follow another."""
    if r2 is None:
        return ""
    if r2 < 0:
        return " $R^2$ is negative: always predicting the mean would do better."
    return f" The model explains {percentage(r2)} of the variation in $y$."


def against_actual(actual: Sequence[Num], predicted: Sequence[Num]) -> Plot:
    points = [(float(y), float(guess)) for y, guess in zip(actual, predicted, strict=True)]
    ends = [(end, end) for end in (min(map(min, points)), max(map(max, points)))]
    layers: list[Curve | Points] = [Curve(ends, "A perfect fit", dashed=True), Points(points, "Rows")]
    return Plot("Predicted against actual values", layers, "Actual", "Predicted")
