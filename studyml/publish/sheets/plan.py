"""Choosing a worksheet's questions, and drawing each variant's numbers."""

from collections.abc import Sequence
from functools import cache
from itertools import cycle
from pathlib import Path

from msgspec import Struct

from studyml.cards.card import Card
from studyml.errors import InputError
from studyml.problems import registry
from studyml.problems.dice import Dice
from studyml.problems.generate import generate
from studyml.problems.problem import Problem
from studyml.publish.sheets.sheet import KeyStyle, Question, problem_question
from studyml.topics import TOPICS

_USUAL_COUNT = 5
_MOST_REDRAWS = 20


class Plan(Struct, frozen=True):
    """What all the variants of a worksheet share."""

    kinds: tuple[str, ...]
    cards: tuple[Card, ...]
    level: str
    seed: int

    def questions(self, variant: int, key: KeyStyle, entries: bool) -> list[Question]:
        """Variants count from 1. Each question is worth the same marks in all of them."""
        first = _first_variant(self)
        problems = first if variant == 1 else _drawn(self, variant, first)
        questions = [
            problem_question(problem, key, entries=entries, total=_total(model))
            for problem, model in zip(problems, first, strict=True)
        ]
        if not self.cards:
            return questions
        from studyml.publish.sheets.theory import card_question

        return [*(card_question(card, key, f"{self.seed} {variant}") for card in self.cards), *questions]


def make_plan(
    names: Sequence[str], count: int | None, theory: int, level: str, seed: int, deck: Path | None = None
) -> Plan:
    """Take a kind from each name in turn, and repeat none until that name's others have been used."""
    dice = Dice(f"worksheet {seed}")
    groups = [registry.select([name]) for name in names] or [registry.kind_ids()]
    turns = cycle([cycle(dice.shuffled(group)) for group in dice.shuffled(groups) if group])
    if count is None:
        count = 0 if theory and not any(groups) else max(_USUAL_COUNT, len(names))
    if count and not any(groups):
        raise InputError(
            "These topics have cards but no problems. Use --theory 5 without -n, or add a topic."
        )
    if not count and not theory:
        raise InputError("The sheet would be empty. Raise -n or --theory.")
    order = list(TOPICS)
    kinds = sorted((next(next(turns)) for _ in range(count)), key=lambda k: (order.index(_topic(k)), k))
    if not theory:
        return Plan(tuple(kinds), (), level, seed)
    from studyml.publish.sheets.theory import chosen_cards

    topics = set() if deck or not names else _topics(names, groups)
    return Plan(tuple(kinds), tuple(chosen_cards(theory, topics, deck, dice)), level, seed)


def _topic(kind: str) -> str:
    return registry.load(kind).topic


def _topics(names: Sequence[str], groups: list[list[str]]) -> set[str]:
    named = TOPICS.keys() & map(registry.normalised, names)
    return named | {_topic(kind) for group in groups for kind in group}


@cache
def _first_variant(plan: Plan) -> list[Problem]:
    return _drawn(plan, 1, [])


@cache
def _total(problem: Problem) -> int:
    return sum(map(problem.marks, problem.parts))


def _drawn(plan: Plan, variant: int, first: Sequence[Problem]) -> list[Problem]:
    """As far as the kinds allow, no problem is set twice and each has a mark for every part."""
    problems = []
    seen = {repr(problem.options()) for problem in first}
    for at, kind in enumerate(plan.kinds):
        dice = Dice(f"worksheet {plan.seed} variant {variant} question {at}")
        for _ in range(_MOST_REDRAWS):
            problem = generate(kind, seed=dice.integer(0, 2**40), level=plan.level)
            inputs = repr(problem.options())
            if inputs not in seen and (not first or len(problem.parts) <= _total(first[at])):
                break
        seen.add(inputs)
        problems.append(problem)
    return problems
