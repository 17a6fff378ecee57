"""Naive Bayes on categories: count, multiply, normalise."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Literal, TypeAlias

from msgspec import Struct

from studyml.algorithms import bayes
from studyml.algorithms.bayes import Evidence
from studyml.algorithms.impurity import class_counts
from studyml.algorithms.splits import tally
from studyml.errors import unknown
from studyml.labels import listing
from studyml.maths.expression import Num, either, ln, named, num, product, ratio, total
from studyml.working.steps import Slip
from studyml.working.work import Work

SmoothingRule: TypeAlias = Literal["additive", "m-estimate", "zeros-only"]

OVER_ALL_ROWS = Slip(
    "over-all-rows",
    "counts divided by the number of all the rows",
    "A likelihood is conditional on the class, so divide by that class's count.",
)
SMOOTHED_BY_ONE = Slip(
    "smoothed-by-one",
    "smoothing that adds to the denominator only once",
    "Every value of the feature gains a pseudo-count, so the denominator gains one for each value.",
)
SMOOTHED_BY_CLASSES = Slip(
    "smoothed-by-classes",
    "smoothing that adds the number of classes to the denominator",
    "Add one pseudo-count for each value that the feature can take, not for each class.",
)
PRODUCT_OF_MARGINALS = Slip(
    "product-of-marginals",
    "dividing by the product of the features' overall frequencies",
    "The features are independent only within a class, so those posteriors do not add up to 1. "
    "Divide by the sum of the class scores.",
)

_NO_PREDICTION = "Every class scores 0, so there is no posterior and no prediction. Try --smoothing 1."


class Smoothing(Struct, frozen=True):
    strength: Fraction = Fraction(0)
    rule: SmoothingRule = "additive"


def class_priors(work: Work, labels: Sequence[str], pseudo_count: Fraction = Fraction(0)) -> dict[str, Num]:
    work.stage("Priors")
    counts = class_counts(labels)
    rows = num(len(labels)) + num(pseudo_count) * len(counts) if pseudo_count else len(labels)
    return {
        name: work.step(
            f"prior_{name}",
            ratio(num(counts[name]) + pseudo_count if pseudo_count else counts[name], rows),
            label=f"The prior $P({name})$",
            why="A class's prior is its share of the rows" + (", smoothed." if pseudo_count else "."),
            symbol=f"P({name})",
        )
        for name in counts
    }


def category_likelihoods(
    work: Work,
    feature: str,
    column: Sequence[str],
    labels: Sequence[str],
    seen: str,
    smoothing: Smoothing,
    levels: int | None = None,
) -> dict[str, Num]:
    """P(feature = seen | class) for each class, from the frequency and likelihood tables."""
    counts, sizes = tally(column, labels), class_counts(labels)
    if seen not in counts and not levels:
        raise unknown(f"{feature} value", seen, counts)
    counts.setdefault(seen, class_counts((), list(sizes)))
    values = levels or len(counts)

    def likelihood(value: str, name: str) -> Num:
        count, size = counts[value][name], len(labels) if work.slip(OVER_ALL_ROWS) else sizes[name]
        strength = num(smoothing.strength)
        if not strength or (smoothing.rule == "zeros-only" and count):
            return ratio(count, size)
        if smoothing.rule == "m-estimate":
            return ratio(count + strength / values, size + strength)
        added = values
        if values > 1 and work.slip(SMOOTHED_BY_ONE):
            added = 1
        if values != len(sizes) and work.slip(SMOOTHED_BY_CLASSES):
            added = len(sizes)
        return ratio(count + strength, num(size) + (added if strength == 1 else strength * added))

    work.stage(f"Likelihoods of {feature}")
    work.table(
        [feature, *sizes, *(rf"$P(\cdot \mid {name})$" for name in sizes)],
        [[value, *counts[value].values(), *(likelihood(value, name) for name in sizes)] for value in counts],
        caption="Frequency and likelihood tables",
    )
    for name in sizes:
        if not counts[seen][name] and not smoothing.strength:
            work.note(f"Class {name} never has {feature} = {seen}. Unsmoothed, that zero rules it out.")
    smoothed = f", smoothed over the feature's {values} values" if smoothing.strength else ""
    return {
        name: work.step(
            f"likelihood_{feature}_{name}",
            likelihood(seen, name),
            label=rf"The likelihood $P({feature} = {seen} \mid {name})$",
            why=f"Of the rows in the class, take the share that have the query's value{smoothed}.",
            symbol=rf"P({seen} \mid {name})",
        )
        for name in work.each(sizes, worked=1 if smoothing.strength else 0)
    }


def classify(
    work: Work,
    priors: Mapping[str, Num],
    by_feature: Sequence[Mapping[str, Num]],
    evidence: Evidence,
    frequencies: Sequence[Num] = (),
    *,
    in_logs: bool = False,
) -> None:
    """Score, normalise and predict. A slip divides by `frequencies`, the features' overall shares."""
    likelihoods = {name: [feature[name] for feature in by_feature] for name in priors}
    is_too_small = any(map(bayes.needs_logs, likelihoods.values()))
    if in_logs or is_too_small:
        logs = {name: bayes.logarithms(likelihoods[name]) for name in priors}
        classify_by_logs(work, priors, logs, evidence, None if is_too_small else likelihoods)
        return
    _begin_scoring(work, priors)
    if len(by_feature) > 1:
        work.say("Within a class the features are taken as independent, so likelihoods multiply.")
    scores = bayes.joints(work, "score", priors, likelihoods, evidence)
    if not any(scores.values()):
        work.conclude(_NO_PREDICTION)
        return
    work.stage("Normalise")
    marginal = bayes.total_probability(work, "evidence", scores, evidence)
    if len(frequencies) > 1 and work.slip(PRODUCT_OF_MARGINALS):
        marginal = product(frequencies)
    # A product of densities is no probability, so nobody mistakes it for a posterior.
    lookalikes = likelihoods if evidence.measure == "probability" else {}
    posterior = bayes.posteriors(work, "posterior", lookalikes, scores, marginal, evidence)
    _predict(work, "Score", scores, posterior)


def classify_by_logs(
    work: Work,
    priors: Mapping[str, Num],
    logs: Mapping[str, Sequence[Num] | None],
    evidence: Evidence,
    likelihoods: Mapping[str, Sequence[Num]] | None = None,
) -> None:
    """The same from each class's log-likelihoods, which are None if a zero rules the class out.

    Where the `likelihoods` are large enough to multiply, some students take one logarithm of the product.
    """
    _begin_scoring(work, priors)
    work.say("A product of many small numbers can be too small to hold, so add logarithms instead.")
    possible = {name: terms for name, terms in logs.items() if terms is not None}
    for name in priors:
        if name not in possible:
            why = "One likelihood of 0 makes the whole product 0, which has no logarithm."
            symbol = evidence.symbol(name)
            label = f"The joint {evidence.measure} ${symbol}$"
            work.step(f"score_{name}", 0, label=label, why=why, symbol=symbol)
    if not possible:
        work.conclude(_NO_PREDICTION)
        return

    def log_score(name: str, terms: Sequence[Num]) -> Num:
        prior = [] if bayes.forgets_priors(work, priors) else [priors[name]]
        summed = total([*map(ln, prior), *terms])
        return either(summed, ln(product([*prior, *likelihoods[name]]))) if likelihoods else summed

    scores = {
        name: work.step(
            f"log_score_{name}",
            log_score(name, terms),
            label=rf"The log score $\ln {evidence.symbol(name)}$",
            why="Add the natural logarithms of the prior and of each likelihood.",
            symbol=rf"\ln {evidence.symbol(name)}",
        )
        for name, terms in work.each(possible.items(), worked=3)
    }
    work.stage("Normalise")
    work.say("Take the largest log score from each, undo the logarithms, and divide by their sum.")
    relative = bayes.relative_to_largest(scores)
    if not all(relative.values()):
        work.note("A posterior below $10^{-260}$ is shown as 0.")
    joint = {name: relative.get(name, num(0)) for name in priors}
    posterior = bayes.posteriors(work, "posterior", {}, joint, named(total(joint.values())), evidence)
    _predict(work, "Log score", scores, posterior)


def _begin_scoring(work: Work, priors: Mapping[str, Num]) -> None:
    work.stage("Score each class")
    if len(priors) == 1:
        work.note("There is only one class, so it is predicted whatever the query.")


def _predict(work: Work, heading: str, scores: Mapping[str, Num], posterior: Mapping[str, Num]) -> None:
    if len(posterior) > 3:
        work.table(
            ["Class", heading, "Posterior"], [[name, scores[name], posterior[name]] for name in scores]
        )
    prediction, best = bayes.most_probable(work, posterior), bayes.leaders(posterior)
    if best[1:]:
        work.conclude(
            f"Naive Bayes cannot choose between {listing(best)}: each has probability {posterior[best[0]]}."
        )
    else:
        work.conclude(f"Naive Bayes predicts {prediction}, with probability {posterior[prediction]}.")
