"""The one way in for users' tables: a file, standard input, pasted text, a built-in name or Python values."""

import os
import re
import sys
from collections.abc import Iterable, Mapping
from importlib.resources import files
from importlib.resources.abc import Traversable
from itertools import islice
from pathlib import Path
from typing import Any

from studyml.errors import InputError, unknown
from studyml.labels import Label
from studyml.tables.cells import text_of
from studyml.tables.decimal_marks import plain_numbers
from studyml.tables.files import check_size, decode, read_bytes, read_stream
from studyml.tables.headers import whole_names
from studyml.tables.layout import find_answers, find_table
from studyml.tables.numerals import counted
from studyml.tables.records import MOST_ROWS, Record, check_shape
from studyml.tables.splitting import split_text
from studyml.tables.table import Table, headings

Source = str | os.PathLike[str] | Mapping[str, Any] | Table

_ZIP, _OLD_OFFICE, _PDF = b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-"
_BARE_NAME = re.compile(r"[\w -]{0,60}")
_RAGGED_MEND = {
    ",": "Give every row one cell for each column, and put quotes round a cell that holds a comma.",
    " ": "Put quotes round each cell that holds a space, or else commas between the cells.",
}


def read_table(source: Source, max_rows: int = MOST_ROWS, *, verbatim: bool = False) -> Table:
    """The table at a path, on standard input ("-"), of a built-in name, or in {"columns", "rows"}.

    `verbatim` is for sheets of answers: cells stay as they were typed, less the space around them,
    and a row may have too many or too few of them.
    """
    if isinstance(source, Table):
        check_shape(len(source.rows), len(source.columns), max_rows)
        return source
    if isinstance(source, Mapping):
        return _from_mapping(source, max_rows)
    if not isinstance(source, str | os.PathLike):
        raise InputError('Give the table as a path, a built-in name or {"columns": [...], "rows": [[...]]}.')
    content, name = _content(os.fspath(source))
    if content.startswith(_ZIP):
        from studyml.tables.spreadsheets import read_workbook

        return _from_sheet(read_workbook(content, name, max_rows), max_rows, verbatim=verbatim)
    if content.startswith(_OLD_OFFICE):
        raise InputError(f"Cannot read {name}: it is an old or locked Office file. Save it as .xlsx or .csv.")
    if content.startswith(_PDF):
        raise InputError(f"Cannot read {name}: it is a PDF. Copy the table from it into a text file.")
    return parse_table(decode(content, name), max_rows, verbatim=verbatim)


def parse_table(text: str, max_rows: int = MOST_ROWS, *, verbatim: bool = False) -> Table:
    """The table in some text, with cells set apart by commas, semicolons, tabs, bars or spaces."""
    check_size(len(text), "the text")
    records, separator = split_text(text, max_rows)
    return _answers(records, max_rows) if verbatim else _data(records, separator, max_rows)


def dataset_names() -> tuple[str, ...]:
    """The classic tables that can stand in place of a file."""
    return tuple(sorted(_datasets()))


def _datasets() -> dict[str, Traversable]:
    folder = files("studyml.content") / "datasets"
    return {file.name.removesuffix(".csv"): file for file in folder.iterdir() if file.name.endswith(".csv")}


def _content(source: str) -> tuple[bytes, str]:
    """The source's bytes, and what messages call it."""
    if source == "-":
        return read_stream(sys.stdin.buffer, "standard input"), "standard input"
    path = Path(source).expanduser() if source.startswith(("~/", "~\\")) else Path(source)
    # With a folder or an extension the student means a file of their own, and no built-in may pass for it.
    if not _BARE_NAME.fullmatch(source) or path.is_file():
        return read_bytes(path), f"'{source}'"
    datasets = _datasets()
    for name, file in datasets.items():
        if name.replace("-", "") == "".join(filter(str.isalnum, source.casefold())):
            return file.read_bytes(), name
    raise unknown("file or built-in table", source, sorted(datasets))


def _from_mapping(source: Mapping[str, Any], max_rows: int) -> Table:
    columns, rows = source.get("columns"), source.get("rows")
    if _is_list(columns) and _is_list(rows):
        columns, rows = list(source["columns"]), list(islice(source["rows"], max_rows + 1))
        if all(map(_is_list, rows)):
            check_shape(len(rows), len(columns), max_rows)
            return Table.of(columns, rows)
    raise InputError('Give the table as {"columns": [...], "rows": [[...], ...]}, with a list for each row.')


def _is_list(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | Mapping)


def _from_sheet(records: list[Record], max_rows: int, *, verbatim: bool) -> Table:
    # A CSV file that was opened with the wrong separator has each of its lines in one cell.
    if records and all(record.filled == 1 and {",", ";"} & set(record.text) for record in records):
        return parse_table("\n".join(record.text for record in records), max_rows, verbatim=verbatim)
    return _answers(records, max_rows) if verbatim else _data(records, "", max_rows)


def _answers(records: list[Record], max_rows: int) -> Table:
    header, rows = find_answers(records)
    check_shape(len(rows), len(header), max_rows)
    if not rows:
        raise InputError("The table has a header but no rows. Give at least one row below it.")
    cells = tuple(tuple(map(Label, row.cells)) for row in rows)
    return Table(headings(list(map(text_of, header))), cells, tuple(row.line for row in rows))


def _data(records: list[Record], separator: str, max_rows: int) -> Table:
    header, rows = find_table(records, comma_separated=separator == ",")
    check_shape(len(rows), len(header), max_rows)
    widths = {len(row.cells) for row in rows}
    if separator == " " and len(widths) == 1 and (width := widths.pop()) < len(header):
        header = _regrouped(header, width)
    for row in rows:
        if len(row.cells) != len(header):
            mend = _RAGGED_MEND.get(separator, "Give every row one cell for each column.")
            raise InputError(
                f"The header has {len(header)} cells, but line {row.line} has {len(row.cells)}. {mend}"
            )
    columns = [list(map(text_of, column)) for column in zip(*(row.cells for row in rows), strict=True)]
    cells = zip(*plain_numbers(header, columns, separator), strict=True) if rows else ()
    return Table.of(header, cells, (row.line for row in rows if row.line))


def _regrouped(words: list[str], width: int) -> list[str]:
    if names := whole_names(words, width):
        return names
    raise InputError(
        f"The header has {len(words)} words, but the rows have {counted(width, 'cell')}. "
        'Put quotes round each name that holds a space, as in "Annual Income".'
    )
