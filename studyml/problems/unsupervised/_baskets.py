"""Reading transactions from a table, in any of the layouts that books and spreadsheets use."""

import re
from collections.abc import Sequence
from itertools import accumulate
from typing import TypeAlias

from studyml.errors import InputError
from studyml.labels import Label, unquoted
from studyml.tables.cells import DASHES, as_word, one_spelling
from studyml.tables.row_names import are_distinct, heading_words, is_identifier
from studyml.tables.table import Table

Reading: TypeAlias = tuple[Sequence[Sequence[Label]], str]
"""Each transaction's items, and a sentence on how they were read."""

_PRESENT = frozenset({"1", "1.0", "yes", "y", "true", "t", "x", "✓"})
_ABSENT = DASHES | {"0", "0.0", "no", "n", "false", "f", ""}
_NUMBERED = re.compile(r"(column|items?|products?|unnamed) ?\d*")
_ID_HEADING = re.compile(r"(transaction|basket|order|invoice|receipt|customer|user|day|name)( ?(no|number))?")
_ID = re.compile(r"[tT]?\d+")
_SEPARATOR = re.compile("[,;|]")


def read_baskets(table: Table, columns: Sequence[Label], has_ids: bool = True) -> Reading:
    """From these columns. With `has_ids`, the first of them may only identify the transactions."""
    ids = None
    if has_ids and len(columns) > 2 and is_identifier(columns[0]) and _is_id_heading(columns[1]):
        columns = columns[1:]  # A saved data frame has its own index before the ids.
    if has_ids and len(columns) > 1 and _identifies(table, columns):
        ids, *columns = columns
    if not columns:
        raise InputError(
            "The table has no column of items. Give one, with a transaction's items in each row."
        )
    if ids is not None and not are_distinct(table.cells(ids)):
        return _one_item_a_row(table, ids, columns)
    rows = list(zip(*map(table.cells, columns), strict=True))
    if len(columns) == 1:
        cells = [unwrapped(cell) for (cell,) in rows]
        separator = _SEPARATOR if any(map(_SEPARATOR.search, cells)) else re.compile(" ")
        lists = [[item.strip(" '\"") for item in separator.split(cell)] for cell in cells]
        return _spelt_alike(lists), "Each row lists one transaction's items."
    if all(cell.casefold() in _PRESENT | _ABSENT for row in rows for cell in row):
        marked = [
            [item for item, cell in zip(columns, row, strict=True) if cell.casefold() in _PRESENT]
            for row in rows
        ]
        return marked, "Each column is an item, marked where a transaction holds it."
    if all(map(_is_numbered, columns[1:])) or _is_ragged(rows):
        return _spelt_alike(rows), "Each cell holds one item."
    values = [[unquoted(f"{name}={value}") for value in table.labels(name)] for name in columns]
    return _spelt_alike(list(zip(*values, strict=True))), "Each item is a column with its value."


def unwrapped(items: str) -> str:
    """A list without the brackets around the whole of it. Those in an item, as in "Milk (1 l)", stay."""
    opening, inner, closing = items[:1], items[1:-1], items[-1:]
    depths = accumulate((letter == opening) - (letter == closing) for letter in inner)
    return inner if opening + closing in ("{}", "[]", "()") and min(depths, default=0) >= 0 else items


def _identifies(table: Table, columns: Sequence[Label]) -> bool:
    heading, cells = columns[0], table.cells(columns[0])
    if _is_id_heading(heading):
        return are_distinct(cells) or len(columns) == 2
    if all(cell.casefold() in _PRESENT | _ABSENT for cell in cells):
        return False
    if all(map(_ID.fullmatch, cells)) and not any(map(_ID.fullmatch, table.cells(columns[1]))):
        return are_distinct(cells) or len(columns) == 2
    return are_distinct(cells) and not _is_numbered(heading)


def _is_id_heading(heading: str) -> bool:
    return is_identifier(heading) or _ID_HEADING.fullmatch(heading_words(heading)) is not None


def _is_numbered(heading: str) -> bool:
    return _NUMBERED.fullmatch(heading_words(heading)) is not None


def _is_ragged(rows: Sequence[Sequence[str]]) -> bool:
    """Whether the rows are lists of different lengths, with the same item in more than one place."""
    places = {(cell, place) for row in rows for place, cell in enumerate(row) if cell}
    trail_off = all(all(row[: sum(map(bool, row))]) for row in rows) and not all(map(all, rows))
    return trail_off and len(places) > len({cell for cell, _ in places})


def _one_item_a_row(table: Table, ids: Label, columns: Sequence[Label]) -> Reading:
    baskets: dict[str, list[Label]] = {}
    for id, item in zip(table.labels(ids), table.labels(columns[0]), strict=True):
        if _SEPARATOR.search(item):
            raise InputError(
                f"'{ids}' repeats. Give each transaction one row, or else each item its own row."
            )
        baskets.setdefault(id, []).append(item)
    return list(baskets.values()), f"Each row is one item, and rows with the same {ids} are one transaction."


def _spelt_alike(baskets: Sequence[Sequence[str]]) -> list[list[Label]]:
    kept = [[item for item in basket if item and item not in DASHES] for basket in baskets]
    spelt = iter(one_spelling([item for basket in kept for item in basket], as_word))
    return [[next(spelt) for _ in basket] for basket in kept]
