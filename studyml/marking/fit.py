"""How well what was typed fits one step's value."""

import math
from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import cached_property
from typing import Any

from msgspec.structs import replace

from studyml.marking.follow_through import as_written, by_each_route
from studyml.marking.sensitivity import ONE_ROUNDING, Drift, drifts
from studyml.marking.typed import Formula, Quantity, Typed, quantities
from studyml.maths.arithmetic import same
from studyml.maths.decimals import FIGURES, cut_off, last_place, rounded
from studyml.working.deferred import made
from studyml.working.shapes import Shape
from studyml.working.steps import Step

Range = tuple[float, float]
NEAR_TIE = 0.005
"""Scores within this share of each other cannot be told apart on three figures."""


class Fit(IntEnum):
    NONE = 0
    ROUGH = 1
    """Too few digits, or coarse working."""
    FAIR = 2
    """Rounded properly, or reached by careful working."""
    EXACT = 3


class Key:
    """A step's value, with the tolerance that its own working earns."""

    def __init__(self, step: Step, truth: Step | None = None) -> None:
        """A student's own value can all but cancel, so the `truth` also says how much tolerance is sane."""
        self.step = step
        self._truth = truth
        self._sizes = [*step.numbers, *(truth.numbers if truth else ())]
        self.numbers = step.numbers

    @cached_property
    def drifts(self) -> list[Drift]:
        return drifts(self.numbers)

    @cached_property
    def ranges(self) -> list[tuple[Range, Range]]:
        from studyml.marking.replay import ranges

        size = max((abs(float(number)) for number in self._sizes if not number.undefined), default=0)
        return ranges(self.numbers, size)

    def fit(self, typed: Typed) -> Fit:
        if self.numbers:
            return min(self.entry_fits(typed))
        if isinstance(typed, Formula):
            return self._formula_fit(typed)
        if any(typed == unordered(self.step.shape, right) for right in (self.step.value, *self.step.tied)):
            return Fit.EXACT
        return Fit.ROUGH if typed in near_ties(self.step) else Fit.NONE

    def entry_fits(self, typed: Typed) -> list[Fit]:
        """The fit of each number, under the sign or scale that suits the student best."""
        entries = quantities(typed)
        if len(entries) != len(self.numbers):
            return [Fit.NONE]
        fits = ([self._entry_fit(i, entry) for i, entry in enumerate(form)] for form in self._forms(entries))
        return max(fits, key=min)

    def error(self, typed: Typed) -> float:
        """The largest relative error among the numbers."""
        return min(
            max(
                math.fabs(entry.value - key.value) / abs(float(key)) if key else float(entry.value != 0)
                for entry, key in zip(form, self.numbers, strict=False)
            )
            for form in self._forms(quantities(typed))
        )

    def _formula_fit(self, typed: Formula) -> Fit:
        from studyml.marking.formulas import linear_coefficients, same_formula

        if same_formula(typed.expression, made(self.step.value), self.step.up_to == "scale"):
            return Fit.EXACT
        if not self._by_coefficients:
            return Fit.NONE
        entries = tuple(map(Quantity, linear_coefficients(typed.expression, self.step.options)))
        return max(key.fit(entries) for key in self._by_coefficients)

    @cached_property
    def _by_coefficients(self) -> list["Key"]:
        """A boundary earns the tolerance of the working behind its coefficients."""
        if not (vector := _coefficients(self.step)):
            return []
        return [OwnKey(route, self._truth and _coefficients(self._truth)) for route in by_each_route(vector)]

    def _forms(self, entries: list[Quantity]) -> Iterator[list[Quantity]]:
        yield entries
        if self.step.up_to:
            yield [Quantity(-q.value, q.figures, q.last_place, q.slack) for q in entries]
        if self.step.up_to == "scale":
            # The entry that sets the scale passes its own error on to the others, so each has a turn.
            for key, entry in zip(self.numbers, entries, strict=False):
                if key and entry.value:
                    scaled = [q.value * key.value / entry.value for q in entries]
                    yield [Quantity(value, slack=last_place(value)) for value in scaled]

    def _entry_fit(self, index: int, typed: Quantity) -> Fit:
        key, value = float(self.numbers[index]), float(typed.value)
        if same(typed.value, self.numbers[index].value):
            return Fit.EXACT
        if self.step.shape is Shape.COUNT or math.isnan(key) or math.isnan(value):
            return Fit.NONE
        fit = self._rounding_fit(index, typed)
        if self.step.change and abs(value - key) >= self.step.change / 2:
            # The update does not show. Rounding excuses that, but not a precise answer that misses by more.
            misses = abs(value - key) > self.step.change + float(typed.last_place or 0)
            return Fit.NONE if misses and (typed.figures or 0) > FIGURES else min(fit, Fit.ROUGH)
        return fit

    def _rounding_fit(self, index: int, typed: Quantity) -> Fit:
        key, value = float(self.numbers[index]), float(typed.value)
        if value and is_rounding(typed, key):
            return Fit.FAIR
        # The replay costs NumPy's import, so it is kept for answers that the estimate leaves in doubt.
        moves = self.drifts[index]
        if value and abs(value - key) <= min(moves.careful / 3, ONE_ROUNDING * abs(key)):
            return Fit.FAIR
        if _overlap(_if_coarse(typed), (key - moves.utmost, key + moves.utmost)):
            careful, coarse = self.ranges[index]
            # Terms can cancel to 0 in one entry of a vector, but a lone 0 shows no working at all.
            if (value or self.numbers[1:]) and _overlap(_if_careful(typed), careful):
                return Fit.FAIR
            if any(_overlap(_if_coarse(typed), landed) for landed in (careful, coarse)):
                return Fit.ROUGH
        is_brief = typed.figures == 1 or typed.last_place == 1
        return Fit.ROUGH if value and is_brief and same(value, rounded(key, 1)) else Fit.NONE


class OwnKey(Key):
    """A value built on a student's entries, which they may have used in full or just as they wrote them."""

    def entry_fits(self, typed: Typed) -> list[Fit]:
        fits = super().entry_fits(typed)
        if min(fits) >= Fit.FAIR or not self._as_written:
            return fits
        return max(fits, self._as_written.entry_fits(typed), key=min)

    @cached_property
    def _as_written(self) -> Key | None:
        written = as_written(self.step)
        return Key(written, self._truth) if written else None


def is_rounding(typed: Quantity, key: float) -> bool:
    """The key rounded to two or more figures, or cut off after three or more."""
    value, figures = float(typed.value), min(typed.figures or 0, 12)
    if same(rounded(value, FIGURES), rounded(key, FIGURES)) and (
        figures != 2 or same(value, rounded(key, 3))
    ):
        return True
    # The zeros that end a whole number need not be significant.
    fewest = 2 if typed.last_place == 1 else max(figures, 2)
    if any(same(value, rounded(key, kept)) for kept in range(fewest, figures + 1)):
        return True
    return figures >= FIGURES and same(value, cut_off(key, figures))


def unordered(shape: Shape, value: Any) -> Any:
    """A step's labels in the form that the reader gives them."""
    if shape is Shape.PARTITION:
        return frozenset(frozenset(group) for group in value if group)
    return frozenset(value) if shape is Shape.SET else value


def near_ties(step: Step) -> Sequence[str]:
    """The losing options of a choice whose scores are within rounding of the winner's."""
    if not step.scores:
        return ()
    best = step.scores[step.value]
    return [
        name
        for name, score in step.scores.items()
        if score != best and math.isclose(score, best, rel_tol=NEAR_TIE) and not _both_whole(score, best)
    ]


def _coefficients(step: Step) -> Step | None:
    """A linear equation as a vector."""
    return replace(step, shape=Shape.VECTOR, value=step.coefficients) if step.coefficients else None


def _both_whole(*scores: Any) -> bool:
    return all(float(score).is_integer() for score in scores)


def _if_careful(typed: Quantity) -> Range:
    """What the student had before writing it down. One figure is taken to have dropped its zeros."""
    value = float(typed.value)
    place = last_place(value) if typed.figures == 1 or not value else float(typed.last_place or 0)
    return value - place / 2 - typed.slack, value + place / 2 + typed.slack


def _if_coarse(typed: Quantity) -> Range:
    """The same, if it may have been cut off. Zero is never a rounding of anything else."""
    value = float(typed.value)
    place = float(typed.last_place or 0) if value else 0.0
    if typed.figures == 1:
        place = min(place, 0.01)
    below, above = (place / 2, place * 0.999) if value > 0 else (place * 0.999, place / 2)
    return value - below - typed.slack, value + above + typed.slack


def _overlap(a: Range, b: Range) -> bool:
    edge = 1e-9 * max(map(abs, (*a, *b)))
    return a[0] <= b[1] + edge and b[0] <= a[1] + edge
