"""Text into records, by whichever separator gives it the most regular shape."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from studyml.errors import InputError
from studyml.tables.cells import LISTS
from studyml.tables.layout import CAPTION, heads_answers
from studyml.tables.listings import listed
from studyml.tables.numerals import read_number
from studyml.tables.records import Record, gather, too_many

_WIDE_GAP, _SPACE, _NONE = "  ", " ", ""
# The first wins a tie: the later a separator stands, the likelier it is to be found inside a cell.
_SEPARATORS = ("\t", "|", ";", ",", _WIDE_GAP, _SPACE)
_SAMPLE_LINES = 60
_LONGEST_LINE = 100_000
# Pasted text has blank lines and rules between its rows.
_MOST_LINES_A_ROW = 10

# A code fence, Excel's separator hint, or a rule such as |---|:-:| or ├───┤.
_DECORATION = re.compile(
    r"(```|~~~)[\w ]*|\"?sep=.?\"?|(?=.*(---|===|[─━═]|:-|-:|-- ?\||\|-\|))[\s|+:=\-\u2500-\u257f]+"
)
_BAR = re.compile(r"(?<!\\)[|│┃║]")
_FRAMED = re.compile(r"\s*[|│┃║].*[|│┃║]\s*")
_BOLD = re.compile(r"\A\*\*(.+)\*\*\Z")
_GAP = re.compile(r"\s{2,}|\t")
_WORD = re.compile(r'"([^"]*)"(?!\S)|(\S+)')
_DECIMAL_COMMA = re.compile(r"[+\-−]?\d+(,\d+)?")


def split_text(text: str, max_rows: int) -> tuple[list[Record], str]:
    """The text's records, and what separates their cells ("" if there is one column)."""
    lines = _lines(text, max_rows)
    rules = {number for number, line in enumerate(lines, start=1) if _DECORATION.fullmatch(line.strip())}
    if items := listed(lines, max_rows):
        return [record for record in items if record.line not in rules], _NONE
    content = (
        line for number, line in enumerate(lines, start=1) if number not in rules and line.strip(" \t,;")
    )
    separator = _separator(list(islice(content, _SAMPLE_LINES)))
    records = (record for record in _records(lines, separator) if record.line not in rules)
    return gather(records, max_rows), separator


def _lines(text: str, max_rows: int) -> list[str]:
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    # A spreadsheet can export a million rows of bare separators below the data.
    end = text.find("\n", len(text.rstrip(" \t\n,;\x1a")))
    text = text if end < 0 else text[:end]
    if text.count("\n") > _MOST_LINES_A_ROW * (max_rows + _SAMPLE_LINES):
        raise too_many(max_rows, "rows")
    lines = text.split("\n")
    if max(map(len, lines)) > _LONGEST_LINE:
        raise too_many(_LONGEST_LINE, "characters in a line")
    return lines


def _separator(lines: list[str]) -> str:
    lines = [line for line in lines if not CAPTION.match(line)] or lines
    splits = {separator: _sample(lines, separator) for separator in _SEPARATORS}
    for separator, rows in splits.items():
        if any(map(heads_answers, rows)):
            return separator
    if 2 * sum(bool(_FRAMED.fullmatch(line)) for line in lines) > len(lines):
        return "|"
    scores = {separator: _regularity(rows) for separator, rows in splits.items()}
    # Spaces that follow commas are not what separates the cells.
    if any(cell.endswith((",", ";")) for row in splits[_SPACE][-2:] for cell in row[:1]):
        scores[_SPACE] = scores[_WIDE_GAP] = 0
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] and not _is_one_column(lines, best, splits[best]) else _NONE


def _sample(lines: Sequence[str], separator: str) -> list[list[str]]:
    if separator in (",", ";", "\t"):
        # Line by line, so that a stray quote under the wrong separator cannot swallow the rest.
        return [next(csv.reader([line], delimiter=separator, skipinitialspace=True)) for line in lines]
    return [_cells(line, separator) for line in lines]


def _regularity(rows: list[list[str]]) -> int:
    """How many rows make a rectangle or a triangle; 0 if too few of them are split at all."""
    widths = [len(row) for row in rows if len(row) > 1]
    ends_split = len(widths) > 1 and len(rows[-1]) > 1 and len(rows[-2]) > 1
    if 2 * len(widths) <= len(rows) and not ends_split:
        return 0
    steps = Counter(after - before for before, after in pairwise(widths))
    return max(*Counter(widths).values(), steps[1] + 1, steps[-1] + 1)


def _is_one_column(lines: list[str], separator: str, rows: list[list[str]]) -> bool:
    """Whether the first line heads cells that hold the separator, rather than being a title."""
    heading, *body = rows
    if len(body) < 2:
        return len(heading) == 1
    if len(heading) > 1:
        return separator == _SPACE and 4 * sum(len(row) == 1 for row in body) > len(body) and _wordy(body)
    # Words and items come again in later rows, and a header's names do not.
    recurs = any(cell in row for cell in body[0] for row in body[1:])
    if recurs and LISTS.search(heading[0]) and not LISTS.search(lines[1]):
        return True
    if separator == _SPACE:
        return _wordy(body) and (recurs or len({len(row) for row in body[len(body) > 3 :]}) > 1)
    values = [line.strip() for line in lines[1:]]
    if separator != "," or not all(map(_DECIMAL_COMMA.fullmatch, values)):
        return False
    if all("," in value for value in values):
        raise InputError(
            f"'{values[0]}' under '{heading[0][:40]}' can be one number or two. "
            f"Write {values[0].replace(',', '.')} for one, or give each of the two columns a heading."
        )
    return True


def _wordy(rows: list[list[str]]) -> bool:
    """Whether some row has no number in it, as documents and labels have none."""
    return any(all(read_number(cell) is None for cell in row) for row in rows[1:])


def _records(lines: list[str], separator: str) -> Iterator[Record]:
    if separator in ("|", _WIDE_GAP, _SPACE):
        return (Record(number, _cells(line, separator)) for number, line in enumerate(lines, start=1))
    return _quoted_records(lines, separator)


def _quoted_records(lines: list[str], separator: str) -> Iterator[Record]:
    # No line holds a NUL, so it stands for no separator. The extra last line shows up an open quote.
    reader = csv.reader(
        (f"{line}\n" for line in [*lines, ""]), delimiter=separator or "\0", skipinitialspace=True
    )
    start = 1
    try:
        for cells in reader:
            if cells and reader.line_num > len(lines):
                raise _open_quote(start)
            yield Record(start, [cell.strip() for cell in cells])
            start = reader.line_num + 1
    except csv.Error:
        raise _open_quote(start) from None


def _open_quote(line: int) -> InputError:
    return InputError(f'Line {line} opens a quote (") that is never closed. Close it or remove it.')


def _cells(line: str, separator: str) -> list[str]:
    line = line.strip()
    if separator == _SPACE:
        return [quoted or word for quoted, word in _WORD.findall(line)]
    if separator == _WIDE_GAP:
        return _GAP.split(line)
    cells = _BAR.split(line)
    if len(cells) > 2 and not cells[0] and not cells[-1]:
        cells = cells[1:-1]
    return [_BOLD.sub(r"\1", cell.strip()).replace(r"\|", "|") for cell in cells]
