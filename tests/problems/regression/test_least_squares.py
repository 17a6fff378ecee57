"""linear-regression, multiple-regression and regression-metrics."""

import re

import numpy as np
import pytest
from pytest import approx
from scipy.stats import linregress, pearsonr
from sklearn.datasets import load_iris
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_absolute_error, mean_squared_error, r2_score

from studyml.errors import InputError
from studyml.problems.generate import from_code, solve
from tests.problems.draws import problems, slip, values, verdict
from tests.problems.regression.regression_cases import FIVE_POINTS, IRIS, arrays, conclusion, table

FITTED = table(actual=[2, 4, 5, 4, 5], predicted=[2.8, 3.4, 4, 4.6, 5.2])


def sign(given):
    return 1 if given["residual_sign"] == "actual-minus-predicted" else -1


def test_the_line_agrees_with_scipy():
    for problem in problems("linear-regression"):
        given, found = problem.options(), values(problem)
        x, y, query = arrays(given)
        line = linregress(x[:, 0], y)
        assert [found["slope"], found["intercept"], found["r2"]] == approx([*line[:2], line.rvalue**2])
        residuals = y - line.intercept - line.slope * x[:, 0]
        assert found["residuals"] == approx(sign(given) * residuals, abs=1e-9)
        assert found["rss"] == approx(residuals @ residuals)
        if query.size:
            assert found["prediction"] == approx(line.intercept + line.slope * query[0, 0])


@pytest.mark.parametrize(
    ("id", "answer", "expected"),
    [
        ("slope", "0.6", "correct"),
        ("slope", "1", "x-on-y"),
        ("slope", "1.2", "uncentred"),
        ("intercept", "5.8", "intercept-sign"),
        ("r2", "0.4", "unexplained"),
        ("r2", "0.775", "unsquared-r"),
        ("residuals", "0.8, -0.6, -1, 0.6, 0.2", "convention"),
    ],
)
def test_the_lines_slips(id, answer, expected):
    assert slip(solve("linear-regression", data=FIVE_POINTS), id, answer) == expected


def test_years_as_the_feature_do_not_excuse_a_wrong_slope():
    problem = solve("linear-regression", data=table(x=[2001, 2002, 2004], y=[3.5, 4.1, 7.3]))
    assert [verdict(problem, "slope", answer) for answer in ("1.31", "1.5")] == ["correct", "wrong"]


def test_awkward_lines():
    with pytest.raises(InputError, match="same value in every row"):
        solve("linear-regression", data=table(x=[2, 2, 2], y=[1, 2, 3]))
    with pytest.raises(InputError, match="multiple-regression"):
        solve("linear-regression", **IRIS)
    flat = values(solve("linear-regression", data=table(x=[1, 2, 4], y=[3, 3, 3])))
    assert (flat["slope"], flat["intercept"], "r2" in flat) == (0, 3, False)


def test_the_normal_equations_agree_with_numpy():
    for problem in problems("multiple-regression"):
        given, found = problem.options(), values(problem)
        x, y, query = arrays(given)
        design, new = (
            np.hstack([np.ones((len(a), 1)), *(a**p for p in range(1, given["degree"] + 1))])
            for a in (x, query)
        )
        theta, (rss,), *_ = np.linalg.lstsq(design, y, rcond=None)
        assert found["xtx"] == (design.T @ design).tolist()
        assert found["xty"] == approx(design.T @ y)
        assert found["coefficients"] == approx(theta, abs=1e-9)
        assert found["adjusted_r2"] == approx(1 - rss / (len(y) - 3) / y.var(ddof=1))
        if query.size:
            assert found["prediction"] == approx((new @ theta)[0], abs=1e-9)


def test_iris_agrees_with_scikit_learn():
    x = load_iris().data
    fit = LinearRegression().fit(x[:, :3], x[:, 3])
    assert values(solve("multiple-regression", **IRIS))["coefficients"] == approx(
        [fit.intercept_, *fit.coef_]
    )


def test_a_cubic_in_years_loses_no_digits():
    years, ys = np.arange(2001, 2009), [3.1, 4.7, 4.9, 7.3, 8.8, 12.1, 17.4, 21.9]
    found = values(solve("multiple-regression", data=table(x=years.tolist(), y=ys), degree=3, query="2010"))
    assert found["prediction"] == approx(np.polynomial.Polynomial.fit(years, ys, 3)(2010))


def test_separate_lines_are_recognised():
    data = table(a=[0, 1, 2, 2, 3], b=[0, 1, 0, 3, 3], y=[13, 9, 7, 16, 15])
    alone = linregress([0, 1, 0, 3, 3], [13, 9, 7, 16, 15]).slope
    assert slip(solve("multiple-regression", data=data), "w2", f"{alone:.3f}") == "one-at-a-time"


@pytest.mark.parametrize("second", [[2, 4, 6, 10], [7, 7, 7, 7]])
def test_collinear_features_are_refused(second):
    with pytest.raises(InputError, match="No one fit is best"):
        solve("multiple-regression", data=table(a=[1, 2, 3, 5], b=second, y=[1, 3, 2, 5]))


def test_the_metrics_agree_with_scikit_learn():
    for problem in problems("regression-metrics"):
        given, found = problem.options(), values(problem)
        y, guess = np.array(given["data"]["rows"], dtype=float).T
        n, p = len(y), given["predictors"]
        mse = mean_squared_error(y, guess) * n / {"n": n, "2n": 2 * n}.get(given["mse_divisor"], n - p - 1)
        r2 = r2_score(y, guess) if given["r2_form"] == "explained" else pearsonr(y, guess)[0] ** 2
        expected = [mean_absolute_error(y, guess), mse, mse**0.5, r2, 1 - (1 - r2) * (n - 1) / (n - p - 1)]
        assert [found[id] for id in ("mae", "mse", "rmse", "r2", "adjusted_r2")] == approx(expected)
        assert found["residuals"] == approx(sign(given) * (y - guess))


@pytest.mark.parametrize(
    ("id", "answer", "expected"),
    [
        ("mse", "0.48", "correct"),
        ("mse", "0.24", "convention"),
        ("mse", "0.8", "convention"),
        ("mse", "2.4", "not-averaged"),
        ("mse", "0.693", "rooted-mse"),
        ("adjusted_r2", "0.467", "correct"),
        ("adjusted_r2", "0.6", "intercept-uncounted"),
    ],
)
def test_the_metrics_slips(id, answer, expected):
    assert slip(solve("regression-metrics", data=FITTED, predictors=1), id, answer) == expected


def test_r_squared_has_no_floor():
    assert values(solve("regression-metrics", data=table(actual=[1, 2, 3], predicted=[3, 2, 1])))["r2"] == -3


YEARS = table(year=[2001, 2002, 2003, 2004, 2005], y=[3.1, 3.9, 5.2, 5.8, 7.7])


@pytest.mark.parametrize(
    ("kind", "options", "key"),
    [
        ("linear-regression", {}, "8.47"),
        ("multiple-regression", {"degree": 2}, "9.22"),
        ("ridge", {"penalty": 1}, "8.17"),
    ],
)
def test_terms_that_cancel_excuse_no_wild_answer(kind, options, key):
    problem = solve(kind, data=YEARS, query="2006", **options)
    assert verdict(problem, "prediction", key) == "correct"
    assert verdict(problem, "prediction", "6.5") != "correct"
    assert verdict(problem, "rss", "3") != "correct"


def test_the_stated_fit_has_the_figures_that_it_needs():
    stated = re.search(
        r"= (\S+) +- (\S+) x \+ (\S+) x\^2", conclusion(solve("multiple-regression", data=YEARS, degree=2))
    )
    b, w1, w2 = map(float, stated.groups())
    assert b - w1 * 2003 + w2 * 2003**2 == approx(4.926, abs=0.08)


def test_conclusions_claim_no_more_than_is_so():
    nearly = table(x=[1, 2, 3], y=[1, 2.01, 3])
    assert "99.997%" in conclusion(solve("linear-regression", data=nearly))
    straight = table(x=[1, 2, 3], y=[2, 4, 6])
    assert "curved" not in conclusion(solve("multiple-regression", data=straight, degree=2))


def test_adjusted_r_squared_may_come_from_rounded_mean_squares():
    problem = from_code("regression-metrics-XED0-QBD")
    assert values(problem)["adjusted_r2"] == approx(0.36)
    assert [verdict(problem, "adjusted_r2", answer) for answer in ("0.358", "0.39")] == ["correct", "wrong"]


def test_tss_may_come_from_the_shortcut_with_a_rounded_mean():
    # The mean is 12.33…, so TSS is 45.3, and 958 − 6 × 12.3² is 50.3.
    rows = [[0, 0, 8], [0, 1, 10], [1, 0, 12], [1, 2, 13], [2, 1, 15], [3, 1, 16]]
    problem = solve("multiple-regression", data={"columns": ["a", "b", "y"], "rows": rows})
    assert verdict(problem, "tss", "50.3") == "close"
    assert verdict(problem, "r2", f"{1 - values(problem)['rss'] / 50.26:.3f}") == "correct"
