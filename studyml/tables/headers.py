"""Telling a header from a row of data, by comparing it with the rows below."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest

from studyml.errors import InputError
from studyml.tables.cells import DASHES, MISSING, as_value, is_numeral, mostly_numbers
from studyml.tables.records import Record

_SAMPLE_ROWS = 200
_YEAR = re.compile(r"(19|20)\d\d")
_SERIAL = re.compile(r"(\D*)\d+")
_UNIT = re.compile(r"|-|\(\D.*\)|\[\D.*\]")


class Comparison:
    """What a record's cells have in common with the columns below them."""

    def __init__(self, record: Record, below: Sequence[Record]) -> None:
        rows = [other.cells for other in below[:_SAMPLE_ROWS]]
        columns = [[cell for cell in column if cell] for column in zip_longest(*rows, fillvalue="")]
        self._record = record
        self._rows = rows
        self._pairs = [(cell, column) for cell, column in zip(record.cells, columns, strict=False) if cell]
        self._numbers = sum(is_numeral(cell) for cell in record.cells)
        self.words_over_numbers = sum(
            not is_numeral(cell) and cell not in MISSING | DASHES and mostly_numbers(column)
            for cell, column in self._pairs
        )

    def is_data(self) -> bool:
        if self._numbers or self.words_over_numbers:
            return self._numbers > self.words_over_numbers and not self._is_numbered_header()
        names = [row[0] for row in (self._record.cells, *self._rows)]
        if len(names) > 2 and is_series(names):
            return True
        return 2 * self._familiar() > len(self._pairs) and not self.is_repeated_header()

    def is_plainly_header(self) -> bool:
        """Whether nothing in the record could be data, in a table where data would be recognised."""
        if self._numbers or self._familiar():
            return False
        columns = [column for _, column in self._pairs]
        known = sum(len(set(column)) < len(column) or is_series(column) for column in columns)
        return any(map(mostly_numbers, columns)) or (len(self._rows) > 3 and known >= min(2, len(columns)))

    def is_units(self) -> bool:
        """Whether the record holds only units in brackets, or dashes for none."""
        cells = self._record.cells
        has_brackets = self.words_over_numbers > 0
        return (
            all(map(_UNIT.fullmatch, cells)) and (has_brackets or not cells[0]) and self.is_plainly_header()
        )

    def is_repeated_header(self) -> bool:
        """Whether the record comes again whole, as on a new page, and none of its cells in any other way."""
        repeats = self._rows.count(self._record.cells)
        is_rare = len(self._pairs) > 1 and 5 * repeats <= len(self._rows)
        return (
            repeats > 0
            and (is_rare or self.words_over_numbers > 0)
            and all(column.count(cell) == repeats for cell, column in self._pairs)
        )

    def _familiar(self) -> int:
        return sum(cell in column or is_series([cell, *column]) for cell, column in self._pairs)

    def _is_numbered_header(self) -> bool:
        """Whether the numbers are names: of a distance table's points, of years, or of the columns."""
        corner, *rest = self._record.cells
        names = [cell for cell in self._record.cells if is_numeral(cell)]
        values = list(map(as_value, names))
        row_names = [as_value(row[0]) for row in self._rows]
        if (
            not is_numeral(corner)
            and Counter(row_names) == Counter(values[: len(row_names)])
            and len(values) > 1
        ):
            return True
        if not is_numeral(corner) and len(names) > 1 and all(map(_YEAR.fullmatch, names)):
            return not any(_YEAR.fullmatch(cell) for row in self._rows for cell in row)
        if names not in ([str(n + start) for n in range(len(names))] for start in (0, 1)) or len(names) < 2:
            return False
        is_square = len(names) == len(self._rows) > 2 and (
            values == row_names or all(row[i : i + 1] == ["0"] for i, row in enumerate(self._rows))
        )
        if not corner or is_square:
            return True
        is_alone = all("." in cell for row in self._rows for cell in row) and len(self._rows) > 2
        if is_alone and names == [corner, *rest] and names != ["1", "2"]:
            raise InputError(
                f"Line {self._record.line} could number the columns or be a row of data. "
                "Give the columns names, such as x1 and x2."
            )
        return False


def is_series(cells: Sequence[str]) -> bool:
    """Whether distinct cells run like D1, D2, D3, or A, B, C, or 0, 1, 2."""
    if len(cells) < 2 or len(set(cells)) < len(cells):
        return False
    if all(cell.casefold() == chr(ord("a") + position) for position, cell in enumerate(cells)):
        return True
    stems = {match[1] if (match := _SERIAL.fullmatch(cell)) else None for cell in cells}
    return len(stems) == 1 and None not in stems


def whole_names(words: Sequence[str], width: int) -> list[str] | None:
    """A header that was split at its spaces as `width` names, if its spelling shows where they begin."""
    for continues in (_is_suffix, _is_mid_phrase):
        names: list[str] = []
        for word in words:
            if names and continues(names[-1], word):
                names[-1] += f" {word}"
            else:
                names.append(word)
        if len(names) == width:
            return names
    return None


def _is_suffix(name: str, word: str) -> bool:
    """As in "Height (in cm)" and "Example No."."""
    is_open = name.count("(") > name.count(")") or name.count("[") > name.count("]")
    return is_open or word.startswith(("(", "[")) or word.casefold() in ("no.", "#")


def _is_mid_phrase(name: str, word: str) -> bool:
    """As in "Hours of study", where a capital begins each name."""
    return _is_suffix(name, word) or (
        name[:1].isupper() and len(word) > 1 and word.isalpha() and word.islower()
    )
