"""A quick first-order estimate of how far rounding can move a result.

It decides whether a draw is fair, and whether an answer is near enough to be worth a replay.
"""

import math

from msgspec import Struct

from studyml.maths.decimals import last_place
from studyml.maths.expression import Num, history

UNROUNDED = ("named", "either", "about", "neg", "abs", "min", "max")
"""Operations that make no new digits to round."""
ONE_ROUNDING = 0.005
"""Keeping three figures of a number moves it by at most this share."""


class Drift(Struct, frozen=True):
    careful: float
    """Three standard deviations of the error when every intermediate is kept to three figures."""
    two_place: float
    """The same, for two decimal places."""
    utmost: float
    """More than any replay's error."""


def drift(number: Num) -> Drift:
    nodes = history([number])
    influence = dict.fromkeys(map(id, nodes), 0.0)
    influence[id(number)] = 1.0
    careful = two_place = utmost = 0.0
    for node in reversed(nodes):
        weight, value = influence[id(node)], float(node.value)
        if math.isnan(value):
            continue
        for arg, slope in zip(node.args, _slopes(node, value), strict=True):
            influence[id(arg)] += weight * slope
        if node.op == "about":
            utmost += abs(weight) * float(node.args[1])
        elif node.op not in UNROUNDED and not (node.op == "value" and value.is_integer()):
            place = last_place(value)
            utmost += abs(weight) * max(place, min(0.01, abs(value)))
            if is_kept_whole(node):
                continue
            careful = math.hypot(careful, weight * place * _loses_digits(value, place))
            two_place = math.hypot(two_place, weight * min(0.01, abs(value)) * _loses_digits(value, 0.01))
    three_sigma = 3 / math.sqrt(12)  # A rounding error is uniform over one place.
    return Drift(three_sigma * careful, three_sigma * two_place, 4 * utmost)


def is_kept_whole(number: Num) -> bool:
    """Nobody rounds a whole number that is given, short or a total; some do round 36² to 1300."""
    value = float(number)
    return value.is_integer() and (abs(value) < 1000 or number.op in ("value", "add", "sub"))


def has_rounded_working(number: Num) -> bool:
    """Whether some number on the way to this one has more than three figures."""
    return any(
        node.op == "about" or (node != number and _loses_digits(float(node), last_place(node.value)))
        for node in history([number])
        if node and not node.undefined
    )


def _loses_digits(value: float, place: float) -> bool:
    return bool(value) and abs(math.remainder(value, place)) > 1e-9 * place


def _slopes(node: Num, result: float) -> list[float]:
    """The derivative of the node in each of its operands."""
    x = [float(arg.value) for arg in node.args]
    match node.op:
        case "add" | "named" | "min" | "max" | "value":
            return [float(node.op == "add" or value == result) for value in x]
        case "either":
            return [1 / len(x)] * len(x)
        case "about":
            return [0.0, 0.0]
        case "sub":
            return [1.0, -1.0]
        case "neg":
            return [-1.0]
        case "abs":
            return [math.copysign(1, x[0])]
        case "mul":
            return [result / v if v else math.prod(x[:i] + x[i + 1 :]) for i, v in enumerate(x)]
        case "div" | "ratio":
            return [1 / x[1], -result / x[1]]
        case "pow":
            return [x[1] * result / x[0], result * math.log(abs(x[0]))] if x[0] else [0.0, 0.0]
        case "sqrt":
            return [0.5 / result if result else 0.0]
        case "exp":
            return [result]
        case "ln":
            return [1 / x[0]]
        case _:
            return [1 / (x[0] * math.log(x[1])), 0.0]
