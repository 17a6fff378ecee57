"""Running one algorithm again and again: as it should go, with a slip, or under another convention."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property, partial
from itertools import islice
from typing import Any, TypeAlias

from msgspec import Struct

from studyml.marking.fit import Key, unordered
from studyml.marking.follow_through import by_each_route, in_two_places
from studyml.marking.sensitivity import FURTHEST_CREDITED
from studyml.maths.expression import history
from studyml.working.steps import Slip, Step, Tabulation
from studyml.working.work import Work

Algorithm: TypeAlias = Callable[[Work], object]

_MOST_TIE_RUNS = 8
_MOST_LARGE_TIE_RUNS = 1
_LONGEST_DIAGNOSED = 5000
"""Values and table rows in the full working."""


class _Enough(Exception):
    """The rest of a run is not needed."""


class Variant(Struct, frozen=True):
    """The same problem under another convention."""

    stated: str
    other: str
    switch: str
    algorithm: Algorithm


class Run:
    def __init__(self, work: Work) -> None:
        self.work = work
        self._keys: dict[str, Key] = {}
        self._routes: dict[str, list[Key]] = {}

    def key(self, step: Step) -> Key | None:
        """This run's version of a step of the true run, if it got that far."""
        twin = self.work.steps.get(step.id)
        if twin is None or twin.shape is not step.shape:
            return None
        return self._keys.get(step.id) or self._keys.setdefault(step.id, Key(twin, step))

    def changed(self, step: Step) -> Key | None:
        """The same, but only if its value is not the true one."""
        key = self.key(step)
        return None if key is None or same_value(key.step, step) else key

    def astray(self, step: Step) -> list[Key]:
        """A changed value by each route. Draws are screened on the first, so the others must stand apart."""
        if step.id not in self._routes:
            routes = by_each_route(key.step) if (key := self.changed(step)) else []
            apart = [*routes[:1], *(route for route in routes[1:] if _is_far(route, step))]
            self._routes[step.id] = [Key(route, step) for route in apart]
        return self._routes[step.id]


class Runs:
    def __init__(self, algorithm: Algorithm, variants: Callable[[], Sequence[Variant]]) -> None:
        self._algorithm = algorithm
        self._variants = variants
        self._slipped: dict[str, Run] = {}
        self.truth = Run(Work())
        algorithm(self.truth.work)

    def following(self, answers: Mapping[str, Any], slip: Slip | None = None) -> Run:
        return _as_far_as_it_goes(self._algorithm, Work(slip, lambda step: answers.get(step.id, step.value)))

    def slipped(self) -> Iterator[tuple[Slip, Run]]:
        for slip in self.truth.work.slips.values() if self._by_hand else ():
            if slip.id not in self._slipped:
                self._slipped[slip.id] = self.following({}, slip)
            yield slip, self._slipped[slip.id]

    def changed_by(self, slip: Slip, wanted: Collection[Step]) -> dict[Step, Step]:
        """True steps with their slipped twins: the first that the slip changes, and any of those `wanted`.

        The run ends as soon as these are known.
        """
        truth, waiting = self.truth.work.steps, set(wanted)
        changed: dict[Step, Step] = {}

        def compare(twin: Step) -> Any:
            step = truth.get(twin.id)
            if step and (step in waiting or not changed):
                waiting.discard(step)
                if twin.shape is step.shape and not same_value(twin, step):
                    changed[step] = twin
                if changed and not waiting:
                    raise _Enough
            return twin.value

        with suppress(_Enough):
            _as_far_as_it_goes(self._algorithm, Work(slip, compare))
        return changed

    @property
    def other_sides_of_ties(self) -> Iterable[Run]:
        return self._kept_ties if self._by_hand else self._ties(_MOST_LARGE_TIE_RUNS)

    @cached_property
    def to_two_places(self) -> list[Run]:
        """The choices of a student who rounds every step to two decimals, and of one who cuts it off."""
        habits = [partial(in_two_places, offset=offset) for offset in (0.5, 0)] if self._by_hand else []
        # Some go on from what they wrote; others keep the fuller value on the calculator.
        written = [
            {step.id: habit(step) for step in self.truth.work.steps.values() if step.numbers}
            for habit in habits
        ]
        chained = [_as_far_as_it_goes(self._algorithm, Work(answer=habit)) for habit in habits]
        return [*chained, *map(self.following, written)]

    @cached_property
    def other_conventions(self) -> list[tuple[Variant, Run]]:
        variants = self._variants() if self._by_hand else ()
        return [(variant, _as_far_as_it_goes(variant.algorithm, Work())) for variant in variants]

    @cached_property
    def _kept_ties(self) -> list[Run]:
        return list(self._ties(_MOST_TIE_RUNS))

    def _ties(self, most: int) -> Iterator[Run]:
        sides = ({step.id: side} for step in self.truth.work.steps.values() for side in step.tied)
        return map(self.following, islice(sides, most))

    @cached_property
    def _by_hand(self) -> bool:
        """Whether the working is short enough to be run again for every diagnosis."""
        work = self.truth.work
        values = sum(max(len(step.numbers), len(step.options), 1) for step in work.steps.values())
        rows = sum(len(entry.rows) for entry in work.entries if isinstance(entry, Tabulation))
        return values + rows <= _LONGEST_DIAGNOSED

    def where_made(self, run: Run, seen_at: Step) -> Step:
        """The first step that a slip changes on its way to the step where it was seen."""
        changed = [step for step in self.truth.work.steps.values() if run.changed(step)]
        used = {id(node) for node in history(seen_at.numbers)}
        on_the_way = (step for step in changed if not step.numbers or not used or id(step.numbers[0]) in used)
        return next(on_the_way, seen_at)


def same_value(a: Step, b: Step) -> bool:
    return bool(unordered(a.shape, a.value) == unordered(b.shape, b.value))


def _is_far(step: Step, truth: Step) -> bool:
    size = max(abs(float(number)) for number in truth.numbers)
    gaps = (abs(float(a) - float(b)) for a, b in zip(step.numbers, truth.numbers, strict=False))
    return any(gap > FURTHEST_CREDITED * size for gap in gaps)


def _as_far_as_it_goes(algorithm: Algorithm, work: Work) -> Run:
    """A mistake can leave the algorithm's domain (the logarithm of −0.2, an empty cluster). Stop there."""
    with suppress(ArithmeticError, ValueError, LookupError):
        algorithm(work)
    return Run(work)
