"""What the regression kinds share: reading the table, wording the model, and drawing rows near a line."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Any, ClassVar

from msgspec import Struct

from studyml.algorithms.linear_model import Sample, subscripted
from studyml.errors import InputError
from studyml.labels import Label, listing
from studyml.maths.expression import num
from studyml.problems.dice import Dice, require
from studyml.problems.given import in_full
from studyml.problems.kind import Level, convention, option
from studyml.problems.tabular import Tabular
from studyml.tables.table import Table

MOST_FEATURES = 20


class Trend(Struct, frozen=True):
    story: str
    target: Label
    features: list[Label]
    signs: list[int]

    def table(self, rows: Iterable[Sequence[int]], ys: Iterable[int]) -> Table:
        cells = [[*row, y] for row, y in zip(rows, ys, strict=True)]
        return Table.of([*self.features[: len(cells[0]) - 1], self.target], cells)


class Bend(Struct, frozen=True):
    story: str
    target: Label
    feature: Label
    peaks: bool

    def table(self, xs: Iterable[int], ys: Iterable[int]) -> Table:
        return Table.of([self.feature, self.target], zip(xs, ys, strict=True))


class Regression(Tabular):
    """A kind whose features and target are numbers."""

    most_features: ClassVar[int] = MOST_FEATURES

    @cached_property
    def sample(self) -> Sample:
        dataset = self.dataset
        if len(dataset.features) > self.most_features:
            instead = ", or use multiple-regression" if self.most_features == 1 else ""
            raise InputError(
                f"The table has {len(dataset.features)} features, and this kind takes {self.most_features}. "
                f"Choose with --features{instead}."
            )
        ys = [num(y) for y in dataset.values()]
        rows = [[num(x) for x in row] for row in zip(*dataset.measurements().values(), strict=True)]
        return Sample(dataset.features, dataset.target or "y", rows, ys)

    def meanings(self) -> str:
        """Which column each letter stands for."""
        return listing([*meanings(self.sample.features), f"$y$ is {self.sample.target}"])


class Predicting(Regression):
    query: tuple[str, ...] = option("A new case to predict, as A=1,B=2 or in column order.", default=())

    @cached_property
    def point(self) -> Sequence[Fraction]:
        return self.dataset.query_point(self.query) if self.query else ()

    def new_case(self) -> list[str]:
        return [new_case(self.sample.features, self.point)] if self.query else []


def meanings(features: Sequence[str]) -> list[str]:
    return [f"${x}$ is {name}" for x, name in zip(subscripted("x", len(features)), features, strict=True)]


def new_case(features: Sequence[str], point: Sequence[Fraction]) -> str:
    values = (f"{name} = {in_full(x)}" for name, x in zip(features, point, strict=True))
    return f"The new case has {listing(values)}."


def linear_form(features: int, intercept: bool = True) -> str:
    terms = [f"{w} {x}" for w, x in zip(subscripted("w", features), subscripted("x", features), strict=True)]
    return " + ".join(["b", *terms] if intercept else terms)


def assignments(bias: Fraction | None, weights: Sequence[Fraction]) -> str:
    named = zip(["b", *subscripted("w", len(weights))], [bias, *weights], strict=True)
    return listing(f"${symbol}$ = {in_full(value)}" for symbol, value in named if value is not None)


def check_weights(weights: Sequence[Fraction], features: Sequence[str]) -> None:
    if len(weights) != len(features):
        raise InputError(
            f"--weights needs one number for each of {listing(features)}, but has {len(weights)}. "
            "The intercept goes in --bias."
        )


def residual_convention() -> Any:
    sentences = {
        "actual-minus-predicted": r"A residual is $y - \hat{y}$.",
        "predicted-minus-actual": r"A residual is $\hat{y} - y$.",
    }
    return convention("The sign of a residual.", sentences)


def some_parts(dice: Dice, level: Level, *by_level: Sequence[Sequence[str]]) -> Sequence[str]:
    """One of the level's lists of things to ask."""
    return dice.choice(level.pick(*by_level))


def draw_line(dice: Dice, sign: int, rows: int, reach: int) -> tuple[list[int], list[int]]:
    """Distinct x and positive y about a line, with whole means so that the deviations are whole too."""
    xs = sorted(dice.sample(range(1, reach + 1), rows))
    while sum(xs) % rows:
        xs = sorted(dice.sample(range(1, reach + 1), rows))
    slope, low = dice.decimal("0.8", "2.4", "0.2"), dice.integer(3, 9)
    ys = [low + round(slope * (x - xs[0] if sign > 0 else xs[-1] - x)) + dice.integer(-3, 3) for x in xs]
    for i in dice.sample(range(rows), -sum(ys) % rows):
        ys[i] += 1
    require(min(ys) > 0 and sign * centred_sum(xs, ys) > 0)
    return xs, ys


def centred_sum(left: Sequence[int], right: Sequence[int]) -> Fraction:
    """Sxy, quickly, for judging a draw."""
    products = sum(a * b for a, b in zip(left, right, strict=True))
    return products - Fraction(sum(left) * sum(right), len(left))
