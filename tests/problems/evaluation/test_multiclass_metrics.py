import numpy as np
import pytest
from pytest import approx
from sklearn import metrics

from studyml.errors import InputError
from studyml.problems.generate import solve
from tests.problems.draws import problems, slip, values, verdict

PETS = {"matrix": "30,5,5; 4,12,4; 1,3,6", "classes": "Cat,Dog,Rabbit"}
SCORES = ("precision", "recall", "f1")


def cases(given):
    """Actual classes, predicted classes, and how many cases each pair stands for."""
    if "data" in given:
        return *zip(*given["data"]["rows"], strict=True), None
    counts = np.array(given["matrix"])
    counts = counts if given["matrix_rows"] == "actual" else counts.T
    size = len(counts)
    return np.repeat(given["classes"], size), np.tile(given["classes"], size), counts.ravel()


def test_agrees_with_scikit_learn():
    for index, problem in enumerate(problems("multiclass-metrics")):
        given, found = problem.options(), values(problem)
        actual, predicted, weights = cases(given)
        average = ("macro", "micro", "weighted", None)[index // 2 % 4]
        *expected, _ = metrics.precision_recall_fscore_support(
            actual, predicted, average=average, sample_weight=weights
        )
        if average is None:
            ours = [[found[f"{id}_{name}"] for name in sorted(set(actual))] for id in SCORES]
            assert np.array(ours) == approx(np.array(expected))
            continue
        if average == "macro" and given["macro_f1"] == "score-of-means":
            expected[2] = 2 / (1 / expected[0] + 1 / expected[1])
        assert [found[f"{average}_{id}"] for id in SCORES] == approx(expected)


def test_each_class_has_its_own_four_counts():
    found = values(solve("multiclass-metrics", **PETS))
    assert [found[f"{id}_Dog"] for id in ("tp", "fp", "fn", "tn")] == [12, 8, 8, 42]
    assert found["accuracy"] == approx(48 / 70)


@pytest.mark.parametrize(
    ("id", "answer", "diagnosis"),
    [
        ("precision_Cat", "30/40", "precision-for-recall"),
        ("tn_Cat", "18", "diagonal-negatives"),
        ("f1_Rabbit", "0.500", "arithmetic-mean"),
        ("macro_recall", "48/70", "pooled-for-macro"),
        ("micro_recall", "0.65", "plain-mean"),
    ],
)
def test_mistakes(id, answer, diagnosis):
    assert slip(solve("multiclass-metrics", **PETS), id, answer) == diagnosis


def test_the_other_macro_f1_is_a_convention():
    # Macro precision is (1 + 1/3) / 2, and macro recall is (0.8 + 1) / 2.
    assert verdict(solve("multiclass-metrics", matrix="80,20; 0,10"), "macro_f1", "0.766") == "convention"


def test_a_wrong_class_score_is_carried_into_the_average():
    marks = solve("multiclass-metrics", **PETS).check({"recall_Cat": "0.9", "macro_recall": "0.7"})
    assert marks["macro_recall"].verdict == "carried"


def test_a_class_that_is_never_predicted():
    matrix = "5,1,0; 2,6,0; 1,1,0"
    assert verdict(solve("multiclass-metrics", matrix=matrix), "macro_precision", "undefined") == "correct"
    found = values(solve("multiclass-metrics", matrix=matrix, zero_division="zero"))
    assert (found["macro_precision"], found["f1_C"]) == approx(((5 / 8 + 6 / 8) / 3, 0))


def test_a_class_that_never_occurs_has_no_weight():
    assert values(solve("multiclass-metrics", matrix="5,1,2; 2,6,0; 0,0,0"))["weighted_recall"] == 11 / 16


@pytest.mark.parametrize(
    "text",
    [
        ",Cat,Dog\nCat,5,2\nDog,1,6",
        "Actual,Dog,Cat\nCat,2,5\nDog,6,1",
        ",Cat,Dog,Total\nCat,5,2,7\nDog,1,6,7",
        ",Actual Cat,Actual Dog\nPredicted Cat,5,1\nPredicted Dog,2,6",
        "Predicted,Cat,Dog\nCat,5,1\nDog,2,6",
    ],
)
def test_a_file_may_hold_the_matrix(tmp_path, text):
    (path := tmp_path / "matrix.csv").write_text(text)
    found = values(solve("multiclass-metrics", data=path))
    assert (found["precision_Cat"], found["recall_Cat"]) == approx((5 / 6, 5 / 7))


def test_a_class_named_like_a_total_is_kept():
    data = {
        "columns": ["", "AML", "CLL", "ALL"],
        "rows": [["AML", 5, 1, 0], ["CLL", 1, 6, 1], ["ALL", 0, 2, 4]],
    }
    assert values(solve("multiclass-metrics", data=data))["recall_ALL"] == approx(4 / 6)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "either a table"),
        ({"matrix": "1,2,3; 4,5,6"}, "square"),
        ({"matrix": "0,0; 0,0"}, "at least one case"),
        ({"matrix": "1,2; 3,4", "classes": "A,a"}, "2 different names"),
        (PETS | {"focus": "Horse"}, "Horse"),
        (
            {"data": {"columns": ["Actual", "Predicted"], "rows": [[i, i + 1] for i in range(200)]}},
            "limit is 100",
        ),
    ],
)
def test_bad_input(options, message):
    with pytest.raises(InputError, match=message):
        solve("multiclass-metrics", **options)
