import numpy as np
import pytest
from pytest import approx
from sklearn.datasets import load_iris
from sklearn.linear_model import LinearRegression

from studyml.errors import InputError
from studyml.problems.generate import generate, solve
from tests.problems.draws import problems, slip, values
from tests.problems.regression.regression_cases import FIVE_POINTS, IRIS, arrays

KIND = "locally-weighted-regression"
KERNELS = {
    "gaussian": lambda u: np.exp(-(u**2) / 2),
    "unhalved": lambda u: np.exp(-(u**2)),
    "tricube": lambda u: np.clip(1 - u**3, 0, None) ** 3,
}


def test_agrees_with_numpy():
    for problem in problems(KIND):
        given = problem.options()
        x, y, query = arrays(given)
        distances = np.abs(x - query)[:, 0]
        weights = KERNELS[given["local_kernel"]](distances / given["bandwidth"])
        weights[np.argsort(distances)[given.get("k", len(y)) :]] = 0
        fit = np.polyfit(x[:, 0], y, int(given["local_model"] == "line"), w=np.sqrt(weights))
        assert values(problem)["prediction"] == approx(np.polyval(fit, query[0, 0]))


def test_several_features_agree_with_scikit_learn():
    x, query = load_iris().data, [6, 3, 4.5]
    weights = KERNELS["gaussian"](np.linalg.norm(x[:, :3] - query, axis=1) / 0.5)
    (expected,) = LinearRegression().fit(x[:, :3], x[:, 3], weights).predict([query])
    assert values(solve(KIND, **IRIS, query=query, bandwidth=0.5))["prediction"] == approx(expected)


def test_slips_and_conventions():
    problem = solve(KIND, data=FIVE_POINTS, query="2")
    found = [slip(problem, "prediction", answer) for answer in ("3.611", "3.761", "3.748", "3.4")]
    assert found == ["correct", "convention", "convention", "global-fit"]
    assert slip(problem, "weight_4", "0.368") == "unsquared"


@pytest.mark.parametrize(
    ("options", "message"),
    [({}, "--query"), ({"query": "500"}, "weight is 0"), ({"query": "2", "k": 1}, "Too few")],
)
def test_bad_inputs_are_refused(options, message):
    with pytest.raises(InputError, match=message):
        solve(KIND, data=FIVE_POINTS, **options)


@pytest.mark.parametrize("level", ["easy", "exam", "hard"])
def test_the_raw_normal_equations_to_three_figures_are_correct(level):
    def short(value):
        return float(f"{value:.3g}")

    for seed in range(12):
        problem = generate(KIND, seed, level)
        given = problem.options()
        x, y, query = (array.ravel() for array in arrays(given))
        near = np.argsort(np.abs(x - query))[: given.get("k")]
        weights = map(short, KERNELS["gaussian"]((x[near] - query) / given["bandwidth"]))
        rows = list(zip(weights, x[near], y[near], strict=True))
        k, kx, kxx, ky, kxy = (
            short(sum(short(k * x**i * y**j) for k, x, y in rows))
            for i, j in [(0, 0), (1, 0), (2, 0), (0, 1), (1, 1)]
        )
        determinant = short(short(k * kxx) - short(kx * kx))
        slope = short(short(short(k * kxy) - short(kx * ky)) / determinant)
        intercept = short(short(short(kxx * ky) - short(kx * kxy)) / determinant)
        for id, answer in {"slope": slope, "prediction": intercept + slope * query[0]}.items():
            assert slip(problem, id, f"{answer:#.3g}") == "correct"
