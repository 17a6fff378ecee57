"""Maximum likelihood and MAP estimates. Only the formulas on the way to them need SymPy."""

import math
from collections.abc import Mapping, Sequence
from fractions import Fraction

from studyml.algorithms import mle_formulas as formulas
from studyml.algorithms.likelihoods import BETA, MODELS, NORMAL, ModelName
from studyml.errors import InputError
from studyml.maths.expression import Num, either, mean, named, num, total
from studyml.working.figures import Curve, Line, Plot
from studyml.working.steps import Slip
from studyml.working.work import Work

CHAIN_RULE = Slip(
    "chain-rule",
    r"a lost minus sign in the derivative of $\ln(1 - \theta)$",
    r"By the chain rule, the inner $1 - \theta$ brings a factor of $-1$.",
)
ONE_OBSERVATION = Slip(
    "one-observation",
    "a term counted once, not once for each observation",
    r"Every observation brings its own factor, so a term without $x$ comes $n$ times.",
)
MEAN_AS_ESTIMATE = Slip(
    "mean-as-estimate",
    "the sample mean, given for the parameter",
    r"In this model longer waits mean a smaller $\theta$. Solve the likelihood equation for it.",
)
UNBIASED_VARIANCE = Slip(
    "unbiased-variance",
    "the unbiased variance, which divides by $n - 1$",
    "That corrects the bias of the maximum likelihood estimate, but is not the maximum itself.",
)
POSTERIOR_MEAN = Slip(
    "posterior-mean",
    "the posterior's mean, given for its mode",
    "The MAP estimate is the posterior's peak. The prior's powers are one less than its parameters.",
)
PRIOR_AS_ONE_OBSERVATION = Slip(
    "prior-as-one-observation",
    "the prior's mean averaged in as one more observation",
    "The prior and the data are weighted by their precisions, the reciprocals of their variances.",
)

_POINTS_ON_A_CURVE = 48


def summarise(work: Work, name: ModelName, sample: Sequence[Fraction]) -> Num:
    """S, the one sum through which the values enter the likelihood."""
    work.stage("Summarise the data")
    terms = [num(x) for x in sample]
    if name == "normal-variance":
        why = "Whatever the variance, the likelihood is greatest when the mean is the sample's."
        centre = work.step("mean", mean(sample), label="The MLE of the mean", why=why, symbol=r"\hat{\mu}")
        terms = [(x - centre) ** 2 for x in terms]
    return work.step(
        "sum",
        total(terms),
        label=MODELS[name].summed,
        why=r"The values bear on $\theta$ only through their number $n$ and this sum.",
        symbol="S",
        formula=r"\sum (x_i - \hat{\mu})^2" if name == "normal-variance" else r"\sum x_i",
    )


def maximum_likelihood(work: Work, name: ModelName, known: Mapping[str, Num]) -> Num:
    """`known` has the values of n, S and v."""
    model = MODELS[name]
    work.stage("The log-likelihood")
    work.say(
        rf"Independent observations have likelihoods that multiply. Here $n$ = {known['n']}, and "
        rf"$L(\theta) {model.likelihood}$. Its logarithm peaks at the same $\theta$."
    )
    used = dict(known)
    if name in ("poisson", "exponential", "normal") and known["n"] != 1 and work.slip(ONE_OBSERVATION):
        used["n"] = named(1, "n")
    objective = true_objective = formulas.with_numbers(formulas.log_likelihood, name, used)
    if name.startswith("normal"):
        # Which constants to drop is a matter of taste here, so this is not a step to be marked.
        expand = ", expand the squares," if name == "normal" else ""
        text = rf"Take the logarithm{expand} and drop the terms that are free of $\theta$: "
        work.say(formulas.quoting(text + r"$\ell(\theta) = {}$.", name, formulas.log_likelihood))
    else:
        objective = work.expression(
            "log_likelihood",
            objective,
            ["θ"],
            label=r"The log-likelihood $\ell(\theta)$, less any term that is free of $\theta$",
            why="The logarithm turns the product into a sum, and brings each power down in front.",
            symbol=r"\ell(\theta)",
            formula=formulas.quoting("{}", name, formulas.log_likelihood),
        )
    work.stage("Differentiate, and set the derivative to zero")
    slope = foreseen = formulas.with_numbers(formulas.likelihood_slope, name, used)
    top, bottom = model.estimate(used["n"], used["S"])
    if objective != true_objective:
        slope = formulas.derivative(objective)
    elif model.prior is BETA and known["S"] != known["n"] and work.slip(CHAIN_RULE):
        slope = foreseen = formulas.with_numbers(formulas.slope_without_chain_rule, name, used)
        bottom = 2 * top - bottom  # Successes less failures, where it should be their sum.
    slope = work.expression(
        "derivative",
        slope,
        ["θ"],
        label=r"The derivative of the log-likelihood, $d\ell/d\theta$",
        why="Differentiate term by term.",
        symbol=r"\frac{d\ell}{d\theta}",
        formula=formulas.quoting("{}", name, formulas.likelihood_slope),
    )
    estimate = top / bottom if slope == foreseen else num(formulas.root(slope))
    if name in ("geometric", "exponential") and work.slip(MEAN_AS_ESTIMATE):
        estimate = known["S"] / known["n"]
    elif name in ("geometric", "exponential") and slope == foreseen:
        estimate = either(estimate, 1 / (bottom / top))  # Some find the mean first.
    if name == "normal-variance" and work.slip(UNBIASED_VARIANCE):
        estimate = known["S"] / (known["n"] - 1)
    return work.step(
        "mle",
        estimate,
        label=r"The maximum likelihood estimate of $\theta$",
        why=_why_a_maximum(work, "log-likelihood", at_an_end=estimate in model.domain),
        symbol=r"\hat{\theta}_{\text{ML}}",
    )


def maximum_a_posteriori(work: Work, name: ModelName, known: Mapping[str, Num], likeliest: Num) -> Num:
    """`known` has the prior's a and b as well."""
    model = MODELS[name]
    assert model.mode is not None
    work.stage("Add the prior")
    text = (
        "The posterior is proportional to the likelihood times the prior, so up to a constant its logarithm "
        "is ${}$. Set its derivative to zero: ${} = 0$."
    )
    work.say(formulas.quoting(text, name, formulas.log_posterior, formulas.posterior_slope))
    used = dict(known)
    if model.prior is NORMAL:
        if known["b"] != known["v"] and work.slip(PRIOR_AS_ONE_OBSERVATION):
            used["b"] = known["v"]
    elif work.slip(POSTERIOR_MEAN):
        used |= {each: known[each] + 1 for each in ("ab" if model.prior is BETA else "a")}
    top, bottom = model.mode(*(used[letter] for letter in "nSvab"))
    if bottom <= 0 or not model.domain[0] <= float(top / bottom) <= model.domain[1]:
        raise InputError("This posterior grows without limit at an end of its range. Give --prior 1 or more.")
    routes = _weighted_means(likeliest, *(used[letter] for letter in "nSvab")) if name == "normal" else ()
    return work.step(
        "map",
        either(top / bottom, *routes),
        label=r"The MAP estimate of $\theta$",
        why=_why_a_maximum(work, "log-posterior", at_an_end=top / bottom in model.domain),
        symbol=r"\hat{\theta}_{\text{MAP}}",
    )


def _weighted_means(sample_mean: Num, n: Num, s: Num, v: Num, a: Num, b: Num) -> tuple[Num, Num]:
    """The normal posterior's peak as books also give it: by precisions, and by the data's share."""
    share = n * b / (n * b + v)
    return (s / v + a / b) / (n / v + 1 / b), share * sample_mean + (1 - share) * a


def _why_a_maximum(work: Work, objective: str, at_an_end: bool) -> str:
    if at_an_end:
        work.note(f"The derivative never changes sign, so the {objective} peaks at an end of the range.")
        return "The general solution still gives that end."
    return (
        rf"Solve for the $\theta$ at which the {objective}'s derivative is zero. "
        "It passes from positive to negative there: a maximum."
    )


def plot(name: ModelName, known: Mapping[str, Num], estimates: Mapping[str, Num]) -> Plot:
    """The likelihood, and the posterior if there are two estimates, each scaled to a peak of 1."""
    model, (n, s, v) = MODELS[name], (float(known[each]) for each in "nSv")
    peaks = [float(estimate) for estimate in estimates.values()]
    scale = math.sqrt(v) if name == "normal" else 0.5 if model.prior is BETA else max(*peaks, 1 / n)
    reach = 4 * scale / math.sqrt(n)
    low, high = max(min(peaks) - reach, model.domain[0]), min(max(peaks) + reach, model.domain[1])
    grid = [low + (high - low) * (step + 0.5) / _POINTS_ON_A_CURVE for step in range(_POINTS_ON_A_CURVE)]
    logs = {"Likelihood": [model.log_likelihood(theta, n, s, v, math.log) for theta in grid]}
    if model.prior and "a" in known:
        prior = [model.prior.log_density(t, float(known["a"]), float(known["b"]), math.log) for t in grid]
        logs["Posterior"] = [a + b for a, b in zip(logs["Likelihood"], prior, strict=True)]
    layers: list[Curve | Line] = []
    for legend, heights in logs.items():
        top = max(heights)
        layers.append(Curve([(t, math.exp(h - top)) for t, h in zip(grid, heights, strict=True)], legend))
    layers.append(Line(1, 0, -peaks[0], "MLE", dashed=True))
    return Plot("Each curve is scaled to a peak of 1", layers, "θ", "Height")
