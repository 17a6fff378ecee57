"""Bayes' theorem: from priors and likelihoods to posteriors."""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal

from msgspec import Struct

from studyml.maths.expression import Num, either, exp, ln, maximum, named, num, product, total
from studyml.working.steps import Slip
from studyml.working.work import Work

LOG_RANGE = 600
"""Beyond e to the plus or minus this, a product is too near the limits of floating point to be trusted."""
_SMALLEST_COMPLEMENT = 0.05
"""Below this, taking the other posterior from 1 leaves too few figures."""

NO_PRIOR = Slip(
    "no-prior",
    "the likelihoods weighed without the priors",
    "What is rare to begin with needs more evidence: multiply each likelihood by its prior.",
)
LIKELIHOOD_AS_POSTERIOR = Slip(
    "likelihood-as-posterior",
    "the likelihood, given for the posterior",
    r"That is $P(E \mid H)$, the chance of the evidence. The question asks the reverse, $P(H \mid E)$.",
)
JOINT_AS_POSTERIOR = Slip(
    "joint-as-posterior",
    "the joint probability, given for the posterior",
    "Prior times likelihood is only the numerator. Divide it by the total over all the hypotheses.",
)


class Evidence(Struct, frozen=True):
    written: str
    """LaTeX for what was seen."""
    measure: Literal["probability", "density"] = "probability"
    """A measurement has only a density."""

    def symbol(self, hypothesis: str | None = None) -> str:
        """LaTeX for the chance of the evidence, alone or together with a hypothesis."""
        letter = "p" if self.measure == "density" else "P"
        return (
            f"{letter}({self.written})" if hypothesis is None else f"{letter}({hypothesis}, {self.written})"
        )


def forgets_priors(work: Work, priors: Mapping[str, Num]) -> bool:
    """Whether this run makes that slip, which equal priors would hide."""
    first = next(iter(priors.values()))
    return any(prior != first for prior in priors.values()) and work.slip(NO_PRIOR)


def joints(
    work: Work,
    id: str,
    priors: Mapping[str, Num],
    likelihoods: Mapping[str, Sequence[Num]],
    evidence: Evidence,
) -> dict[str, Num]:
    """Each hypothesis's prior times its likelihoods."""
    forgotten = forgets_priors(work, priors)
    return {
        name: work.step(
            f"{id}_{name}",
            product(likelihoods[name] if forgotten else [priors[name], *likelihoods[name]]),
            label=f"The joint {evidence.measure} ${evidence.symbol(name)}$",
            why="Multiply the prior by the likelihood of each thing that was seen.",
            symbol=evidence.symbol(name),
        )
        for name in work.each(priors, worked=3)
    }


def total_probability(work: Work, id: str, joint: Mapping[str, Num], evidence: Evidence) -> Num:
    terms = "densities" if evidence.measure == "density" else "probabilities"
    return work.step(
        id,
        total(joint.values()),
        label=f"The {evidence.measure} of the evidence, ${evidence.symbol()}$",
        why=f"The evidence arises in exactly one of these ways, so add their joint {terms}.",
        symbol=evidence.symbol(),
    )


def posteriors(
    work: Work,
    id: str,
    likelihoods: Mapping[str, Sequence[Num]],
    joint: Mapping[str, Num],
    marginal: Num,
    evidence: Evidence,
    symbols: Mapping[str, str] | None = None,
) -> dict[str, Num]:
    """`likelihoods` serve only a slip, and may be empty. `symbols` are LaTeX for the hypotheses' names."""

    measure = evidence.measure

    def posterior(name: str) -> Num:
        if likelihoods and work.slip(LIKELIHOOD_AS_POSTERIOR):
            return product(likelihoods[name])
        if work.slip(JOINT_AS_POSTERIOR):
            return joint[name]
        share = joint[name] / marginal
        if len(joint) != 2:
            return share
        (other,) = joint.keys() - {name}
        rest = 1 - (found[other] if found else joint[other] / marginal)
        is_too_small = share < _SMALLEST_COMPLEMENT and math.isclose(rest, share, abs_tol=1e-9)
        return share if is_too_small else either(share, rest)

    symbols = symbols or {name: name for name in joint}
    found: dict[str, Num] = {}
    for name in work.each(joint, worked=3):
        found[name] = work.step(
            f"{id}_{name}",
            posterior(name),
            label=rf"The posterior $P({symbols[name]} \mid {evidence.written})$",
            why=f"A posterior is the joint {measure}'s share of the {measure} of the evidence.",
            symbol=rf"P({symbols[name]} \mid {evidence.written})",
        )
    return found


def needs_logs(factors: Iterable[Num]) -> bool:
    """Whether multiplying these, in some order, could underflow or overflow."""
    powers = map(_base_and_exponent, factors)
    return sum(abs(float(times) * math.log(base)) for base, times in powers if base.value > 0) > LOG_RANGE


def logarithms(factors: Iterable[Num]) -> list[Num] | None:
    """The logarithm of each factor, even of a power too small to hold. None if a factor is truly 0."""
    powers = [_base_and_exponent(factor) for factor in factors]
    if not all(base for base, _ in powers):
        return None
    return [ln(base) if times == 1 else times * ln(base) for base, times in powers]


def _base_and_exponent(factor: Num) -> tuple[Num, Num | int]:
    return (factor.args[0], factor.args[1]) if factor.op == "pow" else (factor, 1)


def relative_to_largest(log_scores: Mapping[str, Num]) -> dict[str, Num]:
    """Each score over the largest. These have the same shares as the scores, and the largest is 1."""
    largest = named(maximum(log_scores.values()), "m")
    gaps = {name: score - largest for name, score in log_scores.items()}
    return {name: exp(gap) if gap > -LOG_RANGE else num(0) for name, gap in gaps.items()}


def normalise_logs(log_joints: Sequence[float]) -> tuple[list[float], float]:
    """The same in plain floats, for long tables: the posteriors, and the log of the evidence."""
    largest = max(log_joints)
    relative = [math.exp(each - largest) if each - largest > -LOG_RANGE else 0.0 for each in log_joints]
    evidence = sum(relative)
    return [each / evidence for each in relative], largest + math.log(evidence)


def most_probable(work: Work, scores: Mapping[str, Num], label: str = "The predicted class") -> str:
    return work.choose("prediction", scores, label=label, why="Take the one with the highest posterior.")


def leaders(scores: Mapping[str, Num]) -> list[str]:
    """All that tie for the highest score."""
    best = max(scores.values())
    return [name for name, score in scores.items() if score == best]
