"""Sharing a numerical question's marks between its answers and the working behind them."""

from collections.abc import Mapping, Sequence
from math import floor

from studyml.marking.verdicts import Mark, Verdict
from studyml.maths.expression import history
from studyml.problems.problem import Problem
from studyml.working.steps import Step


def awarded(problem: Problem, marks: Mapping[str, Mark]) -> dict[str, float]:
    """The marks that each part earns, in halves, given the verdicts on whatever was typed.

    A correct part earns them all. Otherwise they are spread evenly over the part and the steps behind it:
    one that follows through loses only the wrong steps, and a wrong one keeps the right steps. A step counts
    towards one such part at most, so no mistake is paid for twice.
    """
    earned: dict[str, float] = {}
    unspent: list[Step] = []
    for step in problem.walkthrough:
        mark = marks.get(step.id)
        if step not in problem.parts:
            unspent.append(step)
        elif mark and mark.verdict is Verdict.CORRECT:
            earned[step.id] = problem.marks(step)
        else:
            working = _behind(step, unspent)
            unspent = [other for other in unspent if other not in working]
            share = _share(mark, [marks.get(other.id) for other in working])
            earned[step.id] = floor(2 * problem.marks(step) * share) / 2
    return earned


def _behind(part: Step, earlier: Sequence[Step]) -> list[Step]:
    """The steps that a part is computed from. A choice leaves no such trace, so it is taken to be one."""
    sources = [*part.numbers, *part.scores.values()]
    used = {id(node) for node in history(sources)}
    return [
        step
        for step in earlier
        if not (sources and step.numbers) or any(id(number) in used for number in step.numbers)
    ]


def _share(part: Mark | None, working: Sequence[Mark | None]) -> float:
    credit = part.credit if part else 0
    # An answer that follows through vouches for the steps that were not written down.
    unwritten = 1 if part and part.verdict is Verdict.CARRIED else 0
    share = (credit + sum(mark.credit if mark else unwritten for mark in working)) / (1 + len(working))
    return share if unwritten else max(credit, share)
