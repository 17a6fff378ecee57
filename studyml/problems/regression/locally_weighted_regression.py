import math
from collections.abc import Iterable, Sequence
from fractions import Fraction
from statistics import fmean

from msgspec import Struct

from studyml.algorithms.locally_weighted import Kernel, LocalModel, kernel_weights, local_fit
from studyml.errors import InputError
from studyml.problems.dice import Dice, Redraw
from studyml.problems.given import in_full
from studyml.problems.kind import Draw, Given, Level, convention, option
from studyml.problems.regression._shared import Bend, Predicting, some_parts
from studyml.working.work import Work

_MOST_TRIES = 150
_MORE_FIGURES = "Keep five figures in the working, since its sums can nearly cancel."


class LocallyWeightedRegression(Predicting):
    """Each row's kernel weight, the weighted fit near a query, and its prediction."""

    title = "Locally weighted regression"
    topic = "instance-based"
    example = "li-boosting-tree --query 6.5 --bandwidth 1"

    bandwidth: Fraction = option("The kernel's width τ.", default=Fraction(1), least=1e-9)
    k: int | None = option("Use only this many of the nearest rows.", default=None, least=1, most=10_000)
    local_kernel: Kernel = convention(
        "How a row's weight falls with its distance d from the query.",
        {
            "gaussian": r"A row at distance $d$ has weight $k = \exp(-d^2/(2τ^2))$.",
            "unhalved": r"A row at distance $d$ has weight $k = \exp(-d^2/τ^2)$.",
            "tricube": r"A row at distance $d$ has weight $k = (1 - (d/τ)^3)^3$, or 0 beyond $τ$.",
        },
    )
    local_model: LocalModel = convention(
        "What is fitted near the query.",
        {
            "line": r"The local fit is linear, with an intercept, and makes $\sum k (y - \hat{y})^2$ least.",
            "constant": r"The local fit is the constant that makes $\sum k (y - \hat{y})^2$ least.",
        },
    )

    def solve(self, work: Work) -> None:
        sample = self.sample
        if not self.query:
            raise InputError(f"Give --query, the case to fit around. For example: {self.example}")
        weights = kernel_weights(work, sample, self.point, self.bandwidth, self.local_kernel, self.k)
        local_fit(work, sample, self.point, weights, self.local_model)

    def givens(self) -> Iterable[Given]:
        yield from super().givens()
        yield " ".join(
            [
                f"Here {self.meanings()}.",
                *self.new_case(),
                f"Predict it by locally weighted regression, with bandwidth $τ$ = {in_full(self.bandwidth)}.",
                *([_MORE_FIGURES] if max(map(abs, self.point)) > self.bandwidth else []),
                *(["Distances are Euclidean."] if len(self.point) > 1 else []),
                *(
                    [f"Use only the {self.k} nearest rows; of two equally near, the earlier."]
                    if self.k
                    else []
                ),
            ]
        )

    def parts(self, work: Work) -> Sequence[str]:
        return ("prediction",)

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        story = dice.story("regression-curves", Bend)
        count, k = level.pick((3, None), (4, None), (6, 4))
        for _ in range(_MOST_TRIES):
            xs, ys = _draw_bend(dice, story, count)
            query = xs[0] + dice.integer(0, 2 * (xs[-1] - xs[0])) / 2
            # Around x = 0 the raw sums do not cancel, so three figures are enough by any method.
            origin = math.floor(query) + dice.integer(0, 1)
            xs, query = [x - origin for x in xs], query - origin
            bandwidth = dice.choice([1, 1.5, 2])
            if _is_telling(xs, ys, query, bandwidth, k or count):
                break
        else:
            raise Redraw
        nearest = sorted(range(count), key=lambda i: abs(xs[i] - query))
        row = 1 + dice.choice(nearest[1:3])
        parts = some_parts(
            dice,
            level,
            [("weight_*", "y_mean"), ("weight_*", "prediction")],
            [(f"weight_{row}", "y_mean", "prediction"), (f"weight_{row}", "slope", "prediction")],
            [("y_mean", "slope", "prediction"), (f"weight_{row}", "prediction")],
        )
        inputs = cls(data=story.table(xs, ys), query=(f"{query:g}",), bandwidth=Fraction(bandwidth), k=k)
        return Draw(inputs, f"{story.story} {story.feature} is measured from its usual level.", parts)


def _draw_bend(dice: Dice, story: Bend, count: int) -> tuple[list[int], list[int]]:
    xs = sorted(dice.sample(range(count + 3), count))
    turn, bend = dice.integer(xs[0], xs[-1]), dice.integer(1, 3)
    drops = [bend * (x - turn) ** 2 // 3 + dice.integer(0, 2) for x in xs]
    low = dice.integer(1, 3)
    return xs, [low + (max(drops) - drop if story.peaks else drop) for drop in drops]


def _is_telling(xs: Sequence[int], ys: Sequence[int], query: float, bandwidth: float, kept: int) -> bool:
    """Whether the kernel makes a clear difference, judged in floats because most draws fail."""
    rows = sorted((abs(x - query), x, y) for x, y in zip(xs, ys, strict=True))
    # Two rows within the bandwidth give a line under any kernel.
    if rows[1][0] >= bandwidth or rows[kept - 1][0] > 3 * bandwidth or max(ys) > 20:
        return False
    if kept < len(rows) and rows[kept - 1][0] == rows[kept][0]:
        return False
    right, *wrong = (_rough_fit(rows[:kept], query, bandwidth, power) for power in (2, 1, 0))
    apart = all(
        abs(fit.y_mean / right.y_mean - 1) > 0.04
        and abs(fit.prediction - right.prediction) > 0.05 * right.prediction
        for fit in wrong
    )
    moves = abs(right.prediction / right.y_mean - 1) > 0.02
    return apart and moves and right.is_steady and abs(right.slope) > 0.5 and right.prediction > 1


class _RoughFit(Struct, frozen=True):
    y_mean: float
    slope: float
    prediction: float
    is_steady: bool
    """Whether the raw normal equations can be solved to three figures without their terms cancelling."""


def _rough_fit(
    rows: Sequence[tuple[float, int, int]], query: float, bandwidth: float, power: int
) -> _RoughFit:
    """The fit to rows of (distance, x, y), with this power of the distance in the kernel."""
    distances, xs, ys = zip(*rows, strict=True)
    weights = [math.exp(-(d**power) / (2 * bandwidth**2)) for d in distances]
    x_mean, y_mean = fmean(xs, weights), fmean(ys, weights)
    covariance = fmean([(x - x_mean) * y for _, x, y in rows], weights)
    variance = fmean([(x - x_mean) ** 2 for x in xs], weights)
    raw = fmean([abs(x) * y for _, x, y in rows], weights)
    slope, is_steady = covariance / variance, x_mean**2 < variance / 2 and raw < 4 * abs(covariance)
    return _RoughFit(y_mean, slope, y_mean + slope * (query - x_mean), is_steady)
