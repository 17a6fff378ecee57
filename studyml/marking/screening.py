"""Deciding whether a random draw can be marked fairly."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import TypeAlias

from studyml.marking.fit import near_ties
from studyml.marking.runs import Runs
from studyml.marking.sensitivity import Drift, drifts
from studyml.maths.decimals import last_place, rounded
from studyml.maths.expression import Num
from studyml.working.shapes import Shape
from studyml.working.steps import Slip, Step

Moves: TypeAlias = Mapping[int, Drift]
"""How far rounding moves each number, by its `id`."""

_WIDEST_TOLERANCE = 0.025
_TELLING_GAP = 0.03

_draws_spoilt: Counter[Slip] = Counter()
"""Trying first the slips that most often spoil a draw rejects it sooner."""


def objection(runs: Runs, parts: Sequence[Step], choosy: bool = True) -> str | None:
    """Why the draw should be thrown away, if it should.

    A chance tie, or a slip that would be credited, always counts. Being `choosy` also rules out answers that
    rounding blurs, and slips that do not show or could be taken for something else.
    """
    work = runs.truth.work
    if work.chance_ties or any(
        near_ties(step) for step in work.steps.values() if not step.quiet or step in parts
    ):
        return "a tie"
    keys = [part for part in parts if part.numbers and part.shape is not Shape.COUNT]
    leads = [lead for part in parts if choosy and (lead := _narrowest_lead(part)) is not None]
    numbers = [*leads, *(number for key in keys for number in key.numbers)]
    moves = dict(zip(map(id, numbers), drifts(numbers), strict=True))
    # Working to two places could hand a choice to the runner-up.
    could_swing = any(abs(float(lead)) < moves[id(lead)].two_place for lead in leads)
    if could_swing or (choosy and any(_is_blurred(key, moves) for key in keys)):
        return "an answer that rounding blurs"
    gaps = {key: [_gap(key, number, moves[id(number)], choosy) for number in key.numbers] for key in keys}
    slipped: dict[Step, list[Step]] = {key: [] for key in keys}
    for slip in sorted(work.slips.values(), key=lambda slip: -_draws_spoilt[slip]):
        changed = runs.changed_by(slip, keys)
        if choosy and not changed:
            _draws_spoilt[slip] += 1
            return f"the slip {slip.id} changes nothing"
        for key in keys:
            if (wrong := changed.get(key)) and len(wrong.numbers) == len(key.numbers):
                if not _stands_apart(wrong, key, gaps[key]):
                    _draws_spoilt[slip] += 1
                    return f"the slip {slip.id} is too near the key of {key.id}"
                slipped[key].append(wrong)
    if choosy and any(_confusable(a, b) for wrong in slipped.values() for a, b in combinations(wrong, 2)):
        return "two slips are too near each other"
    return None


def _is_blurred(key: Step, moves: Moves) -> bool:
    """A small entry of a vector may blur: the vector is right only if its largest entries are."""
    size = max(abs(float(number)) for number in key.numbers)
    return size > 0 and any(moves[id(number)].careful > _WIDEST_TOLERANCE * size for number in key.numbers)


def _narrowest_lead(choice: Step) -> Num | None:
    leads = [choice.scores[choice.value] - score for score in choice.scores.values()]
    return min((lead for lead in leads if lead != 0), key=lambda lead: abs(float(lead)), default=None)


def _stands_apart(wrong: Step, key: Step, gaps: Sequence[float]) -> bool:
    return all(
        any(
            slipped.undefined != right.undefined or abs(sign * float(slipped) - float(right)) > gap
            for slipped, right, gap in zip(wrong.numbers, key.numbers, gaps, strict=True)
        )
        for sign in ((1, -1) if key.up_to else (1,))
    )


def _gap(key: Step, right: Num, moves: Drift, choosy: bool) -> float:
    """How far from one of a key's numbers a slip must land, not to be taken for it."""
    if right.undefined:
        return math.inf
    value, place = float(right), last_place(right.value)
    needed = max(2.5 * moves.careful + 2 * place, abs(rounded(value, 2) - value) + place)
    if choosy:
        # Nobody works a key of 0.01 to two places.
        coarse = moves.two_place if moves.two_place < 0.25 * abs(value) else 0
        needed = max(needed, coarse + moves.careful, _TELLING_GAP * abs(value))
    return min(needed, 0.9 * key.change or needed)


def _confusable(a: Step, b: Step) -> bool:
    """Slips with the very same value are named together, so only a near miss confuses."""
    pairs = list(zip(a.numbers, b.numbers, strict=True))
    near = all(abs(float(x) - float(y)) <= 0.01 * abs(float(x)) for x, y in pairs)
    return near and any(x != y for x, y in pairs)
