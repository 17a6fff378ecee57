from collections.abc import Iterable, Sequence
from fractions import Fraction

from studyml.algorithms.locally_weighted import Kernel, LocalModel, kernel_weights, local_fit
from studyml.errors import InputError
from studyml.problems.dice import Dice, require
from studyml.problems.kind import Draw, Given, Level, convention, option
from studyml.problems.regression._shared import Bend, Predicting, in_full, some_parts
from studyml.working.work import Work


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
        count = level.pick(3, 4, 6)
        xs = sorted(dice.sample(range(1, count + 3), count))
        turn, bend = (
            xs[0] + (xs[-1] - xs[0]) * dice.decimal("0.3", "0.7", "0.2"),
            dice.decimal("0.5", "1", "0.25"),
        )
        drops = [round(bend * (x - turn) ** 2) + dice.integer(0, 2) for x in xs]
        low = dice.integer(1, 4)
        ys = [low + (max(drops) - drop if story.peaks else drop) for drop in drops]
        query = dice.decimal(str(xs[0]), str(xs[-1]), level.pick("1", "0.5", "0.5"))
        bandwidth = Fraction(dice.choice(["1", "1.5", "2"]))
        distances = sorted(abs(x - query) for x in xs)
        k = 4 if level is Level.HARD else None
        # Two rows within the bandwidth give a line under any kernel.
        require(distances[1] < bandwidth and distances[(k or count) - 1] <= 3 * bandwidth)
        require(k is None or distances[k - 1] < distances[k])
        row = dice.choice([i for i, x in enumerate(xs, 1) if 0 < abs(x - query) <= distances[2]])
        parts = some_parts(
            dice,
            level,
            [("weight_*", "y_mean"), ("weight_*", "prediction")],
            [
                (f"weight_{row}", "x_mean", "y_mean", "prediction"),
                (f"weight_{row}", "slope", "prediction"),
            ],
            [("slope", "intercept", "prediction"), (f"weight_{row}", "prediction")],
        )
        inputs = cls(data=story.table(xs, ys), query=(f"{float(query):g}",), bandwidth=bandwidth, k=k)
        return Draw(inputs, story.story, parts)
