"""Rows of raw cells, as a text or a spreadsheet yields them, and the limits on how many there may be."""

from collections.abc import Iterable

from msgspec import Struct

from studyml.errors import InputError

MOST_ROWS = 10_000
MOST_COLUMNS = 1_000
MOST_CELLS = 1_000_000
MOST_TITLE_LINES = 20


class Record(Struct, frozen=True):
    line: int
    cells: list[str]
    after_blank: bool = False

    @property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.cells))


def gather(records: Iterable[Record], max_rows: int) -> list[Record]:
    """The records that hold something. It stops as soon as they cannot be a table within the limits."""
    kept: list[Record] = []
    cells = 0
    after_blank = False
    for record in records:
        if filled := record.filled:
            kept.append(Record(record.line, record.cells, after_blank))
            cells += len(record.cells)
            # Titles and margins count for now. The limits are applied exactly once they are gone.
            check_shape(len(kept) - 2 * MOST_TITLE_LINES, 0, max_rows)
            check_shape(0, filled, max_rows)
            if cells > 2 * MOST_CELLS:
                raise too_many(MOST_CELLS, "cells")
        after_blank = not filled
    return kept


def check_shape(rows: int, columns: int, max_rows: int) -> None:
    limits = (
        (rows, max_rows, "rows"),
        (columns, MOST_COLUMNS, "columns"),
        (rows * columns, MOST_CELLS, "cells"),
    )
    for count, limit, what in limits:
        if count > limit:
            raise too_many(limit, what)


def too_many(limit: int, what: str) -> InputError:
    return InputError(f"The table is over the limit of {limit:,} {what}. Use a part of it.")
