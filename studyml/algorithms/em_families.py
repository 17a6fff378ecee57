"""The mixtures that EM fits: of coins, and of normal curves on a line."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from msgspec import Struct

from studyml.algorithms import normal
from studyml.algorithms.em import OVER_ALL_ROWS, Shares, Update, summed
from studyml.algorithms.normal import Bell
from studyml.maths.expression import Num, either, num
from studyml.working.steps import Slip
from studyml.working.work import Work

OLD_MEAN = Slip(
    "old-mean",
    "a variance about the old mean",
    "Update the mean first, and measure the deviations from the new one.",
)

_MOST_BINOMIAL_TOSSES = 40
_COLLAPSED = 1e-20
"""A variance this small beside the mean's square is rounding noise about a single value."""


class Coins(Struct, frozen=True):
    """Sets of tosses, each made with one coin. A component is a coin's chance of heads."""

    rows: Sequence[str]
    heads: Sequence[int]
    tails: Sequence[int]
    headings: Sequence[str] = (r"$\theta$",)

    def parameters(self, component: Num) -> Sequence[Num]:
        return (component,)

    def common_factor(self, index: int) -> int:
        tosses = self.heads[index] + self.tails[index]
        return math.comb(tosses, self.heads[index]) if tosses <= _MOST_BINOMIAL_TOSSES else 1

    def log_likelihoods(self, component: Num) -> list[float]:
        head, tail = (math.log(p) if p else -math.inf for p in (float(component), 1 - float(component)))
        return [(h and h * head) + (t and t * tail) for h, t in zip(self.heads, self.tails, strict=True)]

    def likelihood(self, work: Work, turn: int, index: int, name: str, component: Num) -> Num:
        heads, tails, row = self.heads[index], self.tails[index], self.rows[index]
        return work.step(
            f"likelihood_{turn}_{row}_{name}",
            component**heads * (1 - component) ** tails,
            label=f"In round {turn}, the likelihood of row {row} under {name}, with no binomial coefficient",
            why="Multiply the chances of the tosses. A binomial coefficient would cancel, so it is left out.",
            symbol=f"L_{{{row},{name}}}",
            formula=rf"\theta_{{{name}}}^h (1 - \theta_{{{name}}})^t",
        )

    def refit(self, work: Work, turn: int, name: str, component: Num, shares: Shares, size: Num) -> Num:
        heads, tails = (
            work.step(
                f"{side}_{turn}_{name}",
                _weighted_sum(shares, counts),
                label=f"In round {turn}, the expected number of {side} from {name}",
                why="Credit a coin with each row's heads and tails in proportion to its responsibility.",
                symbol=f"{side[0].upper()}_{{{name}}}",
                formula=rf"\sum_i r_{{i,{name}}} {side[0]}_i",
            )
            for side, counts in (("heads", self.heads), ("tails", self.tails))
        )
        if not size:
            bias = component
        elif work.slip(OVER_ALL_ROWS):
            bias = heads / (sum(self.heads) + sum(self.tails))
        else:
            tosses = {h + t for h, t in zip(self.heads, self.tails, strict=True)}
            shortcut = [heads / (size * tosses.pop())] if len(tosses) == 1 else []
            bias = either(heads / (heads + tails), *shortcut)
        return work.step(
            f"theta_{turn}_{name}",
            bias,
            label=f"The chance of heads of {name} after round {turn}",
            why="A coin's new chance of heads is the share of heads among the tosses credited to it.",
            symbol=rf"\theta_{{{name}}}",
        )


class Gaussians(Struct, frozen=True):
    """Points on a line, each drawn from one normal curve."""

    rows: Sequence[str]
    values: Sequence[Fraction] | Sequence[float]
    variances: Update
    headings: Sequence[str] = ("Means", "Variances")

    def parameters(self, component: Bell) -> Sequence[Num]:
        return component.mean, component.variance

    def common_factor(self, index: int) -> int:
        return 1

    def log_likelihoods(self, component: Bell) -> list[float]:
        mean, variance = float(component.mean), float(component.variance)
        return [normal.plain_log_density(float(x), mean, variance) for x in self.values]

    def likelihood(self, work: Work, turn: int, index: int, name: str, component: Bell) -> Num:
        row = self.rows[index]
        return work.step(
            f"density_{turn}_{row}_{name}",
            component.density(self.values[index]),
            label=f"In round {turn}, the density of {name} at row {row}",
            why="A point's likelihood is the height of the component's normal curve there.",
            symbol=f"L_{{{row},{name}}}",
            formula=normal.FORMULA,
        )

    def refit(self, work: Work, turn: int, name: str, component: Bell, shares: Shares, size: Num) -> Bell:
        divisor = num(len(self.rows)) if work.slip(OVER_ALL_ROWS) else size
        mean = work.step(
            f"mean_{turn}_{name}",
            _weighted_sum(shares, self.values) / divisor if size else component.mean,
            label=f"The mean of {name} after round {turn}",
            why="Average the points, weighting each by the component's responsibility for it.",
            symbol=rf"\mu_{{{name}}}",
            formula=rf"\frac{{\sum_i r_{{i,{name}}} x_i}}{{N_{{{name}}}}}" if size else "",
        )
        if self.variances == "fixed":
            return Bell(mean, component.variance)
        centre = component.mean if work.slip(OLD_MEAN) else mean
        about: Any = centre if isinstance(shares[0], Num) else float(centre)
        variance = (
            _weighted_sum(shares, [(x - about) ** 2 for x in self.values]) / divisor if size else num(0)
        )
        collapsed = variance <= _COLLAPSED * float(mean) ** 2
        if collapsed and size:
            work.note(f"In round {turn}, {name} has shrunk onto one value. It keeps its variance, not 0.")
        return Bell(
            mean,
            work.step(
                f"variance_{turn}_{name}",
                component.variance if collapsed else variance,
                label=f"The variance of {name} after round {turn}",
                why="Average the squared deviations from the new mean, with the same weights.",
                symbol=rf"\sigma_{{{name}}}^2",
                formula=""
                if collapsed
                else rf"\frac{{\sum_i r_{{i,{name}}} (x_i - \mu_{{{name}}})^2}}{{N_{{{name}}}}}",
            ),
        )


def _weighted_sum(shares: Shares, values: Sequence[Any]) -> Num:
    return summed(share * value for share, value in zip(shares, values, strict=True))
