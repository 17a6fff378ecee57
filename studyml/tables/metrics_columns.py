"""Which column is the truth, and which class is positive. A guess would swap precision and recall."""

import re
from collections.abc import Sequence

from studyml.errors import InputError, unknown
from studyml.labels import Label, listing
from studyml.tables.cells import as_value, text_of
from studyml.tables.row_names import heading_words, is_identifier, naming_columns
from studyml.tables.table import Table

_PREDICTED = re.compile(
    r"\b(y ?)?(preds?|predict|predicted|predictions?|hat|forecast|fitted|estimated?)\b|ŷ|\by'"
)
_ACTUAL = re.compile(r"\b(y ?)?(actuals?|true|truth|observed|real|gold)\b|\by test\b")
# These say less, so they count only where no heading has a word from above.
_SCORE = re.compile(r"\b(scores?|prob|proba|probability|confidence)\b")
_OUTCOME = re.compile(r"\b(y|labels?|class|target|outcome|expected|reference)\b")

_OPPOSITES = (
    ("yes", "no"),
    ("y", "n"),
    ("true", "false"),
    ("t", "f"),
    ("positive", "negative"),
    ("pos", "neg"),
    ("p", "n"),
    ("+", "-"),
    ("+", "−"),
    ("+ve", "-ve"),
    ("spam", "ham"),
    ("1", "0"),
    ("1", "-1"),
)
_NEGATION = re.compile(r"(?:(?:not|non)[ _-]?|no[ _-])(.+)", re.IGNORECASE)
_MOST_LISTED = 6


def actual_and_predicted(table: Table, target: str | None = None) -> tuple[Label, Label]:
    """The column of true values and the column of predictions or scores."""
    actual = [table.column(target)] if target else _actual_columns(table)
    if len(actual) != 1:
        raise InputError(
            "The headings do not say which column holds the actual values. Name it with --target."
        )
    others = [column for column in table.columns if column != actual[0]]
    predicted = _predicted_columns(others) or _data_columns(table, others)
    if len(predicted) != 1:
        raise InputError(
            f"The headings do not say which column holds the predictions of '{actual[0]}'. "
            "Keep one such column, and head it 'predicted'."
        )
    return actual[0], predicted[0]


def positive_class(labels: Sequence[Label], positive: str | None = None) -> Label:
    """The class that was given as positive, or the one that a pair such as Yes and No leaves no doubt of."""
    classes = {as_value(label): label for label in reversed(dict.fromkeys(labels))}
    if positive:
        if (meaning := as_value(text_of(positive))) not in classes:
            raise unknown("class", positive, reversed(classes.values()))
        return classes[meaning]
    pairs = [
        *_OPPOSITES,
        *((match[1], match[0]) for match in map(_NEGATION.fullmatch, classes.values()) if match),
    ]
    for yes, no in pairs:
        if as_value(yes) in classes and classes.keys() <= {as_value(yes), as_value(no)}:
            return classes[as_value(yes)]
    choices = list(dict.fromkeys(labels))
    among = f": {listing(choices, 'or')}" if 0 < len(choices) <= _MOST_LISTED else ""
    raise InputError(f"The names do not say which class is positive. Choose it with --positive{among}.")


def _headed(pattern: re.Pattern[str], columns: Sequence[Label]) -> list[Label]:
    return [column for column in columns if pattern.search(heading_words(column))]


def _predicted_columns(columns: Sequence[Label]) -> list[Label]:
    return _headed(_PREDICTED, columns) or _headed(_SCORE, columns)


def _actual_columns(table: Table) -> list[Label]:
    if actual := [name for name in _headed(_ACTUAL, table.columns) if not _headed(_PREDICTED, [name])]:
        return actual
    predicted = _predicted_columns(table.columns)
    rest = [column for column in table.columns if column not in predicted]
    return (_headed(_OUTCOME, rest) or _data_columns(table, rest)) if predicted else []


def _data_columns(table: Table, columns: list[Label]) -> list[Label]:
    columns = [column for column in columns if not is_identifier(column)]
    naming = naming_columns(table, columns) if len(columns) > 1 else ()
    return [column for column in columns if column not in naming]
