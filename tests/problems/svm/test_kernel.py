import numpy as np
import pytest
from pytest import approx
from sklearn.metrics.pairwise import pairwise_kernels, polynomial_kernel
from sklearn.preprocessing import PolynomialFeatures
from sklearn.svm import SVC

from studyml.errors import InputError
from studyml.problems.generate import solve
from tests.problems.draws import problems, slip, values, verdict

PAIR = {"x": "1,2", "z": "3,1"}
DECISION = {"x": "1,2", "support": "3,1; 0,1", "labels": "1,-1", "multipliers": "0.5,0.5", "bias": 2}


def oracle(given, family, others):
    gamma = given.get("gamma") or (0.5 if given["rbf_sigma"] == "halved" else 1) / given.get("sigma", 1) ** 2
    settings = {
        "linear": {},
        "polynomial": {"degree": given["degree"], "coef0": given["constant"], "gamma": given["scale"]},
        "rbf": {"gamma": gamma},
    }
    return pairwise_kernels([given["x"]], others, metric=family, **settings[family])[0]


def test_agrees_with_scikit_learn():
    for problem in problems("kernel"):
        given, found = problem.options(), values(problem)
        if given["support"]:
            kernels = oracle(given, given["kernel"], given["support"])
            score = (np.array(given["multipliers"]) * given["labels"]) @ kernels + given["bias"]
            assert [found[f"k_{name}"] for name in "ABC"[: len(kernels)]] == approx(kernels)
            assert (found["score"], int(found["prediction"])) == (approx(score), np.sign(score))
            continue
        for family in [given["kernel"]] if "kernel" in given else ["linear", "polynomial", "rbf"]:
            assert found[family] == approx(oracle(given, family, [given["z"]])[0])
        degrees = (0 if given["constant"] else given["degree"], given["degree"])
        monomials = PolynomialFeatures(degrees, include_bias=bool(given["constant"])).fit([given["x"]])
        assert found["dimension"] == monomials.n_output_features_
        if given["feature_map"]:
            assert np.dot(found["phi_x"], found["phi_z"]) == approx(found["polynomial"], abs=1e-9)


@pytest.mark.parametrize(("degree", "constant", "scale"), [(1, 3, 1), (2, 0, 2), (3, 2, 0.5)])
def test_any_feature_map_gives_its_kernel(degree, constant, scale):
    x, z = [1, -2, 0.5], [3, 1, 4]
    problem = solve("kernel", x=x, z=z, degree=degree, constant=constant, scale=scale, feature_map=True)
    assert values(problem)["phi_dot"] == approx(polynomial_kernel([x], [z], degree, scale, constant)[0, 0])


def test_reproduces_a_trained_classifier():
    model = SVC(gamma=0.5, C=10).fit([[0, 0], [1, 1], [0, 1], [2, 0]], [-1, -1, 1, 1])
    signed = model.dual_coef_[0]
    problem = solve(
        "kernel",
        x=[2, 1],
        kernel="rbf",
        gamma=0.5,
        support=model.support_vectors_.tolist(),
        labels=np.sign(signed).tolist(),
        multipliers=abs(signed).tolist(),
        bias=model.intercept_[0],
    )
    assert values(problem)["score"] == approx(model.decision_function([[2, 1]])[0])


def test_the_usual_polynomial_forms():
    forms = [{}, {"constant": 0}, {"scale": 0.5}]
    assert [values(solve("kernel", **PAIR, **form))["polynomial"] for form in forms] == [36, 25, 12.25]


def test_a_mapped_point_can_be_typed_with_surds():
    problem = solve("kernel", **PAIR, constant=0, feature_map=True)
    assert verdict(problem, "phi_x", "(1, 2√2, 4)") == "correct"
    assert verdict(problem, "phi_x", "(1, 2, 4)") == "wrong"


@pytest.mark.parametrize(
    ("given", "id", "answer", "expected"),
    [
        (PAIR, "polynomial", "26", "constant-outside"),
        (PAIR, "polynomial", "25", "no-constant"),
        (PAIR | {"gamma": 0.5}, "rbf", "0.082", "correct"),
        (PAIR | {"gamma": 0.5}, "rbf", "0.327", "unsquared"),
        (PAIR | {"gamma": 0.5}, "rbf", "12.2", "lost-minus"),
        (PAIR | {"sigma": 1}, "rbf", "0.0821", "correct"),
        (PAIR | {"sigma": 2}, "rbf", "0.287", "convention"),
        (PAIR | {"sigma": 2}, "rbf", "4.54e-5", "sigma-as-gamma"),
        (DECISION | {"kernel": "linear"}, "score", "3.5", "correct"),
        (DECISION | {"kernel": "linear"}, "score", "5.5", "no-labels"),
        (DECISION | {"kernel": "linear"}, "score", "1.5", "no-bias"),
    ],
)
def test_slips_and_conventions(given, id, answer, expected):
    assert slip(solve("kernel", **given), id, answer) == expected


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"x": "1,2"}, "either --z"),
        (PAIR | {"z": "1,2,3"}, "needs 2 numbers"),
        (PAIR | {"kernel": "rbf"}, "--gamma or --sigma"),
        (PAIR | {"gamma": 1, "sigma": 1}, "--gamma or --sigma"),
        (PAIR | {"bias": 1}, "go with --support"),
        (PAIR | {"degree": 9, "feature_map": True}, "55 entries"),
        (DECISION, "give --kernel"),
    ],
)
def test_bad_input_is_refused(given, message):
    with pytest.raises(InputError, match=message):
        solve("kernel", **given)


def test_a_score_that_underflows_is_not_put_on_the_boundary():
    with pytest.raises(InputError, match="too small"):
        solve("kernel", **DECISION | {"x": "100,200", "bias": 0}, kernel="rbf", gamma=1)


def test_a_root_taken_of_the_squared_distance_is_named_at_that_step():
    problem = solve("kernel", x=[3, 1], z=[1, 0], gamma=0.5)
    assert [slip(problem, "squared_distance", "2.24"), slip(problem, "rbf", "0.327")] == ["unsquared"] * 2
