"""The new row that a student asks about, given as `Outlook=Sunny` or as bare values in column order."""

from collections.abc import Sequence
from fractions import Fraction

from studyml.errors import InputError, unknown
from studyml.labels import Label, listing
from studyml.tables.cells import as_value, text_of
from studyml.tables.numerals import read_number
from studyml.tables.table import Table


def read_query(table: Table, features: Sequence[Label], given: Sequence[str]) -> dict[Label, Label]:
    """A value for each feature, in the table's spelling if the table has it."""
    values: dict[Label, str] = {}
    bare: list[str] = []
    for item in map(text_of, given):
        column, value = _split(table, features, item)
        if column is None:
            bare.append(value)
        elif column in values:
            raise InputError(f"The query gives '{column}' twice. Give each feature one value.")
        else:
            values[column] = value
    unnamed = [feature for feature in features if feature not in values]
    if len(bare) > len(unnamed):
        raise InputError(f"The query has too many values. Give one each for {listing(features)}.")
    values.update(zip(unnamed, bare, strict=False))
    if lacking := [feature for feature in features if not values.get(feature)]:
        raise InputError(
            f"The query has no value for {listing(lacking)}. "
            "Give every feature a value, or name the ones to use with --features."
        )
    return {feature: _spelling(table, feature, values[feature]) for feature in features}


def query_number(feature: str, value: str) -> Fraction:
    if (number := read_number(value)) is None:
        raise InputError(f"The query has '{value}' for '{feature}'. Give a number, such as 2.5.")
    return number


def _split(table: Table, features: Sequence[Label], item: str) -> tuple[Label | None, str]:
    """An item's column, if it names one, and its value. Values such as <=30 hold an equals sign too."""
    for position in (position for position, character in enumerate(item) if character == "="):
        column = table.find(item[:position]) if position else None
        if column in features:
            return column, item[position + 1 :].strip()
        if column is not None:
            raise InputError(
                f"'{column}' is not a feature. Give the query values for {listing(features)} only."
            )
    for feature in features:
        rest = item[len(feature) :].strip()
        if item.casefold().startswith(feature.casefold()) and rest.startswith(("<", ">")):
            return feature, rest
    name, equals, _ = item.partition("=")
    is_comparison = name.strip() in ("", "<", ">", "!")
    if equals and not is_comparison and not any(item in table.cells(feature) for feature in features):
        raise unknown("column", name.strip(), features)
    return None, item


def _spelling(table: Table, feature: Label, value: str) -> Label:
    meaning = as_value(value)
    seen = dict.fromkeys(table.labels(feature))
    return next((label for label in seen if as_value(label) == meaning), Label(value))
