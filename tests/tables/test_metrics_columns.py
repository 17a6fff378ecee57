import pytest

from studyml.errors import InputError
from studyml.labels import Label
from studyml.tables.metrics_columns import actual_and_predicted, positive_class
from studyml.tables.table import Table


def headed(*columns):
    return Table.of(columns, [[row] * len(columns) for row in (1, 2)])


@pytest.mark.parametrize(
    ("actual", "predicted"),
    [
        ("Actual", "Predicted"),
        ("y_true", "y_pred"),
        ("y", "y_hat"),
        ("y", "ŷ"),
        ("y", "y'"),
        ("label", "prediction"),
        ("True class", "Predicted class"),
        ("ActualValue", "PredictedValue"),
        ("Actual score", "Predicted score"),
        ("class", "score"),
        ("Observed", "Model"),
        ("Price", "Predicted price"),
        ("Test score", "Predicted"),
    ],
)
def test_names_settle_the_columns_in_either_order(actual, predicted):
    assert actual_and_predicted(headed("ID", actual, predicted)) == (actual, predicted)
    assert actual_and_predicted(headed(predicted, actual)) == (actual, predicted)


def test_a_target_settles_the_columns():
    assert actual_and_predicted(headed("ID", "a", "b"), "B") == ("b", "a")
    assert actual_and_predicted(headed("x", "b", "pred"), "b") == ("b", "pred")


def test_a_prediction_is_preferred_to_a_score():
    assert actual_and_predicted(headed("actual", "probability", "predicted")) == ("actual", "predicted")


@pytest.mark.parametrize(
    ("columns", "target", "mend"),
    [
        (("a", "b"), None, "--target"),
        (("x", "y"), None, "--target"),
        (("Test", "Disease"), None, "--target"),
        (("a", "b", "c"), "a", "head it 'predicted'"),
        (("actual", "pred 1", "pred 2"), None, "head it 'predicted'"),
        (("ID", "actual"), None, "head it 'predicted'"),
    ],
)
def test_unsettled_columns_are_asked_about(columns, target, mend):
    with pytest.raises(InputError, match=mend):
        actual_and_predicted(headed(*columns), target)


@pytest.mark.parametrize(
    "pair",
    [
        "YES/no",
        "1/0",
        "+1/−1",
        "1.0/0.0",
        "True/False",
        "Positive/Negative",
        "spam/ham",
        "Cat/Not cat",
        "+/-",
        "P/N",
    ],
)
def test_names_settle_the_positive_class(pair):
    yes, no = map(Label, pair.split("/"))
    assert positive_class([yes, no]) == positive_class([no, yes, no]) == yes


@pytest.mark.parametrize("labels", ["cat/dog", "1/2", "0/1/2", "yes/no/maybe", "No", "Normal/rmal"])
def test_an_unsettled_class_is_asked_about(labels):
    with pytest.raises(InputError, match="--positive"):
        positive_class([Label(label) for label in labels.split("/")])


def test_a_given_class_takes_the_tables_spelling():
    assert positive_class([Label("Yes"), Label("No")], "no") == "No"
    assert positive_class([Label("+1"), Label("2")], "1") == "+1"
    with pytest.raises(InputError, match="Did you mean 'Spam'"):
        positive_class([Label("Spam"), Label("Ham")], "spm")
