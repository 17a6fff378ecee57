"""A quick first-order estimate of how far rounding can move a result.

It decides whether a draw is fair, and whether an answer is near enough to be worth a replay.
"""

import math
from collections.abc import Sequence
from heapq import heappop, heappush

from msgspec import Struct

from studyml.maths.arithmetic import as_float
from studyml.maths.decimals import FIGURES, last_place, rounded
from studyml.maths.expression import Num, history

UNROUNDED = ("named", "either", "about", "neg", "abs", "min", "max")
"""Operations that make no new digits to round."""
ONE_ROUNDING = 0.005
"""Keeping three figures of a number moves it by at most this share."""
FURTHEST_CREDITED = 0.1
"""As a share of the key, or of a vector's largest entry."""


class Drift(Struct, frozen=True):
    careful: float
    """Three standard deviations of the error when every intermediate is kept to three figures."""
    two_place: float
    """The same, for two decimal places."""
    utmost: float
    """More than any replay's error."""


class _Link(Struct, frozen=True, gc=False):
    """One node of the working, with the errors that rounding it alone would bring."""

    slopes: list[tuple[int, float]]
    """Each operand's place among the links, and the node's derivative in it."""
    careful: float
    two_place: float
    utmost: float


def drifts(numbers: Sequence[Num]) -> list[Drift]:
    """Ask for numbers together if they share working."""
    # Each node's value, and its link's place. Place 0 stands for all that no rounding can move.
    found: dict[int, tuple[float, int]] = {}
    links = [_Link([], 0.0, 0.0, 0.0)]
    for node in history(numbers):
        if node.op == "named":
            found[id(node)] = found[id(node.args[0])]
            continue
        value, slopes = as_float(node.value), []
        if math.isnan(value) or (not node.args and value.is_integer()):
            found[id(node)] = value, 0
            continue
        if node.args:
            values, places = zip(*[found[id(arg)] for arg in node.args], strict=True)
            slopes = [pair for pair in zip(places, _slopes(node.op, values, value), strict=True) if pair[0]]
        found[id(node)] = value, len(links)
        links.append(_Link(slopes, *_errors(node, value)))
    return [_drift(links, found[id(number)][1]) for number in numbers]


def _drift(links: Sequence[_Link], result: int) -> Drift:
    """Pass the result's influence back through the working, latest node first."""
    influence, waiting = {result: 1.0}, [-result]
    careful = two_place = utmost = 0.0
    while waiting:
        place = -heappop(waiting)
        link, weight = links[place], influence[place]
        for operand, slope in link.slopes:
            if operand in influence:
                influence[operand] += weight * slope
            else:
                influence[operand] = weight * slope
                heappush(waiting, -operand)
        utmost += abs(weight) * link.utmost
        if link.careful or link.two_place:
            careful = math.hypot(careful, weight * link.careful)
            two_place = math.hypot(two_place, weight * link.two_place)
    three_sigma = 3 / math.sqrt(12)  # A rounding error is uniform over one place.
    return Drift(three_sigma * careful, three_sigma * two_place, 4 * utmost)


def _errors(node: Num, value: float) -> tuple[float, float, float]:
    if node.op in UNROUNDED:
        return 0.0, 0.0, float(node.args[1]) if node.op == "about" else 0.0
    place, hundredth = last_place(value), min(0.01, abs(value))
    if value.is_integer() and is_kept_whole(node):
        return 0.0, 0.0, max(place, hundredth)
    return place * _loses_digits(value, place), hundredth * _loses_digits(value, 0.01), max(place, hundredth)


def is_kept_whole(number: Num) -> bool:
    """Nobody rounds a whole number that is given, short or a total; some do round 36² to 1300."""
    value = float(number)
    return value.is_integer() and (abs(value) < 1000 or number.op in ("value", "add", "sub"))


def has_rounded_working(number: Num) -> bool:
    """Whether some number on the way to this one has more than three figures."""
    return any(
        node.op == "about"
        or (node != number and _loses_digits(float(node), last_place(node.value)))
        or _has_running_product(node)
        for node in history([number])
        if node and not node.undefined
    )


def _has_running_product(node: Num) -> bool:
    """Factors can be taken in any order, so a long product is rounded in places that no replay visits."""
    return node.op == "mul" and len(node.args) > 2 and node != rounded(node.value, FIGURES)


def _loses_digits(value: float, place: float) -> bool:
    return bool(value) and abs(math.remainder(value, place)) > 1e-9 * place


def _slopes(op: str, x: tuple[float, ...], result: float) -> list[float]:
    """The derivative of an operation in each of its operands."""
    match op:
        case "add":
            return [1.0] * len(x)
        case "min" | "max":
            return [float(value == result) for value in x]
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
