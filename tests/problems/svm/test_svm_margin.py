import numpy as np
import pytest
from pytest import approx
from sklearn.metrics import hinge_loss

from studyml.errors import InputError
from studyml.problems.generate import solve
from tests.problems.draws import problems, slip, values, verdict

# The scores are 2, −0.5 and −3.5, and ‖w‖ is 2.5.
THREE = {"weights": "1.5,2", "bias": -5, "points": "2,2; 3,0; 1,0", "labels": "1,1,-1", "penalty": 2}


def test_agrees_with_projection_and_scikit_learn():
    for problem in problems("svm-margin"):
        given, found = problem.options(), values(problem)
        w, b, x, y = np.array(given["weights"]), given["bias"], np.array(given["points"]), given["labels"]
        # The shortest moves that reach the boundary, and that cross from one margin plane to the other.
        moves = np.linalg.lstsq(w[None], [[*-(x @ w + b), 2]])[0]
        *distances, width = np.linalg.norm(moves, axis=0)
        names = "ABCDE"[: len(x)]
        assert [found[f"distance_{name}"] for name in names] == approx(distances)
        assert found["margin"] == approx(width if given["svm_margin"] == "width" else width / 2)
        if not y:
            assert int(found["class_A"]) == np.sign(x[0] @ w + b)
            continue
        slacks = np.array(
            [hinge_loss([1, -1], x @ w + b, sample_weight=[t > 0, t < 0]) for x, t in pairs(x, y)]
        )
        assert [found[f"slack_{name}"] for name in names] == approx(slacks)
        assert found["hinge"] == approx(len(y) * hinge_loss(y, x @ w + b))
        assert found["violators"] == [name for name, s in zip(names, slacks, strict=True) if s > 1e-9]
        if c := given.get("penalty"):
            objectives = {
                "hinge": w @ w / 2 + c * slacks.sum(),
                "squared-hinge": w @ w / 2 + c * slacks @ slacks,
                "mean-hinge": slacks.mean() + c * w @ w,
            }
            assert found["objective"] == approx(objectives[given["svm_objective"]])


def pairs(points, labels):
    """Each point twice, since scikit-learn wants to see both classes, with its label."""
    return [(np.array([point, point]), label) for point, label in zip(points, labels, strict=True)]


@pytest.mark.parametrize(
    ("id", "answer", "expected"),
    [
        ("margin", "0.8", "correct"),
        ("margin", "0.4", "convention"),
        ("margin", "0.32", "squared-norm"),
        ("distance_C", "1.4", "correct"),
        ("distance_C", "3.5", "not-divided"),
        ("distance_C", "-1.4", "signed-distance"),
        ("slack_A", "-1", "negative-hinge"),
        ("slack_C", "4.5", "unlabelled-hinge"),
        ("objective", "6.125", "correct"),
        ("objective", "7.625", "convention"),
    ],
)
def test_slips_and_conventions(id, answer, expected):
    assert slip(solve("svm-margin", **THREE), id, answer) == expected


def test_a_class_can_be_typed_with_or_without_its_plus():
    problem = solve("svm-margin", weights="1,1", bias=-3, points="4,4; 0,1; 1,2")
    assert [verdict(problem, "class_A", text) for text in ("+1", "1", "-1")] == [
        "correct",
        "correct",
        "wrong",
    ]
    assert [verdict(problem, "class_B", text) for text in ("−1", "-1", "1")] == [
        "correct",
        "correct",
        "wrong",
    ]
    assert [verdict(problem, "class_C", text) for text in ("1", "-1")] == ["correct", "correct"]


def test_no_violators_can_be_answered():
    problem = solve("svm-margin", weights="1,1", bias=-3, points="2,2; 1,1", labels="1,-1")
    assert verdict(problem, "violators", "none") == "correct"


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"weights": "0,0"}, "no hyperplane"),
        ({"points": "1,2; 3; 4,5"}, "needs 2 numbers"),
        ({"labels": "1,0,1"}, "1 or -1"),
        ({"labels": "1,1"}, "each of the 3 points"),
        ({"labels": None}, "labelled points"),
        ({"worked": "Z"}, "point"),
    ],
)
def test_bad_input_is_refused(change, message):
    with pytest.raises(InputError, match=message):
        solve("svm-margin", **THREE | change)
