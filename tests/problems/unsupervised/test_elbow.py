from zlib import crc32

import numpy as np
import pytest
from pytest import approx
from sklearn.cluster import KMeans
from sklearn.datasets import load_iris

from studyml.errors import InputError
from studyml.problems.generate import solve
from studyml.publish.terminal import to_text
from tests.problems.draws import problems, slip, values
from tests.problems.point_tables import line, read_points, table

CURVE = [500, 260, 60, 45, 35, 30]


def least_wcss(x, k):
    """By trying every way to label the points."""
    labels = np.indices([1] + [k] * (len(x) - 1)).reshape(len(x), -1).T
    belongs = (labels[:, None, :] == np.arange(k)[:, None]).astype(float)
    between = (((belongs @ x) ** 2).sum(axis=2) / np.maximum(belongs.sum(axis=2), 1)).sum(axis=1)
    return (x**2).sum() - between.max()


def test_agrees_with_exhaustive_search():
    for problem in problems("elbow"):
        given, found = problem.options(), values(problem)
        if "wcss" in given:
            curve = np.array(given["wcss"])
        else:
            _, x = read_points(given)
            ks = range(1, given["max_k"] + 1)
            curve = np.array([least_wcss(x, k) for k in ks]) / (len(x) if given["wcss_form"] == "mean" else 1)
            assert [found[f"wcss_{k}"] for k in ks] == approx(curve)
        if given["elbow_rule"] == "chord":
            best = 1 + np.argmax(np.linspace(curve[0], curve[-1], len(curve)) - curve)
        else:
            best = 2 + np.argmax(np.diff(curve, 2))
        assert found["elbow"] == str(best)
        assert [found["drop_3"], found["share_3"]] == approx([curve[1] - curve[2], 1 - curve[2] / curve[1]])


def test_iris_is_as_good_as_scikit_learns_restarts():
    found = values(solve("elbow", data="iris", target="species"))
    best = [KMeans(k, n_init=10, random_state=0).fit(load_iris().data).inertia_ for k in range(1, 7)]
    assert [found[f"wcss_{k}"] for k in range(1, 7)] == approx(best, rel=0.002)


def test_the_eight_points_have_three_clusters():
    found = values(solve("elbow", data="eight-points"))
    assert (found["elbow"], found["wcss_3"]) == ("3", approx(43 / 3))


def test_slips():
    problem = solve("elbow", wcss=CURVE)
    assert [slip(problem, "elbow", k) for k in "326"] == ["correct", "largest-drop", "lowest-wcss"]
    assert slip(problem, "share_2", "0.923") == "share-of-new"


def test_a_table_of_wcss_is_not_taken_for_points():
    data = {"columns": ["k", "WCSS"], "rows": list(enumerate(CURVE, start=1))}
    assert values(solve("elbow", data=data)) == values(solve("elbow", wcss=CURVE))


@pytest.mark.parametrize(
    ("curve", "remark"), [([30, 20, 10], "no elbow"), ([30, 28, 10], "no elbow"), ([90, 20, 25, 10], "rises")]
)
def test_awkward_curves(curve, remark):
    assert remark in to_text(solve("elbow", wcss=curve).solution(), width=400)


def test_k_stops_at_the_number_of_different_points():
    found = values(solve("elbow", data=line(1, 1, 2, 9, 9)))
    assert found["wcss_3"] == 0 and "wcss_4" not in found
    with pytest.raises(InputError, match="three different points"):
        solve("elbow", data=line(1, 1, 2))


def test_a_small_table_gets_the_lowest_wcss_where_k_means_can_stick():
    square = np.array([[0, 0], [0, 1], [1, 0], [1, 1]])
    for x in (square, *np.random.default_rng(0).integers(0, 100, (12, 8, 2))):
        found = values(solve("elbow", data=table(*x.tolist()), max_k=4))
        assert [found[f"wcss_{k}"] for k in (2, 3, 4)] == approx([least_wcss(x, k) for k in (2, 3, 4)])


def test_a_curve_with_no_elbow_names_none():
    assert "elbow" not in values(solve("elbow", wcss=[30, 20, 10]))


def test_a_random_curve_has_more_than_one_place_for_its_elbow():
    assert all("bend_3" in values(problem) for problem in problems("elbow", 60))


def test_tied_clusterings_stay_as_sheets_have_printed_them():
    drawn = [problem.inputs for problem in problems("elbow")]
    listed = repr([inputs.clusterings for inputs in drawn if not inputs.curve])
    assert crc32(listed.encode()) == 4231271421
