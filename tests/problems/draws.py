"""Random problems for the oracle tests."""

from dataclasses import replace
from itertools import count, cycle, islice

from studyml.problems.dice import Dice, Redraw
from studyml.problems.inputs import conventions_of
from studyml.problems.kind import Draw, Level
from studyml.problems.problem import Problem
from studyml.problems.registry import load


def problems(kind_id, number=200):
    """Draws at every level; every other one has its conventions set at random.

    They are not screened, which keeps this quick, but those with a chance tie are passed over.
    """
    return islice((p for p in _draws(load(kind_id)) if not p.work.chance_ties), number)


def values(problem):
    """Every step's value, as JSON holds it."""
    return {step.id: step.data for step in problem.steps}


def verdict(problem, id, answer):
    return problem.check({id: answer})[id].verdict


def slip(problem, id, answer):
    """The id of the slip that the answer is put down to, or else its verdict."""
    mark = problem.check({id: answer})[id]
    return mark.slip.id if mark.slip else mark.verdict


def _draws(kind):
    for index, level in zip(count(), cycle(Level)):
        dice = Dice(f"oracle {index}")
        try:
            draw = kind.draw(dice, level)
            switched = {
                f.name: dice.choice(list(f.option.sentences)) for f in conventions_of(kind) if index % 2
            }
            yield Problem(Draw(replace(draw.inputs, **switched), draw.story, draw.parts), level)
        except Redraw:
            continue
