import math
from collections.abc import Iterable, Sequence
from fractions import Fraction
from statistics import fmean

from studyml.algorithms.locally_weighted import Kernel, LocalModel, kernel_weights, local_fit
from studyml.errors import InputError
from studyml.problems.dice import Dice, Redraw
from studyml.problems.kind import Draw, Given, Level, convention, option
from studyml.problems.regression._shared import Bend, Predicting, in_full, some_parts
from studyml.working.work import Work

_MOST_TRIES = 60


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
                "Keep five figures in the working, since its sums nearly cancel.",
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
        return Draw(inputs, story.story, parts)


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
    _, near_xs, near_ys = zip(*rows[:kept], strict=True)

    def fit(power: int) -> tuple[float, float, float]:
        weights = [math.exp(-(d**power) / (2 * bandwidth**2)) if power else 1 for d, _, _ in rows[:kept]]
        x_mean, y_mean = fmean(near_xs, weights), fmean(near_ys, weights)
        products = fmean([(x - x_mean) * y for x, y in zip(near_xs, near_ys, strict=True)], weights)
        slope = products / fmean([(x - x_mean) ** 2 for x in near_xs], weights)
        return y_mean, slope, y_mean + slope * (query - x_mean)

    (y_mean, slope, prediction), *wrong = fit(2), fit(1), fit(0)
    apart = all(abs(m / y_mean - 1) > 0.04 and abs(p - prediction) > 0.05 * prediction for m, _, p in wrong)
    return apart and abs(slope) > 0.5 and prediction > 1
