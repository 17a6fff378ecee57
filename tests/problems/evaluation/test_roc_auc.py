import numpy as np
import pytest
from pytest import approx
from scipy.stats import mannwhitneyu
from sklearn import metrics

from studyml.errors import InputError
from studyml.problems.generate import solve
from tests.problems.draws import problems, slip, values, verdict


def scored(classes, scores):
    return {"columns": ["Actual", "Score"], "rows": list(zip(classes, scores, strict=True))}


# Tan, Steinbach and Kumar's ten instances, three of which share a score.
TEN = scored("++---+-+-+", [0.95, 0.93, 0.87, 0.85, 0.85, 0.85, 0.76, 0.53, 0.43, 0.25])


def test_agrees_with_scikit_learn():
    for problem in problems("roc-auc"):
        given, found = problem.options(), values(problem)
        if "curve" in given:
            assert found["auc"] == approx(metrics.auc(*np.array([[0, 0], *given["curve"], [1, 1]]).T))
            continue
        actual = np.array([row[1] == given["positive"] for row in given["data"]["rows"]])
        scores = np.array([float(row[2]) for row in given["data"]["rows"]])
        fpr, tpr, _ = metrics.roc_curve(actual, scores, drop_intermediate=False)
        points = [value for id, value in found.items() if id.startswith("point")]
        assert np.array(points) == approx(np.column_stack([fpr, tpr])[1:])
        assert [found["auc"], found["ranking"]] == approx([metrics.auc(fpr, tpr)] * 2)
        if "threshold" in given:
            passes = np.greater_equal if given["score_at_threshold"] == "positive" else np.greater
            called = passes(scores, given["threshold"])
            assert (found["tpr"], found["fpr"]) == approx((called[actual].mean(), called[~actual].mean()))


def test_tied_scores():
    problem = solve("roc-auc", data=TEN, threshold=0.85)
    u = mannwhitneyu([0.95, 0.93, 0.85, 0.53, 0.25], [0.87, 0.85, 0.85, 0.76, 0.43]).statistic
    assert [values(problem)[id] for id in ("tpr", "fpr", "pairs", "auc")] == approx([0.6, 0.6, u, 0.56])
    assert verdict(solve("roc-auc", data=TEN, threshold=0.53), "tpr", "0.6") == "convention"


@pytest.mark.parametrize(
    ("id", "answer", "diagnosis"),
    [
        ("auc", "0.44", "axes-exchanged"),
        ("auc", "0.52", "rectangles"),
        ("ranking", "0.600", "ties-in-full"),
        ("tpr", "0.3", "out-of-all"),
        ("fpr", "0.2", "specificity-for-fpr"),
    ],
)
def test_mistakes(id, answer, diagnosis):
    assert slip(solve("roc-auc", data=TEN, threshold=0.7), id, answer) == diagnosis


def test_widths_may_be_rounded_one_by_one():
    problem = solve("roc-auc", data=scored("++-+-----", range(9, 0, -1)))
    assert verdict(problem, "auc", f"{0.167 * 0.667 + 5 * 0.167:.3f}") == "correct"


def test_given_points_gain_their_ends():
    problem = solve("roc-auc", curve="0.5,0.9; 0.2,0.6")
    assert values(problem)["auc"] == approx(0.76)
    assert slip(problem, "auc", "0.225") == "ends-left-out"


@pytest.mark.parametrize(("scores", "auc"), [([4, 3, 2, 1], 1), ([1, 2, 3, 4], 0), ([7, 7, 7, 7], 0.5)])
def test_extreme_rankings(scores, auc):
    assert values(solve("roc-auc", data=scored("++--", scores)))["auc"] == auc


def test_scores_are_preferred_to_predicted_classes():
    rows = [[1, 1, 0.9], [0, 1, 0.6], [1, 0, 0.4], [0, 0, 0.1]]
    assert (
        values(solve("roc-auc", data={"columns": ["y_true", "y_pred", "y_score"], "rows": rows}))["auc"]
        == 0.75
    )


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "either a table"),
        ({"data": scored("++", [1, 2])}, "only one class"),
        ({"data": scored("ab", [1, 2])}, "--positive"),
        ({"data": scored("+-", ["high", "low"])}, "not a column of scores"),
        ({"curve": "0.2,0.8; 0.5,0.6"}, "never falls"),
        ({"curve": "0.2,0.8,0.9"}, "FPR,TPR"),
    ],
)
def test_bad_input(options, message):
    with pytest.raises(InputError, match=message):
        solve("roc-auc", **options)
