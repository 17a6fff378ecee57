"""Sharing a numerical question's marks between its answers and the working behind them."""

from collections.abc import Mapping
from math import floor

from studyml.marking.verdicts import Mark, Verdict
from studyml.problems.problem import Problem


def awarded(problem: Problem, marks: Mapping[str, Mark]) -> dict[str, float]:
    """The marks that each part earns, in halves, given the verdicts on whatever was typed.

    A correct part earns them all. Otherwise they are spread evenly over the part and the steps since the
    part before: one that follows through loses only the wrong steps, and a wrong one keeps the right steps.
    """
    earned = {}
    working: list[Mark | None] = []
    for step in problem.walkthrough:
        working.append(marks.get(step.id))
        if step in problem.parts:
            earned[step.id] = floor(2 * problem.marks(step) * _share(working)) / 2
            working = []
    return earned


def _share(working: list[Mark | None]) -> float:
    part = working[-1]
    if part and part.verdict is Verdict.CARRIED:
        return sum(mark.credit if mark else 1 for mark in working) / len(working)
    return max(part.credit if part else 0, sum(mark.credit for mark in working if mark) / len(working))
