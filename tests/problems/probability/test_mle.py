import numpy as np
import pytest
import sympy
from pytest import approx
from scipy import stats

from studyml.algorithms import mle_formulas
from studyml.algorithms.likelihoods import MODELS
from studyml.errors import InputError
from studyml.problems.generate import solve
from studyml.publish.terminal import to_text
from studyml.working.deferred import made
from tests.problems.draws import problems, slip, values, verdict

COIN = {"successes": 7, "trials": 10, "prior": "3,3"}


def log_likelihood(given, theta):
    x = given["sample"] or [1] * given["successes"] + [0] * (given["trials"] - given["successes"])
    x = np.array(x)[:, None]
    return {
        "bernoulli": lambda: stats.bernoulli.logpmf(x, theta),
        "geometric": lambda: stats.geom.logpmf(x, theta),
        "poisson": lambda: stats.poisson.logpmf(x, theta),
        "exponential": lambda: stats.expon.logpdf(x, scale=1 / theta),
        "normal": lambda: stats.norm.logpdf(x, theta, given["variance"] ** 0.5),
        "normal-variance": lambda: stats.norm.logpdf(x, x.mean(), theta**0.5),
    }[given["model"]]().sum(axis=0)


def log_prior(given, theta):
    a, b = given["prior"]
    if given["model"] == "normal":
        return stats.norm.logpdf(theta, a, b**0.5)
    if given["model"] in ("bernoulli", "geometric"):
        return stats.beta.logpdf(theta, a, b)
    return stats.gamma.logpdf(theta, a, scale=1 / b)


def test_agrees_with_scipys_densities():
    nearby = np.array([1 - 1e-5, 1, 1 + 1e-5])
    for problem in problems("mle"):
        given, found = problem.options(), values(problem)
        assert log_likelihood(given, found["mle"] * nearby).argmax() == 1
        if given["prior"]:
            theta = found["map"] * nearby
            assert (log_likelihood(given, theta) + log_prior(given, theta)).argmax() == 1
        theta = 0.37 * nearby
        slope = np.gradient(log_likelihood(given, theta), theta)[1]
        assert float(made(problem.step("derivative").value).subs("θ", 0.37)) == approx(slope, rel=1e-5)


@pytest.mark.parametrize("name", MODELS)
def test_each_textbook_estimate_is_where_sympys_derivative_is_zero(name):
    model, letters = MODELS[name], sympy.symbols("n S v a b")
    peaks = {mle_formulas.likelihood_slope: model.estimate(*letters[:2])}
    if model.prior:
        peaks[mle_formulas.posterior_slope] = model.mode(*letters)
    for slope, (top, bottom) in peaks.items():
        assert slope(name).subs("θ", top / bottom).cancel() == 0


def test_a_lost_minus_sign_is_named_in_the_estimate():
    """The roots of 7/θ + 3/(1 − θ), and of 3/θ + 8/(1 − θ)."""
    assert slip(solve("mle", **COIN), "mle", "7/4") == "chain-rule"
    assert slip(solve("mle", model="geometric", sample="2,4,5"), "mle", "-3/5") == "chain-rule"


@pytest.mark.parametrize(
    ("id", "answer", "expected"),
    [
        ("log_likelihood", "ln(theta^7 (1-theta)^3)", "correct"),
        ("derivative", "(7 - 10θ)/(θ(1-θ))", "correct"),
        ("derivative", "7/theta + 3/(1-theta)", "chain-rule"),
        ("mle", "7/10", "correct"),
        ("map", "9/14", "correct"),
        ("map", "10/16", "posterior-mean"),
    ],
)
def test_a_coin(id, answer, expected):
    assert slip(solve("mle", **COIN), id, answer) == expected


def test_a_wrong_log_likelihood_is_followed_through():
    answers = {
        "log_likelihood": "7 ln(theta) + 10 ln(1-theta)",
        "derivative": "7/θ - 10/(1-θ)",
        "mle": "7/17",
    }
    marks = solve("mle", **COIN).check(answers)
    assert [mark.verdict for mark in marks.values()] == ["wrong", "carried", "carried"]


@pytest.mark.parametrize(
    "formula", ["(9θ)^99999999", "θ^θ", "θ^2 + 1", "ln(θ)", "5", "θ + sqrt(-2 + 0θ)", "1/(θ-θ)"]
)
@pytest.mark.parametrize("id", ["log_likelihood", "derivative"])
def test_a_formula_that_leads_nowhere_is_only_wrong(id, formula):
    assert solve("mle", **COIN).check({id: formula, "mle": "0.123"})["mle"].verdict == "wrong"


def test_slips_of_other_models():
    assert slip(solve("mle", model="exponential", sample="2,4,9"), "mle", "5") == "mean-as-estimate"
    spread = solve("mle", model="normal-variance", sample="2,4,6")
    assert [verdict(spread, "mle", "8/3"), slip(spread, "mle", "4")] == ["correct", "unbiased-variance"]


@pytest.mark.parametrize(
    ("options", "estimate"),
    [
        ({"sample": "1,1,1"}, 1),
        ({"successes": 0, "trials": 4}, 0),
        ({"model": "poisson", "sample": "0,0"}, 0),
    ],
)
def test_a_maximum_at_the_end_of_the_range(options, estimate):
    problem = solve("mle", **options)
    assert values(problem)["mle"] == estimate
    assert "never changes sign" in to_text(problem.solution(), width=400)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({}, "Give --sample"),
        ({"sample": "1,2"}, "0 or 1"),
        ({"successes": 5, "trials": 4}, "no more successes"),
        ({"model": "exponential", "sample": "0,0"}, "without limit"),
        ({"sample": "0,0", "prior": "0.5,0.5"}, "without limit"),
        ({"sample": "0,1", "prior": "2"}, "two numbers"),
    ],
)
def test_bad_input_is_named(options, cause):
    with pytest.raises(InputError, match=cause):
        solve("mle", **options)


def test_a_posterior_that_peaks_at_an_end_has_no_zero_derivative():
    text = to_text(solve("mle", successes=0, trials=3, prior="1,2").solution(), width=400)
    assert "log-posterior peaks at an end" in text
    assert "from positive to negative" not in text


def test_a_variance_is_not_silently_ignored():
    with pytest.raises(InputError, match="Leave out --variance"):
        solve("mle", model="normal-variance", sample="1,2,6", variance=3)


def test_a_normal_map_may_be_worked_as_a_weighted_mean():
    """The data's share is 12/14: 0.857 · 9.67 + 0.143 · 6, and the same after a wrong MLE."""
    problem = solve("mle", model="normal", sample="8,9,12", variance=2, prior="6,4")
    assert verdict(problem, "map", "9.15") == "correct"
    assert problem.check({"mle": "12", "map": "11.1"})["map"].verdict == "carried"


def test_a_rate_may_be_worked_as_one_over_the_mean():
    """35/6 = 5.83, and 1/5.83 = 0.172."""
    assert verdict(solve("mle", model="exponential", sample="2,4,5,7,8,9"), "mle", "0.172") == "correct"
