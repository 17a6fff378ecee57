"""Bayesian networks: the factorised joint, its parameters, and inference by enumeration."""

import itertools
import math
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import TypeAlias

from studyml.algorithms import bayes
from studyml.errors import InputError
from studyml.labels import Label, joined, listing
from studyml.maths.expression import Num, either, named, num, product, total
from studyml.working.figures import Network
from studyml.working.steps import Slip
from studyml.working.work import Work

Parents: TypeAlias = Mapping[str, Sequence[str]]
"""Each variable's parents, which come before it."""
Tables: TypeAlias = Mapping[str, Sequence[Fraction]]
"""P(true) for each setting of a variable's parents, in the order TT, TF, FT, FF."""
Event: TypeAlias = Mapping[str, bool]

MOST_HIDDEN = 10

EVERY_ENTRY = Slip(
    "every-entry",
    "a count of every entry of the tables",
    "The probabilities in a row add up to 1, so the last one is not free.",
)
NO_COMPLEMENT = Slip(
    "no-complement",
    "a table's entry used for a variable that is false",
    "The tables give the chance of true. For false, take the entry from 1.",
)
HIDDEN_FIXED = Slip(
    "hidden-fixed",
    "an unobserved variable taken to be true",
    "A variable that was not observed could have either value, so add over both.",
)


def settings(variables: Sequence[str]) -> list[dict[str, bool]]:
    return [
        dict(zip(variables, values, strict=True))
        for values in itertools.product((True, False), repeat=len(variables))
    ]


def written(event: Event) -> str:
    """An event in LaTeX."""
    return joined(f"{name}" if value else rf"\neg {name}" for name, value in event.items())


def with_ancestors(parents: Parents, variables: Iterable[str]) -> list[str]:
    wanted = set(variables)
    for name in reversed(list(parents)):
        if name in wanted:
            wanted.update(parents[name])
    return [name for name in parents if name in wanted]


def graph(parents: Parents) -> Network:
    depth: dict[str, int] = {}
    for name, own in parents.items():
        depth[name] = 1 + max((depth[parent] for parent in own), default=-1)
    layers = [[name for name in parents if depth[name] == layer] for layer in range(max(depth.values()) + 1)]
    return Network("The network", layers, [(p, name, "") for name, own in parents.items() for p in own])


def factorise(work: Work, parents: Parents) -> None:
    work.stage("Factorise the joint distribution")
    work.say("Each variable is independent of its non-descendants given its parents, so it has one factor:")
    factors = r" \, ".join(_factor(parents, name, {}) for name in parents)
    work.say(f"$P({joined(parents)}) = {factors}$")


def count_parameters(work: Work, parents: Parents, states: Mapping[str, int]) -> tuple[Num, Num]:
    """How many numbers fix the network, and how many a table of the whole joint distribution needs."""
    work.stage("Count the parameters")
    rows = {name: math.prod(states[parent] for parent in own) for name, own in parents.items()}
    free = {name: states[name] - (not work.slip(EVERY_ENTRY)) for name in parents}
    work.table(
        ["Variable", "Settings of its parents", "Free values in each", "Parameters"],
        [[name, rows[name], free[name], rows[name] * free[name]] for name in parents],
    )
    network = work.count(
        "parameters",
        total(rows[name] * free[name] for name in parents),
        label="The number of independent parameters in the network",
        why="For each setting of its parents, a variable needs a probability for all but one of its values.",
        symbol=r"n_{\text{network}}",
    )
    outcomes = product(states.values())
    return network, work.count(
        "full_parameters",
        outcomes if work.slip(EVERY_ENTRY) else outcomes - 1,
        label="The number of independent parameters in a full joint table",
        why="A full table has a probability for every combination of values, and they add up to 1.",
        symbol=r"n_{\text{full}}",
    )


def joint(work: Work, parents: Parents, tables: Tables, event: Event) -> Num:
    """The probability of a value for every variable."""
    work.stage("One entry of the joint distribution")
    return work.step(
        "joint",
        product(_entry(work, parents, tables, name, event) for name in parents),
        label=f"The joint probability $P({written(event)})$",
        why="Multiply one entry from each variable's table: its value, given its parents' values.",
        symbol=f"P({written(event)})",
    )


def infer(work: Work, parents: Parents, tables: Tables, query: str, evidence: Event) -> dict[bool, Num]:
    """P(query | evidence), for the query true and false."""
    work.stage("Sum over what is not observed")
    relevant = with_ancestors(parents, [query, *evidence])
    hidden = [name for name in relevant if name != query and name not in evidence]
    if len(hidden) > MOST_HIDDEN:
        raise InputError(f"That sums over {len(hidden)} variables; the limit is {MOST_HIDDEN}. Observe more.")
    if barren := [name for name in parents if name not in relevant]:
        work.say(
            f"Leave out {listing(barren)}. A variable that is neither asked about nor observed, "
            "and has no descendant that is, sums out to 1."
        )
    names = {True: query, False: Label(f"not {query}")}
    network = {name: parents[name] for name in relevant}
    holds = _enumerate(work, names[True], network, tables, {query: True, **evidence})
    # With no evidence the two add up to 1, so a student may carry their first answer into the second.
    rest = [1 - holds] if work.is_replay and not evidence else []
    fails = _enumerate(work, names[False], network, tables, {query: False, **evidence}, *rest)
    scores = {True: holds, False: fails}
    if not evidence:
        return scores
    work.stage("Normalise")
    seen = bayes.Evidence(written(evidence))
    by_name = {names[value]: score for value, score in scores.items()}
    marginal = bayes.total_probability(work, "evidence", by_name, seen)
    if not marginal:
        raise InputError("The evidence is impossible in this network. Check it, and the probabilities.")
    symbols = {name: written({query: value}) for value, name in names.items()}
    found = bayes.posteriors(work, "posterior", {}, by_name, marginal, seen, symbols)
    return {value: found[name] for value, name in names.items()}


def _enumerate(
    work: Work, id: str, parents: Parents, tables: Tables, known: Event, *other_routes: Num
) -> Num:
    hidden = [name for name in parents if name not in known]
    cases = settings(hidden)
    if hidden and work.slip(HIDDEN_FIXED):
        cases = cases[:1]
    entries = [
        {name: _entry(work, parents, tables, name, {**known, **case}) for name in parents} for case in cases
    ]
    terms = [product(row.values()) for row in entries]
    symbol = f"P({written(known)})"
    if not hidden:
        why = "Every variable that matters has a value, so multiply one entry from each table."
        value = either(terms[0], *other_routes) if other_routes else terms[0]
        return work.step(f"score_{id}", value, label=f"The probability ${symbol}$", why=why, symbol=symbol)
    work.table(
        [*hidden, *(f"${_factor(parents, name, known)}$" for name in parents), "Product"],
        [
            [*("T" if value else "F" for value in case.values()), *row.values(), term]
            for case, row, term in zip(cases, entries, terms, strict=True)
        ],
        caption=f"The terms of ${symbol}$",
    )
    # Textbooks take the factors that are the same in every term outside the sum.
    outside = [name for name in parents if all(each in known for each in (name, *parents[name]))]
    inside = total(product(entry for name, entry in row.items() if name not in outside) for row in entries)
    return work.step(
        f"score_{id}",
        either(
            total(map(named, terms)),
            product([*(entries[0][name] for name in outside), inside]),
            *other_routes,
        ),
        label=f"The probability ${symbol}$",
        why="For each setting of the unobserved variables multiply the tables' entries; add the products.",
        symbol=symbol,
        formula=rf"\sum_{{{joined(hidden)}}} P({written(known)}, {joined(hidden)})",
    )


def _entry(work: Work, parents: Parents, tables: Tables, name: str, event: Event) -> Num:
    row = 0
    for parent in parents[name]:
        row = 2 * row + (not event[parent])
    chance = num(tables[name][row])
    if not event[name] and chance != Fraction(1, 2) and not work.slip(NO_COMPLEMENT):
        chance = 1 - chance
    return named(chance, _factor(parents, name, event))


def _factor(parents: Parents, name: str, event: Event) -> str:
    """P(variable | parents) in LaTeX, with those that are false in the event negated."""
    own, *given = (written({each: event.get(each, True)}) for each in (name, *parents[name]))
    return rf"P({own} \mid {joined(given)})" if given else f"P({own})"
