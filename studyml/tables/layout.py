"""Finding the table among a file's records: its header and rows, less titles, footnotes and margins."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import compress, pairwise, zip_longest
from statistics import median_high

from studyml.errors import InputError
from studyml.tables.cells import is_numeral
from studyml.tables.headers import Comparison, is_series
from studyml.tables.records import MOST_TITLE_LINES, Record
from studyml.tables.triangles import completed, offset, slope

CAPTION = re.compile(
    r'\s*"?((table|tab\.|figure|fig\.) [\d.]+([:\s]|"?[,;\t]*$)|(source|notes?):|\[\d+ rows x \d+ columns\])',
    re.I,
)
_PROSE = re.compile(r"\b\d|:|^# ")
_TOTAL = re.compile(r"((grand )?totals?|sum|mean|Σ|∑):?", re.I)
_MOST_SIDEWAYS_ROWS = 4

_EMPTY = "The table is empty. Give a header and at least one row below it."


def heads_answers(cells: Sequence[str]) -> bool:
    """Whether these cells head a sheet of answers, whose rows are too free in form to find it by."""
    return {"code", "answer"} <= {cell.strip().casefold() for cell in cells}


def find_answers(records: list[Record]) -> tuple[list[str], list[Record]]:
    """The header and rows of a sheet of answers. Rows of the wrong length are kept."""
    if not records:
        raise InputError(_EMPTY)
    named = (index for index, record in enumerate(records) if heads_answers(record.cells))
    start = next(named) if any(heads_answers(record.cells) for record in records) else _start(records)
    header, *rows = _without_margins(records[start:])
    width = len(_trimmed(header.cells, 0))
    rows = [Record(row.line, _trimmed(row.cells, width)) for row in rows if row.cells != header.cells]
    return header.cells[:width], rows


def find_table(records: list[Record], *, comma_separated: bool) -> tuple[list[str], list[Record]]:
    """The header and rows of a table of data. Without a header, the columns are numbered."""
    if not records:
        raise InputError(_EMPTY)
    records = _without_margins(_without_footnotes(records[_start(records) :]))
    if _is_sideways(records):
        header, *rows = (list(column) for column in zip(*(record.cells for record in records), strict=True))
        # These rows stand on no one line.
        return header, [Record(0, row) for row in rows]
    first, *below = records
    comparison = Comparison(first, below)
    if comparison.is_data():
        width = max(len(record.cells) for record in records) if slope(records) else len(first.cells)
        header = [f"Column {position + 1}" for position in range(width)]
        below = records
    else:
        header = first.cells
        below = _without_more_headers(first, below, repeated=comparison.is_repeated_header())
        if _lacks_corner(header, below, comma_separated=comma_separated):
            header = ["", *header]
    _refuse_second_table(header, below)
    _refuse_total(below)
    header, below = completed(header, below)
    return header, [Record(row.line, _trimmed(row.cells, len(header))) for row in below]


def _start(records: list[Record]) -> int:
    """Where the table begins, below any title or export details."""
    # Titles crowd a short file's first half, and footnotes its second.
    usual = max(
        median_high(record.filled for record in part) for part in (records, records[len(records) // 2 :])
    )
    start = 0
    while start < min(len(records) - 1, MOST_TITLE_LINES) and (count := _title_lines(records[start:], usual)):
        start += count
    return start


def _title_lines(records: list[Record], usual: int) -> int:
    """How many records stand above a better header than the first. Rows have about `usual` filled cells."""
    first = records[0]
    stands_alone = first.filled == 1 < usual and first.cells[0] and not is_numeral(first.text)
    if stands_alone or CAPTION.match(first.text):
        return 1
    for index, (rival, row) in enumerate(pairwise(records[1:MOST_TITLE_LINES]), start=1):
        # A header fills as many cells as a row does, though its corner may be blank.
        if rival.filled < usual - (not rival.cells[0]) or rival.filled == 1 < usual:
            continue
        comparison = Comparison(rival, records[index + 1 :])
        if comparison.is_data():
            break
        is_apart = rival.after_blank and not (row.after_blank and records[-1].after_blank)
        is_narrower = first.filled + (not first.cells[0]) < rival.filled
        is_misfit = is_narrower or len(_trimmed(first.cells, 0)) > len(row.cells)
        if is_apart or (is_misfit and len(rival.cells) == len(row.cells)):
            is_prose = first.filled == 1 or _PROSE.search(first.text) or first.filled > 2 * usual
            # A header can be set apart, misfit or read like prose, but seldom two of these at once.
            signs = is_apart + is_misfit + bool(is_prose) + comparison.is_plainly_header()
            is_data = Comparison(first, records[1:]).is_data() or _is_table(records[:index])
            return index if signs > 1 and not is_data else 0
    return 0


def _is_table(records: list[Record]) -> bool:
    """Whether these records are more than a title, or details that each pair a name with a value."""
    names = [record.cells[0] for record in records if record.cells[0]]
    is_wide = sum(record.filled > 2 for record in records) > 2
    return is_wide or len(set(names)) < len(names) or any(map(is_numeral, names))


def _without_footnotes(records: list[Record]) -> list[Record]:
    end = len(records)
    for index in range(len(records) - 1, max(1, len(records) - MOST_TITLE_LINES), -1):
        record = records[index]
        is_remark = record.filled == 1 < records[1].filled and " " in record.text
        # "Note: call me" is data if it is the first cell of a row like the others.
        is_row = " " in record.cells[0] and record.filled == records[1].filled and not record.after_blank
        if (is_remark and record.after_blank) or (CAPTION.match(record.text) and not is_row):
            end = index
        elif not is_remark:
            break
    return records[:end]


def _without_margins(records: list[Record]) -> list[Record]:
    """The records less the columns in which nothing stands, not even a heading."""
    columns = zip_longest(*(record.cells for record in records))
    used = list(map(any, columns))
    return [Record(record.line, list(compress(record.cells, used)), record.after_blank) for record in records]


def _is_sideways(records: list[Record]) -> bool:
    """Whether each variable runs along a row, as when a book prints x: 1 2 3 4 above y: 2 4 5 4."""
    names = [record.cells[0] for record in records]
    values = records[0].cells[1:]
    return (
        len(records) <= _MOST_SIDEWAYS_ROWS
        and len(values) > len(records)
        and all(len(record.cells) == len(values) + 1 for record in records)
        and all(map(is_numeral, values))
        and all(name and not is_numeral(name) for name in names)
        and len(set(names)) == len(names)
        and not is_series(names)
    )


def _without_more_headers(header: Record, rows: list[Record], *, repeated: bool) -> list[Record]:
    if repeated:
        # A header comes again on a new page, but after a gap it is as likely to begin the test rows.
        if not _is_spaced_out(rows):
            for row in rows:
                if row.after_blank and row.cells == header.cells:
                    raise _second_table(row)
        rows = [row for row in rows if row.cells != header.cells]
    if len(rows) > 2:
        second = Comparison(rows[0], rows[1:])
        if second.is_units():
            return rows[1:]
        if second.is_plainly_header() and second.words_over_numbers > 1:
            raise InputError(f"Lines {header.line} and {rows[0].line} both look like headers. Keep only one.")
    return rows


def _lacks_corner(header: list[str], rows: list[Record], *, comma_separated: bool) -> bool:
    """Whether the header leaves out the cell above the rows' names, as aligned text and R's files do."""
    if offset(header, rows) is not None:
        return True
    names = [row.cells[0] for row in rows]
    # With commas, one cell too many in each row is as likely to be a decimal comma or a list.
    return not comma_separated and all(len(row.cells) == len(header) + 1 for row in rows) and is_series(names)


def _refuse_second_table(header: list[str], rows: list[Record]) -> None:
    """Another header has only words that no row has, and follows a gap or shares a name with the first."""
    is_spaced_out = _is_spaced_out(rows)
    names = set(header) - {""}
    suspects = [
        row
        for row in rows[2:-1]
        if (row.after_blank and not is_spaced_out) or not names.isdisjoint(row.cells)
        if row.filled > 1 and not any(map(is_numeral, row.cells))
    ]
    uses = Counter(cell for row in rows for cell in row.cells) if suspects else Counter()
    for row in suspects:
        if all(uses[cell] == 1 for cell in row.cells if cell):
            raise _second_table(row)


def _is_spaced_out(rows: list[Record]) -> bool:
    return 2 * sum(row.after_blank for row in rows) >= len(rows)


def _second_table(header: Record) -> InputError:
    return InputError(
        f"Line {header.line} looks like the header of a second table. "
        "Give one table at a time, with no gap between its rows."
    )


def _refuse_total(rows: list[Record]) -> None:
    if len(rows) > 2 and _TOTAL.fullmatch(word := rows[-1].cells[0]):
        is_label = any(row.cells[0].casefold() == word.casefold() for row in rows[:-1])
        if not is_label and any(map(is_numeral, rows[-1].cells)):
            raise InputError(
                f"Line {rows[-1].line} ('{word}') sums up the others and is not data. Remove it."
            )


def _trimmed(cells: list[str], width: int) -> list[str]:
    """The cells less any empty ones at the end, beyond `width`."""
    end = len(cells)
    while end > width and not cells[end - 1]:
        end -= 1
    return cells[:end]
