"""Turning a student's entry into the value that the algorithm carries on with."""

import math
from typing import Any

from studyml.marking.fit import quantities
from studyml.marking.typed import Formula, Quantity, Typed
from studyml.maths.decimals import FIGURES, last_place
from studyml.maths.expression import Num, about, either, num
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
    if right and step.up_to == "scale":
        return step.value
    numbers = [_number(entry, key, right) for entry, key in zip(entries, step.numbers, strict=True)]
    if step.shape is Shape.MATRIX:
        width = len(step.value[0])
        return tuple(tuple(numbers[start : start + width]) for start in range(0, len(numbers), width))
    return tuple(numbers) if step.shape is Shape.VECTOR else numbers[0]


def _is_plausible_count(count: Any, step: Step) -> bool:
    """Algorithms loop over counts, so a wild one is not carried."""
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
