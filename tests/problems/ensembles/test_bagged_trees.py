import math
from statistics import mode

import numpy as np
import pytest
from pytest import approx
from scipy.stats import binom, hypergeom, poisson
from sklearn.ensemble import BaggingRegressor

from studyml.errors import InputError
from studyml.problems.generate import solve
from studyml.publish.terminal import to_text
from tests.problems.draws import problems, slip, values, verdict


def test_bagging_agrees_with_scipy_and_a_mask_of_the_bags():
    for problem in problems("bagging"):
        given, found = problem.options(), values(problem)
        n = given.get("rows") or len(given["samples"][0])
        chance = binom.pmf(0, n, 1 / n) if given["oob_chance"] == "exact" else poisson.pmf(0, 1)
        assert (found["chance"], found["distinct"]) == approx((chance, n * (1 - chance)))
        if not given["samples"]:
            assert found["judges"] == approx(given["models"] * chance)
            continue
        out = np.array([np.bincount(sample, minlength=n + 1)[1:] == 0 for sample in given["samples"]])
        assert found["share"] == approx(out.mean())
        if given["actual"]:
            rows = zip(np.array(given["predictions"]).T, out.T, given["actual"], strict=True)
            cases = [(said[own], actual) for said, own, actual in rows if own.any()]
            errors = [
                (said.astype(float).mean() - float(actual)) ** 2 if "task" in given else mode(said) != actual
                for said, actual in cases
            ]
            assert found["error"] == approx(np.mean(errors))


def test_the_out_of_bag_error_is_scikit_learns():
    random = np.random.default_rng(0)
    x, y = random.random((12, 2)), random.integers(0, 50, 12)
    model = BaggingRegressor(n_estimators=20, oob_score=True, random_state=0).fit(x, y)
    problem = solve(
        "bagging",
        samples=[(sample + 1).tolist() for sample in model.estimators_samples_],
        actual=y.tolist(),
        predictions=[tree.predict(x).tolist() for tree in model.estimators_],
    )
    assert values(problem)["error"] == approx(np.mean((model.oob_prediction_ - y) ** 2))


def test_five_rows():
    problem = solve("bagging", rows=5)
    answers = ("0.328", "0.368", "0.672", "0.8")
    assert [slip(problem, "chance", a) for a in answers] == [
        "correct",
        "convention",
        "bags-exchanged",
        "one-draw",
    ]


def test_very_many_rows_reach_the_limit():
    assert values(solve("bagging", rows=10**9))["chance"] == approx(1 / math.e)


def test_a_row_in_every_bag_is_left_out_and_a_tied_vote_may_go_either_way():
    problem = solve("bagging", samples="1,1,2; 1,1,1", actual="y,n,n", predictions="y,n,y; y,y,N")
    assert "Every sample holds row 1" in to_text(problem.solution(), width=400)
    assert [slip(problem, "error", answer) for answer in ("1", "0.5")] == ["correct", "correct"]


def test_random_forest_agrees_with_numpy_and_scipy():
    for problem in problems("random-forest"):
        given, found, expected = problem.options(), values(problem), {}
        if given["votes"]:
            expected["prediction"] = mode(given["votes"])
        if given["outputs"]:
            expected["prediction"] = np.mean(given["outputs"])
        if given["probabilities"]:
            p = np.array(given["probabilities"])
            support = np.mean(p > 0.5 if given["forest_vote"] == "hard" else p)
            expected |= {"probability": p.mean(), "prediction": given["classes"][int(support < 0.5)]}
        if p := given.get("feature_count"):
            usual = math.isqrt(p) if given["task"] == "classification" else p // 3
            expected["tried"] = {"root-or-third": usual, "log": p.bit_length(), "all": p}[
                given["split_features"]
            ]
            if "strong" in given:
                expected["offered"] = hypergeom.sf(0, p, given["strong"], expected["tried"])
        if "variance" in given:
            expected["variance"] = variance_of_mean(given, given["trees"])
        if "goal" in given:
            reached = [
                variance_of_mean(given, found["needed"] - fewer) <= given["goal"] + 1e-9 for fewer in (0, 1)
            ]
            assert reached == [True, False]
        if "accuracy" in given:
            expected["accuracy"] = binom.sf(given["trees"] // 2, given["trees"], given["accuracy"])
        assert {id: found[id] for id in expected} == approx(expected)


def variance_of_mean(given, trees):
    return given["variance"] * np.where(np.eye(trees), 1, given["correlation"]).mean()


@pytest.mark.parametrize("trees", [1, 2, 4, 21, 5000])
def test_a_majority_of_any_size(trees):
    expected = binom.sf(trees // 2, trees, 0.51) + binom.pmf(trees / 2, trees, 0.51) / 2
    assert values(solve("random-forest", trees=trees, accuracy=0.51))["accuracy"] == approx(expected)


def test_votes_and_probabilities_can_disagree():
    problem = solve("random-forest", probabilities=[0.6, 0.6, 0.1])
    assert [verdict(problem, "prediction", answer) for answer in ("Yes", "No")] == ["correct", "convention"]


def test_forest_slips():
    problem = solve("random-forest", trees=5, variance=10, correlation=0.5, accuracy=0.7, feature_count=30)
    answers = {"variance": "2", "accuracy": "0.309", "tried": "10"}
    assert [slip(problem, *pair) for pair in answers.items()] == [
        "independent-trees",
        "bare-majority",
        "other-task",
    ]


def test_no_forest_gets_below_the_floor():
    problem = solve("random-forest", trees=5, variance=10, correlation=0.5, goal=5)
    assert "no number of trees reaches it" in to_text(problem.solution(), width=400)


@pytest.mark.parametrize(
    ("kind", "options", "message"),
    [
        ("bagging", {}, "--rows or --samples"),
        ("bagging", {"samples": "1,2,4"}, "row 4"),
        ("bagging", {"samples": "1,2,2; 1,1"}, "one size"),
        ("bagging", {"samples": "1,2,2", "actual": "a,b,a"}, "--predictions"),
        ("bagging", {"samples": "1,2", "actual": "a,b", "predictions": "a,b"}, "no out-of-bag"),
        ("bagging", {"samples": "1,1", "rows": 10**8}, "at most"),
        ("random-forest", {}, "something"),
        ("random-forest", {"accuracy": 0.7}, "--trees"),
        ("random-forest", {"variance": 2, "trees": 3}, "--correlation"),
        ("random-forest", {"votes": "a,b", "outputs": "1,2"}, "only one"),
        ("random-forest", {"feature_count": 2, "strong": 3}, "--strong"),
    ],
)
def test_refuses(kind, options, message):
    with pytest.raises(InputError, match=message):
        solve(kind, **options)


def test_the_trees_needed_for_a_goal_need_no_number_of_trees():
    # 2 + 2/B is at most 2.3 from B = 6.67.
    assert values(solve("random-forest", variance=4, correlation="0.5", goal="2.3"))["needed"] == 7


@pytest.mark.parametrize(
    "options", [{"votes": "1.5,2.5,3", "task": "regression"}, {"outputs": "1,2,2", "task": "classification"}]
)
def test_answers_of_the_wrong_sort_for_the_task_are_refused(options):
    with pytest.raises(InputError, match="give the trees' answers with"):
        solve("random-forest", **options)


def test_two_different_decimals_are_amounts_and_not_classes():
    problem = solve("bagging", samples="1,1; 2,2", actual="1.5,3.5", predictions="1.5,1.5; 1.5,3.5")
    assert values(problem)["error"] == approx((0**2 + 2**2) / 2)
