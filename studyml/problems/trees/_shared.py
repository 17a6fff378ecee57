"""What the tree kinds share: their conventions, and reading a table of categories."""

from collections.abc import Callable, Sequence
from typing import Any

from studyml.algorithms import impurity, splits
from studyml.algorithms.trees import Columns, is_numeric
from studyml.errors import InputError
from studyml.labels import Label, listing
from studyml.problems.kind import convention
from studyml.problems.measured import mixed_columns
from studyml.problems.tabular import Tabular
from studyml.tables.dataset import Dataset
from studyml.working.work import Work

GINI = r"the Gini index, $1 - \sum p_i^2$"

_FEW_LEVELS = 4
_MOST_CLASSES = 30
_MOST_BRANCHES = 50


def log_base_convention(applies: Callable[[Any], object] | None = None) -> Any:
    sentences = {
        "2": "Logarithms are base 2.",
        "e": "Logarithms are natural.",
        "10": "Logarithms are base 10.",
    }
    return convention("The base of the logarithm in entropy.", sentences, applies)


def branching_convention(applies: Callable[[Any], object] | None = None) -> Any:
    return convention(
        "How an attribute with three or more values is split.",
        {
            "multiway": "A split has one branch for each value.",
            "binary": "A split has two branches, with the values shared between them in the best way.",
        },
        applies=applies or _has_many_valued_attribute,
    )


def threshold_convention(applies: Callable[[Any], object] | None = None) -> Any:
    sentences = {
        "midpoint": "A threshold lies midway between neighbouring values, and rows at or below it go left.",
        "observed": "A threshold is one of the values in the table, and rows at or below it go left.",
    }
    return convention("Where a numeric threshold is placed.", sentences, applies)


def ratio_convention(applies: Callable[[Any], object]) -> Any:
    sentences = {
        "all": "The highest gain ratio wins.",
        "above-average": "The highest gain ratio wins, among the attributes of at least average gain.",
    }
    return convention("Which attributes compete on gain ratio.", sentences, applies)


def few_classes(dataset: Dataset) -> tuple[Label, ...]:
    """Each row's class. A target with very many values is a measurement, or a mistake."""
    labels = dataset.classes()
    if (classes := len(set(labels))) > _MOST_CLASSES:
        raise InputError(
            f"'{dataset.target}' has {classes} classes, and the limit is {_MOST_CLASSES}. "
            "Name another --target, or use regression-tree to predict a number."
        )
    return labels


def branching_columns(dataset: Dataset, categories: Sequence[str] = ()) -> Columns:
    """The features of a tree that gives each category a branch. Numbers are cut, unless in `categories`."""
    columns = mixed_columns(dataset)
    for name in map(dataset.table.column, categories):
        if name not in columns:
            raise InputError(f"'{name}' is not a feature. Leave it out of --categories.")
        columns[name] = dataset.table.labels(name)
    for feature, column in columns.items():
        if not is_numeric(column) and (values := len(set(column))) > _MOST_BRANCHES:
            raise InputError(
                f"'{feature}' has {values} values, and a split has at most {_MOST_BRANCHES} branches. "
                "Leave it out of --features."
            )
    return columns


def has_numbers(columns: Columns) -> bool:
    return any(map(is_numeric, columns.values()))


def query_sentence(dataset: Dataset, query: Sequence[str]) -> str:
    return f"The query has {listing(f'{name} = {value}' for name, value in dataset.query(query).items())}."


def attributes(work: Work, dataset: Dataset) -> dict[Label, tuple[Label, ...]]:
    """The feature columns, with a word of warning on any that looks like a measurement."""
    few_classes(dataset)  # Every branch counts every class.
    columns = dataset.categories()
    for name, column in columns.items():
        if len(set(column)) > _FEW_LEVELS and dataset.table.is_numeric(name):
            work.note(
                f"{name} holds numbers, and each is taken as a category. For a threshold, use numeric-split."
            )
    return columns


def rough_gain(column: Sequence[str], labels: Sequence[str]) -> float:
    """An attribute's information gain, with no working: for screening draws."""
    sets = [impurity.class_counts(labels), *splits.tally(column, labels).values()]
    before, *after = (impurity.Entropy.mass(list(counts.values())) for counts in sets)
    return (before - sum(after)) / len(labels)


def _has_many_valued_attribute(kind: Tabular) -> bool:
    if kind.data is None:
        return False
    return any(len(set(kind.data.cells(feature))) > 2 for feature in kind.dataset.features)
