"""Drawing the problem that a student needs next. Support fades, and the level rises, with mastery."""

from random import Random

from studyml.errors import InputError
from studyml.problems.generate import generate
from studyml.problems.problem import Problem
from studyml.study.attempt import Attempt
from studyml.study.store import Store

_LEVEL_BY_MASTERY = ("easy", "exam", "exam", "exam", "hard", "hard")
_STEPWISE_BELOW = 2
_MOST_DRAWS = 30


def fresh_attempt(store: Store, kind: str, mastery: int, random: Random) -> Attempt:
    """At mastery 0, a worked example and then the steps; at 1, the steps; after that, the parts alone."""
    problem = drawn(kind, _LEVEL_BY_MASTERY[mastery], random)
    examples = (drawn(kind, "easy", random) for _ in range(0 if mastery else _MOST_DRAWS))
    example = next((other for other in examples if not problem.repeats(other)), None)
    return Attempt(store, problem, stepwise=mastery < _STEPWISE_BELOW, example=example)


def tempting(kind: str, slip_id: str, random: Random) -> Problem:
    """A problem in which making that slip changes a step that the student is asked for."""
    for level in ("exam", "hard", "easy") * (_MOST_DRAWS // 3):
        problem = drawn(kind, level, random)
        for slip, run in problem.runs.slipped():
            if slip.id == slip_id and any(run.changed(step) for step in problem.walkthrough):
                return problem
    raise InputError(f"No problem with that slip turned up. Try `studyml practice {kind}`.")


def drawn(kind: str, level: str, random: Random) -> Problem:
    return generate(kind, seed=random.getrandbits(32), level=level)
