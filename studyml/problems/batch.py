"""Marking a whole class's answers from one table."""

import csv
import io
import re
from collections.abc import Callable, Container, Iterator, Sequence
from functools import cache

from msgspec import Struct

from studyml.errors import InputError
from studyml.marking.verdicts import Mark, Verdict
from studyml.problems.generate import from_code
from studyml.problems.problem import Problem
from studyml.tables.numerals import read_number
from studyml.tables.table import Table

MOST_ANSWERS = 100_000

_NEEDED = ("code", "part", "answer")
_ADDED = ("verdict", "credit", "message")
_STUDENT = re.compile(r"student|name|e-?mail|user|candidate|roll", re.IGNORECASE)


class Row(Struct):
    cells: Sequence[str]
    mark: Mark


def mark_table(table: Table) -> list[Row]:
    """A mark for every row. One student's answers to one problem are followed through together."""
    if missing := [name for name in _NEEDED if table.find(name) is None]:
        raise InputError(
            f"The table has no column '{missing[0]}'. It needs the columns code, part and answer."
        )
    code, part, answer = (table.columns.index(table.column(name)) for name in _NEEDED)
    others = [index for index in range(len(table.columns)) if index not in (code, part, answer)]
    student = [index for index in others if _STUDENT.search(table.columns[index])] or others

    problem_of: Callable[[str], Problem] = cache(from_code)
    marks: dict[int, Mark] = {}
    scripts: dict[tuple[Problem, tuple[str, ...]], list[dict[str, int]]] = {}
    for index, cells in enumerate(table.rows):
        try:
            _check_length(cells, len(table.columns))
            problem = problem_of(cells[code].casefold())
            id = _step_id(problem, cells[part])
        except InputError as error:
            marks[index] = Mark(Verdict.UNREADABLE, f"{table.place(index)}: {error}")
            continue
        attempts = scripts.setdefault((problem, tuple(cells[i].casefold() for i in student)), [{}])
        if id in attempts[-1]:
            attempts.append({})
        attempts[-1][id] = index
    for (problem, _), attempts in scripts.items():
        for rows in attempts:
            found = problem.check({id: table.rows[index][answer] for id, index in rows.items()})
            marks |= {index: found[id] for id, index in rows.items()}
    return [Row(_fitted(cells, len(table.columns)), marks[index]) for index, cells in enumerate(table.rows)]


def as_records(columns: Sequence[str], rows: Sequence[Row]) -> list[dict[str, object]]:
    names = _apart_from(rows[0].mark.to_dict(), columns)
    return [{**dict(zip(names, row.cells, strict=True)), **row.mark.to_dict()} for row in rows]


def as_csv(columns: Sequence[str], rows: Sequence[Row]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(_inert([*_apart_from(_ADDED, columns), *_ADDED]))
    writer.writerows(
        _inert([*row.cells, row.mark.verdict, f"{row.mark.credit:g}", row.mark.message]) for row in rows
    )
    return text.getvalue()


def _apart_from(added: Container[str], columns: Sequence[str]) -> list[str]:
    """The sheet's headings, with those that marking adds again, as to a sheet marked before, renamed."""
    names = []
    for name in map(str, columns):
        if name in added:
            while name in columns:
                name = f"earlier {name}"
        names.append(name)
    return names


def _check_length(cells: Sequence[str], columns: int) -> None:
    if len(cells) != columns:
        raise InputError(
            f"It has {len(cells)} cells, not {columns}. Put quotes round an answer that holds a comma."
        )


def _step_id(problem: Problem, part: str) -> str:
    """A part is named by its id, or by its number or letter on the sheet."""
    label = part.strip("(). ").casefold()
    for number, step in enumerate(problem.parts):
        if label in (str(number + 1), chr(ord("a") + number)) and not problem.find(part):
            return step.id
    return problem.parts[0].id if not part and len(problem.parts) == 1 else problem.step(part).id


def _fitted(cells: Sequence[str], columns: int) -> Sequence[str]:
    """A ragged row keeps all of its text, and lines up with the header."""
    if len(cells) > columns:
        return [*cells[: columns - 1], ",".join(cells[columns - 1 :])]
    return [*cells, *[""] * (columns - len(cells))]


def _inert(cells: Sequence[str]) -> Iterator[str]:
    """An apostrophe stops a spreadsheet from running a cell as a formula. A plain number needs none."""
    for cell in cells:
        runs = cell.lstrip().startswith(("=", "+", "-", "@")) and ("/" in cell or read_number(cell) is None)
        yield "'" + cell if runs else str(cell)
