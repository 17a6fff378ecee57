"""What the kinds that score a classifier share: reading its results, and laying out their matrix."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal, Self, TypeAlias

from msgspec import Struct

from studyml.errors import InputError
from studyml.labels import Label
from studyml.problems.kind import convention
from studyml.tables.metrics_columns import actual_and_predicted
from studyml.tables.numerals import read_number
from studyml.tables.table import Table
from studyml.working.steps import Cell, Tabulation

Side: TypeAlias = Literal["actual", "predicted"]

MOST_CLASSES = 100

_ROLE = re.compile(r"(?:(actual|true)|pred(?:icted|iction)?)(?:[\W_]+|$)", re.IGNORECASE)
_MARGINS = ("total", "totals", "sum", "all", "support")


class Results(Struct, frozen=True):
    """A confusion matrix, with a row for each actual class."""

    classes: Sequence[str]
    counts: Sequence[Sequence[int]]

    @classmethod
    def of(cls, classes: Sequence[str], counts: Sequence[Sequence[int]], rows: Side) -> Self:
        return cls(classes, counts if rows == "actual" else list(zip(*counts, strict=True)))

    @classmethod
    def tallied(cls, actual: Sequence[Label], predicted: Sequence[Label]) -> Self:
        classes = list(dict.fromkeys([*actual, *predicted]))
        if len(classes) > MOST_CLASSES:
            raise InputError(
                f"The table has {len(classes):,} classes, and the limit is {MOST_CLASSES}. "
                "If these are measurements, use regression-metrics; if scores, roc-auc."
            )
        seen = Counter(zip(actual, predicted, strict=True))
        return cls(classes, [[seen[a, p] for p in classes] for a in classes])

    def table(self, rows: Side) -> Tabulation:
        down, across = ("Actual", "Predicted") if rows == "actual" else ("Predicted", "Actual")
        counts = self.of(self.classes, self.counts, rows).counts
        body: list[list[Cell]] = [
            [f"{down} {name}", *row] for name, row in zip(self.classes, counts, strict=True)
        ]
        return Tabulation(["", *(f"{across} {name}" for name in self.classes)], body)


def zero_division_convention(applies: Callable[[Any], object]) -> Any:
    sentences = {
        "undefined": "A metric with a denominator of 0 is undefined.",
        "zero": "A metric with a denominator of 0 is 0.",
    }
    return convention("What a metric is when its denominator is 0.", sentences, applies)


def matrix_rows_convention() -> Any:
    sentences = {
        "actual": "The rows are the actual classes.",
        "predicted": "The rows are the predicted classes.",
    }
    # It is never stated, since the matrix's headings say so.
    return convention("What the matrix's rows are.", sentences, applies=lambda kind: False)


def _outcomes(table: Table, target: str | None) -> tuple[Sequence[Label], Sequence[Label]]:
    """Each row's actual class, and its predicted class."""
    # Read as one column, so that Yes in one and yes in the other are the same class.
    cells = [[cell] for column in actual_and_predicted(table, target) for cell in table.labels(column)]
    both = Table.of(["Class"], cells).labels("Class")
    actual, predicted = both[: len(table.rows)], both[len(table.rows) :]
    if len(set(both)) > 2 and not set(actual) & set(predicted):
        raise InputError(
            "The actual and predicted columns have no class in common. Spell the classes alike in both."
        )
    return actual, predicted


def results_in(table: Table, target: str | None, rows: Side) -> tuple[Results, Side | None]:
    """The results in a list of cases or in a labelled matrix and, for a matrix, what its rows were."""
    return as_matrix(table, rows) or (Results.tallied(*_outcomes(table, target)), None)


def results_reading(table: Table | None, target: str | None, results: Results, rows: Side | None) -> str:
    if table is None or rows:
        return (
            f"Read a confusion matrix of {len(results.classes)} classes, whose rows are the {rows} classes."
        )
    actual, predicted = actual_and_predicted(table, target)
    return f"Read {len(table.rows)} rows. Actual class: {actual}. Predicted class: {predicted}."


def as_matrix(table: Table, rows: Side) -> tuple[Results, Side] | None:
    """The table as a confusion matrix, if its rows are named like its columns, and what the rows are.

    Headings such as "Predicted Cat" overrule `rows`. Totals in the margins are left out.
    """
    corner, *headings = table.columns
    if not headings:
        return None
    names = table.cells(corner)
    cells = [row[1:] for row in table.rows]
    if _is_total(headings[-1], cells):
        headings = headings[:-1]
    if _is_total(names[-1], zip(*cells, strict=True)):
        names = names[:-1]
    across = {_bare(name).casefold(): name for name in headings}
    down = list(map(_bare, names))
    if len(down) < 2 or sorted(across) != sorted(name.casefold() for name in down):
        return None
    columns = [across[name.casefold()] for name in down]
    counts = [[_count(table, i, column) for column in columns] for i in range(len(down))]
    opposite: dict[Side | None, Side] = {"actual": "predicted", "predicted": "actual"}
    rows = _side(names[0]) or opposite.get(_side(headings[0])) or _side(corner) or rows
    return Results.of(down, counts, rows), rows


def class_names(given: Sequence[str] | None, count: int) -> Sequence[str]:
    """The names from --classes, or else A, B, C…"""
    if count > MOST_CLASSES:
        raise InputError(f"There are {count:,} classes, and the limit is {MOST_CLASSES}.")
    if not given:
        return [Label(chr(ord("A") + i) if count <= 26 else i + 1) for i in range(count)]
    if len(given) != count or len({name.casefold() for name in given}) != count:
        raise InputError(f"--classes needs {count} different names, one for each class.")
    return given


def _is_total(heading: str, lines: Iterable[Sequence[str]]) -> bool:
    """Whether the last cell of each line is a total. The name is not enough: ALL is also a leukaemia."""
    if _bare(heading).casefold() not in _MARGINS:
        return False
    numbers = ([read_number(cell) or 0 for cell in line] for line in lines)
    return all(sum(line[:-1]) == line[-1] for line in numbers)


def _bare(heading: str) -> Label:
    role = _ROLE.match(heading)
    return Label(heading[role.end() :] or heading if role else heading)


def _side(heading: str) -> Side | None:
    role = _ROLE.match(heading)
    if role is None or heading.casefold() == "true":  # True by itself is a class.
        return None
    return "actual" if role[1] else "predicted"


def _count(table: Table, index: int, column: Label) -> int:
    cell = table.cells(column)[index]
    count = table.number(index, column, cell)
    if count < 0 or count.denominator != 1:
        raise InputError(f"{table.place(index)} has '{cell}' in column '{column}'. Give a count of cases.")
    return int(count)
