"""One problem of every kind, and the sheet that sets them."""

from functools import cache

from studyml.problems.generate import generate
from studyml.problems.registry import kind_ids
from studyml.publish.sheets.sheet import Sheet, problem_question


@cache
def problems():
    return [generate(kind, seed=5) for kind in kind_ids()]


@cache
def sheet():
    questions = [problem_question(problem, "solutions", entries=True) for problem in problems()]
    return Sheet("Every kind", questions, key="solutions")


def entries_as_typed(part):
    """The numbers of a part's key, as a student would type them."""
    return part.display.translate(str.maketrans("", "", "()[],")).split()


def group_numbers(part):
    """For each of a partition's options, the position of its group in the key, counting from 1, or 0."""
    numbers = {member: number for number, group in enumerate(part.value, 1) for member in group}
    return [numbers.get(option, 0) for option in part.options]
