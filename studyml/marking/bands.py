"""Marking as a list of ranges, for pages and quizzes that can only look a number up."""

import math
from collections.abc import Iterator

from msgspec import Struct

from studyml.marking import messages
from studyml.marking.fit import Key
from studyml.marking.runs import Runs
from studyml.marking.verdicts import HALF_MARKS_WITHIN, Verdict
from studyml.maths.decimals import FIGURES, cut_off, last_place, rounded
from studyml.working.shapes import Shape
from studyml.working.steps import Step

_CREDITS = {Verdict.CORRECT: 1.0, Verdict.CONVENTION: 0.5}


class Band(Struct, frozen=True):
    low: float
    high: float
    verdict: Verdict
    message: str
    credit: float = 0.0
    """The share of the marks that an exam would give."""


def bands(runs: Runs, step: Step) -> list[list[Band]]:
    """Each number's bands. The first that holds an answer wins; an undefined key has none."""
    return [list(_bands(runs, step, index)) for index in range(len(step.numbers))]


def _bands(runs: Runs, step: Step, index: int) -> Iterator[Band]:
    def band(key: Key | None, verdict: Verdict, message: str) -> Iterator[Band]:
        if key and len(key.numbers) == len(step.numbers) and not key.numbers[index].undefined:
            if verdict is Verdict.CLOSE:
                yield from _close(key, index, message)
            else:
                credit = _CREDITS.get(verdict, 0.0)
                yield from (Band(*ends, verdict, message, credit) for ends in _fair(key, index))

    if step.numbers[index].undefined:
        return
    truth = runs.truth.key(step)
    yield from band(truth, Verdict.CORRECT, messages.CORRECT)
    for run in runs.other_sides_of_ties:
        yield from band(run.changed(step), Verdict.CORRECT, messages.OTHER_SIDE_OF_TIE)
    for slip, run in runs.slipped():
        for route in run.astray(step):
            if route.numbers[index : index + 1] != [step.numbers[index]]:
                made_at = runs.where_made(run, step)
                message = messages.slipped([slip], None if made_at is step else made_at)
                yield from band(route, Verdict.SLIP, message)
    yield from band(truth, Verdict.CLOSE, messages.close(step))
    for variant, run in runs.other_conventions:
        if (key := run.changed(step)) and key.numbers[index : index + 1] != [step.numbers[index]]:
            yield from band(key, Verdict.CONVENTION, messages.on_a_sheet(messages.other_convention(variant)))


def _fair(key: Key, index: int) -> Iterator[tuple[float, float]]:
    value = float(key.numbers[index])
    if key.step.shape is Shape.COUNT:
        yield value, value
        return
    low, high = key.ranges[index][0]
    three, half_place = rounded(value, FIGURES), last_place(value) / 2
    ends = (low, high, rounded(low, FIGURES), rounded(high, FIGURES), cut_off(value, FIGURES))
    low, high = min(*ends, three - half_place), max(*ends, three + half_place)
    reach = 0.499 * key.step.change or math.inf
    yield max(low, value - reach), min(high, value + reach)
    if not low <= (two := rounded(value, 2)) <= high and abs(two - value) < reach:
        yield two, two


def _close(key: Key, index: int, message: str) -> Iterator[Band]:
    """Of each rough range, the part that earns half marks and then the rest."""
    value = float(key.numbers[index])
    reach = abs(value) * HALF_MARKS_WITHIN
    for low, high in _rough(key, index):
        near = max(low, value - reach), min(high, value + reach)
        if near[0] <= near[1]:
            yield Band(*near, Verdict.CLOSE, message, 0.5)
        if near != (low, high):
            yield Band(low, high, Verdict.CLOSE, message)


def _rough(key: Key, index: int) -> Iterator[tuple[float, float]]:
    value = float(key.numbers[index])
    if key.step.shape is not Shape.COUNT:
        low, high = key.ranges[index][1]
        low, high = min(low, cut_off(value, 2)), max(high, cut_off(value, 2))
        yield low, high
        if not low <= (one := rounded(value, 1)) <= high:
            yield one, one
