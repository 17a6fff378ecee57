import pytest
from pytest import approx
from sklearn import metrics

from studyml.errors import InputError
from studyml.problems.generate import solve
from tests.problems.draws import problems, slip, values, verdict


def test_agrees_with_scikit_learn():
    for problem in problems("confusion-matrix"):
        given, found = problem.options(), values(problem)
        if "data" in given:
            actual, predicted = (
                [row[i] == given["positive"] for row in given["data"]["rows"]] for i in (0, 1)
            )
            weights = None
        else:
            actual, predicted, weights = (
                [1, 0, 1, 0],
                [1, 1, 0, 0],
                [given[id] for id in ("tp", "fp", "fn", "tn")],
            )
        precision, recall, f, _ = metrics.precision_recall_fscore_support(
            actual, predicted, beta=given.get("beta", 1), average=None, sample_weight=weights
        )
        accuracy = metrics.accuracy_score(actual, predicted, sample_weight=weights)
        ids = (
            "accuracy",
            "error",
            "precision",
            "recall",
            "specificity",
            "fpr",
            "f_beta" if "beta" in given else "f1",
        )
        expected = accuracy, 1 - accuracy, precision[1], recall[1], recall[0], 1 - recall[0], f[1]
        assert [found[id] for id in ids] == approx(expected)


def test_the_165_case_matrix():
    problem = solve("confusion-matrix", tp=100, tn=50, fp=10, fn=5)
    found = [values(problem)[id] for id in ("accuracy", "precision", "recall", "specificity")]
    assert found == approx([10 / 11, 10 / 11, 20 / 21, 5 / 6])
    assert slip(problem, "precision", "20/21") == "precision-for-recall"


def test_a_zero_denominator():
    counts = {"tp": 0, "fp": 0, "fn": 4, "tn": 6}
    problem = solve("confusion-matrix", **counts)
    assert (values(problem)["precision"], values(problem)["f1"]) == ("undefined", 0)
    assert [verdict(problem, "precision", x) for x in ("undefined", "0/0", "0")] == [
        "correct",
        "correct",
        "convention",
    ]
    assert values(solve("confusion-matrix", **counts, zero_division="zero"))["precision"] == 0


def test_columns_are_known_by_name_and_classes_in_any_case():
    rows = [["yes", "Yes"], ["yes", "No"], ["no", "No"], ["yes", "No"]]
    found = values(solve("confusion-matrix", data={"columns": ["Predicted", "Actual"], "rows": rows}))
    assert (found["precision"], found["recall"]) == approx((1 / 3, 1))


def test_it_asks_rather_than_guess_the_positive_class():
    with pytest.raises(InputError, match="--positive"):
        solve(
            "confusion-matrix",
            data={"columns": ["Actual", "Predicted"], "rows": [["Cat", "Dog"], ["Dog", "Dog"]]},
        )


def test_nearly_all_is_not_called_all():
    problem = solve("confusion-matrix", tp=9999, fp=0, fn=1, tn=10_000)
    assert "99.995% of the cases, and finds 99.99%" in problem.work.entries[-1].text


def test_a_pasted_matrix_is_read_by_its_headings():
    rows = [["Actual No", 50, 10], ["Actual Yes", 5, 100]]
    found = values(
        solve("confusion-matrix", data={"columns": ["", "Predicted No", "Predicted Yes"], "rows": rows})
    )
    assert [found[id] for id in ("tp", "fp", "fn", "tn")] == [100, 10, 5, 50]
