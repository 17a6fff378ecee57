"""One error, and right working after it by the routes that students take."""

import pytest

from studyml.problems.generate import solve
from tests.problems.draws import slip, verdict

MATRIX = {"matrix": [[25, 4, 1], [1, 8, 1], [25, 8, 37]], "classes": ["A", "B", "C"]}
CURVES = {"training_error": [11.2, 7.6, 5, 2.4, 0.4], "validation_error": [11.5, 8.1, 5.6, 6.6, 9]}


@pytest.mark.parametrize(
    ("kind", "options", "script"),
    [
        ("multiclass-metrics", MATRIX, {"tp_A": "27", "fp_A": "24", "fn_A": "3"}),
        ("multiclass-metrics", MATRIX, {"accuracy": "0.532", "micro_recall": "0.532", "micro_f1": "0.532"}),
        ("bias-variance", CURVES, {"best": "M4", "underfit": "M1, M2, M3", "overfit": "M5"}),
        (
            "cross-validation",
            {"rows": 100, "k": 4, "mistakes": [6, 4, 7, 1]},
            {"test_size": "20", "error_1": "0.3", "error": "0.225"},
        ),
        (
            "cross-validation",
            {"rows": 41, "k": 4, "mistakes": [6, 4, 7, 1]},
            {"last_test_size": "12", "error_3": "0.583"},
        ),
        (
            "resampling",
            {"counts": [700, 120], "classes": ["A", "B"], "ratio": 0.8, "test_share": 0.2},
            {"train_A": "562", "goal": "450", "added": "354"},
        ),
    ],
)
def test_only_the_first_error_counts(kind, options, script):
    first, *later = (mark.verdict for mark in solve(kind, **options).check(script).values())
    assert not first.accepted
    assert set(later) == {"carried"}


def test_a_wrong_choice_of_model_may_still_be_compared_by_its_errors():
    marks = solve("bias-variance", **CURVES).check({"best": "M5", "underfit": "M1"})
    assert marks["underfit"].verdict == "carried"


def test_a_target_from_the_right_counts_is_rounded_down():
    problem = solve("resampling", counts=[562, 96], ratio=0.8)
    assert problem.check({"limit": "120", "goal": "450"})["goal"].verdict == "wrong"


def test_a_class_weight_from_the_rounded_even_share():
    assert (
        verdict(solve("resampling", counts=[1880, 255], classes=["A", "B"]), "weight_B", "4.20") == "correct"
    )


def test_strips_taken_at_their_taller_side_are_named():
    assert slip(solve("roc-auc", curve=[[0.2, 0.6], [0.5, 0.9]]), "auc", "0.89") == "rectangles-tall"
