"""Deciding which step each of a list of typed answers is for."""

from collections.abc import Sequence

from studyml.errors import InputError
from studyml.marking.verdicts import Verdict
from studyml.problems.problem import Problem

_LONGEST_ID = 300
_BEST_FIRST = (Verdict.CORRECT, Verdict.CLOSE, Verdict.SLIP, Verdict.CONVENTION, Verdict.WRONG)


def in_order(problem: Problem, texts: Sequence[str]) -> dict[str, str]:
    """ID=ANSWER is for that step. The other answers go to the remaining parts, in order."""
    named = [_named(problem, text) for text in texts]
    ids = [id for id, _ in named if id]
    if len(set(ids)) < len(ids):
        raise InputError("Two of the answers are for the same step. Give each step once.")
    free = [part.id for part in problem.parts if part.id not in ids]
    if len(named) - len(ids) > len(free):
        parts = ", ".join(part.id for part in problem.parts)
        raise InputError(
            f"There are more answers than parts ({parts}). Put quotes round an answer with spaces."
        )
    remaining = iter(free)
    return {id or next(remaining): answer for id, answer in named}


def best_guess(problem: Problem, texts: Sequence[str]) -> dict[str, str]:
    """For a student who has not seen the parts: a lone answer is for the last one that it fits best."""
    if len(texts) != 1 or _named(problem, texts[0])[0]:
        return in_order(problem, texts)

    def rank(id: str) -> int:
        verdict = problem.check({id: texts[0]})[id].verdict
        return _BEST_FIRST.index(verdict) if verdict in _BEST_FIRST else len(_BEST_FIRST)

    return {min((part.id for part in reversed(problem.parts)), key=rank): texts[0]}


def _named(problem: Problem, text: str) -> tuple[str, str]:
    """A known id before an equals sign selects that step. An id can itself hold one, from a user's label."""
    for position, character in enumerate(text[:_LONGEST_ID]):
        if character == "=" and (step := problem.find(text[:position])):
            return step.id, text[position + 1 :]
    return "", text
