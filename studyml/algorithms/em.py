"""Expectation–maximisation for a mixture, whatever its components are."""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, Protocol, TypeAlias, TypeVar

from msgspec import Struct

from studyml.algorithms import bayes
from studyml.labels import listing
from studyml.maths.expression import Num, Number, either, num, total
from studyml.working.steps import Cell, Slip
from studyml.working.work import Work

Assignment: TypeAlias = Literal["soft", "hard"]
Update: TypeAlias = Literal["updated", "fixed"]
Shares: TypeAlias = Sequence[Num] | Sequence[float]
"""A component's responsibility for each row: plain floats in a table too long to work by hand."""
C = TypeVar("C")

MOST_WORKED_ROWS = 24

NO_WEIGHTS = Slip(
    "no-mixing-weights",
    "responsibilities found without the mixing weights",
    "A component that is chosen more often has more claim on every row: multiply by its weight.",
)
UNNORMALISED = Slip(
    "unnormalised",
    "responsibilities that were not normalised",
    "A row's responsibilities add up to 1: divide each weighted likelihood by their sum.",
)
OVER_ALL_ROWS = Slip(
    "over-all-rows",
    "a weighted sum divided by the total for all the rows",
    "A component has only its own share of the data, so the divisor is weighted by responsibility too.",
)

_SETTLED = 1e-6
_SMALLEST_REST = 0.05
"""Below this share of a total, subtracting the other share leaves too few figures."""


class Family(Protocol[C]):
    """The data, and the sort of component `C` that is fitted to it."""

    @property
    def rows(self) -> Sequence[str]: ...

    @property
    def headings(self) -> Sequence[str]:
        """The names of a component's parameters."""

    def parameters(self, component: C) -> Sequence[Num]: ...

    def common_factor(self, index: int) -> int:
        """What some students multiply all of a row's likelihoods by. It cancels, but moves their rounding."""

    def log_likelihoods(self, component: C) -> list[float]:
        """Of each row, in plain floats."""

    def likelihood(self, work: Work, turn: int, index: int, name: str, component: C) -> Num:
        """Of one row, as a step."""

    def refit(self, work: Work, turn: int, name: str, component: C, shares: Shares, size: Num) -> C: ...


class Rules(Struct, frozen=True):
    rounds: int
    assignment: Assignment
    weights: Update


def summed(terms: Iterable[Any]) -> Num:
    """A sum that keeps its working if its terms have any."""
    listed = list(terms)
    return total(listed) if isinstance(listed[0], Num) else num(math.fsum(listed))


def fit(
    work: Work, family: Family[C], components: Mapping[str, C], weights: Mapping[str, Num], rules: Rules
) -> tuple[Mapping[str, C], Mapping[str, Num], str]:
    """The components and weights after the rounds, with a sentence on how the fit went."""
    trace: list[list[Cell]] = []
    fits: list[float] = []

    def survey() -> tuple[list[tuple[float, ...]], list[list[float]]]:
        logs = _log_joints(family, components, weights)
        posteriors, evidence = zip(*map(bayes.normalise_logs, logs), strict=True)
        fits.append(math.fsum(evidence))
        columns = zip(*map(family.parameters, components.values()), strict=True)
        trace.append([len(trace), *columns, tuple(weights.values()), fits[-1]])
        return logs, list(posteriors)

    for turn in work.each(range(1, rules.rounds + 1), worked=2):
        shares = _expect(work, family, turn, components, weights, *survey(), rules.assignment)
        components, weights = _maximise(work, family, turn, components, weights, shares, rules.weights)
    survey()
    work.table(
        ["Round", *family.headings, "Weights", "Log-likelihood"],
        trace,
        f"The fit after each round, for {listing(components)} in that order",
    )
    settled = abs(fits[-1] - fits[-2]) < _SETTLED
    outlook = (
        "It has settled, though perhaps not at the best maximum." if settled else "Repeat until it settles."
    )
    return components, weights, f"The log-likelihood goes from {num(fits[0])} to {num(fits[-1])}. {outlook}"


def _log_joints(
    family: Family[C], components: Mapping[str, C], weights: Mapping[str, Num]
) -> list[tuple[float, ...]]:
    columns = []
    for name, component in components.items():
        log_weight = math.log(weights[name]) if weights[name] else -math.inf
        columns.append([log_weight + each for each in family.log_likelihoods(component)])
    return list(zip(*columns, strict=True))


def _expect(
    work: Work,
    family: Family[C],
    turn: int,
    components: Mapping[str, C],
    weights: Mapping[str, Num],
    logs: Sequence[Sequence[float]],
    posteriors: Sequence[Sequence[float]],
    assignment: Assignment,
) -> dict[str, Shares]:
    work.stage(f"Round {turn}, E step: share out each row")
    names = list(components)
    found: Sequence[Sequence[Any]] = posteriors
    likelihoods: list[Sequence[Cell]] = []
    if len(family.rows) > MOST_WORKED_ROWS:
        work.say(r"Each responsibility is $r_{ik} = w_k L_{ik} / \sum_j w_j L_{ij}$, for the likelihood $L$.")
    else:
        worked = []
        shares: Mapping[str, Num]
        for index in work.each(range(len(family.rows))):
            if any(-math.inf < each < -bayes.LOG_RANGE for each in logs[index]):
                work.note(
                    "A likelihood is too small to hold, so its row was shared out by way of logarithms."
                )
                own, shares = ["–"] * len(names), dict(zip(names, map(num, posteriors[index]), strict=True))
                likelihoods.append(own)
            else:
                by_name = {n: family.likelihood(work, turn, index, n, components[n]) for n in names}
                likelihoods.append(list(by_name.values()))
                shares = _posterior(work, weights, by_name, family.common_factor(index))
            worked.append(_responsibilities(work, turn, family.rows[index], shares))
        found = worked
    work.table(
        ["Row", *(f"$L_{{{n}}}$" for n in names if likelihoods), *(f"$r_{{{n}}}$" for n in names)],
        [[row, *(likelihoods[i] if likelihoods else ()), *found[i]] for i, row in enumerate(family.rows)],
    )
    if assignment == "hard":
        found = [
            _hardened(work, turn, row, names, own, bool(likelihoods))
            for row, own in zip(family.rows, found, strict=True)
        ]
    return dict(zip(names, zip(*found, strict=True), strict=True))


def _posterior(
    work: Work, weights: Mapping[str, Num], likelihoods: Mapping[str, Num], factor: int
) -> Mapping[str, Num]:
    joint = {name: weights[name] * likelihood for name, likelihood in likelihoods.items()}
    if work.slip(UNNORMALISED):
        return joint
    first = next(iter(weights.values()))
    if any(weight != first for weight in weights.values()) and work.slip(NO_WEIGHTS):
        return _normalised(likelihoods)
    shares = _normalised(joint)
    if factor == 1:
        return shares
    scaled = _normalised({name: weights[name] * (factor * each) for name, each in likelihoods.items()})
    return {name: either(share, scaled[name]) for name, share in shares.items()}


def _normalised(joint: Mapping[str, Num]) -> dict[str, Num]:
    evidence = total(joint.values())
    return {name: each / evidence for name, each in joint.items()}


def _responsibilities(work: Work, turn: int, row: str, shares: Mapping[str, Num]) -> list[Num]:
    found: list[Num] = []
    for name, share in shares.items():
        # Of two, the second is usually taken as what the first leaves.
        is_the_rest = len(shares) == 2 and found and share > 0.001 and not work.slip(UNNORMALISED)
        found.append(
            work.step(
                f"r_{turn}_{row}_{name}",
                either(1 - found[0], share) if is_the_rest else share,
                label=f"In round {turn}, the responsibility (posterior) of {name} for row {row}",
                why="By Bayes' theorem, take the component's share of the row's weighted likelihoods.",
                symbol=f"r_{{{row},{name}}}",
            )
        )
    return found


def _hardened(
    work: Work, turn: int, row: str, names: Sequence[str], shares: Sequence[Number], worked: bool
) -> Shares:
    if not worked:
        best = max(range(len(names)), key=lambda index: float(shares[index]))
        return [float(index == best) for index in range(len(names))]
    choice = work.choose(
        f"assigned_{turn}_{row}",
        dict(zip(names, map(num, shares), strict=True)),
        tie_rule="the first listed",
        label=f"In round {turn}, where row {row} is assigned",
        why="Hard EM gives the whole row to its likeliest component: its responsibilities become 1 and 0.",
    )
    return [num(int(name == choice)) for name in names]


def _maximise(
    work: Work,
    family: Family[C],
    turn: int,
    components: Mapping[str, C],
    weights: Mapping[str, Num],
    shares: Mapping[str, Shares],
    update: Update,
) -> tuple[dict[str, C], dict[str, Num]]:
    work.stage(f"Round {turn}, M step: refit each component to its share")
    refitted, reweighted = dict(components), dict(weights)
    sizes: dict[str, Num] = {}

    def or_the_rest(value: Num, whole: int, found: Mapping[str, Num], name: str) -> Num:
        """Of two, the second may be taken as what the first leaves."""
        first, *others = components
        is_the_rest = others == [name] and value > _SMALLEST_REST * whole and not work.slip(UNNORMALISED)
        return either(value, whole - found[first]) if is_the_rest else value

    for name in work.each(components, worked=2):
        size = sizes[name] = work.step(
            f"size_{turn}_{name}",
            or_the_rest(summed(shares[name]), len(family.rows), sizes, name),
            label=f"In round {turn}, the total responsibility of {name}",
            why="A component's responsibilities add up to the number of rows that it accounts for.",
            symbol=f"N_{{{name}}}",
            formula=rf"\sum_i r_{{i,{name}}}",
        )
        if not size:
            work.note(f"In round {turn}, {name} has no share of any row, so it stays as it was.")
        refitted[name] = family.refit(work, turn, name, components[name], shares[name], size)
        if update == "updated":
            reweighted[name] = work.step(
                f"weight_{turn}_{name}",
                or_the_rest(size / len(family.rows), 1, reweighted, name),
                label=f"The mixing weight of {name} after round {turn}",
                why="A component's new weight is its share of all the rows.",
                symbol=f"w_{{{name}}}",
            )
    return refitted, reweighted
