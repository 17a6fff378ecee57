"""The least-squares line through one feature, with the rows counted equally or weighted."""

from collections.abc import Sequence

from msgspec import Struct

from studyml.algorithms.linear_model import MOST_CANCELLATION, Model, Sample
from studyml.algorithms.vectors import MOST_WORKED_ROWS, dot, summed
from studyml.errors import InputError
from studyml.maths.expression import Num, either, named, num, sqrt
from studyml.working.steps import Cell, Slip
from studyml.working.work import Work

X_ON_Y = Slip(
    "x-on-y", "$x$ regressed on $y$", "Divide $S_{xy}$ by the spread of the feature, $S_{xx}$, not $S_{yy}$."
)
UNCENTRED = Slip(
    "uncentred",
    "sums taken without subtracting the means",
    r"$\sum xy / \sum x^2$ forces the line through the origin. Use the deviations from the means.",
)
INTERCEPT_SIGN = Slip(
    "intercept-sign",
    r"$w \bar{x}$ added to $\bar{y}$",
    r"The line passes through the means, $\bar{y} = b + w \bar{x}$, so $w \bar{x}$ is subtracted.",
)
UNWEIGHTED_MEANS = Slip(
    "unweighted-means",
    "plain means used in a weighted fit",
    "The means are weighted too: multiply each value by its row's weight, and divide by the total weight.",
)


class Sums(Struct, frozen=True):
    """The means are None for a line through the origin."""

    x_mean: Num | None
    y_mean: Num | None
    sxx: Num
    sxy: Num


def fit_line(work: Work, sample: Sample, weights: Sequence[Num] | None = None) -> Model:
    return line_from(work, sample, sums_of_squares(work, sample, weights), weights)


def line_from(work: Work, sample: Sample, sums: Sums, weights: Sequence[Num] | None = None) -> Model:
    if not sums.sxx:
        raise InputError(
            f"'{sample.features[0]}' has the same value in every row that counts, so no slope can be found. "
            "Give rows with different values."
        )
    work.stage("Slope and intercept")
    slope = sums.sxy / sums.sxx
    to_intercept: list[Num] = []
    if weights:
        to_slope, to_intercept = _by_determinants(sample, weights)
        slope = either(slope, *to_slope)
    else:
        xs, dys = sample.column(0), deviations(sample.ys)
        # The covariance over the variance is the same slope, with other roundings.
        slope = either(slope, *((sums.sxy / n) / (sums.sxx / n) for n in (len(xs), len(xs) - 1)))
        if sums.sxy and work.slip(X_ON_Y):
            slope = sums.sxy / dot(dys, dys)
        if sums.x_mean and work.slip(UNCENTRED):
            slope = dot(xs, sample.ys) / dot(xs, xs)
    slope = work.step(
        "slope",
        slope,
        label="The slope $w$",
        why="The squared error is least when the slope is how $x$ and $y$ vary together over how $x$ varies.",
        symbol="w",
    )
    return Model(intercept(work, sums, slope, *to_intercept), [slope])


def sums_of_squares(
    work: Work, sample: Sample, weights: Sequence[Num] | None = None, *, centred: bool = True
) -> Sums:
    xs, ys, k = sample.column(0), sample.ys, "k" if weights else ""
    work.stage("Weighted sums" if weights else "Means and sums of squares" if centred else "Sums of squares")
    x_mean, y_mean = (
        (mean_of(work, "x", xs, weights), mean_of(work, "y", ys, weights)) if centred else (None,) * 2
    )
    dxs, dys = (
        values if centre is None else [named(value - centre) for value in values]
        for values, centre in ((xs, x_mean), (ys, y_mean))
    )
    weighted = [w * dx for w, dx in zip(weights, dxs, strict=True)] if weights else dxs
    squares, products = ([named(a * b) for a, b in zip(weighted, other, strict=True)] for other in (dxs, dys))
    dx, dy = (r"(x - \bar{x})", r"(y - \bar{y})") if centred else ("x", "y")
    columns: dict[str, Sequence[Cell]] = {f"${k}$": weights} if weights else {"$x$": xs, "$y$": ys}
    if centred:
        columns |= {r"$x - \bar{x}$": dxs, r"$y - \bar{y}$": dys}
    columns |= {f"${k} {dx}^2$": squares, f"${k} {dx} {dy}$": products}
    work.table(list(columns), zip(*columns.values(), strict=True))
    sxx, sxy = summed(squares), summed(products)
    if centred:
        sxx, sxy = _or_shortcut(sxx, xs, xs, weights), _or_shortcut(sxy, xs, ys, weights)
    if x_mean is not None and y_mean is not None and not weights:
        sxx, sxy = or_from_means(sxx, xs, xs, x_mean, x_mean), or_from_means(sxy, xs, ys, x_mean, y_mean)
    sxx = work.step(
        "sxx",
        sxx,
        label="The sum of squares $S_{xx}$",
        why="Total the column of squares: it measures the spread of $x$.",
        symbol="S_{xx}",
        formula=rf"\sum {k} {dx}^2",
    )
    sxy = work.step(
        "sxy",
        sxy,
        label="The sum of products $S_{xy}$",
        why="Total the column of products, signs and all: it measures how $x$ and $y$ move together.",
        symbol="S_{xy}",
        formula=rf"\sum {k} {dx} {dy}",
    )
    return Sums(x_mean, y_mean, sxx, sxy)


def mean_of(work: Work, letter: str, values: Sequence[Num], weights: Sequence[Num] | None = None) -> Num:
    weighs = weights and not work.slip(UNWEIGHTED_MEANS)
    return work.step(
        f"{letter}_mean",
        dot(weights, values) / named(summed(weights)) if weights and weighs else summed(values) / len(values),
        label=rf"The {'weighted ' if weights else ''}mean $\bar{{{letter}}}$",
        why="Each row counts in the mean as much as its weight." if weights else "Start from the means.",
        symbol=rf"\bar{{{letter}}}",
        formula=rf"\frac{{\sum k {letter}}}{{\sum k}}" if weights else rf"\frac{{\sum {letter}}}{{n}}",
    )


def intercept(work: Work, sums: Sums, slope: Num, *other_routes: Num) -> Num | None:
    if sums.x_mean is None or sums.y_mean is None:
        return None
    rise = slope * sums.x_mean
    return work.step(
        "intercept",
        sums.y_mean + rise
        if rise and work.slip(INTERCEPT_SIGN)
        else either(sums.y_mean - rise, *other_routes),
        label="The intercept $b$",
        why=r"The line passes through the point of means, $(\bar{x}, \bar{y})$.",
        symbol="b",
    )


def deviations(values: Sequence[Num]) -> list[Num]:
    centre = named(summed(values) / len(values))
    return [named(value - centre) for value in values]


def total_squares(ys: Sequence[Num], y_mean: Num | None) -> list[Num]:
    """The routes to TSS from a mean that the student has already found."""
    if y_mean is None or len(ys) > MOST_WORKED_ROWS:
        return []
    direct = summed([(y - y_mean) ** 2 for y in ys])
    shortcut = dot(ys, ys) - len(ys) * y_mean**2
    return [direct] if shortcut == direct else [direct, shortcut]


def shortcuts(sample: Sample, slope: Num) -> tuple[list[Num], list[Num]]:
    """The routes to RSS and to R² that need no residuals: Syy − w·Sxy; w·Sxy/Syy, and r squared."""
    dxs, dys = deviations(sample.column(0)), deviations(sample.ys)
    syy, explained = dot(dys, dys), slope * dot(dxs, dys)
    if not syy:
        return [], []
    r = dot(dxs, dys) / sqrt(dot(dxs, dxs) * syy)
    to_rss = [syy - explained] if syy <= MOST_CANCELLATION * (syy - explained) else []
    return to_rss, [explained / syy, r**2]


def _by_determinants(sample: Sample, weights: Sequence[Num]) -> tuple[list[Num], list[Num]]:
    """The routes to the slope and to the intercept by Cramer's rule, unless their terms nearly cancel."""
    xs, ys = sample.column(0), sample.ys
    if len(xs) > MOST_WORKED_ROWS:
        return [], []
    kxs = [k * x for k, x in zip(weights, xs, strict=True)]
    k, kx, kxx, ky, kxy = summed(weights), summed(kxs), dot(kxs, xs), dot(weights, ys), dot(kxs, ys)
    determinant = k * kxx - kx**2
    if k * kxx >= MOST_CANCELLATION * determinant:
        return [], []
    to_slope, to_intercept = (
        [(left - right) / determinant] if abs(left) <= MOST_CANCELLATION * abs(left - right) else []
        for left, right in ((k * kxy, kx * ky), (kxx * ky, kx * kxy))
    )
    return to_slope, to_intercept


def or_from_means(direct: Num, us: Sequence[Num], vs: Sequence[Num], u_mean: Num, v_mean: Num) -> Num:
    """Σuv − n·ū·v̄, which parts from the sum of deviations when a student's mean is wrong."""
    shortcut = dot(us, vs) - len(us) * u_mean * v_mean
    return direct if len(us) > MOST_WORKED_ROWS or shortcut == direct else either(direct, shortcut)


def _or_shortcut(
    direct: Num, left: Sequence[Num], right: Sequence[Num], weights: Sequence[Num] | None
) -> Num:
    """Σxy − ΣxΣy/n. Where its terms nearly cancel, rounding them would excuse any answer at all."""
    if len(left) > MOST_WORKED_ROWS:
        return direct
    weights = weights or [num(1)] * len(left)
    raw = dot([k * x for k, x in zip(weights, left, strict=True)], right)
    if abs(raw) > MOST_CANCELLATION * abs(direct):
        return direct
    return either(direct, raw - dot(weights, left) * dot(weights, right) / summed(weights))
