"""Decimal commas and digit groups, rewritten as plain numbers wherever the table shows which is meant."""

import re
from collections.abc import Iterable, Sequence

from studyml.errors import InputError
from studyml.tables.cells import LISTS, mostly_numbers
from studyml.tables.numerals import plain_signs

_OTHER = {".": ",", ",": "."}
_MARKED = re.compile(r"[, ']\d|\d %|[^\0-\x7f]|\.\d+\.")


def _numbers_with(mark: str) -> re.Pattern[str]:
    group = f"[{_OTHER[mark]} '’]"
    whole = rf"\d*|[1-9]\d{{0,2}}(?:{group}\d{{3}})+|[1-9]\d?(?:{group}\d\d)+{group}\d{{3}}"
    return re.compile(rf"(?=.*\d)[+-]?(?:{whole})(?:[{mark}]\d+)?(?:[eE][+-]?\d+)? ?%?")


_NUMBERS = {mark: _numbers_with(mark) for mark in _OTHER}
_PLAIN = {mark: str.maketrans(mark, ".", f"{other} '’") for mark, other in _OTHER.items()}


def plain_numbers(
    header: Sequence[str], columns: Sequence[Sequence[str]], separator: str
) -> list[Sequence[str]]:
    """The columns with 1.234,5 and 1,234.5 both as 1234.5.

    1,234 is read as its column's other cells show, or else the other columns, or else the separator.
    If none of them settles it, it stays as it is, and `Table.numbers` asks.
    """
    # Most tables are plain already, and large ones are slow to examine cell by cell.
    if separator != ";" and not any(_MARKED.search("\n".join(column)) for column in columns):
        return list(columns)
    numerals = [
        {cell: plain_signs(cell) for cell in column} if _holds_numbers(name, column) else {}
        for name, column in zip(header, columns, strict=True)
    ]
    shown = [_marks_shown(cells.values()) for cells in numerals]
    shown_anywhere = set().union(*shown)
    rewritten: list[Sequence[str]] = []
    for name, column, cells, marks in zip(header, columns, numerals, shown, strict=True):
        marks = marks or shown_anywhere or _marks_implied(separator, name, cells.values())
        plain = {cell: _plain(numeral, marks) for cell, numeral in cells.items()}
        rewritten.append([plain.get(cell, cell) for cell in column])
    return rewritten


def _holds_numbers(name: str, column: Sequence[str]) -> bool:
    # In a basket, 1,2 and 101 102 list two items.
    is_list = LISTS.search(name) and not any(re.search(r"\d,\d\d|^0,", cell) for cell in column)
    return not is_list and mostly_numbers(column)


def _readings(numeral: str) -> list[str]:
    """The decimal marks under which the text is a number."""
    return [mark for mark, pattern in _NUMBERS.items() if pattern.fullmatch(numeral)]


def _marks_shown(numerals: Iterable[str]) -> set[str]:
    return {readings[0] for readings in map(_readings, numerals) if len(readings) == 1}


def _marks_implied(separator: str, name: str, numerals: Iterable[str]) -> set[str]:
    """Semicolons come from places that write decimal commas, where 50.000 is fifty thousand."""
    if separator != ";":
        return set()
    if doubtful := next((numeral for numeral in numerals if "." in numeral and _readings(numeral)), None):
        raise InputError(
            f"Column '{name}' has {doubtful}, and with semicolons the point can mark decimals or thousands. "
            f"Write {doubtful.replace('.', ',')} or {doubtful.replace('.', '')}, and the rest likewise."
        )
    return {","}


def _plain(numeral: str, marks: set[str]) -> str:
    readings = _readings(numeral)
    if len(readings) == 2:
        if len(marks) == 1:
            readings = list(marks)
        elif "," in numeral:
            return numeral
    return numeral.translate(_PLAIN[readings[0]]) if readings else numeral
