"""A table of text, whose columns are read as labels or as exact numbers when they are used."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Self

from msgspec import Struct

from studyml.errors import InputError, unknown
from studyml.labels import Label
from studyml.tables.cells import (
    MISSING,
    as_value,
    as_word,
    is_no_number,
    mostly_numbers,
    one_spelling,
    text_of,
)
from studyml.tables.numerals import LIMITS, counted, is_past_limits, read_number

_LONGEST_QUOTE = 40


class Table(Struct, frozen=True, eq=False):
    """Headed columns of text. Only a first column that indexes the rows can have the heading ""."""

    columns: tuple[Label, ...]
    rows: tuple[tuple[Label, ...], ...]
    lines: tuple[int, ...] = ()
    """Each row's line in its file, for messages. It is empty without a file, and is not compared."""

    @classmethod
    def of(
        cls, columns: Iterable[object], rows: Iterable[Iterable[object]], lines: Iterable[int] = ()
    ) -> Self:
        """A table of any Python values, with one spelling for the case variants of each label."""
        header = [text_of(name) for name in columns]
        body = [[text_of(value) for value in row] for row in rows]
        lines = tuple(lines)
        if not header or not body:
            raise InputError("The table has no rows of data. Give a header and at least one row below it.")
        for index, row in enumerate(body):
            if len(row) != len(header):
                raise InputError(
                    f"{_place(index, lines)} has {counted(len(row), 'cell')}, but the header has "
                    f"{counted(len(header), 'column')}. Give every row one cell for each column."
                )
        cells = [one_spelling(column, as_word) for column in zip(*body, strict=True)]
        indexed = len(cells) > 1 and len(set(cells[0]) - {""}) == len(body)
        return cls(headings(header, indexed=indexed), tuple(zip(*cells, strict=True)), lines)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Table) and (self.columns, self.rows) == (other.columns, other.rows)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash((self.columns, self.rows))

    def find(self, name: str) -> Label | None:
        """The column of this name. Case matters only between two columns such as x and X."""
        name = text_of(name)
        if name in self.columns:
            return self.columns[self.columns.index(name)]
        return next((column for column in self.columns if column.casefold() == name.casefold()), None)

    def column(self, name: str) -> Label:
        """The table's own spelling of a column's name."""
        if (column := self.find(name)) is None:
            raise unknown("column", name, filter(None, self.columns))
        return column

    def cells(self, name: str) -> tuple[Label, ...]:
        """A column as it stands, gaps included."""
        position = self.columns.index(self.column(name))
        # A row in a sheet of answers may be too short.
        return tuple([row[position] if position < len(row) else Label() for row in self.rows])

    def is_numeric(self, name: str) -> bool:
        """Whether a column is meant as numbers. A stray "?" or typo is left for `numbers` to report."""
        return mostly_numbers(self.cells(name))

    def labels(self, name: str) -> tuple[Label, ...]:
        """A column as categories. Among numbers, 1, 1.0 and +1 are one label."""
        cells = self.cells(name)
        numeric = mostly_numbers(cells)
        for index, cell in enumerate(cells):
            if cell in MISSING or (numeric and is_no_number(cell)):
                raise self._missing(index, name, cell)
        return one_spelling(cells, as_value) if numeric else cells

    def numbers(self, name: str) -> tuple[Fraction, ...]:
        """A column as exact numbers."""
        return tuple(self.number(index, name, cell) for index, cell in enumerate(self.cells(name)))

    def number(self, index: int, name: str, cell: str) -> Fraction:
        """The value of a cell, which stands in the row at `index` and the column `name`."""
        if (value := read_number(cell)) is not None:
            return value
        if is_no_number(cell):
            raise self._missing(index, name, cell)
        found = f"{self.place(index)} has '{cell[:_LONGEST_QUOTE]}' in column '{self.column(name)}'"
        if is_past_limits(cell):
            raise InputError(f"{found}. {LIMITS} Rescale or round the column.")
        decimal, whole = cell.replace(",", "."), cell.replace(",", "")
        if read_number(decimal) is not None:
            raise InputError(f"{found}, where the comma can be read in two ways. Write {decimal} or {whole}.")
        mend = (
            "Write a plain number there"
            if self.is_numeric(name)
            else "Choose columns of numbers with --features or --target"
        )
        raise InputError(f"{found}, where a number is needed. {mend}.")

    def place(self, index: int) -> str:
        """How a message begins when it is about the row at `index`: "Row 3 (line 5)"."""
        return _place(index, self.lines)

    def to_dict(self) -> dict[str, list[str] | list[list[str]]]:
        """Plain strings, which read back to an equal table."""
        return {"columns": list(map(str, self.columns)), "rows": [list(map(str, row)) for row in self.rows]}

    def _missing(self, index: int, name: str, cell: str) -> InputError:
        mark = f", only '{cell}'" if cell else ""
        return InputError(
            f"{self.place(index)} has no value in column '{self.column(name)}'{mark}. "
            "Fill it in, or remove the row."
        )


def headings(header: Sequence[str], *, indexed: bool = False) -> tuple[Label, ...]:
    """Distinct column names. A blank one becomes "Column 3", unless it heads the rows' index."""
    names: dict[str, int] = {}
    for position, name in enumerate(header, start=1):
        name = name or ("" if indexed and position == 1 else f"Column {position}")
        if names.setdefault(name, position) != position:
            raise InputError(
                f"Columns {names[name]} and {position} are both headed '{name[:_LONGEST_QUOTE]}'. "
                "Begin the table with a header that gives each column its own name."
            )
    return tuple(map(Label, names))


def _place(index: int, lines: Sequence[int]) -> str:
    return f"Row {index + 1} (line {lines[index]})" if lines else f"Row {index + 1}"
