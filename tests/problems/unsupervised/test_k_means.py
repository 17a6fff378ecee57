import numpy as np
import pytest
from pytest import approx
from scipy.spatial.distance import cdist
from sklearn.cluster import KMeans
from sklearn.datasets import load_iris

from studyml.errors import InputError
from studyml.problems.generate import solve
from studyml.publish.terminal import to_text
from tests.problems.draws import problems, slip, values, verdict
from tests.problems.point_tables import line, partition, read_points, scipy_metric, table

EIGHT = {"data": "eight-points", "start": "A1,A4,A7"}


def one_iteration(x, centres, labels, given):
    metric, centres = scipy_metric(given), centres.copy()
    if given["centroid_update"] == "online":
        labels = labels.copy()
        for i in range(len(x)):
            labels[i] = cdist(x[i : i + 1], centres, metric).argmin()
            for j in set(labels) - {-1}:
                centres[j] = x[labels == j].mean(axis=0)
        return centres, labels
    labels = cdist(x, centres, metric).argmin(axis=1)
    for j in set(labels):
        centres[j] = (np.median if given["centroid_update"] == "medians" else np.mean)(x[labels == j], axis=0)
    return centres, labels


def test_agrees_with_numpy_under_every_convention():
    for problem in problems("k-means"):
        given, found = problem.options(), values(problem)
        names, x = read_points(given)
        seeds = [names.index(name) for name in given["start"][0]]
        centres, labels, moves = x[seeds], np.full(len(x), -1), 0
        labels[seeds] = range(len(seeds))
        for iteration in range(1, given.get("rounds", 99) + 1):
            old = centres
            centres, labels = one_iteration(x, old, labels, given)
            assert partition(found[f"clusters_{iteration}"]) == partition(names, labels)
            if np.allclose(old, centres):
                break
            moves += 1
            for j, centre in enumerate(centres, start=1):
                assert np.ravel(found[f"centroid_{iteration}_{j}"]) == approx(centre)
        squares = ((x - (old if given["wcss_about"] == "old" else centres)[labels]) ** 2).sum()
        assert found["wcss"] == approx(squares / (len(x) if given["wcss_form"] == "mean" else 1))
        if "rounds" not in given:
            assert found["iterations"] == moves + (given["iteration_count"] == "all")


def test_iris_agrees_with_scikit_learn():
    x = load_iris().data
    fitted = KMeans(3, init=x[[0, 50, 100]], n_init=1, tol=0).fit(x)
    found = values(solve("k-means", data="iris", target="species", start="1,51,101"))
    assert found["wcss"] == approx(fitted.inertia_)
    assert np.array([found[f"final_centroid_{j}"] for j in (1, 2, 3)]) == approx(fitted.cluster_centers_)


def test_the_eight_points():
    problem = solve("k-means", **EIGHT)
    found = values(problem)
    assert [found[f"centroid_1_{j}"] for j in (1, 2, 3)] == [[2, 10], [6, 6], [1.5, 3.5]]
    final = [found[f"final_centroid_{j}"] for j in (1, 2, 3)]
    assert np.ravel(final) == approx([3.66666666666667, 9, 7, 4.33333333333333, 1.5, 3.5])
    assert (found["iterations"], found["wcss"]) == (3, approx(14.3333333333333))
    assert verdict(problem, "clusters", "{A3, A5, A6} {A2, A7} {A1, A4, A8}") == "correct"


@pytest.mark.parametrize(
    "start",
    [
        "2,10; 5,8; 1,2",
        "(2, 10), (5, 8), (1, 2)",
        "2 10; 5 8; 1 2",
        ["a1", "A4", "A7"],
        [[2, 10], [5, 8], [1, 2]],
    ],
)
def test_ways_to_give_the_start(start):
    assert values(solve("k-means", data="eight-points", start=start)) == values(solve("k-means", **EIGHT))


def test_slips_and_conventions():
    problem = solve("k-means", **EIGHT)
    assert slip(problem, "centroid_1_3", "(1.33, 3)") == "old-centroid"
    assert slip(problem, "centroid_1_3", "(0.375, 0.875)") == "divided-by-n"
    assert slip(problem, "clusters", "{A1} {A3, A4, A5, A6, A8} {A2, A7}") == "one-pass"
    assert slip(problem, "wcss", "9.88") == "unsquared"
    assert [verdict(problem, "wcss", "1.79"), verdict(problem, "iterations", "4")] == ["convention"] * 2


def test_centroids_follow_a_students_own_clusters():
    answers = {"clusters_1": "{A2, A7} {A1, A3} {A4, A5, A6, A8}", "centroid_1_1": "(5, 7)"}
    marks = solve("k-means", rounds=1, **EIGHT).check(answers)
    assert [mark.verdict for mark in marks.values()] == ["wrong", "carried"]


def test_a_poor_start_stays_at_a_local_optimum():
    assert (
        values(solve("k-means", data=table((0, 0), (0, 1), (4, 0), (4, 1)), start="2,0; 2,1"))["wcss"] == 16
    )


def test_either_side_of_a_tie_is_right():
    problem = solve("k-means", data=line(0, 2, 4), start="0,4", rounds=1)
    assert "as near to" in to_text(problem.solution())
    assert {verdict(problem, "clusters_1", groups) for groups in ("{A, B} {C}", "{A} {B, C}")} == {"correct"}


def test_a_tied_point_can_stay_where_it_was():
    options = {"data": line(0, 2, 3, 7), "start": "0,2"}
    assert values(solve("k-means", **options))["clusters_2"] == [["A", "B"], ["C", "D"]]
    stays = values(solve("k-means", equidistant_point="stays", **options))
    assert stays["clusters_2"] == [["A"], ["B", "C", "D"]]


@pytest.mark.parametrize(("rule", "centroid"), [("keep", 100), ("farthest", 9), ("drop", None)])
def test_an_empty_cluster(rule, centroid):
    problem = solve("k-means", data=line(0, 1, 9), start="1,100", empty_cluster=rule)
    assert values(problem).get("centroid_1_2") == centroid
    assert "has no points" in to_text(problem.solution())


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"k": 9}, "9 different points"),
        ({"k": 2, "start": "A1,A4,A7"}, "--k is 2"),
        ({"start": "A1,A1"}, "the same"),
        ({"start": "A1,A9"}, "no point 'A9'"),
        ({"start": "1,2,3; 4,5"}, "2 coordinates"),
    ],
)
def test_bad_starts_are_refused(options, message):
    with pytest.raises(InputError, match=message):
        solve("k-means", data="eight-points", **options)


def test_one_cluster_does_not_depend_on_the_start():
    assert "Another start" not in to_text(solve("k-means", data=line(1, 2, 6), k=1).solution(), width=400)


def test_a_mistake_that_settles_the_clusters_early_is_followed_to_the_last_iteration():
    # From 0 and 1 the centroids go to 0 and 5, and then to 1 and 12.
    problem = solve("k-means", data=line(0, 1, 2, 12), start="A,B", rounds=2)
    marks = problem.check({"centroid_1_2": "1.5", "clusters_2": "{A} {B, C, D}", "centroid_2_2": "5"})
    assert [mark.verdict for mark in marks.values()] == ["wrong", "carried", "carried"]
