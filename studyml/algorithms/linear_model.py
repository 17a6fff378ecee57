"""ŷ = b + w·x, and the table that it is fitted to: what every sort of regression has in common."""

from collections.abc import Iterable, Sequence
from typing import Literal, TypeAlias

from msgspec import Struct

from studyml.labels import unquoted
from studyml.maths.decimals import typed
from studyml.maths.expression import Num, Number, num, total
from studyml.working.figures import Curve, Plot, Points
from studyml.working.steps import Slip
from studyml.working.work import Work

MOST_WORKED_ROWS = 30
"""Nobody adds up more by hand, so a longer sum keeps no working and earns no tolerance."""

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

    def at(self, point: Sequence[Number]) -> Num:
        terms = [w * x for w, x in zip(self.weights, point, strict=True)]
        return total(terms if self.intercept is None else [self.intercept, *terms])

    def written(self, variables: Sequence[str] = ()) -> str:
        """The right-hand side, in LaTeX."""
        terms = list(zip(self.weights, variables or subscripted("x", len(self.weights)), strict=True))
        return combination(terms if self.intercept is None else [(self.intercept, ""), *terms])


def divisor(loss: SquaredLoss, rows: int) -> int:
    """What the sum of squared errors is divided by."""
    return {"mean": rows, "half-mean": 2 * rows, "half-sum": 2, "sum": 1}[loss]


def subscripted(letter: str, count: int) -> list[str]:
    """A lone feature or weight needs no subscript."""
    return [letter] if count == 1 else [f"{letter}_{{{j}}}" for j in range(1, count + 1)]


def id_of(symbol: str) -> str:
    return "".join(filter(str.isalnum, symbol))


def latex(number: Number, figures: int = 3) -> str:
    digits, _, exponent = typed(num(number).value, figures).partition("e")
    return rf"{digits} \times 10^{{{int(exponent)}}}" if exponent else digits


def combination(terms: Iterable[tuple[Number, str]], figures: int = 3) -> str:
    """2 − 3x + z, in LaTeX, from each coefficient and its symbol."""
    text = ""
    for coefficient, symbol in terms:
        if size := abs(num(coefficient)):
            sign = " - " if coefficient < 0 else " + " if text else ""
            text += f"{sign}{'' if size == 1 and symbol else latex(size, figures)} {symbol}"
    return text.strip() or "0"


def summed(terms: Sequence[Num]) -> Num:
    return total(terms) if len(terms) <= MOST_WORKED_ROWS else num(sum(term.value for term in terms))


def dot(left: Sequence[Num], right: Sequence[Num]) -> Num:
    pairs = zip(left, right, strict=True)
    if len(left) > MOST_WORKED_ROWS:
        return num(sum(a.value * b.value for a, b in pairs))
    return total(a**2 if a is b else a * b for a, b in pairs)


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
