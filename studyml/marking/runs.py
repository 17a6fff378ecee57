"""Running one algorithm again and again: as it should go, with a slip, or under another convention."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any, TypeAlias

from msgspec import Struct

from studyml.marking.fit import Key, unordered
from studyml.maths.expression import history
from studyml.working.steps import Slip, Step
from studyml.working.work import Work

Algorithm: TypeAlias = Callable[[Work], object]

_MOST_TIE_RUNS = 8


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

    def key(self, step: Step) -> Key | None:
        """This run's version of a step of the true run, if it got that far."""
        twin = self.work.steps.get(step.id)
        if twin is None or twin.shape is not step.shape:
            return None
        return self._keys.get(step.id) or self._keys.setdefault(step.id, Key(twin))

    def changed(self, step: Step) -> Key | None:
        """The same, but only if its value is not the true one."""
        key = self.key(step)
        return None if key is None or same_value(key.step, step) else key


class Runs:
    def __init__(self, algorithm: Algorithm, variants: Callable[[], Sequence[Variant]]) -> None:
        self._algorithm = algorithm
        self._variants = variants
        self._slipped: dict[str, Run] = {}
        self.truth = Run(Work())
        algorithm(self.truth.work)

    def following(self, answers: Mapping[str, Any], slip: Slip | None = None) -> Run:
        return _as_far_as_it_goes(self._algorithm, Work(slip, answers))

    def slipped(self) -> Iterator[tuple[Slip, Run]]:
        for slip in self.truth.work.slips.values():
            if slip.id not in self._slipped:
                self._slipped[slip.id] = self.following({}, slip)
            yield slip, self._slipped[slip.id]

    @cached_property
    def other_sides_of_ties(self) -> list[Run]:
        sides = [{step.id: side} for step in self.truth.work.steps.values() for side in step.tied]
        return [self.following(side) for side in sides[:_MOST_TIE_RUNS]]

    @cached_property
    def other_conventions(self) -> list[tuple[Variant, Run]]:
        return [(variant, _as_far_as_it_goes(variant.algorithm, Work())) for variant in self._variants()]

    def where_made(self, run: Run, seen_at: Step) -> Step:
        """The first step that a slip changes on its way to the step where it was seen."""
        changed = [step for step in self.truth.work.steps.values() if run.changed(step)]
        used = {id(node) for node in history(seen_at.numbers)}
        on_the_way = (step for step in changed if not step.numbers or not used or id(step.numbers[0]) in used)
        return next(on_the_way, seen_at)


def same_value(a: Step, b: Step) -> bool:
    return bool(unordered(a.shape, a.value) == unordered(b.shape, b.value))


def _as_far_as_it_goes(algorithm: Algorithm, work: Work) -> Run:
    """A mistake can leave the algorithm's domain (the logarithm of −0.2, an empty cluster). Stop there."""
    with suppress(ArithmeticError, ValueError, LookupError):
        algorithm(work)
    return Run(work)
