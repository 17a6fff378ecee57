"""Deciding whether a random draw can be marked fairly."""

from collections.abc import Sequence
from itertools import combinations

from studyml.marking.fit import Key, near_ties
from studyml.marking.runs import Runs
from studyml.marking.sensitivity import drift
from studyml.maths.decimals import last_place, rounded
from studyml.working.shapes import Shape
from studyml.working.steps import Step

_WIDEST_TOLERANCE = 0.025
_TELLING_GAP = 0.03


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
    keys = [key for part in parts if (key := runs.truth.key(part)) and part.numbers]
    keys = [key for key in keys if key.step.shape is not Shape.COUNT]
    if choosy and (any(map(_is_blurred, keys)) or any(map(_could_swing, parts))):
        return "an answer that rounding blurs"
    slipped: dict[str, list[Key]] = {key.step.id: [] for key in keys}
    for slip, run in runs.slipped():
        if choosy and not any(map(run.changed, work.steps.values())):
            return f"the slip {slip.id} changes nothing"
        for key in keys:
            if (wrong := run.changed(key.step)) and len(wrong.numbers) == len(key.numbers):
                if not _stands_apart(wrong, key, choosy):
                    return f"the slip {slip.id} is too near the key of {key.step.id}"
                slipped[key.step.id].append(wrong)
    if choosy and any(_confusable(a, b) for wrong in slipped.values() for a, b in combinations(wrong, 2)):
        return "two slips are too near each other"
    return None


def _is_blurred(key: Key) -> bool:
    """A small entry of a vector may blur: the vector is right only if its largest entries are."""
    size = max(abs(float(number)) for number in key.numbers)
    return size > 0 and any(moves.careful > _WIDEST_TOLERANCE * size for moves in key.drifts)


def _could_swing(choice: Step) -> bool:
    """Whether working to two places could hand a choice to the runner-up."""
    leads = [choice.scores[choice.value] - score for score in choice.scores.values()]
    lead = min((lead for lead in leads if lead != 0), key=lambda lead: abs(float(lead)), default=None)
    return lead is not None and abs(float(lead)) < drift(lead).two_place


def _stands_apart(wrong: Key, key: Key, choosy: bool) -> bool:
    for sign in (1, -1) if key.step.up_to else (1,):
        gaps = []
        for slipped, right, moves in zip(wrong.numbers, key.numbers, key.drifts, strict=True):
            needed = 2.5 * moves.careful + 2 * last_place(0 if right.undefined else right.value)
            if choosy:
                # Nobody works a key of 0.01 to two places.
                coarse = moves.two_place if moves.two_place < 0.25 * abs(float(right)) else 0
                needed = max(needed, coarse + moves.careful, _TELLING_GAP * abs(float(right)))
            if not right.undefined:
                needed = max(needed, abs(rounded(right.value, 2) - float(right)) + last_place(right.value))
            needed = min(needed, 0.9 * key.step.change or needed)
            gaps.append(
                slipped.undefined != right.undefined or abs(sign * float(slipped) - float(right)) > needed
            )
        if not any(gaps):
            return False
    return True


def _confusable(a: Key, b: Key) -> bool:
    """Slips with the very same value are named together, so only a near miss confuses."""
    pairs = list(zip(a.numbers, b.numbers, strict=True))
    near = all(abs(float(x) - float(y)) <= 0.01 * abs(float(x)) for x, y in pairs)
    return near and any(x != y for x, y in pairs)
