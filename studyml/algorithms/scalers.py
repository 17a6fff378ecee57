"""Min-max scaling and z-scores: fit a feature's statistics, and then apply them to any value."""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import ClassVar, Self, TypeAlias

from msgspec import Struct

from studyml.algorithms.dispersion import Spread, variance
from studyml.algorithms.percentages import percentage
from studyml.maths.decimals import FIGURES, rounded
from studyml.maths.expression import Num, either, mean, num, sqrt
from studyml.working.steps import Slip
from studyml.working.work import Work

UNIT_RANGE = Fraction(0), Fraction(1)

OVER_THE_MAXIMUM = Slip(
    "over-the-maximum",
    "dividing by the maximum",
    "Divide by the range, which is the maximum less the minimum.",
)
START_LEFT_OUT = Slip(
    "start-left-out",
    "the lower end of the new range left out",
    "Stretching gives the new range its width; it must still be moved to start at its lower end.",
)
OVER_THE_VARIANCE = Slip(
    "over-the-variance",
    "the variance used in place of the standard deviation",
    "A z-score counts standard deviations, so take the square root of the variance first.",
)
REVERSED = Slip(
    "reversed",
    "the value taken from the mean",
    "Take the mean from the value, so that a value above the mean scores above 0.",
)
REFITTED = Slip(
    "refitted",
    "the statistics worked out again with the new value among the data",
    "They come from the training data alone. Letting a test value change them leaks it into the model.",
)


class Feature(Struct, frozen=True):
    """A column of training values, with the new value to scale, if there is one."""

    name: str
    values: Sequence[Fraction]
    new: Fraction | None = None
    alone: bool = True
    """The only feature needs no name in its steps."""

    def id(self, stem: str, row: str = "") -> str:
        return "_".join(f"{part}" for part in (stem, "" if self.alone else self.name, row) if part)

    @property
    def is_constant(self) -> bool:
        return len(set(self.values)) == 1

    @property
    def of(self) -> str:
        return "" if self.alone else f" of {self.name}"


class MinMax(Struct, frozen=True):
    id: ClassVar[str] = "minmax"
    result: ClassVar[str] = "min-max value"
    symbol: ClassVar[str] = "x'"

    low: Num
    high: Num
    new_range: tuple[Fraction, Fraction]

    @classmethod
    def given(cls, work: Work, low: Fraction, high: Fraction, new_range: tuple[Fraction, Fraction]) -> Self:
        return cls(work.given(low, r"x_{\min}"), work.given(high, r"x_{\max}"), new_range)

    @classmethod
    def fitted(cls, work: Work, feature: Feature, new_range: tuple[Fraction, Fraction]) -> Self:
        values = feature.values
        if feature.new is not None and not min(values) <= feature.new <= max(values) and work.slip(REFITTED):
            values = [*values, feature.new]
        why = "Find the smallest and the largest of the training values."
        low, high = (
            work.step(feature.id(id), end, label=f"The {id}imum{feature.of}", why=why, symbol=rf"x_{{\{id}}}")
            for id, end in (("min", min(values)), ("max", max(values)))
        )
        return cls(low, high, new_range)

    @property
    def statistics(self) -> list[tuple[str, Num]]:
        return [("Minimum", self.low), ("Maximum", self.high)]

    @property
    def why(self) -> str:
        stretch = (
            "" if self.new_range == UNIT_RANGE else " Then stretch and move that to the new range $[a, b]$."
        )
        return f"Find how far the value lies along the way from the minimum to the maximum.{stretch}"

    def scaled(self, work: Work, x: Num) -> Num:
        if self.high == self.low:
            return num(math.nan)
        share = (x - self.low) / self._range(work)
        if self.new_range == UNIT_RANGE:
            return share
        a, b = work.given(self.new_range[0], "a"), work.given(self.new_range[1], "b")
        return share * (b - a) if a and work.slip(START_LEFT_OUT) else a + share * (b - a)

    def original(self, work: Work, scaled: Num) -> Num:
        if self.new_range != UNIT_RANGE:
            a, b = work.given(self.new_range[0], "a"), work.given(self.new_range[1], "b")
            scaled = (scaled if a and work.slip(START_LEFT_OUT) else scaled - a) / (b - a)
        return self.low + scaled * self._range(work)

    def meaning(self, x: Num) -> str:
        if not self.low <= x <= self.high:
            return "beyond the training values (so it falls outside the new range)"
        share = (x - self.low) / (self.high - self.low)
        return f"{percentage(share)} of the way from the minimum to the maximum"

    def _range(self, work: Work) -> Num:
        return self.high if self.low and self.high and work.slip(OVER_THE_MAXIMUM) else self.high - self.low


class ZScore(Struct, frozen=True):
    id: ClassVar[str] = "z"
    result: ClassVar[str] = "z-score"
    symbol: ClassVar[str] = "z"
    why: ClassVar[str] = "A z-score counts how many standard deviations the value lies above the mean."

    centre: Num
    sd: Num

    @classmethod
    def given(cls, work: Work, centre: Fraction, sd: Fraction) -> Self:
        return cls(work.given(centre, r"\mu"), work.given(sd, r"\sigma"))

    @classmethod
    def fitted(cls, work: Work, feature: Feature, spread: Spread) -> Self:
        values = feature.values
        if feature.new is not None and work.slip(REFITTED):
            values = [*values, feature.new]
        mu, sigma, over = (r"\mu", r"\sigma", "n") if spread == "population" else (r"\bar{x}", "s", "n - 1")
        centre = work.step(
            feature.id("mean"),
            mean(values),
            label=f"The mean{feature.of}",
            why="Standardising needs the mean and the standard deviation of the training values.",
            symbol=mu,
            formula=r"\frac{\sum x}{n}",
        )
        squared = work.step(
            feature.id("variance"),
            variance(values, centre, spread),
            label=f"The variance{feature.of}",
            why=f"Add the squared deviations from the mean, and divide by ${over}$.",
            symbol=f"{sigma}^2",
            formula=rf"\frac{{\sum (x - {mu})^2}}{{{over}}}",
        )
        # Even a whole variance, such as 124960, is often kept to three figures.
        squared = either(squared, rounded(squared.value, FIGURES))
        sd = work.step(
            feature.id("sd"),
            squared if work.slip(OVER_THE_VARIANCE) else sqrt(squared),
            label=f"The standard deviation{feature.of}",
            why="The standard deviation is the square root of the variance.",
            symbol=sigma,
        )
        return cls(centre, sd)

    @property
    def statistics(self) -> list[tuple[str, Num]]:
        return [("Mean", self.centre), ("Standard deviation", self.sd)]

    def scaled(self, work: Work, x: Num) -> Num:
        if not self.sd:
            return num(math.nan)
        return (self.centre - x if work.slip(REVERSED) else x - self.centre) / self.sd

    def original(self, work: Work, scaled: Num) -> Num:
        return self.centre + scaled * self.sd

    def meaning(self, x: Num) -> str:
        if x == self.centre:
            return "at the mean"
        far, side = abs(x - self.centre) / self.sd, "above" if x > self.centre else "below"
        return f"{far} standard deviation{'' if far == 1 else 's'} {side} the mean"


Scaler: TypeAlias = MinMax | ZScore
Fit: TypeAlias = Callable[[Work, Feature], Scaler]
