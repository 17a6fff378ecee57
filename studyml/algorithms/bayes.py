"""Bayes' theorem: from priors and likelihoods to posteriors."""

import math
from collections.abc import Iterable, Mapping, Sequence

from studyml.maths.expression import Num, exp, ln, maximum, named, num, product, total
from studyml.working.steps import Slip
from studyml.working.work import Work

LOG_RANGE = 600
"""Beyond e to the plus or minus this, a product is too near the limits of floating point to be trusted."""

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


def forgets_priors(work: Work, priors: Mapping[str, Num]) -> bool:
    """Whether this run makes that slip, which equal priors would hide."""
    first = next(iter(priors.values()))
    return any(prior != first for prior in priors.values()) and work.slip(NO_PRIOR)


def joints(
    work: Work, id: str, priors: Mapping[str, Num], likelihoods: Mapping[str, Sequence[Num]], evidence: str
) -> dict[str, Num]:
    """Each hypothesis's prior times its likelihoods. `evidence` is LaTeX for what was seen."""
    return {
        name: work.step(
            f"{id}_{name}",
            product(
                likelihoods[name] if forgets_priors(work, priors) else [priors[name], *likelihoods[name]]
            ),
            label=f"The joint probability $P({name}, {evidence})$",
            why="Multiply the prior by the likelihood of each thing that was seen.",
            symbol=f"P({name}, {evidence})",
        )
        for name in work.each(priors, worked=3)
    }


def total_probability(work: Work, id: str, joint: Mapping[str, Num], evidence: str) -> Num:
    return work.step(
        id,
        total(joint.values()),
        label=f"The probability of the evidence, $P({evidence})$",
        why="The evidence arises in exactly one of these ways, so add their joint probabilities.",
        symbol=f"P({evidence})",
    )


def posteriors(
    work: Work,
    id: str,
    likelihoods: Mapping[str, Sequence[Num]],
    joint: Mapping[str, Num],
    marginal: Num,
    evidence: str,
    symbols: Mapping[str, str] | None = None,
) -> dict[str, Num]:
    """`likelihoods` serve only a slip, and may be empty. `symbols` are LaTeX for the hypotheses' names."""

    def posterior(name: str) -> Num:
        if likelihoods and work.slip(LIKELIHOOD_AS_POSTERIOR):
            return product(likelihoods[name])
        return joint[name] if work.slip(JOINT_AS_POSTERIOR) else joint[name] / marginal

    symbols = symbols or {name: name for name in joint}
    return {
        name: work.step(
            f"{id}_{name}",
            posterior(name),
            label=rf"The posterior $P({symbols[name]} \mid {evidence})$",
            why="A posterior is the joint probability's share of the probability of the evidence.",
            symbol=rf"P({symbols[name]} \mid {evidence})",
        )
        for name in work.each(joint, worked=3)
    }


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
