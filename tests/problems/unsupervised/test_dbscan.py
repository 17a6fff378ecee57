import numpy as np
from scipy.spatial.distance import cdist
from sklearn.cluster import DBSCAN
from sklearn.datasets import load_iris

from studyml.problems.generate import solve
from studyml.publish.terminal import to_text
from tests.problems.draws import problems, slip, values, verdict
from tests.problems.point_tables import line, partition, read_points, scipy_metric, table

LINE = {"data": line(0, 0.5, 1, 1.5, 2.4, 10, 10.5), "eps": 1, "min_pts": 4}
BRIDGED = {"data": line(0, 0.4, 0.7, 1, 2, 2.9, 3.3, 3.6, 3.9), "eps": 1, "min_pts": 4}


def check_against(fitted, found, names):
    core = {names[i] for i in fitted.core_sample_indices_}
    noise = {names[i] for i in np.flatnonzero(fitted.labels_ == -1)}
    assert [set(found[role]) for role in ("core", "border", "noise")] == [
        core,
        set(names) - core - noise,
        noise,
    ]
    assert partition(found["clusters"]) == partition(names, fitted.labels_)
    assert found["count"] == fitted.labels_.max() + 1


def test_agrees_with_scikit_learn():
    for problem in problems("dbscan"):
        given = problem.options()
        names, x = read_points(given)
        eps = given["eps"] + (1e-9 if given["eps_edge"] == "inside" else -1e-9)
        least = given["min_pts"] + (given["own_neighbour"] == "not-counted")
        fitted = DBSCAN(eps, min_samples=least, metric="precomputed").fit(cdist(x, x, scipy_metric(given)))
        check_against(fitted, values(problem), names)


def test_iris():
    found = values(solve("dbscan", data="iris", target="species", eps=0.4, min_pts=4))
    fitted = DBSCAN(0.4 + 1e-9, min_samples=4).fit(load_iris().data)
    check_against(fitted, found, [str(i) for i in range(1, 151)])


def test_a_point_with_a_neighbour_can_be_noise():
    problem = solve("dbscan", **LINE)
    assert (values(problem)["border"], values(problem)["noise"]) == (["A", "E"], ["F", "G"])
    assert slip(problem, "border", "A E F G") == "any-neighbour"
    assert slip(problem, "count", "2") == "noise-counted"


def test_other_slips():
    assert slip(solve("dbscan", **BRIDGED), "clusters", "{A B C D E F G H I}") == "through-border"
    square = solve("dbscan", data=table((0, 0), (1, 1), (0, 2)), eps=2, min_pts=2)
    assert slip(square, "neighbours_A", "A B") == "squared-distance"


def test_a_shared_border_point_may_join_either_cluster():
    first, nearest = (solve("dbscan", shared_border=rule, **BRIDGED) for rule in ("first", "nearest"))
    assert "E" in values(first)["clusters"][0] and "E" in values(nearest)["clusters"][1]
    assert verdict(first, "clusters", "{A B C D} {E F G H I}") == "correct"
    assert "borders more than one" in to_text(first.solution())


def test_a_distance_of_exactly_eps_survives_floating_point():
    assert values(solve("dbscan", data=line(0.1, 0.4, 0.7), eps=0.3, min_pts=3))["core"] == ["B"]


def test_a_table_of_distances():
    found = values(solve("dbscan", data="tan-six-distances", eps=0.15, min_pts=3))
    assert (found["core"], found["noise"]) == (["p2", "p3"], ["p1"])


def test_all_noise():
    problem = solve("dbscan", data="eight-points", eps=1, min_pts=2)
    assert [verdict(problem, id, "{}") for id in ("core", "border", "clusters")] == ["correct"] * 3
    assert "all are noise" in to_text(problem.solution())
