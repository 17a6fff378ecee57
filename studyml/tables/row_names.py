"""Which columns only name the rows, and so are not features."""

import re
from collections.abc import Sequence

from studyml.labels import Label
from studyml.tables.cells import as_value, mostly_numbers
from studyml.tables.table import Table

_IDENTIFIER = re.compile(r"|unnamed 0|[rt]id|(.* |row|user|customer|student|patient)?id")
_COUNTER = re.compile(
    r"#|№|n[or]|num|number|i|idx|index|(s|sl|sr|serial|roll) ?(n|no|num|number)"
    r"|(name|day|row|record|case|instance|example|ex|sample|obs|observation|point|pt|data ?point|object|item"
    r"|doc|document|transaction|person|student|patient|customer|subject|individual|trial)"
    r"( ?(no|num|number|name|#))?"
)


def naming_columns(table: Table, candidates: Sequence[Label]) -> tuple[Label, ...]:
    """Those of `candidates` that name or number the rows. A saved data frame has two: its index, then Day."""
    first = next((column for column in table.columns if heading_words(column) not in ("", "unnamed 0")), None)
    return tuple(column for column in candidates if _names_rows(table, column, is_first=column == first))


def is_identifier(heading: str) -> bool:
    """Whether a heading, such as ID or none at all, rules out that its column is data."""
    return bool(_IDENTIFIER.fullmatch(heading_words(heading)))


def are_distinct(cells: Sequence[str]) -> bool:
    return len(set(cells) - {""}) == len(cells)


def _names_rows(table: Table, column: Label, *, is_first: bool) -> bool:
    if is_identifier(column):
        return True
    counts_rows = _COUNTER.fullmatch(heading_words(column)) is not None
    if not (is_first or counts_rows) or not are_distinct(cells := table.cells(column)):
        return False
    if not mostly_numbers(cells):
        return True
    values = list(map(as_value, cells))
    if not is_first:
        return values == list(range(1, len(cells) + 1))
    heads_the_columns = len(cells) > 2 and set(values) <= set(map(as_value, table.columns[1:]))
    # Beside a column headed Yes, one headed No holds counts.
    numbers_the_rows = counts_rows and table.find("yes") is None and all(_is_whole(cell) for cell in cells)
    return heads_the_columns or numbers_the_rows


def _is_whole(cell: str) -> bool:
    return cell.removesuffix(".0").removesuffix(".").isdecimal()


def heading_words(heading: str) -> str:
    """A heading in lower-case words, so that S.No. is "s no" and PassengerId is "passenger id"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|[._:-]", " ", heading)
    return " ".join(spaced.casefold().split())
