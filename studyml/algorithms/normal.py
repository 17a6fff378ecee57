"""The normal density."""

import math
from functools import cached_property

from msgspec import Struct

from studyml.maths.expression import PI, Num, Number, either, exp, ln, num, sqrt
from studyml.working.figures import Curve

FORMULA = r"\frac{1}{\sqrt{2\pi\sigma^2}} e^{-(x - \mu)^2/(2\sigma^2)}"

ROOT_TWO_PI = sqrt(2 * PI)
_POINTS_ON_A_CURVE = 48


class Bell(Struct, frozen=True, dict=True):
    mean: Num
    variance: Num

    # Each constant is found once, so its rounding enters every density alike.
    @cached_property
    def divisor(self) -> Num:
        return sqrt(2 * PI * self.variance)

    @cached_property
    def deviation(self) -> Num:
        return sqrt(self.variance)

    @cached_property
    def peak(self) -> Num:
        return 1 / (self.deviation * ROOT_TWO_PI)

    def density(self, x: Number) -> Num:
        """As the formula stands, or by way of a z-score and the factor in front."""
        gap = num(x) - self.mean
        return either(
            exp(-(gap**2 / (2 * self.variance))) / self.divisor,
            self.peak * exp(-((gap / self.deviation) ** 2 / 2)),
        )

    def curve(self, legend: str, weight: Number = 1) -> Curve:
        """The density times a weight, out to three and a half standard deviations."""
        centre, deviation = float(self.mean), math.sqrt(self.variance)
        peak = float(weight) / (deviation * math.sqrt(math.tau))
        scores = (7 * step / _POINTS_ON_A_CURVE - 3.5 for step in range(_POINTS_ON_A_CURVE + 1))
        return Curve([(centre + z * deviation, peak * math.exp(-z * z / 2)) for z in scores], legend)


def log_density(x: Number, mean: Num, variance: Num) -> Num:
    return -((num(x) - mean) ** 2 / (2 * variance)) - ln(2 * PI * variance) / 2


def plain_log_density(x: float, mean: float, variance: float) -> float:
    return -((x - mean) ** 2) / (2 * variance) - math.log(math.tau * variance) / 2
