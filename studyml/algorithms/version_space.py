"""Concept learning with conjunctions: Find-S, and candidate elimination."""

import itertools
import math
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import TypeAlias

from msgspec import Struct

from studyml.errors import InputError
from studyml.labels import Label
from studyml.working.figures import Network
from studyml.working.steps import Cell, Slip
from studyml.working.work import Work

Hypothesis: TypeAlias = frozenset[tuple[int, str]]
"""The value that it requires at each position. An instance is one too, so h covers x, or is at least as
general as x, exactly when h ⊆ x."""

ANYTHING: Hypothesis = frozenset()
MOST_IN_G = 1000

NEGATIVES_GENERALISE = Slip(
    "negatives-generalise",
    "a specific hypothesis widened by negative examples too",
    "Only positive examples generalise it. It should go on rejecting the negative ones.",
)
NOT_CHECKED_AGAINST_S = Slip(
    "not-checked-against-s",
    "specialisations that were not checked against S",
    "Keep only those that are at least as general as S: the others reject an earlier positive example.",
)
G_NOT_PRUNED = Slip(
    "g-not-pruned",
    "a G that positive examples left alone",
    "A positive example also removes each member of G that fails to cover it.",
)
NOT_MAXIMAL = Slip(
    "not-maximal",
    "a G that keeps a hypothesis less general than another member",
    "G holds only the most general hypotheses, so drop any that another member includes.",
)
BOUNDARIES_ONLY = Slip(
    "boundaries-only",
    "a count of the boundaries alone",
    "The version space also has every hypothesis between S and a member of G.",
)

_MOST_OFFERED = 1000
_ALWAYS_RECORDED = 30
_MOST_COUNTED_CONSTRAINTS = 12
_MOST_DRAWN = 12


class Example(Struct, frozen=True):
    name: str
    instance: Hypothesis
    positive: bool


class Space:
    """The conjunctions over some attributes, and how they are written."""

    def __init__(self, domains: Mapping[str, Sequence[str]]) -> None:
        self.domains = list(domains.values())
        self.nothing: Hypothesis = frozenset(enumerate("∅" * len(domains)))

    def entries(self, hypothesis: Hypothesis) -> list[str]:
        required = dict(hypothesis)
        return [required.get(position, "?") for position in range(len(self.domains))]

    def written(self, hypothesis: Hypothesis) -> Label:
        return _bracketed(self.entries(hypothesis))

    @cached_property
    def symbols(self) -> list[Label]:
        return list(map(Label, dict.fromkeys([*itertools.chain(*self.domains), "?", "∅"])))

    @cached_property
    def offered(self) -> dict[str, Sequence[str]]:
        """The hypotheses that an answer may name: all of them, or in a large space the most general."""
        choices = [["?", *domain] for domain in self.domains]
        rows: Iterable[Sequence[str]] = itertools.product(*choices)
        if math.prod(map(len, choices)) > _MOST_OFFERED:
            singles = (frozenset([(i, value)]) for i, domain in enumerate(self.domains) for value in domain)
            rows = map(self.entries, itertools.islice(itertools.chain([ANYTHING], singles), _MOST_OFFERED))
        return {_bracketed(row): row for row in rows}


def _bracketed(entries: Iterable[str]) -> Label:
    return Label("<" + ", ".join(entries) + ">")


def _read(entries: Iterable[str]) -> Hypothesis:
    return frozenset((position, value) for position, value in enumerate(entries) if value != "?")


def _generalised(work: Work, space: Space, specific: Hypothesis, example: Example) -> Hypothesis:
    """The least generalisation that covers a positive example."""
    if specific == space.nothing:
        return example.instance if example.positive else specific
    return specific & example.instance if example.positive or work.slip(NEGATIVES_GENERALISE) else specific


def find_s(work: Work, space: Space, examples: Sequence[Example]) -> Hypothesis:
    work.stage("Find-S")
    specific, rows = space.nothing, []
    for example in examples:
        specific = _generalised(work, space, specific, example)
        rows.append([example.name, _sign(example), space.written(specific)])
    work.table(["Example", "Class", "Hypothesis after it"], rows)
    why = "Copy the first positive example, and put ? wherever a later positive one differs from it."
    return _read(
        work.sequence(
            "find_s",
            space.entries(specific),
            space.symbols,
            label="The hypothesis that Find-S ends with",
            why=why,
        )
    )


def eliminate(
    work: Work, space: Space, examples: Sequence[Example]
) -> tuple[Hypothesis, list[Hypothesis], Example]:
    """S and G, and the last example used. G is empty if that example left no hypothesis."""
    work.stage("Candidate elimination")
    specific, general = space.nothing, [ANYTHING]
    work.say(
        f"S starts as {space.written(specific)}, which covers nothing, and G as {space.written(ANYTHING)}."
    )
    rows: list[list[Cell]] = []
    for index, example in enumerate(examples):
        before = specific, general
        specific = _generalised(work, space, specific, example)
        if not example.positive:
            general = _specialised(work, space, general, specific, example)
        elif not all(g <= example.instance for g in general) and not work.slip(G_NOT_PRUNED):
            general = [g for g in general if g <= example.instance]
        if index < _ALWAYS_RECORDED or before != (specific, general) or example is examples[-1]:
            with work.quietly(index >= _ALWAYS_RECORDED or not general or not example.positive):
                specific = _record_s(work, space, specific, example) if general else specific
            with work.quietly(index >= _ALWAYS_RECORDED or (example.positive and general == before[1])):
                general = _record_g(work, space, general, example)
            rows.append([example.name, _sign(example), *_boundaries(space, specific, general)])
        if not general:
            break
    work.table(["Example", "Class", "S after it", "G after it"], rows)
    return specific, general, example


def _boundaries(space: Space, specific: Hypothesis, general: Sequence[Hypothesis]) -> list[str]:
    if not general:
        return ["empty", "empty"]
    more = ", …" if general[_MOST_DRAWN:] else ""
    return [space.written(specific), Label(", ".join(map(space.written, general[:_MOST_DRAWN])) + more)]


def _specialised(
    work: Work, space: Space, general: Sequence[Hypothesis], specific: Hypothesis, example: Example
) -> list[Hypothesis]:
    """G after a negative example: each member that covers it gains one constraint that it fails."""
    kept = [g for g in general if not g <= example.instance]
    if len(kept) == len(general):
        return kept
    constraints = [
        (i, value)
        for i, domain in enumerate(space.domains)
        for value in domain
        if (i, value) not in example.instance
    ]
    if (
        specific != space.nothing
        and not specific.issuperset(constraints)
        and not work.slip(NOT_CHECKED_AGAINST_S)
    ):
        constraints = [constraint for constraint in constraints if constraint in specific]
    found = list(kept)
    for g in general:
        if g <= example.instance:
            taken = dict(g)
            for narrower in (g | {constraint} for constraint in constraints if constraint[0] not in taken):
                if not any(other <= narrower for other in kept) or work.slip(NOT_MAXIMAL):
                    found.append(narrower)
                if len(found) > MOST_IN_G:
                    raise InputError(
                        f"At example {example.name}, G has more than {MOST_IN_G:,} members. "
                        "Put the positive examples first, which ends the same way, or use fewer --features."
                    )
    if not found and specific == space.nothing:
        return [specific]
    return sorted(found, key=sorted)


def _record_s(work: Work, space: Space, specific: Hypothesis, example: Example) -> Hypothesis:
    why = (
        "A positive example generalises S just enough to cover it."
        if example.positive
        else "A negative example that S already rejects leaves it as it was."
    )
    label = f"S after example {example.name}"
    return _read(
        work.sequence(f"s_{example.name}", space.entries(specific), space.symbols, label=label, why=why)
    )


def _record_g(work: Work, space: Space, general: Sequence[Hypothesis], example: Example) -> list[Hypothesis]:
    members = {space.written(g): space.entries(g) for g in general}
    known = space.offered if members.keys() <= space.offered.keys() else space.offered | members
    why = (
        "A positive example removes the members of G that do not cover it."
        if example.positive
        else "Replace each member of G that covers the negative example by its least specialisations that "
        "reject it. Keep those that are at least as general as S, unless another member is more general."
    )
    found = work.members(
        f"g_{example.name}", members, list(known), label=f"G after example {example.name}", why=why
    )
    return [_read(known[name]) for name in found]


def _sign(example: Example) -> str:
    return "positive" if example.positive else "negative"


def count(work: Work, space: Space, specific: Hypothesis, general: Sequence[Hypothesis]) -> int | None:
    """The size of the version space, if S has seen a positive example and is short enough to enumerate."""
    if specific == space.nothing or len(specific) > _MOST_COUNTED_CONSTRAINTS:
        return None
    work.stage("The version space")
    levels = [
        [
            h
            for h in map(frozenset, itertools.combinations(sorted(specific), size))
            if any(g <= h for g in general)
        ]
        for size in range(len(specific), -1, -1)
    ]
    names = {h: f"h{number}" for number, h in enumerate(itertools.chain(*levels), start=1)}
    work.table(
        ["", "Hypothesis", "Boundary"],
        [
            [name, space.written(h), " and ".join(["S"] * (h == specific) + ["G"] * (h in general))]
            for h, name in names.items()
        ],
    )
    if 1 < len(names) <= _MOST_DRAWN:
        arrows = [(names[a], names[b], "") for a in names for b in names if b < a and len(a - b) == 1]
        layers = [[names[h] for h in level] for level in levels if level]
        work.show(Network("From S to G: each arrow drops one constraint", layers, arrows))
    boundaries = len({specific, *general})
    size = work.count(
        "size",
        boundaries if boundaries != len(names) and work.slip(BOUNDARIES_ONLY) else len(names),
        label="The number of hypotheses in the final version space",
        why="Count S, G and all between: each way of turning values of S into ? that goes no further than G.",
        symbol=r"|\text{VS}|",
    )
    return int(size)


def classify(work: Work, specific: Hypothesis, general: Sequence[Hypothesis], instance: Hypothesis) -> str:
    work.stage("Classify the new instance")
    covered = any(g <= instance for g in general)
    return work.decide(
        "prediction",
        "positive" if specific <= instance else "undecided" if covered else "negative",
        ("positive", "negative", "undecided"),
        label="The new instance's class",
        why="If S covers it, every hypothesis does. If no member of G covers it, none does.",
    )
