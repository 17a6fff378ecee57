import numpy as np
import pytest
from pytest import approx
from scipy.stats import binom, norm
from sklearn.datasets import load_iris
from sklearn.mixture import GaussianMixture

from studyml.errors import InputError
from studyml.problems.generate import solve
from studyml.publish.terminal import to_text
from tests.problems.draws import problems, slip, values

TWO_COINS = {"data": "two-coins", "biases": "0.6,0.5", "mixing_weights": "fixed"}


def pair(found, id):
    return [found[f"{id}_{name}"] for name in "AB"]


def column(*numbers):
    return {"columns": ["x"], "rows": [[x] for x in numbers]}


def shared_out(joint, given):
    shares = joint / joint.sum(axis=1, keepdims=True)
    return np.eye(2)[shares.round(12).argmax(axis=1)] if given["em_assignment"] == "hard" else shares


def test_coins_agree_with_scipy():
    for problem in problems("em-coins"):
        given, found = problem.options(), values(problem)
        _, heads, tails = np.array(given["data"]["rows"], dtype=int).T
        theta, weights = np.array(given["biases"]), np.array(given["weights"])
        for turn in range(1, given["rounds"] + 1):
            shares = shared_out(weights * binom.pmf(heads[:, None], (heads + tails)[:, None], theta), given)
            tosses = (heads + tails) @ shares
            theta = np.divide(heads @ shares, tosses, out=theta, where=tosses > 0)
            assert pair(found, f"theta_{turn}") == approx(theta)
            if given["mixing_weights"] == "updated":
                weights = shares.mean(axis=0)
                assert pair(found, f"weight_{turn}") == approx(weights)


def test_do_and_batzoglous_two_coins():
    problem = solve("em-coins", **TWO_COINS, rounds=10)
    found = values(problem)
    assert [found[f"r_1_{row}_A"] for row in range(1, 6)] == approx(
        [0.449148926100936, 0.804985517232276, 0.733467158009143, 0.352156133846259, 0.647215115899125]
    )
    counts = ["heads_1_A", "tails_1_A", "heads_1_B", "tails_1_B"]
    assert [found[id] for id in counts] == approx(
        [21.2974818963472, 8.57224661453, 11.70251810365, 8.42775338547]
    )
    assert pair(found, "theta_1") == approx([0.713012235400516, 0.581339308313663])
    assert pair(found, "theta_10") == approx([0.796744149475212, 0.519658662204112])
    published = dict(zip(counts, ["21.3", "8.6", "11.7", "8.4"], strict=True))
    published |= {"r_1_1_A": "0.45", "theta_1_A": "0.71301224", "theta_10_A": "0.8", "theta_10_B": "0.52"}
    assert {mark.verdict for mark in problem.check(published).values()} <= {"correct", "close"}
    limit = values(solve("em-coins", **TWO_COINS, rounds=100))
    assert pair(limit, "theta_100") == approx([0.796789066922647, 0.519583120145135])


def test_coin_slips():
    problem = solve("em-coins", data="two-coins", weights="0.3,0.7")
    assert [slip(problem, "r_1_1_A", x) for x in ("0.259", "0.449", "0.000239")] == [
        "correct",
        "no-mixing-weights",
        "unnormalised",
    ]


@pytest.mark.parametrize(
    ("columns", "rows"),
    [
        (["Tosses"], [["HHTH"], ["T T H T"]]),
        (["Set", "Tails", "Heads"], [[1, 1, 3], [2, 3, 1]]),
        (["Flips", "Heads"], [[4, 3], [4, 1]]),
        (["Hits", "Misses"], [[3, 1], [1, 3]]),
    ],
)
def test_ways_of_writing_the_tosses(columns, rows):
    found = values(solve("em-coins", data={"columns": columns, "rows": rows}))
    assert [found["likelihood_1_1_A"], found["likelihood_1_2_A"]] == approx([0.6**3 * 0.4, 0.6 * 0.4**3])


def test_thousands_of_tosses_do_not_underflow():
    data = {"columns": ["Heads", "Tails"], "rows": [[4000, 1000], [2000, 3000]]}
    assert pair(values(solve("em-coins", data=data)), "theta_1") == approx([0.8, 0.4])


def test_gaussians_agree_with_scipy():
    for problem in problems("em-gaussian"):
        given, found = problem.options(), values(problem)
        x = np.array(given["data"]["rows"], dtype=float)[:, 1:]
        shares = shared_out(
            given["weights"] * norm.pdf(x, given["means"], np.sqrt(given["variances"])), given
        )
        means = x[:, 0] @ shares / shares.sum(axis=0)
        variances = (shares * (x - means) ** 2).sum(axis=0) / shares.sum(axis=0)
        assert pair(found, "mean_1") == approx(means)
        if given["mixture_variances"] == "updated":
            assert pair(found, "variance_1") == approx(np.where(variances, variances, given["variances"]))
        if given["mixing_weights"] == "updated":
            assert pair(found, "weight_1") == approx(shares.mean(axis=0))


@pytest.mark.filterwarnings("ignore:Best performing initialization did not converge")
def test_iris_agrees_with_scikit_learn():
    start = {"means_init": [[2], [5]], "weights_init": [0.5, 0.5], "precisions_init": np.ones((2, 1, 1))}
    model = GaussianMixture(2, max_iter=3, tol=0, reg_covar=0, init_params="random", **start)
    model.fit(load_iris().data[:, 2:3])
    found = values(
        solve("em-gaussian", data="iris", features="PetalLength", means="2,5", variances=1, rounds=3)
    )
    assert pair(found, "mean_3") == approx(model.means_.ravel())
    assert pair(found, "variance_3") == approx(model.covariances_.ravel())
    assert pair(found, "weight_3") == approx(model.weights_)


def test_a_far_point_and_a_collapse_are_pointed_out():
    problem = solve("em-gaussian", data=column(1, 2, 3, 500), means="2,10", variances=1, rounds=5)
    assert pair(values(problem), "mean_5") == approx([2, 500])
    text = to_text(problem.solution(), width=400)
    assert "by way of logarithms" in text
    assert "shrunk onto one value" in text


@pytest.mark.parametrize(
    ("kind", "options", "cause"),
    [
        ("em-coins", {"data": "two-coins", "biases": "1,0.5"}, "never move"),
        ("em-coins", {"data": "two-coins", "weights": "0.5,0.6"}, "add up to 1.1"),
        ("em-coins", {"data": column("HHT", "HXT")}, "Row 2"),
        ("em-coins", {"data": column(3, 4)}, "two columns"),
        ("em-gaussian", {"data": "iris"}, "one column"),
        ("em-gaussian", {"data": column(1, 2), "means": 1}, "from 2 to 8"),
        ("em-gaussian", {"data": column(1, 2), "variances": "0,1"}, "above 0"),
        ("em-gaussian", {"data": column(2, 2)}, "the same"),
    ],
)
def test_bad_input_is_named(kind, options, cause):
    with pytest.raises(InputError, match=cause):
        solve(kind, **options)
