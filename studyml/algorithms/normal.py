"""The normal density."""

import math

from msgspec import Struct

from studyml.maths.expression import Num, Number, either, exp, ln, named, num, sqrt
from studyml.working.figures import Curve
from studyml.working.steps import Slip
from studyml.working.work import Work

FORMULA = r"\frac{1}{\sqrt{2\pi\sigma^2}} e^{-(x - \mu)^2/(2\sigma^2)}"

VARIANCE_AS_DEVIATION = Slip(
    "variance-as-deviation",
    "the variance used as the standard deviation",
    r"The variance is already $\sigma^2$. Do not square it again.",
)
NO_SCALE_FACTOR = Slip(
    "no-scale-factor",
    r"a density without its factor $1/\sigma$",
    r"A wider bell is lower: divide by $\sqrt{2\pi\sigma^2}$, which cancels only between equal variances.",
)
NO_HALF = Slip(
    "no-half",
    "an exponent without its 2",
    r"The squared distance from the mean is divided by $2\sigma^2$, not by $\sigma^2$.",
)

_PI = named(math.pi, r"\pi")
_POINTS_ON_A_CURVE = 48


class Bell(Struct, frozen=True):
    mean: Num
    variance: Num

    def curve(self, legend: str, weight: Number = 1) -> Curve:
        """The density times a weight, out to three and a half standard deviations."""
        centre, deviation = float(self.mean), math.sqrt(self.variance)
        peak = float(weight) / (deviation * math.sqrt(math.tau))
        scores = (7 * step / _POINTS_ON_A_CURVE - 3.5 for step in range(_POINTS_ON_A_CURVE + 1))
        return Curve([(centre + z * deviation, peak * math.exp(-z * z / 2)) for z in scores], legend)


def density(work: Work, x: Number, mean: Num, variance: Num) -> Num:
    if variance != 1 and work.slip(VARIANCE_AS_DEVIATION):
        variance = variance**2
    squared = (num(x) - mean) ** 2
    if squared and work.slip(NO_HALF):
        exponent = squared / variance
    else:
        # Many students find σ first, and then a z-score.
        exponent = either(squared / (2 * variance), ((num(x) - mean) / sqrt(variance)) ** 2 / 2)
    if variance != 1 and work.slip(NO_SCALE_FACTOR):
        return exp(-exponent) / sqrt(2 * _PI)
    return exp(-exponent) / either(sqrt(2 * _PI * variance), sqrt(variance) * sqrt(2 * _PI))


def log_density(x: Number, mean: Num, variance: Num) -> Num:
    return -((num(x) - mean) ** 2 / (2 * variance)) - ln(2 * _PI * variance) / 2


def plain_log_density(x: float, mean: float, variance: float) -> float:
    return -((x - mean) ** 2) / (2 * variance) - math.log(math.tau * variance) / 2
