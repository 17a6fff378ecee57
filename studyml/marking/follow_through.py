"""Turning a student's entry into the value that the algorithm carries on with."""

import math
import operator
from collections.abc import Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import Any

from msgspec.structs import replace

from studyml.marking.typed import Formula, Quantity, Typed, quantities
from studyml.maths.decimals import FIGURES, last_place
from studyml.maths.expression import Num, about, compute, either, history, num
from studyml.working.shapes import Shape
from studyml.working.steps import Step


def carried_value(step: Step, typed: Typed, right: bool) -> Any | None:
    """None if nothing may be built on the entry: a wrong 0 or 1 would make the later steps trivial."""
    if isinstance(typed, Formula):
        return step.value if right else typed.expression
    if not step.numbers:
        return _in_order(step, typed)
    entries = quantities(typed)
    if step.shape is Shape.COUNT:
        count = entries[0].value
        return num(round(count)) if _is_plausible_count(count, step) else None
    if not right and (all(q.value in (0, 1) for q in entries) or any(math.isnan(q.value) for q in entries)):
        return None
    keys = _to_scale(step.numbers, entries) if right and step.up_to == "scale" else step.numbers
    return _shaped(step, [_number(q, key, right) for q, key in zip(entries, keys, strict=True)])


def in_two_places(step: Step, offset: float) -> Any:
    return _shaped(step, [to_two_places(n, offset) for n in step.numbers]) if step.numbers else step.value


def to_two_places(number: Num, offset: float) -> Num:
    """Rounded with an `offset` of ½, and cut off with none. Nothing is rounded to zero."""
    hundredths = 0 if number.undefined else math.floor(100 * abs(float(number)) + offset + 1e-9)
    return num(Fraction(hundredths if number > 0 else -hundredths, 100)) if hundredths else number


def by_each_route(step: Step) -> list[Step]:
    """Routes that agree on right numbers part after a wrong one, and the student may be on any of them."""
    nodes = history(step.numbers)
    forks = {id(node): len(node.args) for node in nodes if _is_fork(node)}
    steps = []
    for route in range(max(forks.values(), default=0)):
        with suppress(ArithmeticError, ValueError):
            steps.append(_taking(step, nodes, {fork: min(route, ways - 1) for fork, ways in forks.items()}))
    return steps or [step]


def as_written(step: Step) -> Step | None:
    """The step worked from the student's entries just as they wrote them, if they shortened any."""
    nodes = history(step.numbers)
    shortened = {id(node): -1 for node in nodes if _is_shortened(node)}
    with suppress(ArithmeticError, ValueError):
        return _taking(step, nodes, shortened) if shortened else None
    return None


def nearest_entries(routes: list[Step], typed: Typed) -> Step:
    """A vector with each entry by the route that comes nearest the student's, since each is worked apart."""
    entries = zip(quantities(typed), *(route.numbers for route in routes), strict=False)
    nearest = (min(options, key=lambda number: math.fabs(number.value - q.value)) for q, *options in entries)
    return replace(routes[0], value=tuple(nearest))


def _taking(step: Step, nodes: Sequence[Num], turns: Mapping[int, int]) -> Step:
    """The step worked again, with each node whose `id` is in `turns` replaced by that operand."""
    taken: dict[int, Num] = {}
    for node in nodes:
        args = [taken[id(arg)] for arg in node.args]
        if id(node) in turns:
            taken[id(node)] = args[turns[id(node)]]
        else:
            is_same = all(map(operator.is_, args, node.args))
            taken[id(node)] = node if is_same else compute(node.op, *args)
    return replace(step, value=_shaped(step, [taken[id(number)] for number in step.numbers]))


def _is_fork(node: Num) -> bool:
    return node.op == "either" and any(arg.args and arg != node for arg in node.args)


def _is_shortened(node: Num) -> bool:
    """A bare number beside the working is only a rounding of it."""
    return node.op == "either" and not node.args[-1].args and node.args[-1] != node


def _shaped(step: Step, numbers: list[Num]) -> Any:
    if step.shape is Shape.MATRIX:
        width = len(step.value[0])
        return tuple(tuple(numbers[start : start + width]) for start in range(0, len(numbers), width))
    return tuple(numbers) if step.shape is Shape.VECTOR else numbers[0]


def _to_scale(keys: list[Num], entries: list[Quantity]) -> list[Num]:
    """The key at the student's own scale, which its length depends on."""
    largest, entry = max(zip(keys, entries, strict=True), key=lambda pair: abs(float(pair[0])))
    return [key / largest * entry.value for key in keys] if largest else keys


def _is_plausible_count(count: Any, step: Step) -> bool:
    """Algorithms loop over counts, so a wild one is not carried. Nor is 0 or 1, unless it is a miscount."""
    if count in (0, 1):
        return bool(abs(count - step.value.value) <= 1)
    return bool(0 <= count <= 10 * abs(step.value.value) + 100 and count == round(count))


def _number(typed: Quantity, key: Num, right: bool) -> Num:
    """The student goes on from what they wrote, or from the fuller value still on their calculator."""
    if right:
        true = key if key.undefined or typed.value * key.value >= 0 else -key
        return either(true, typed.value) if math.isclose(typed.value, true, rel_tol=0.1) else num(typed.value)
    if typed.figures is None:
        return about(typed.value, typed.slack)
    return about(typed.value, last_place(typed.value, max(typed.figures, FIGURES)) / 2)


def _in_order(step: Step, typed: Any) -> Any:
    position = {option: index for index, option in enumerate(step.options)}

    def ordered(names: Any) -> tuple[str, ...]:
        return tuple(
            step.options[index] for index in sorted(position[name] for name in names if name in position)
        )

    if step.shape is Shape.PARTITION:
        groups = filter(None, map(ordered, typed))
        return tuple(sorted(groups, key=lambda group: [position[name] for name in group]))
    return ordered(typed) if step.shape is Shape.SET else typed
