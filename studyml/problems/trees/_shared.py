"""What the tree kinds share: their conventions, and reading a table of categories."""

from typing import Any

from studyml.labels import Label
from studyml.problems.kind import convention
from studyml.problems.tabular import Tabular
from studyml.tables.dataset import Dataset
from studyml.working.work import Work

_FEW_LEVELS = 4


def log_base_convention() -> Any:
    sentences = {
        "2": "Logarithms are base 2.",
        "e": "Logarithms are natural.",
        "10": "Logarithms are base 10.",
    }
    return convention("The base of the logarithm in entropy.", sentences)


def branching_convention() -> Any:
    return convention(
        "How an attribute with three or more values is split.",
        {
            "multiway": "A split has one branch for each value.",
            "binary": "A split has two branches, with the values shared between them in the best way.",
        },
        applies=_has_many_valued_attribute,
    )


def attributes(work: Work, dataset: Dataset) -> dict[Label, tuple[Label, ...]]:
    """The feature columns, with a word of warning on any that looks like a measurement."""
    columns = dataset.categories()
    for name, column in columns.items():
        if len(set(column)) > _FEW_LEVELS and dataset.table.is_numeric(name):
            work.note(
                f"{name} holds numbers, and each is taken as a category. For a threshold, use numeric-split."
            )
    return columns


def _has_many_valued_attribute(kind: Tabular) -> bool:
    if kind.data is None:
        return False
    return any(len(set(kind.data.cells(feature))) > 2 for feature in kind.dataset.features)
