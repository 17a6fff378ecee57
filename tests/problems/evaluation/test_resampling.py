import numpy as np
import pytest
from pytest import approx
from scipy.spatial import KDTree
from sklearn.model_selection import train_test_split
from sklearn.utils.class_weight import compute_class_weight

from studyml.errors import InputError
from studyml.problems.generate import solve
from tests.problems.draws import problems, slip, values, verdict


def one_row_at_a_time(sizes, ratio, step):
    """Drop rows from the largest class, or copy them into the smallest, until the ratio is met."""
    sizes = list(sizes)
    while min(sizes) < ratio * max(sizes) - 1e-9:
        sizes[sizes.index(min(sizes) if step > 0 else max(sizes))] += step
    return sum(sizes)


def test_agrees_with_scikit_learn_and_with_resampling_row_by_row():
    for problem in problems("resampling"):
        given, found = problem.options(), values(problem)
        if "point" in given:
            _, [index] = KDTree(given["neighbours"]).query(given["point"], k=[given["rank"]])
            ends = [given["point"], given["neighbours"][index]]
            assert found["synthetic"] == approx(np.average(ends, 0, [1 - given["gap"], given["gap"]]))
            continue
        y = np.repeat(range(len(given["counts"])), given["counts"])
        assert found["baseline"] == approx(np.mean(y == 0))
        if "test_share" in given:
            y, _ = train_test_split(
                y, test_size=round(given["test_share"] * len(y)), stratify=y, random_state=0
            )
        under, over = (one_row_at_a_time(np.bincount(y).tolist(), given["ratio"], step) for step in (-1, 1))
        ids = "under_size", "removed", "over_size", "added"
        assert [found[id] for id in ids] == [under, len(y) - under, over, over - len(y)]
        weights = compute_class_weight("balanced", classes=np.unique(y), y=y)
        scale = {"balanced": 1, "largest-one": 1 / min(weights), "inverse": len(weights)}[
            given["class_weights"]
        ]
        assert [found[f"weight_{name}"] for name in given["classes"]] == approx(scale * weights)


@pytest.mark.parametrize(
    ("id", "answer", "diagnosis"),
    [
        ("added", "800", "correct"),
        ("added", "900", "final-size"),
        ("removed", "100", "final-size"),
        ("weight_B", "5", "correct"),
        ("weight_B", "9", "convention"),
        ("weight_B", "0.2", "weights-by-size"),
    ],
)
def test_900_against_100(id, answer, diagnosis):
    assert slip(solve("resampling", counts="900,100"), id, answer) == diagnosis


def test_only_training_rows_are_resampled():
    problem = solve("resampling", counts="900,100", test_share=0.2)
    assert values(problem)["added"] == 640
    assert slip(problem, "added", "800") == "test-rows-too"


def test_classes_that_already_meet_the_ratio():
    found = values(solve("resampling", counts="60,40", ratio=0.5))
    assert (found["removed"], found["added"]) == (0, 0)


def test_part_rows_are_rounded_down():
    found = values(solve("resampling", counts="101,7", ratio=0.3))
    assert (found["under_size"], found["over_size"]) == (23 + 7, 101 + 30)


@pytest.mark.parametrize(
    ("answer", "diagnosis"),
    [
        ("(5.5, 3.75)", "correct"),
        ("(6.5, 4.25)", "away-from-neighbour"),
        ("(4.5, 3.25)", "from-the-neighbour"),
        ("(-0.5, -0.25)", "step-alone"),
    ],
)
def test_a_smote_point(answer, diagnosis):
    assert (
        slip(solve("resampling", point="6,4", neighbours="4,3", gap=0.25), "synthetic", answer) == diagnosis
    )


def test_either_of_two_equally_near_neighbours_will_do():
    problem = solve("resampling", point="1,1", neighbours="1,3; 3,1", gap=0.5)
    assert [verdict(problem, "synthetic", point) for point in ("(1, 2)", "(2, 1)")] == ["correct"] * 2


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "either --counts"),
        ({"counts": "900"}, "two classes"),
        ({"counts": "90,1", "test_share": 0.5}, "no training rows"),
        ({"point": "1,2", "neighbours": "3,4"}, "--gap"),
        ({"point": "1,2", "neighbours": "3,4,5", "gap": 0.5}, "as many coordinates"),
        ({"point": "1,2", "neighbours": "3,4", "gap": 0.5, "rank": 2}, "only 1"),
    ],
)
def test_bad_input(options, message):
    with pytest.raises(InputError, match=message):
        solve("resampling", **options)
