"""Tables of measurements with a class: random ones, and reading those that mix numbers and categories."""

from collections.abc import Sequence
from fractions import Fraction

from msgspec import Struct

from studyml.algorithms.stumps import Column, Row
from studyml.errors import unknown
from studyml.labels import Label
from studyml.problems.dice import Dice
from studyml.tables.dataset import Dataset
from studyml.tables.queries import query_number


class Feature(Struct, frozen=True):
    name: Label
    low: int
    high: int
    step: int
    raises: bool
    """Whether a higher value suggests the first class."""


class Story(Struct, frozen=True):
    story: str
    target: Label
    classes: list[Label]
    features: list[Feature]


def draw_column(dice: Dice, feature: Feature, rows: int) -> list[Fraction]:
    """Distinct values from the feature's grid."""
    return [
        Fraction(value) for value in dice.sample(range(feature.low, feature.high + 1, feature.step), rows)
    ]


def mixed_columns(dataset: Dataset) -> dict[str, Column]:
    """Each feature as numbers if it holds numbers, and otherwise as labels."""
    table = dataset.table
    return {
        name: table.numbers(name) if table.is_numeric(name) else labels
        for name, labels in dataset.categories().items()
    }


def mixed_query(dataset: Dataset, given: Sequence[str]) -> Row:
    query: dict[str, Fraction | str] = {}
    for name, text in dataset.query(given).items():
        if dataset.table.is_numeric(name):
            query[name] = query_number(name, text)
        elif text in dataset.table.labels(name):
            query[name] = text
        else:
            raise unknown(f"{name} value", text, dataset.table.labels(name))
    return query
