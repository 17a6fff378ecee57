"""Choosing a worksheet's questions, and drawing each variant's numbers."""

from collections.abc import Mapping, Sequence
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

    def theory(self, variant: int, key: KeyStyle) -> list[Question]:
        """Variants count from 1."""
        if not self.cards:
            return []
        from studyml.publish.sheets.theory import card_question

        return [card_question(card, key, f"{self.seed} {variant}") for card in self.cards]

    def problems(
        self, variant: int, key: KeyStyle, entries: bool, kinds: Sequence[str]
    ) -> dict[int, Question]:
        """Those of these kinds, by their places in the plan. Each is worth the same marks in all variants."""
        questions = {}
        for kind in dict.fromkeys(kinds):
            first = _first_variant(self, kind)
            for at, problem in (first if variant == 1 else _drawn(self, kind, variant, first)).items():
                questions[at] = problem_question(problem, key, entries=entries, total=first[at].total_marks)
        return questions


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
def _first_variant(plan: Plan, kind: str) -> dict[int, Problem]:
    return _drawn(plan, kind, 1, {})


def _drawn(plan: Plan, kind: str, variant: int, first: Mapping[int, Problem]) -> dict[int, Problem]:
    """As far as the kind allows, no problem is set twice and each has a mark for every part."""
    problems: dict[int, Problem] = {}
    for at in (at for at, planned in enumerate(plan.kinds) if planned == kind):
        dice = Dice(f"worksheet {plan.seed} variant {variant} question {at}")
        for _ in range(_MOST_REDRAWS):
            problem = generate(kind, seed=dice.integer(0, 2**40), level=plan.level)
            is_new = not any(map(problem.repeats, (*first.values(), *problems.values())))
            if is_new and (not first or len(problem.parts) <= first[at].total_marks):
                break
        problems[at] = problem
    return problems
