import numpy as np
import pytest
from pytest import approx
from sklearn.naive_bayes import CategoricalNB
from sklearn.preprocessing import OrdinalEncoder

from studyml.errors import InputError
from studyml.problems.generate import solve
from studyml.publish.terminal import to_text
from tests.problems.draws import problems, slip, values, verdict


def test_bayes_agrees_with_a_direct_calculation():
    for problem in problems("bayes"):
        given, found = problem.options(), values(problem)
        likelihoods = given["likelihoods"] + ([1 - given["specificity"]] if "specificity" in given else [])
        joint = np.multiply(given["priors"], likelihoods)
        assert [found[f"posterior_{name}"] for name in given["hypotheses"]] == approx(joint / joint.sum())
        if "second" in given:
            joint *= given["second"]
            assert [found[f"second_posterior_{name}"] for name in given["hypotheses"]] == approx(
                joint / joint.sum()
            )


def test_naive_bayes_agrees_with_scikit_learn():
    for problem in problems("naive-bayes"):
        given = problem.options()
        rows, alpha = np.array(given["data"]["rows"]), given["smoothing"]
        classes, sizes = np.unique(rows[:, -1], return_counts=True)
        added = alpha * (given["prior"] == "smoothed")
        scores = (sizes + added) / (sizes + added).sum()
        for column, value in zip(rows.T, given["query"], strict=False):
            encoder = OrdinalEncoder().fit(column[:, None])
            levels, seen = len(encoder.categories_[0]), int(encoder.transform([[value]])[0, 0])
            strength = alpha / levels if given["smoothing_rule"] == "m-estimate" else alpha
            model = CategoricalNB(alpha=strength or 1e-12).fit(
                encoder.transform(column[:, None]), rows[:, -1]
            )
            likelihood, counts = (
                np.exp(model.feature_log_prob_[0][:, seen]),
                model.category_count_[0][:, seen],
            )
            unsmoothed = (counts > 0) & (given["smoothing_rule"] == "zeros-only")
            scores *= np.where(unsmoothed, counts / sizes, likelihood)
        assert [values(problem)[f"posterior_{name}"] for name in classes] == approx(scores / scores.sum())


def test_play_tennis_as_mitchell_works_it():
    problem = solve("naive-bayes", data="play-tennis", query="Sunny,Cool,High,Strong")
    found = values(problem)
    assert [found[id] for id in ("score_Yes", "score_No", "posterior_No")] == approx(
        [0.00529100529100529, 0.0205714285714286, 0.795417348608838]
    )
    marks = problem.check(
        {"score_Yes": "0.0053", "score_No": "0.0206", "posterior_No": "0.795", "prediction": "no"}
    )
    assert {mark.verdict for mark in marks.values()} == {"correct"}


@pytest.mark.parametrize(
    "problem",
    [
        lambda: solve("naive-bayes", data="weather", query="Outlook=sunny"),
        lambda: solve("bayes", priors="10/14,4/14", likelihoods="3/10,2/4", hypotheses="Yes,No"),
    ],
)
def test_the_weather_table_is_marked_as_an_examiner_would(problem):
    problem = problem()
    assert values(problem)["posterior_Yes"] == approx(3 / 5)
    found = [
        slip(problem, "posterior_No", answer) for answer in ("0.4", "2/5", "40%", "0.41", "0.5", "40", "0.9")
    ]
    assert found == ["correct"] * 3 + ["close", "likelihood-as-posterior", "close", "wrong"]


@pytest.mark.parametrize(("prior", "expected"), [("unsmoothed", "0.642"), ("smoothed", "0.612")])
def test_smoothing(prior, expected):
    problem = solve("naive-bayes", data="weather", query=["Sunny"], smoothing=1, prior=prior)
    assert problem.step("posterior_Yes").display == expected


def test_a_tiny_posterior_is_not_zero():
    problem = solve("bayes", priors=[0.0001], likelihoods=[0.99, 0.01])
    assert [verdict(problem, "posterior_H1", x) for x in ("0.0098", "0.01", "0")] == [
        "correct",
        "close",
        "wrong",
    ]


def test_the_evidence_may_be_given():
    problem = solve("bayes", priors=0.01, likelihoods=0.9, marginal=0.1)
    assert values(problem)["posterior_H1"] == approx(0.09)
    assert slip(problem, "posterior_H1", "0.009") == "joint-as-posterior"


def test_a_tie_is_not_concluded_as_a_win():
    even = solve("bayes", priors=0.5, likelihoods=[0.2, 0.2])
    assert "leaves the probability of H1 at 0.5, and H1 and H2 tie" in to_text(even.solution(), width=200)
    data = {"columns": ["A", "Class"], "rows": [["x", "Yes"], ["x", "No"]]}
    tied = solve("naive-bayes", data=data, query="x")
    assert "cannot choose between Yes and No" in to_text(tied.solution(), width=200)


def test_a_value_in_no_row_can_be_smoothed():
    options = {"data": "weather", "query": "Snowy", "smoothing": 1}
    with pytest.raises(InputError, match="--levels 4"):
        solve("naive-bayes", **options)
    assert values(solve("naive-bayes", **options, levels=4))["likelihood_Outlook_Yes"] == approx(1 / 14)


def test_a_zero_count_is_pointed_out():
    problem = solve("naive-bayes", data="weather", query="Overcast")
    assert "that zero rules it out" in to_text(problem.solution(), width=200)


@pytest.mark.parametrize(
    ("kind", "options", "cause"),
    [
        ("bayes", {"priors": [0.5, 0.6], "likelihoods": [0.1, 0.2]}, "add up to 1.1"),
        ("bayes", {"priors": [0.5, 0.5], "likelihoods": [0, 0]}, "impossible"),
        ("bayes", {"priors": [0.5, 0.5], "likelihoods": [1.2, 0.2]}, "at most 1"),
        ("bayes", {"priors": [0.2, 0.3, 0.5], "likelihoods": [0.1, 0.2]}, "one likelihood for each"),
        ("naive-bayes", {"data": "weather", "query": "Snowy"}, "no Outlook value 'Snowy'"),
    ],
)
def test_bad_input_is_named(kind, options, cause):
    with pytest.raises(InputError, match=cause):
        solve(kind, **options)
