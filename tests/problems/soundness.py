"""What must hold of every random problem. The suite checks a few of each kind, and a benchmark thousands."""

import json
import math

from studyml.problems.generate import from_code


def check_sound(problem):
    assert problem.parts, f"{problem.code} asks nothing"
    assert not problem.work.chance_ties, problem.code
    assert not any(math.isnan(number) for part in problem.parts for number in part.numbers), problem.code
    json.dumps([step.data for step in problem.steps], allow_nan=False)
    marks = problem.check({part.id: part.display for part in problem.parts})
    assert all(mark.verdict == "correct" for mark in marks.values()), (problem.code, marks)
    assert from_code(problem.code.lower()).options() == problem.options(), problem.code


def credited_slips(problem):
    """The slips whose wrong answer to a part, typed to three figures, is marked correct."""
    return [
        (problem.code, slip.id, part.id)
        for slip, run in problem.runs.slipped()
        for part in problem.parts
        if (wrong := run.changed(part))
        and problem.check({part.id: wrong.step.display})[part.id].verdict == "correct"
    ]
