import numpy as np
import pytest
from pytest import approx
from scipy.spatial.distance import cdist
from sklearn.datasets import load_iris
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler, StandardScaler

from studyml.errors import InputError
from studyml.problems.generate import solve
from studyml.publish.terminal import to_text
from tests.problems.draws import problems, slip, values, verdict
from tests.problems.point_tables import line, read_points, scipy_metric, table

THREE = {"data": line(1, 2, 4, 9, Class="ABBA"), "query": [0]}
WEIGHTS = {"equal": "uniform", "inverse": "distance", "inverse-square": lambda d: d**-2.0}


def distances_and_k(given, x):
    query = np.array([given["query"]], dtype=float)
    if given["scale"] == "min-max":
        scaler = MinMaxScaler().fit(x)
        x, query = scaler.transform(x), scaler.transform(query)
    d = cdist(query, x, "cityblock" if given.get("p") == 1 else scipy_metric(given))[0]
    k = given["k"]
    return d, int((d <= np.sort(d)[k - 1] + 1e-9).sum()) if given["neighbour_tie"] == "all" else k


def test_knn_agrees_with_scikit_learn():
    for problem in problems("knn"):
        given, found = problem.options(), values(problem)
        names, x = read_points(given, 2)
        y = np.array([row[-1] for row in given["data"]["rows"]])
        d, k = distances_and_k(given, x)
        assert [found[f"d_{name}"] for name in names] == approx(d)
        options = {"n_neighbors": k, "weights": WEIGHTS[given["weights"]], "metric": "precomputed"}
        if given["task"] == "regress":
            fitted = KNeighborsRegressor(**options).fit(cdist(x, x), y.astype(float))
            assert found["prediction"] == approx(fitted.predict([d])[0])
        else:
            fitted = KNeighborsClassifier(**options).fit(cdist(x, x), y)
            shares = fitted.predict_proba([d])[0]
            assert [found[f"share_{name}"] for name in fitted.classes_] == approx(shares)
            assert found["prediction"] == fitted.classes_[shares.argmax()]


def test_fuzzy_knn_agrees_with_kellers_formulas():
    for problem in problems("fuzzy-knn"):
        given, found = problem.options(), values(problem)
        _, x = read_points(given, 2)
        rest = np.array([row[3:] for row in given["data"]["rows"]])
        classes = given.get("memberships") or np.unique(rest)
        u = rest.astype(float) if "memberships" in given else (rest == classes).astype(float)
        if given["training_memberships"] == "keller" and "memberships" not in given:
            ranked = np.argsort(cdist(x, x, scipy_metric(given)), kind="stable")
            u = 0.51 * u + 0.49 * u[ranked[:, 1 : given["k"] + 1]].mean(axis=1)
        d, k = distances_and_k(given, x)
        near = np.argsort(d)[:k]
        expected = np.average(u[near], axis=0, weights=d[near] ** (-2 / (given["m"] - 1)))
        assert [found[f"u_{name}"] for name in classes] == approx(expected)
        assert found["prediction"] == classes[expected.argmax()]


@pytest.mark.parametrize("rows", [15, 150])
@pytest.mark.parametrize(
    ("scale", "scaler", "p"), [("min-max", MinMaxScaler, 2), ("z-score", StandardScaler, 3)]
)
def test_scaled_iris(rows, scale, scaler, p):
    x, y = (column[:: 150 // rows] for column in load_iris(return_X_y=True))
    query = [6.13, 2.71, 5.02, 1.57]
    data = {"columns": [*"abcd", "Class"], "rows": np.c_[x, y].tolist()}
    found = values(solve("knn", data=data, query=query, k=5, weights="inverse", scale=scale, p=p))
    model = make_pipeline(scaler(), KNeighborsClassifier(5, weights="distance", p=p)).fit(x, y)
    assert [found[f"share_{label}"] for label in range(3)] == approx(model.predict_proba([query])[0])


@pytest.mark.parametrize(
    ("weights", "share"), [("equal", 0.333), ("inverse", 0.571), ("inverse-square", 0.762)]
)
def test_weights(weights, share):
    assert values(solve("knn", weights=weights, **THREE))["share_A"] == approx(share, abs=5e-4)


def test_slips():
    problem = solve("knn", weights="inverse", **THREE)
    found = [slip(problem, "share_A", answer) for answer in ("1/7", "0.762", "1/3")]
    assert found == ["weighted-by-distance", "wrong-power", "divided-by-k"]
    fuzzy = solve("fuzzy-knn", **THREE)
    assert [slip(fuzzy, "u_B", x) for x in ("0.238", "0.429", "2/3")] == [
        "correct",
        "wrong-power",
        "unweighted",
    ]
    assert slip(solve("knn", data=table((3, 4), Class="A"), query="0,0", k=1), "d_A", "25") == "no-root"


def test_forgetting_to_scale():
    problem = solve(
        "knn", data=table((0, 40), (4, 10), (1, 90), Class="XYX"), query="0,10", k=1, scale="min-max"
    )
    assert [slip(problem, "neighbours", name) for name in "AB"] == ["correct", "unscaled"]


def test_a_tie_for_the_last_place():
    options = {"data": line(1, -2, 2, 5, Class="XYXY"), "query": [0], "k": 2}
    problem = solve("knn", **options)
    assert values(problem)["neighbours"] == ["A", "B"]
    assert [verdict(problem, "neighbours", "A C"), verdict(problem, "votes_X", "2")] == ["correct"] * 2
    assert values(solve("knn", neighbour_tie="all", **options))["neighbours"] == ["A", "B", "C"]


@pytest.mark.parametrize(
    ("rule", "winner"), [("nearest", "Y"), ("reduce-k", "Z"), ("summed-distance", "Z"), ("first-label", "Y")]
)
def test_a_tied_vote(rule, winner):
    problem = solve("knn", data=line(1, 2, 3, 9, Class="YZZY"), query=[0], k=4, vote_tie=rule)
    assert values(problem)["prediction"] == winner
    assert {verdict(problem, "prediction", label) for label in "YZ"} == {"correct"}


@pytest.mark.parametrize(("kind", "id"), [("knn", "share_B"), ("fuzzy-knn", "u_B")])
def test_a_row_at_the_query_decides(kind, id):
    problem = solve(kind, data=THREE["data"], query=[2], **({"weights": "inverse"} if kind == "knn" else {}))
    assert values(problem)[id] == 1
    assert "coincides" in to_text(problem.solution())


@pytest.mark.parametrize(
    ("target", "task", "prediction"),
    [([0, 1, 1, 0], None, "1"), ([0, 1, 1, 0], "regress", 2 / 3), ([5, 7, 9, 2], None, 7)],
)
def test_a_numeric_target_is_voted_on_or_averaged(target, task, prediction):
    found = values(solve("knn", data=line(1, 2, 4, 9, Target=target), query=[0], task=task))
    assert found["prediction"] == approx(prediction)


def test_bad_input_is_refused():
    with pytest.raises(InputError, match="only 4 rows"):
        solve("knn", k=5, **THREE)
    with pytest.raises(InputError, match=r"Row 2 .* add up to 1"):
        solve(
            "fuzzy-knn", data=line(1, 2, Hot=[1, 0.5], Cold=[0, 0.2]), memberships="Hot,Cold", query=[0], k=1
        )
