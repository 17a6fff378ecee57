import numpy as np
import pytest
from pytest import approx
from scipy.cluster import hierarchy
from scipy.spatial.distance import pdist, squareform

from studyml.errors import InputError
from studyml.problems.generate import from_code, solve
from studyml.publish.terminal import to_text
from tests.problems.draws import problems, slip, values, verdict
from tests.problems.point_tables import line, partition, read_points, scipy_metric, table

LINE = line(0, 1, 4, 10)
ALL = "p1 p2 p3 p4 p5 p6"
MERGES = {
    "single": ["p3 p6", "p2 p5", "p2 p3 p5 p6", "p2 p3 p4 p5 p6", ALL],
    "complete": ["p3 p6", "p2 p5", "p3 p4 p6", "p1 p2 p5", ALL],
    "average": ["p3 p6", "p2 p5", "p3 p4 p6", "p2 p3 p4 p5 p6", ALL],
}


def test_agrees_with_scipy():
    for problem in problems("hierarchical"):
        given, found = problem.options(), values(problem)
        names, x = read_points(given)
        method = given["linkage"]
        metric = "euclidean" if method == "ward" else scipy_metric(given)
        if method == "average" and given["average_linkage"] == "wpgma":
            method = "weighted"
        tree = hierarchy.linkage(squareform(x) if x.shape[1] > 2 else pdist(x, metric), method)
        if method == "ward" and given["ward_height"] != "root":
            tree[:, 2] = tree[:, 2] ** 2 / (2 if given["ward_height"] == "sse" else 1)
        assert found["heights"] == approx(tree[:, 2])
        if "cut" in given:
            labels = hierarchy.fcluster(tree, given["cut"] + 1e-9, "distance")
        else:
            k = given.get("k") or len(x) - 1 - np.argmax(np.diff(tree[:, 2]))
            labels = hierarchy.fcluster(tree, k, "maxclust")
        assert partition(found["clusters"]) == partition(names, labels)
        assert int(found.get("count", given.get("k"))) == len(set(labels))


@pytest.mark.parametrize("linkage", ["single", "complete", "average", "ward", "centroid"])
@pytest.mark.parametrize("rows", [9, 40])
def test_every_linkage_from_points_and_from_distances(linkage, rows):
    x = np.random.default_rng(rows).normal(size=(rows, 3)).round(3)
    square = squareform(pdist(x)).round(9)
    for data in (
        {"columns": list("xyz"), "rows": x.tolist()},
        {"columns": [f"p{i}" for i in range(rows)], "rows": square.tolist()},
    ):
        found = values(solve("hierarchical", data=data, linkage=linkage))
        assert found["heights"] == approx(hierarchy.linkage(x, linkage)[:, 2])


@pytest.mark.parametrize(
    ("linkage", "matrix", "coordinates"),
    [
        ("single", [0.15, 0.15, 0.22], [0.148347059290031, 0.151293952291557, 0.221873928166425]),
        ("complete", [0.22, 0.34, 0.39], [0.221594787844841, 0.342119058223888, 0.392144998693085]),
        ("average", [0.185, 0.26, 0.28], [0.186444370068199, 0.262708563002337, 0.280660100808193]),
    ],
)
def test_tans_six_points(linkage, matrix, coordinates):
    cases = {
        "tan-six-distances": [0.11, 0.14, *matrix],
        "tan-six-points": [0.109919834424912, 0.138856256610928, *coordinates],
    }
    for data, heights in cases.items():
        problem = solve("hierarchical", data=data, linkage=linkage)
        found = values(problem)
        assert found["heights"] == approx(heights, rel=1e-12)
        assert [" ".join(found[f"merge_{i}"]) for i in range(1, 6)] == MERGES[linkage]


def test_tans_average_to_p1():
    problem = solve("hierarchical", data="tan-six-distances", linkage="average")
    assert values(problem)["link_3_p1"] == approx(0.273333333333333)
    assert verdict(problem, "heights", "0.11, 0.14, 0.185, 0.26, 0.28") == "correct"


def test_either_side_of_tans_tie_is_right():
    problem = solve("hierarchical", data="tan-six-distances", k=3)
    assert "ties with" in to_text(problem.solution(), width=400)
    assert verdict(problem, "merge_3", "p3 p4 p6") == "correct"
    for clusters in ("{p1} {p2, p5} {p3, p4, p6}", "{p1} {p4} {p2, p3, p5, p6}"):
        assert verdict(problem, "clusters", clusters) == "correct"


@pytest.mark.parametrize(
    ("options", "heights"),
    [
        ({"linkage": "average"}, [1, 3.5, 8.333]),
        ({"linkage": "average", "average_linkage": "wpgma"}, [1, 3.5, 7.75]),
        ({"linkage": "ward"}, [1, 4.041, 10.206]),
        ({"linkage": "ward", "ward_height": "sse"}, [0.5, 8.167, 52.083]),
        ({"linkage": "ward", "ward_height": "twice-sse"}, [1, 16.333, 104.167]),
    ],
)
def test_conventions(options, heights):
    assert values(solve("hierarchical", data=LINE, **options))["heights"] == approx(heights, abs=5e-4)


def test_slips():
    assert slip(solve("hierarchical", data=LINE), "heights", "1 4 10") == "min-max-exchanged"
    assert slip(solve("hierarchical", data=LINE, linkage="complete"), "merge_1", "A D") == "farthest-pair"
    assert slip(solve("hierarchical", data=LINE, linkage="average"), "height_3", "7.75") == "mean-of-means"
    assert slip(solve("hierarchical", data=LINE, linkage="ward"), "height_2", "3.5") == "no-sizes"
    at_three = solve("hierarchical", data=LINE, cut=3)
    assert [slip(at_three, "count", count) for count in "21"] == ["correct", "merges-counted"]


def test_an_inversion_is_pointed_out():
    problem = solve("hierarchical", data=table((0, 0), (2, 0), (1, 1.8)), linkage="centroid")
    assert values(problem)["heights"] == approx([2, 1.8])
    assert "inversion" in to_text(problem.solution())


@pytest.mark.parametrize(
    ("options", "message"),
    [({"k": 5}, "cannot make 5"), ({"k": 2, "cut": 1}, "not both"), ({"data": line(1)}, "One point")],
)
def test_bad_input_is_refused(options, message):
    with pytest.raises(InputError, match=message):
        solve("hierarchical", **{"data": LINE} | options)


def test_merges_at_one_height_leave_no_gap_to_cut_in():
    problem = solve("hierarchical", data=line(0, 1, 2, 3))
    assert values(problem)["clusters"] == [list("ABCD")]
    assert "no gap" in to_text(problem.solution(), width=400)


def test_a_cut_between_tied_merges_is_flagged():
    said = to_text(solve("hierarchical", data=line(0, 1, 2, 9), k=3).solution(), width=400)
    assert "no line across the dendrogram" in said


def test_unweighted_averages_are_followed_through_a_later_merge_of_equal_clusters():
    # E and F merge fourth. The slip has put them 21.25 and 20.75 from the rest, and the true height is 20.6.
    assert slip(from_code("hierarchical-2SDG-JMH"), "height_5", "21.0") == "mean-of-means"
