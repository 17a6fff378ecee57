"""Giving each typed answer the first verdict that fits."""

import math
from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Any

from msgspec.structs import replace

from studyml.marking import messages
from studyml.marking.fit import Fit, Key, OwnKey, is_rounding
from studyml.marking.follow_through import by_each_route, carried_value, nearest_entries, to_two_places
from studyml.marking.reading import read
from studyml.marking.runs import Run, Runs, same_value
from studyml.marking.typed import Expected, Formula, Quantity, Reading, Typed, Unreadable, quantities
from studyml.marking.verdicts import HALF_MARKS_WITHIN, Mark, Verdict
from studyml.maths.arithmetic import same
from studyml.maths.decimals import FIGURES, rounded
from studyml.maths.expression import Num, history
from studyml.working.shapes import Shape
from studyml.working.steps import Slip, Step

_FURTHEST_EXPLAINED = 0.15
_EDGE = 0.02


class Script:
    """One student's answers, marked in the order of the working so that each can build on the last."""

    def __init__(self, runs: Runs) -> None:
        self._runs = runs
        self._earlier: dict[str, Fraction | float] = {}
        self._carried: dict[str, Any] = {}
        self._wrong: list[Step] = []
        self._correct: list[tuple[Step, Typed]] = []
        self._has_left_the_key = False
        self._own_run: Run | None = None

    def expected(self, step: Step, text: str = "") -> Expected:
        size: tuple[int, ...] = ()
        if step.shape is Shape.MATRIX:
            size = (len(step.value), len(step.value[0]))
        elif step.shape in (Shape.VECTOR, Shape.SEQUENCE):
            size = (len(step.value),)
        log_base = self._log_base(step) if "log" in text.casefold() else None
        return Expected(step.shape, size, step.options, log_base, self._earlier, step.defined)

    def read(self, step: Step, text: str) -> Reading:
        """Read an answer, and remember it for later expressions to use. Raises `Unreadable`."""
        reading = read(text, self.expected(step, text))
        if isinstance(reading.value, Quantity) and not math.isnan(reading.value.value):
            self._earlier[step.id] = self._earlier["ans"] = reading.value.value
        return reading

    def mark(self, step: Step, text: str) -> Mark:
        try:
            reading = self.read(step, text)
        except Unreadable as fault:
            return Mark(Verdict.UNREADABLE, str(fault))
        mark = self._verdict(step, reading)
        self._carry(step, reading.value, mark.verdict)
        return replace(mark, read_as=reading.echo)

    def _verdict(self, step: Step, reading: Reading) -> Mark:
        typed = reading.value
        key = self._runs.truth.key(step)
        assert key is not None
        fit = key.fit(typed)
        if fit is Fit.EXACT or (fit is Fit.FAIR and not self._could_be_a_slip(step, typed)):
            return Mark(Verdict.CORRECT, messages.CORRECT, 1)

        own = self._own_key(step, typed)
        own_fit = _fits(own, typed)
        if own and own_fit >= Fit.FAIR and self._wrong and not same_value(own.step, step):
            cause = self._cause(own)
            return Mark(Verdict.CARRIED, messages.carried(cause), 1, look_at=cause.id)
        if fit is Fit.FAIR:
            return _close(messages.AMBIGUOUS, key, typed)
        if own_fit >= Fit.FAIR:
            return Mark(Verdict.CORRECT, messages.CORRECT, 1)
        if any(_fits(run.changed(step), typed) >= Fit.FAIR for run in self._runs.other_sides_of_ties):
            return Mark(Verdict.CORRECT, messages.OTHER_SIDE_OF_TIE, 1)
        return self._diagnosis(key, reading, rough=key if fit else own if own_fit else None)

    def _diagnosis(self, key: Key, reading: Reading, rough: Key | None) -> Mark:
        """What went amiss in an answer that is not right. `rough` is the value that it is near, if any."""
        step, typed = key.step, reading.value
        if not step.numbers and any(_fits(run.key(step), typed) for run in self._runs.to_two_places):
            return _close(messages.close(step), key, typed)

        slips = self._matching_slips(step, typed)
        if rough and not (slips and _outweighs_close(slips[0][0], typed, key)):
            close = _close(messages.close(step), rough, typed)
            # Far from the key, a good match with another convention is the better explanation.
            other = [] if close.credit else self._matching_conventions(step, typed)
            return Mark(Verdict.CONVENTION, other[0][1], 0.5) if other and other[0][0] >= Fit.FAIR else close
        if not (slips and slips[0][0] >= Fit.FAIR) and (misread := _misread(key, reading)):
            return Mark(Verdict.CLOSE, misread, 0.5)
        conventions = self._matching_conventions(step, typed)
        if slips and not (conventions and conventions[0][0] >= Fit.FAIR > slips[0][0]):
            return self._slip_mark(step, slips)
        if conventions:
            return Mark(Verdict.CONVENTION, conventions[0][1], 0.5)
        return Mark(
            Verdict.WRONG, messages.wrong_entries(key.entry_fits(typed)) if step.numbers else messages.WRONG
        )

    def _carry(self, step: Step, typed: Typed, verdict: Verdict) -> None:
        """An accepted entry stands for the fuller value that it was rounded from."""
        key = self._runs.truth.key(step)
        if not verdict.accepted:
            self._wrong.append(step)
        if verdict is Verdict.CORRECT and _fits(key, typed) >= Fit.FAIR:
            self._correct.append((step, typed))
            # After a mistake, digits that fit the key as well still came from the student's own working.
            if self._has_left_the_key and _fits(own := self._own_key(step, typed), typed) >= Fit.FAIR:
                key = own
        else:
            self._has_left_the_key = True
            key = self._own_key(step, typed) if verdict.accepted else key
        right = verdict.accepted and _fits(key, typed) >= Fit.FAIR
        if (value := carried_value(key.step if key and right else step, typed, right)) is not None:
            self._carried[step.id] = value
            self._own_run = None

    def _own_key(self, step: Step, typed: Typed) -> Key | None:
        """What the student's own entries lead to, by the route that suits the answer best."""
        if not self._carried:
            return None
        self._own_run = self._own_run or self._runs.following(self._carried)
        if not (own := self._own_run.key(step)):
            return None
        routes = by_each_route(replace(own.step, change=0) if self._showed_update(own, typed) else own.step)
        if step.shape is Shape.VECTOR and routes[1:] and not step.up_to:
            routes.append(nearest_entries(routes, typed))
        return max((OwnKey(route, step) for route in routes), key=lambda key: key.fit(typed))

    def _showed_update(self, own: Key, typed: Typed) -> bool:
        """Whether the change was entered already, and the answer is the new value properly rounded."""
        if not (own.step.change and isinstance(typed, Quantity)):
            return False
        entered = (abs(float(value)) for value in self._carried.values() if isinstance(value, Num))
        is_rounded = same(typed.value, rounded(own.step.value.value, max(typed.figures or 0, FIGURES)))
        return is_rounded and any(math.isclose(size, own.step.change, rel_tol=1e-6) for size in entered)

    def _cause(self, own: Key) -> Step:
        """The first wrong entry that this step was built on."""
        used = {id(node) for node in history(own.numbers)}
        return next((step for step in self._wrong if id(self._carried.get(step.id)) in used), self._wrong[0])

    def _slipped(self, step: Step) -> Iterator[tuple[Slip, Run, Key]]:
        """Each slip's values: all those by the solution's own route, and then the less likely."""
        others = []
        for slip, run in self._runs.slipped():
            ways = [run.astray(step)]
            if ways[0] and self._wrong:
                ways.append(self._runs.following(self._carried, slip).astray(step))
            yield from ((slip, run, keys[0]) for keys in ways if keys)
            others += [(slip, run, key) for keys in ways for key in keys[1:]]
        yield from others

    def _ruled_out(self, slipped: Run) -> bool:
        """Whether an earlier entry is right where this slip would have shown."""
        earlier = ((slipped.astray(step), typed) for step, typed in self._correct)
        return any(keys and all(key.fit(typed) < Fit.FAIR for key in keys) for keys, typed in earlier)

    def _matching_slips(self, step: Step, typed: Typed) -> list[tuple[Fit, Slip, Run]]:
        """The slips that explain the answer best, if any does."""
        matches = []
        for slip, run, key in self._slipped(step):
            # Any wrong label would match some slip or other, so only a slip in the choice itself is named.
            if step.shape is Shape.LABEL and self._runs.where_made(run, step) is not step:
                continue
            if fit := _explains(key, typed):
                error = round(key.error(typed), 9) if key.numbers else 0.0
                matches.append(((-fit, error), (fit, slip, run)))
        best = min((rank for rank, _ in matches), default=None)
        return list({match[1].id: match for rank, match in matches if rank == best}.values())

    def _slip_mark(self, step: Step, slips: list[tuple[Fit, Slip, Run]]) -> Mark:
        _, slip, run = slips[0]
        made_at = self._runs.where_made(run, step)
        message = messages.slipped([match[1] for match in slips], None if made_at is step else made_at)
        return Mark(Verdict.SLIP, message, slip=slip, look_at=made_at.id)

    def _matching_conventions(self, step: Step, typed: Typed) -> list[tuple[Fit, str]]:
        fits = [
            (_explains(run.changed(step), typed), variant) for variant, run in self._runs.other_conventions
        ]
        best = sorted(fits, key=lambda match: -match[0])[:1]
        return [(fit, messages.other_convention(variant)) for fit, variant in best if fit]

    def _could_be_a_slip(self, step: Step, typed: Typed) -> bool:
        """Whether an answer that is brief, or at the edge of the tolerance, is a rounding of a slip too."""
        if isinstance(typed, Formula):
            return any(key.fit(typed) is Fit.EXACT for _, _, key in self._slipped(step))
        entries = quantities(typed)
        keys = [rounded(number.value, FIGURES) for number in step.numbers]
        doubtful = [
            i
            for i, (q, key) in enumerate(zip(entries, keys, strict=True))
            if not math.isclose(q.value, key, rel_tol=1e-9 if (q.figures or FIGURES) < FIGURES else _EDGE)
        ]
        if not doubtful:
            return False
        return any(
            key.fit(typed) >= Fit.FAIR
            and any(is_rounding(entries[i], float(key.numbers[i])) for i in doubtful)
            and any(rounded(key.numbers[i].value, FIGURES) != keys[i] for i in doubtful)
            and not self._ruled_out(run)
            for _, run, key in self._slipped(step)
        )

    def _log_base(self, step: Step) -> float | None:
        """The base of the nearest logarithm in the step's own working, or else in the problem's."""
        for steps in ([step], self._runs.truth.work.steps.values()):
            for node in reversed(history(number for each in steps for number in each.numbers)):
                if node.op in ("log", "ln"):
                    return float(node.args[1]) if node.op == "log" else None
        return None


def mark_all(runs: Runs, answers: Mapping[str, str]) -> dict[str, Mark]:
    script = Script(runs)
    marks = {
        id: script.mark(step, answers[id]) for id, step in runs.truth.work.steps.items() if id in answers
    }
    return {id: marks[id] for id in answers}


def _fits(key: Key | None, typed: Typed) -> Fit:
    return key.fit(typed) if key else Fit.NONE


def _explains(key: Key | None, typed: Typed) -> Fit:
    """A diagnosis allows for coarse working only if the answer looks coarse, and is fairly near."""
    if key is None:
        return Fit.NONE
    if len(key.numbers) == 1 and abs(float(key.numbers[0])) > 0.1 and key.error(typed) > _FURTHEST_EXPLAINED:
        return Fit.NONE
    fit = key.fit(typed)
    if fit is Fit.ROUGH:
        coarse = key.numbers and all(
            q.last_place and q.last_place >= Fraction(1, 1000) for q in quantities(typed)
        )
        return (
            fit
            if coarse and key.error(typed) <= (0.03 if _is_precise(typed) else _FURTHEST_EXPLAINED)
            else Fit.NONE
        )
    return fit


def _is_precise(typed: Typed) -> bool:
    return any(entry.figures is None or entry.figures >= FIGURES for entry in quantities(typed))


def _outweighs_close(slip_fit: Fit, typed: Typed, key: Key) -> bool:
    """A match with a slip stands if it has three figures, or is exact and no rounding of the key."""
    pairs = list(zip(quantities(typed), key.numbers, strict=False))
    if key.step.change and all((q.figures or math.inf) <= FIGURES < key.step.figures for q, _ in pairs):
        return False  # The update is too small for these figures to tell the slip from the key.
    if not key.numbers or (slip_fit >= Fit.FAIR and _is_precise(typed)):
        return True
    return slip_fit is Fit.EXACT and not all(_is_brief_form(q, n) for q, n in pairs)


def _is_brief_form(typed: Quantity, key: Num) -> bool:
    """The key rounded to one figure or cut off after two places, or the 0.00 that 1 − 1.00 leaves."""
    if not typed.value:
        return not key or typed.last_place == Fraction(1, 100)
    return any(same(typed.value, brief) for brief in (rounded(key.value, 1), to_two_places(key, 0).value))


def _close(message: str, key: Key, typed: Typed) -> Mark:
    near = not key.numbers or key.error(typed) <= HALF_MARKS_WITHIN
    return Mark(Verdict.CLOSE, message, 0.5 if near else 0)


def _misread(key: Key, reading: Reading) -> str | None:
    """The question to ask if the text is right when it is read another way."""
    typed = reading.value
    if not isinstance(typed, Quantity):
        return None
    if typed.other_reading and key.fit(typed.other_reading) >= Fit.FAIR:
        return messages.which_reading(reading.echo)
    if typed.last_place and key.step.shape is Shape.NUMBER and 0 < abs(key.step.value.value) <= 1:
        as_percentage = Quantity(typed.value / 100, typed.figures, typed.last_place / 100)
        if key.fit(as_percentage) >= Fit.FAIR:
            return messages.percentage(reading.echo)
    return None
