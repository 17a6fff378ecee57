"""ŷ = b + w·x, and the table that it is fitted to: what every sort of regression has in common."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from studyml.algorithms.linear_forms import combination
from studyml.algorithms.vectors import MOST_WORKED_ROWS
from studyml.labels import unquoted
from studyml.maths.decimals import FIGURES, rounded
from studyml.maths.expression import Num, Number, about, num, total
from studyml.working.figures import Curve, Plot, Points
from studyml.working.steps import Slip
from studyml.working.work import Work

MOST_CANCELLATION = 10
"""How many times a result its terms may be, before three figures of them say too little about it."""

_LAST_ROUNDING = 0.002
_WRITTEN_ERROR = 0.01
_MOST_FIGURES = 12

SquaredLoss: TypeAlias = Literal["mean", "half-mean", "half-sum", "sum"]
SCALES = {"mean": r"\frac{1}{n}", "half-mean": r"\frac{1}{2n}", "half-sum": r"\frac{1}{2}", "sum": ""}
"""What stands before the sum of squared errors."""

NO_INTERCEPT = Slip(
    "no-intercept", "the intercept left out", "Add $b$ to the weighted features: it is part of the model too."
)


class Sample(Struct, frozen=True):
    features: Sequence[str]
    target: str
    rows: Sequence[Sequence[Num]]
    ys: Sequence[Num]

    def column(self, index: int) -> list[Num]:
        return [row[index] for row in self.rows]


class Model(Struct, frozen=True):
    intercept: Num | None
    weights: Sequence[Num]
    cancels: bool = False
    """Its terms dwarf their sum, as when x is a year, so rounding them earns no tolerance."""

    def at(self, point: Sequence[Number]) -> Num:
        terms = [w * x for w, x in zip(self.weights, point, strict=True)]
        result = total(terms if self.intercept is None else [self.intercept, *terms])
        return about(result.value, _LAST_ROUNDING * abs(float(result))) if self.cancels else result

    def written(self, variables: Sequence[str] = (), near: Sequence[Sequence[Number]] = ()) -> str:
        """The right-hand side, in LaTeX, with enough figures to predict truly `near` these rows."""
        terms = list(zip(self.weights, variables or subscripted("x", len(self.weights)), strict=True))
        terms = terms if self.intercept is None else [(self.intercept, ""), *terms]
        return combination(terms, self._figures_needed(near[:MOST_WORKED_ROWS]))

    def _figures_needed(self, rows: Sequence[Sequence[Number]]) -> int:
        values = [float(self.at(row)) for row in rows]
        allowed = _WRITTEN_ERROR * max(map(abs, values), default=0)
        for figures in range(FIGURES, _MOST_FIGURES):
            bias, *weights = (
                num(rounded(x.value, figures)) for x in (self.intercept or num(0), *self.weights)
            )
            short = Model(bias, weights)
            if all(
                abs(float(short.at(row)) - value) <= allowed for row, value in zip(rows, values, strict=True)
            ):
                return figures
        return _MOST_FIGURES


def divisor(loss: SquaredLoss, rows: int) -> int:
    """What the sum of squared errors is divided by."""
    return {"mean": rows, "half-mean": 2 * rows, "half-sum": 2, "sum": 1}[loss]


def subscripted(letter: str, count: int) -> list[str]:
    """A lone feature or weight needs no subscript."""
    return [letter] if count == 1 else [f"{letter}_{{{j}}}" for j in range(1, count + 1)]


def id_of(symbol: str) -> str:
    return "".join(filter(str.isalnum, symbol))


def watched(work: Work, model: Model, sample: Sample) -> Model:
    """The fitted model, with a warning if its terms nearly cancel."""
    if not model.intercept or abs(model.intercept) <= MOST_CANCELLATION * max(map(abs, sample.ys)):
        return model
    # A student's own error can give huge coefficients, whose predictions are huge too.
    predictions = (model.at(row) for row in sample.rows[:MOST_WORKED_ROWS])
    if work.is_replay and abs(model.intercept) <= MOST_CANCELLATION * max(map(abs, predictions)):
        return model
    work.note(
        rf"The terms of $\hat{{y}} = {model.written(near=sample.rows)}$ nearly cancel, so three figures of "
        "each are too few. Keep them all on the calculator."
    )
    return replace(model, cancels=True)


def predict(work: Work, model: Model, point: Sequence[Number], variables: Sequence[str] = ()) -> Num:
    variables = variables or subscripted("x", len(point))
    if model.intercept and work.slip(NO_INTERCEPT):
        model = Model(None, model.weights)
    return work.step(
        "prediction",
        model.at([work.given(x, symbol) for x, symbol in zip(point, variables, strict=True)]),
        label="The prediction for the new case",
        why="Put the new case into the fitted model.",
        symbol=r"\hat{y}",
        formula=model.written(variables, near=[point]) if model.cancels else "",
    )


def fitted_plot(caption: str, sample: Sample, lines: dict[str, Model], *extras: Points) -> Plot:
    """The rows on their first feature, with each line across them: the first solid, the others dashed."""
    points = [(float(row[0]), float(y)) for row, y in zip(sample.rows, sample.ys, strict=True)]
    xs = [x for x, _ in (*points, *(point for extra in extras for point in extra.points))]
    curves = [
        Curve([(x, float(line.at([x]))) for x in (min(xs), max(xs))], legend, dashed=index > 0)
        for index, (legend, line) in enumerate(lines.items())
    ]
    layers: list[Points | Curve] = [*curves, Points(points, "Data"), *extras]
    return Plot(caption, layers, unquoted(sample.features[0]), unquoted(sample.target))
