"""Bayes' theorem: from priors and likelihoods to posteriors."""

from collections.abc import Mapping, Sequence

from studyml.maths.expression import Num, product, total
from studyml.working.steps import Slip
from studyml.working.work import Work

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


def joints(
    work: Work, id: str, priors: Mapping[str, Num], likelihoods: Mapping[str, Sequence[Num]], evidence: str
) -> dict[str, Num]:
    """Each hypothesis's prior times its likelihoods. `evidence` is LaTeX for what was seen."""
    unequal = any(prior != next(iter(priors.values())) for prior in priors.values())
    return {
        name: work.step(
            f"{id}_{name}",
            product(
                likelihoods[name] if unequal and work.slip(NO_PRIOR) else [priors[name], *likelihoods[name]]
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
) -> dict[str, Num]:
    def posterior(name: str) -> Num:
        if work.slip(LIKELIHOOD_AS_POSTERIOR):
            return product(likelihoods[name])
        return joint[name] if work.slip(JOINT_AS_POSTERIOR) else joint[name] / marginal

    return {
        name: work.step(
            f"{id}_{name}",
            posterior(name),
            label=rf"The posterior $P({name} \mid {evidence})$",
            why="A posterior is the joint probability's share of the probability of the evidence.",
            symbol=rf"P({name} \mid {evidence})",
        )
        for name in work.each(joint, worked=3)
    }


def most_probable(work: Work, scores: Mapping[str, Num], label: str = "The predicted class") -> str:
    return work.choose("prediction", scores, label=label, why="Take the one with the highest posterior.")
