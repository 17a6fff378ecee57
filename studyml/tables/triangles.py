"""Half a table of distances, as books print it, made square with blank cells."""

from itertools import pairwise

from studyml.tables.cells import as_value
from studyml.tables.records import Record


def slope(rows: list[Record]) -> int:
    """1 if each row is a cell longer than the last, −1 if each is a cell shorter, else 0."""
    steps = {len(after.cells) - len(before.cells) for before, after in pairwise(rows)}
    return steps.pop() if len(rows) > 2 and steps in ({1}, {-1}) else 0


def offset(header: list[str], rows: list[Record]) -> int | None:
    """How the rows' names follow `header`: 0 in step, 1 from its second name, −1 from one name earlier."""
    columns, names = list(map(as_value, header)), [as_value(row.cells[0]) for row in rows]
    if len(names) > 1 and names == columns[: len(names)]:
        return 0
    if len(names) == len(columns) > 2:
        return 1 if names[:-1] == columns[1:] else -1 if names[1:] == columns[:-1] else None
    return None


def completed(header: list[str], rows: list[Record]) -> tuple[list[str], list[Record]]:
    """The table with blanks wherever a triangle leaves cells out. Any other table comes back as it is."""
    shift = offset(header[1:], rows)
    if (direction := slope(rows)) and len(header) - len(rows) in (0, 1):
        names = 0 if len(header) == len(rows) else 1
        rows = [_padded(row, len(header), at=len(row.cells) if direction > 0 else names) for row in rows]
    # Without its diagonal, a triangle has no row for one point and no column for another.
    if shift == 1:
        header = [*header, rows[-1].cells[0]]
        first = Record(rows[0].line - 1, [header[1], *[""] * (len(header) - 1)])
        return header, [first, *(Record(row.line, [*row.cells, ""]) for row in rows)]
    if shift == -1:
        header = [header[0], rows[0].cells[0], *header[1:]]
        last = Record(rows[-1].line + 1, [header[-1], *[""] * (len(header) - 1)])
        return header, [*(_padded(row, len(row.cells) + 1, at=1) for row in rows), last]
    return header, rows


def _padded(row: Record, width: int, *, at: int) -> Record:
    return Record(row.line, [*row.cells[:at], *[""] * (width - len(row.cells)), *row.cells[at:]])
