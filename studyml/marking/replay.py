"""The range of answers that honest rounding gives, found by replaying the working as a class of students."""

import math
from collections.abc import Callable, Sequence
from functools import cache, reduce
from itertools import count
from random import Random
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from studyml.marking.sensitivity import (
    FURTHEST_CREDITED,
    ONE_ROUNDING,
    UNROUNDED,
    has_rounded_working,
    is_kept_whole,
)
from studyml.maths.decimals import last_place
from studyml.maths.expression import Num, history

Array: TypeAlias = NDArray[np.float64]
Range: TypeAlias = tuple[float, float]

_STUDENTS = 384
"""Of each sort: row 0 of every array is careful students, and row 1 is coarse ones."""
_HABITS = 67
"""Patterns of who rounds, reused in turn along the working."""
_STEADY = 24
"""Two students in this many round at every chance, always in the same way."""
_MARGIN = 0.15
"""A sample's extremes fall short of the population's, so the range is widened by this share."""
_NEAR_ZERO = 0.002
_UNROUNDED = 1e-13
_LONGEST_RUNNING_TOTAL = 16
_MOST_VALUES = 8_000_000

_FOLDS: dict[str, np.ufunc] = {"add": np.add, "mul": np.multiply, "min": np.minimum, "max": np.maximum}
_OPERATIONS: dict[str, Callable[..., Array]] = {
    "sub": np.subtract,
    "div": np.divide,
    "ratio": np.divide,
    "neg": np.negative,
    "abs": np.abs,
    "pow": np.power,
    "sqrt": np.sqrt,
    "ln": np.log,
    "exp": np.exp,
    "named": lambda x: x,
}


def ranges(numbers: Sequence[Num], size: float) -> list[tuple[Range, Range]]:
    """For each number: where careful students land, and where coarse ones do.

    Careful students keep three or more significant figures. Coarse ones keep two or three decimal places,
    rounded or cut off. Each rounds in some places and not in others, and never rounds anything to zero.
    The careful range reaches no further from a number than a share of `size`.
    """
    nodes = history(numbers)
    students = _Students(min(_STUDENTS, max(16, _MOST_VALUES // len(nodes))))
    values: dict[int, Array] = {}
    with np.errstate(all="ignore"):
        for node in nodes:
            values[id(node)] = students.work_out(node, [values[id(arg)] for arg in node.args])
    landed = [np.broadcast_to(values[id(number)], (2, students.size)) for number in numbers]
    furthest = max(FURTHEST_CREDITED * size, _NEAR_ZERO)
    return [
        _bounded(*_extents(number, *answers), float(number), furthest)
        for number, answers in zip(numbers, landed, strict=True)
    ]


class _Students:
    def __init__(self, size: int) -> None:
        self.size = size
        self._chance, self._relative, self._absolute, self._offset = (a[..., :size] for a in _habits())
        self._takes_other_route = np.arange(size) // _STEADY % 2 == 1
        self._turns = count()

    def work_out(self, node: Num, operands: list[Array]) -> Array:
        if node.op == "value":
            result = np.array(float(node.value))
        elif node.op == "about":
            result = float(node.value) + float(node.args[1]) * (2 * self._chance[self._turn()] - 1)
        elif node.op == "either":
            route = (self._chance[self._turn()] * len(operands)).astype(int)
            result = np.select([route == index for index in range(len(operands))], operands)
        elif node.op == "log":
            result = self._logarithm(node, *operands)
        elif node.op == "mul" and operands[2:]:
            result = self._product(node, operands)
        elif node.op in _FOLDS:
            result = self._fold(node, node.args, operands)
        else:
            result = _OPERATIONS[node.op](*operands)
        keeps = node.op in UNROUNDED or node.undefined or (is_kept_whole(node) and not result.ndim)
        return result if keeps else self._round(result, float(node))

    def _logarithm(self, node: Num, number: Array, base: Array) -> Array:
        """Some calculators have no key for the base, and their owners divide one log₁₀ by another."""
        changed = self._round(np.log10(number), float(np.log10(float(node.args[0])))) / np.log10(base)
        return np.where(self._takes_other_route, changed, np.log(number) / np.log(base))

    def _product(self, node: Num, operands: list[Array]) -> Array:
        """Some leave the first factor until last, as they do a prior."""
        last = self._fold(node, [*node.args[1:], node.args[0]], [*operands[1:], operands[0]])
        return np.where(self._takes_other_route, last, self._fold(node, node.args, operands))

    def _fold(self, node: Num, args: Sequence[Num], operands: list[Array]) -> Array:
        combine = _FOLDS[node.op]
        if node.op in UNROUNDED or node.undefined or len(operands) > _LONGEST_RUNNING_TOTAL:
            return reduce(combine, operands)
        running, true = operands[0], float(args[0])
        for operand, arg in zip(operands[1:-1], args[1:-1], strict=True):
            running, true = combine(running, operand), float(combine(true, float(arg)))
            if running.ndim or not true.is_integer():
                running = self._round(running, true)
        result: Array = combine(running, operands[-1])
        return result

    def _round(self, values: Array, true_value: float) -> Array:
        if not true_value or math.isnan(true_value):
            return values
        turn = self._turn()
        place = np.maximum(self._relative[turn] * last_place(true_value), self._absolute[turn])
        place += _UNROUNDED * abs(true_value)
        shortened = np.copysign(np.floor(np.abs(values) / place + self._offset[turn]) * place, values)
        kept: Array = np.where(shortened == 0, values, shortened)
        return kept

    def _turn(self) -> int:
        return next(self._turns) % _HABITS


@cache
def _habits() -> tuple[Array, Array, Array, Array]:
    """For each turn and student: a uniform draw, the place rounded to (relative and absolute), the offset."""
    stream = Random(0)

    def uniform(*shape: int) -> Array:
        draws = np.frombuffer(stream.randbytes(2 * int(np.prod(shape))), dtype="<u2")
        return np.asarray(draws.reshape(shape) / 65536, dtype=np.float64)

    everywhere = (_HABITS, 2, _STUDENTS)
    coarse = np.array([[False], [True]])
    # A tenth of the students round at every chance; the others, each at a rate of their own.
    rounds = uniform(*everywhere) < np.minimum(0.2 + 0.9 * uniform(2, _STUDENTS), 1)
    one_more_digit = uniform(*everywhere) < np.maximum(uniform(2, _STUDENTS) - 0.6, 0)
    cuts_off = coarse & (uniform(*everywhere) < 2.5 * uniform(2, _STUDENTS) - 1.25)
    steady = np.arange(_STUDENTS) % _STEADY < 2
    rounds, one_more_digit = rounds | steady, one_more_digit & ~steady
    cuts_off = np.where(steady, coarse & (np.arange(_STUDENTS) % 2 == 1), cuts_off)
    finer = np.where(one_more_digit, 0.1, 1.0)
    relative = np.where(rounds & ~coarse, finer, 0.0)
    absolute = np.where(rounds & coarse, 0.01 * finer, 0.0)
    # An exact half goes up for most students, and down for some.
    half = np.where(uniform(*everywhere) < 0.7, 0.5 + 1e-7, 0.5 - 1e-7)
    return uniform(*everywhere), relative, absolute, np.where(cuts_off, 1e-7, half)


def _bounded(careful: Range, coarse: Range, key: float, furthest: float) -> tuple[Range, Range]:
    """Where terms cancel, three figures can lead anywhere. Far from the key, they were too few."""
    low, high = careful
    credited = max(low, key - furthest), min(high, key + furthest)
    return credited, coarse if credited == careful else (min(low, coarse[0]), max(high, coarse[1]))


def _extents(number: Num, careful: Array, coarse: Array) -> tuple[Range, Range]:
    """No algorithm lists every route, so room is left for one rounding that it does not foresee."""
    key = float(number)
    one_rounding = ONE_ROUNDING * abs(key)
    if has_rounded_working(number):
        two_places = max(one_rounding, min(0.01, abs(key) / 10))
        return _extent(careful, key, one_rounding), _extent(coarse, key, two_places)
    return _extent(careful, key, 0), _extent(coarse, key, 0 if key.is_integer() else one_rounding)


def _extent(answers: Array, key: float, more: float) -> Range:
    finite = answers[np.isfinite(answers)]
    below, above = key - float(finite.min(initial=key)), float(finite.max(initial=key)) - key
    return key - math.hypot((1 + _MARGIN) * below, more), key + math.hypot((1 + _MARGIN) * above, more)
