"""ridge and lasso."""

import numpy as np
import pytest
from pytest import approx
from sklearn.datasets import load_iris
from sklearn.linear_model import Lasso, Ridge, lasso_path, ridge_regression

from studyml.errors import InputError
from studyml.problems.generate import solve
from tests.problems.draws import problems, slip, values
from tests.problems.regression.regression_cases import FIVE_POINTS, IRIS, arrays, table, weights


def best_fit(kind, x, y, strength, intercept):
    """The intercept and weights that make RSS + strength × penalty least."""
    if intercept == "penalised":
        b, *w = ridge_regression(np.c_[np.ones(len(y)), x], y, strength, solver="svd")
        return b, np.array(w)
    x_mean, y_mean = (x.mean(axis=0), y.mean()) if intercept == "unpenalised" else (np.zeros(x.shape[1]), 0)
    if kind == "ridge":
        w = ridge_regression(x - x_mean, y - y_mean, strength, solver="svd")
    else:
        w = lasso_path(x - x_mean, y - y_mean, alphas=[strength / (2 * len(y))], tol=1e-12)[1][:, 0]
    return y_mean - x_mean @ w, w


@pytest.mark.parametrize(("kind", "power"), [("ridge", 2), ("lasso", 1)])
def test_agrees_with_scikit_learn(kind, power):
    for problem in problems(kind):
        given, found = problem.options(), values(problem)
        (x, y, query), objective, intercept = (
            arrays(given),
            given[f"{kind}_objective"],
            given[f"{kind}_intercept"],
        )
        over = {"sum": 1, "half-sum": 2, "mean": len(y)}.get(objective, 2 * len(y))
        strength = given["penalty"] * (1 if objective == "both-half-mean" else over)
        if given["weights"]:
            b, w = given["bias"] * (intercept != "none"), np.array(given["weights"])
        else:
            if given["penalised_features"] == "standardised":
                x, query = ((a - x.mean(axis=0)) / x.std(axis=0) if a.size else a for a in (x, query))
            b, w = best_fit(kind, x, y, strength, intercept)
            assert [found.get("intercept", 0), *weights(found, len(w))] == approx([b, *w], abs=1e-7)
        size = np.sum(np.abs([*w, b * (intercept == "penalised")]) ** power)
        assert found["cost"] == approx((np.sum((y - b - x @ w) ** 2) + strength * size) / over)
        if query.size:
            assert found["prediction"] == approx(b + query[0] @ w)


@pytest.mark.parametrize(
    ("kind", "options", "model"),
    [
        ("ridge", {"penalty": 5}, Ridge(5)),
        ("lasso", {"penalty": 0.01, "lasso_objective": "half-mean"}, Lasso(0.01, tol=1e-12, max_iter=10**5)),
        ("lasso", {"penalty": 0.2, "lasso_objective": "half-mean"}, Lasso(0.2, tol=1e-12)),
    ],
)
def test_correlated_features(kind, options, model):
    x, found = load_iris().data, values(solve(kind, **IRIS, **options))
    model.fit(x[:, :3], x[:, 3])
    assert [found["intercept"], *weights(found, 3)] == approx([model.intercept_, *model.coef_], abs=1e-8)


@pytest.mark.parametrize(
    ("kind", "options", "slope"),
    [
        ("ridge", {}, 0.545),
        ("ridge", {"ridge_objective": "mean"}, 0.4),
        ("ridge", {"ridge_objective": "half-sum"}, 0.5),
        ("ridge", {"ridge_objective": "both-half-mean"}, 0.545),
        ("ridge", {"ridge_intercept": "penalised"}, 0.865),
        ("lasso", {}, 0.55),
        ("lasso", {"lasso_objective": "half-sum"}, 0.5),
        ("lasso", {"lasso_objective": "mean"}, 0.35),
        ("lasso", {"lasso_objective": "half-mean"}, 0.1),
    ],
)
def test_each_objective(kind, options, slope):
    assert values(solve(kind, data=FIVE_POINTS, **options))["slope"] == approx(slope, abs=5e-4)


def test_ridges_slips():
    problem = solve("ridge", data=FIVE_POINTS)
    found = [slip(problem, "slope", answer) for answer in ("0.6", "0.3", "0.4")]
    assert found == ["no-penalty", "one-plus-lambda", "convention"]
    assert slip(problem, "intercept", "2.2") in ("old-intercept", "no-penalty")


def test_the_lassos_slips():
    falling = table(x=[1, 2, 3, 4, 5], y=[5, 4, 5, 4, 2])
    assert slip(solve("lasso", data=FIVE_POINTS, penalty=4), "slope", "0.6") == "unshrunk"
    assert slip(solve("lasso", data=FIVE_POINTS, penalty=16), "slope", "-0.2") == "past-zero"
    assert slip(solve("lasso", data=falling, penalty=4), "slope", "-0.8") == "away-from-zero"


def test_the_penalties_slips():
    given = {"data": table(a=[1, 2], b=[0, 3], y=[4, 1]), "weights": "3,-1", "penalty": 2}
    assert slip(solve("ridge", **given), "penalty", "8") == "squared-total"
    assert slip(solve("lasso", **given), "penalty", "4") == "signed-weights"


def test_ridge_shares_the_weight_of_a_repeated_column():
    data = table(a=[1, 2, 3], b=[1, 2, 3], y=[2, 4, 6])
    assert weights(values(solve("ridge", data=data)), 2) == approx([0.8, 0.8])
    with pytest.raises(InputError, match="No one fit is best"):
        solve("ridge", data=data, penalty=0, penalised_features="standardised")


@pytest.mark.parametrize("kind", ["ridge", "lasso"])
def test_a_constant_feature_gets_no_weight(kind):
    found = values(solve(kind, data=table(x=[2, 2, 2], y=[1, 2, 6])))
    assert (found["slope"], found["intercept"]) == (0, 3)
