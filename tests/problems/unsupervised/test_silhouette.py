import numpy as np
import pytest
from pytest import approx
from scipy.spatial.distance import cdist
from sklearn.datasets import load_iris
from sklearn.metrics import silhouette_samples, silhouette_score

from studyml.errors import InputError
from studyml.problems.generate import solve
from studyml.publish.terminal import to_text
from tests.problems.draws import problems, slip, values, verdict

LINE = {
    "columns": ["Point", "x", "Cluster"],
    "rows": list(zip("ABCDE", [0, 1, 4, 5, 20], "11223", strict=True)),
}


def simplified(x, clusters, metric):
    names = np.unique(clusters)
    to_centres = cdist(x, [x[clusters == name].mean(axis=0) for name in names], metric)
    own = clusters[:, None] == names
    a, b = to_centres[own], np.where(own, np.inf, to_centres).min(axis=1)
    return (b - a) / np.maximum(a, b)


def test_agrees_with_scikit_learn():
    for problem in problems("silhouette"):
        given = problem.options()
        rows = np.array(given["data"]["rows"])
        x, clusters = rows[:, 1:-1].astype(float), rows[:, -1]
        metric = "precomputed" if x.shape[1] > 2 else given["metric"].replace("manhattan", "cityblock")
        alone = np.array([list(clusters).count(cluster) == 1 for cluster in clusters])
        if given["silhouette_form"] == "centroid" and metric != "precomputed":
            s = np.where(alone, 0, simplified(x, clusters, metric))
        else:
            s = silhouette_samples(x, clusters, metric=metric)
        by_cluster = np.mean([s[clusters == name].mean() for name in set(clusters)])
        mean = {"points": s.mean(), "clusters": by_cluster, "no-singletons": s[~alone].mean()}
        found = values(problem)
        assert [found[f"s_{name}"] for name in rows[:, 0]] == approx(s, abs=1e-9)
        assert found["mean"] == approx(mean[given["silhouette_mean"]], abs=1e-9)


def test_tans_four_points():
    problem = solve("silhouette", data="silhouette-four")
    found = [values(problem)[f"s_P{i}"] for i in (1, 2, 3, 4)]
    assert found == approx([0.833333333333333, 0.846153846153846, 0.555555555555556, 0.478260869565217])
    assert verdict(problem, "mean", "0.68") == "correct"


def test_iris():
    assert values(solve("silhouette", data="iris"))["mean"] == approx(
        silhouette_score(*load_iris(return_X_y=True))
    )


def test_slips_and_conventions():
    problem = solve("silhouette", data=LINE)
    found = [slip(problem, "s_A", answer) for answer in ("0.778", "0.889", "0.75", "0.897", "-0.778")]
    assert found == ["correct", "counts-itself", "nearest-point", "all-other-clusters", "reversed"]
    assert [verdict(problem, "mean", x) for x in ("0.597", "0.746", "0.497")] == [
        "correct",
        "convention",
        "convention",
    ]


def test_one_cluster_is_refused():
    with pytest.raises(InputError, match="only one cluster"):
        solve("silhouette", data={"columns": ["x", "Cluster"], "rows": [[1, "a"], [2, "a"], [4, "a"]]})


def test_distances_cannot_give_the_simplified_silhouette():
    rows = [["A", 0, 1, 4, 1], ["B", 1, 0, 3, 1], ["C", 4, 3, 0, 2]]
    data = {"columns": ["Point", "A", "B", "C", "Cluster"], "rows": rows}
    problem = solve("silhouette", data=data, silhouette_form="centroid")
    assert "no centroids" in to_text(problem.solution(), width=400)
