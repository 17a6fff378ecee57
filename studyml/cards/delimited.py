"""The rows of a CSV or TSV file, or of Anki's or Quizlet's text export."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from msgspec import Struct

from studyml.errors import InputError

MOST_ROWS = 30_000
_SAMPLE = 20_000
_NAMED = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "space": " ", "colon": ":"}
_SETTING = re.compile(
    r"#(separator|html|tags|columns|notetype|deck|(?:guid|notetype|deck|tags) column):(.*)\n?"
)
_EXCEL_SEPARATOR = re.compile(r'"?sep=(.)"?\n')


class Row(Struct, frozen=True):
    line: int
    cells: list[str]


class Delimited(Struct, frozen=True):
    rows: list[Row]
    separator: str
    settings: dict[str, str]
    """The `#name:value` lines at the top of an Anki file."""


def read_delimited(text: str, separator: str = "", row_separator: str = "") -> Delimited:
    """The rows that are not blank. Either separator is worked out from the text if it is not given."""
    text = re.sub("\r\n?", "\n", text)
    settings, start = _settings(text)
    body, first_line = text[start:], text.count("\n", 0, start) + 1
    named = separator or settings.get("separator", "")
    separator = _NAMED.get(named.strip().lower(), named) or _likeliest_separator(body[:_SAMPLE])
    row_separator = _NAMED.get(row_separator, row_separator) or _likeliest_row_separator(body, separator)
    if settings.keys() - {"separator"}:
        body = re.sub(r"\A(#.*\n)+", lambda comments: "\n" * comments[0].count("\n"), body)
    rows = _rows(body, separator, row_separator)
    if len(rows) > MOST_ROWS:
        raise InputError(f"The file has over {MOST_ROWS:,} rows. Import it in parts.")
    return Delimited([Row(row.line + first_line - 1, row.cells) for row in rows], separator, settings)


def _settings(text: str) -> tuple[dict[str, str], int]:
    if excel := _EXCEL_SEPARATOR.match(text):
        return {"separator": excel[1]}, excel.end()
    settings, at = {}, 0
    while setting := _SETTING.match(text, at):
        settings[setting[1]], at = setting[2], setting.end()
    return settings, at


def _likeliest_separator(sample: str) -> str:
    def score(separator: str) -> tuple[float, ...]:
        rows = _rows(sample, separator, "\n")
        widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
        # The commas and semicolons of a sentence have a space after them, and a separator seldom has.
        tight = sum(any(not cell.startswith(" ") for cell in row.cells[1:]) for row in rows)
        return tight / (len(rows) or 1), max(widths.values(), default=0) / (len(rows) or 1)

    # Tabs do not turn up in sentences, and Quizlet's definitions may run over many lines that have none.
    if re.search(r"\S *\t", re.sub(r'"[^"]*"', "x", sample)):
        return "\t"
    return max(",;|\t", key=score)


def _likeliest_row_separator(body: str, separator: str) -> str:
    """Quizlet offers a semicolon between cards, which leaves them all on one line."""
    first_line = body.lstrip().partition("\n")[0]
    between = first_line.split(separator)[1:-1]
    if separator == "\t":
        return ";" if between and all(";" in cell for cell in between) else "\n"
    is_one_line = first_line.strip() == body.strip()
    return ";" if is_one_line and len(between) > 0 and re.search(r";[^\s\"]", first_line) else "\n"


def _rows(body: str, separator: str, row_separator: str) -> list[Row]:
    is_csv = len(separator) == 1 and separator not in '"\n' and row_separator == "\n"
    rows = _quoted_rows(body, separator) if is_csv else _bare_rows(body, separator, row_separator)
    return list(islice((row for row in rows if any(map(str.strip, row.cells))), MOST_ROWS + 1))


def _quoted_rows(body: str, separator: str) -> Iterator[Row]:
    lines = io.StringIO(body).readlines()
    at = 0
    while at < len(lines):
        onwards = (lines[number] for number in range(at, len(lines)))
        reader = csv.reader(onwards, delimiter=separator, strict=True)
        try:
            cells, used = next(reader), reader.line_num
        except csv.Error:
            # Quizlet quotes nothing, so a term may start with a quotation mark of its own.
            cells, used = lines[at].rstrip("\n").split(separator), 1
        yield Row(at + 1, cells)
        at += used


def _bare_rows(body: str, separator: str, row_separator: str) -> Iterator[Row]:
    line = 1
    for record in body.split(row_separator):
        yield Row(line, record.split(separator))
        line += (record + row_separator).count("\n")
