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
_MOST_LINES = 300_000
_SAMPLE = 20_000
_NAMED = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "space": " ", "colon": ":"}
_SETTING = re.compile(
    r"#(separator|html|tags|columns|notetype|deck|(?:guid|notetype|deck|tags) column):(.*)\n?"
)
_QUOTED = re.compile('"[^"]*"')
_TIGHT_SEMICOLON = re.compile(";(?! )")
_EXCEL_SEPARATOR = re.compile(r'"?sep=(.)"?\n')


class Row(Struct, frozen=True):
    line: int
    cells: list[str]


class Delimited(Struct, frozen=True):
    rows: list[Row]
    separator: str
    anki: dict[str, str]
    """The `#name:value` lines at the top, if this is an Anki file."""


def read_delimited(text: str, separator: str = "", row_separator: str = "") -> Delimited:
    """The rows that are not blank. Either separator is worked out from the text if it is not given."""
    text = re.sub("\r\n?", "\n", text)
    settings, start = _settings(text)
    body, first_line = text[start:], text.count("\n", 0, start) + 1
    if body.count("\n") > _MOST_LINES:
        raise InputError(f"The file has over {_MOST_LINES:,} lines. Import it in parts.")
    named = separator or settings.get("separator", "")
    separator = _NAMED.get(named.strip().lower(), named) or _likeliest_separator(body[:_SAMPLE])
    row_separator = _NAMED.get(row_separator, row_separator) or _likeliest_row_separator(body, separator)
    is_anki = text.startswith("#") and bool(settings)
    if is_anki:
        body = re.sub(r"\A(#.*\n)+", lambda comments: "\n" * comments[0].count("\n"), body)
    rows = _rows(body, separator, row_separator)
    if len(rows) > MOST_ROWS:
        raise InputError(f"The file has over {MOST_ROWS:,} rows. Import it in parts.")
    return Delimited(
        [Row(row.line + first_line - 1, row.cells) for row in rows], separator, settings if is_anki else {}
    )


def _settings(text: str) -> tuple[dict[str, str], int]:
    if excel := _EXCEL_SEPARATOR.match(text):
        return {"separator": excel[1]}, excel.end()
    settings, at = {}, 0
    while setting := _SETTING.match(text, at):
        settings[setting[1]], at = setting[2], setting.end()
    return settings, at


def _likeliest_separator(sample: str) -> str:
    def score(separator: str) -> tuple[float, float]:
        rows = _rows(sample, separator, "\n")
        widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
        # The commas and semicolons of a sentence have a space after them, and a separator seldom has.
        tight = sum(any(not cell.startswith(" ") for cell in row.cells[1:]) for row in rows)
        return widths.total() / (len(rows) or 1), (tight + max(widths.values(), default=0)) / (len(rows) or 1)

    # Quizlet's definitions may run over many lines that have no tab, but its first line has one.
    if "\t" in _QUOTED.sub("", sample).strip().partition("\n")[0]:
        return "\t"
    return max("\t,;|", key=score)


def _likeliest_row_separator(body: str, separator: str) -> str:
    """Quizlet offers a semicolon between cards, which puts several on the first line."""
    first_line, _, rest = body.strip().partition("\n")
    between = first_line.split(separator)[1:-1]
    joins = sum(bool(_TIGHT_SEMICOLON.search(cell)) for cell in between)
    if separator == "\t" and rest:
        return ";" if joins == len(between) > 1 else "\n"
    return ";" if joins and not rest else "\n"


def _rows(body: str, separator: str, row_separator: str) -> list[Row]:
    is_csv = len(separator) == 1 and separator not in '"\n' and row_separator == "\n"
    rows = _quoted_rows(body, separator) if is_csv else _bare_rows(body, separator, row_separator)
    return list(islice((row for row in rows if any(map(str.strip, row.cells))), MOST_ROWS + 1))


def _quoted_rows(body: str, separator: str) -> Iterator[Row]:
    lines = io.StringIO(body).readlines()
    # Someone who types a space after every comma types one before a quoted cell too.
    is_padded = not re.search(re.escape(separator) + r"\S", _QUOTED.sub("x", body[:_SAMPLE]))
    at = 0
    while at < len(lines):
        onwards = (lines[number] for number in range(at, len(lines)))
        skips = is_padded and f'{separator} "' in lines[at]
        reader = csv.reader(onwards, delimiter=separator, strict=True, skipinitialspace=skips)
        try:
            cells, used = next(reader), reader.line_num
        except csv.Error:
            # Quizlet quotes nothing, so a term may start with a quotation mark of its own.
            cells, used = lines[at].rstrip("\n").split(separator), 1
        yield Row(at + 1, cells)
        at += used


def _bare_rows(body: str, separator: str, row_separator: str) -> Iterator[Row]:
    line = 1
    for record in _TIGHT_SEMICOLON.split(body) if row_separator == ";" else body.split(row_separator):
        yield Row(line, record.split(separator))
        line += (record + row_separator).count("\n")
