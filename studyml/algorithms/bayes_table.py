"""The table of prior, likelihood, joint and posterior, for one piece of evidence and then another."""

from collections.abc import Mapping
from fractions import Fraction

from studyml.algorithms import bayes
from studyml.algorithms.bayes import Evidence
from studyml.errors import InputError
from studyml.maths.expression import Num
from studyml.working.steps import Slip
from studyml.working.work import Work

SPECIFICITY_AS_FALSE_ALARM = Slip(
    "specificity-as-false-alarm",
    "the specificity used as the false positive rate",
    "Specificity is the chance of a correct negative. A false alarm has 1 minus that chance.",
)
FORGOT_FIRST_EVIDENCE = Slip(
    "forgot-first-evidence",
    "the second piece of evidence weighed against the original priors",
    "After the first piece of evidence, its posteriors are the new priors.",
)


def false_alarm(work: Work, specificity: Fraction, seen: str, hypothesis: str) -> Num:
    """The likelihood of a positive result where there is nothing to find."""
    given = work.given(specificity, r"\text{specificity}")
    return work.step(
        "false_alarm",
        given if work.slip(SPECIFICITY_AS_FALSE_ALARM) else 1 - given,
        label="The false positive rate",
        why="Specificity is the chance of a correct negative, so the rest is false alarms.",
        symbol=rf"P({seen} \mid {hypothesis})",
    )


def update(
    work: Work,
    priors: Mapping[str, Num],
    likelihoods: Mapping[str, Num],
    seen: str,
    *,
    marginal: Num | None = None,
    already: str = "",
) -> dict[str, Num]:
    """The posterior of each hypothesis that has a likelihood. Unless all have, give the `marginal`."""
    prefix = "second_" if already else ""
    evidence = Evidence(rf"{seen} \mid {already}" if already else seen)
    priors = {name: priors[name] for name in likelihoods}
    factors = {name: [likelihood] for name, likelihood in likelihoods.items()}
    joint = bayes.joints(work, f"{prefix}joint", priors, factors, evidence)
    if marginal is None:
        marginal = bayes.total_probability(work, f"{prefix}evidence", joint, evidence)
    if not marginal:
        raise InputError(f"{seen} is impossible under every hypothesis. Check the likelihoods.")
    all_seen = Evidence(f"{already}, {seen}" if already else seen)
    posterior = bayes.posteriors(work, f"{prefix}posterior", factors, joint, marginal, all_seen)
    work.table(
        ["Hypothesis", "Prior", "Likelihood", "Joint", "Posterior"],
        [[name, priors[name], likelihoods[name], joint[name], posterior[name]] for name in priors],
    )
    return posterior


def update_again(
    work: Work,
    priors: Mapping[str, Num],
    posteriors: Mapping[str, Num],
    likelihoods: Mapping[str, Num],
    seen: str,
    already: str,
) -> dict[str, Num]:
    """After evidence that is independent, given the hypothesis, of what was `already` seen."""
    work.stage(f"Weigh the evidence {seen} as well")
    work.say("The posteriors so far become the priors for the second piece of evidence.")
    start = priors if work.slip(FORGOT_FIRST_EVIDENCE) else posteriors
    return update(work, start, likelihoods, seen, already=already)
