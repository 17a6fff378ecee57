"""Data that books print as a list rather than a grid: points, runs of numbers, and transactions."""

import re
from collections.abc import Iterator, Sequence

from studyml.tables.layout import CAPTION
from studyml.tables.numerals import read_number
from studyml.tables.records import Record, check_shape, gather

_POINT = re.compile(
    r"(?:\s|,|;|\{|and\b)*+(?:(?P<name>[A-Za-z]\w{0,20}+) ?[=:]? ?)?\((?P<coordinates>[^()]{1,1000})\)"
)
_AFTER_POINTS = " \t\n,;.}"
_RUN = re.compile(r"(?:(?P<name>[^\W\d][\w ()]{0,40}?) ?[=:] *+)?[\[{(]?(?P<numbers>[^\[\]{}()]+?)[\]})]?\.?")
_TRANSACTIONS_HEADER = re.compile(
    r"(?P<id>t?id|trans(?:action|\.)?(?: ?(?:id|no\.?|#))?) "
    r"(?P<items>(?:list of )?item(?:s|_?ids| ids| ?sets?| ?list)(?: bought| purchased)?)",
    re.IGNORECASE,
)


def listed(lines: Sequence[str], max_rows: int) -> list[Record]:
    """The records that the lines list, or none if they are not such a list."""
    return _points("\n".join(lines), max_rows) or _runs(lines) or gather(_transactions(lines), max_rows)


def _runs(lines: Sequence[str]) -> list[Record]:
    """A record for each line such as "x: 1, 2, 3" or "y = [2 4 5]". A lone line needs no name."""
    numbered = enumerate(map(str.strip, lines), start=1)
    filled = [(number, line) for number, line in numbered if line and not CAPTION.match(line)]
    records = []
    for number, line in filled:
        match = _RUN.fullmatch(line)
        if not match or not (match["name"] or len(filled) == 1):
            return []
        text = match["numbers"].strip()
        # Beside spaces, a comma with none after it may be a decimal mark, which is for the grid's reader.
        values = re.split(r"[,;]?\s+|;" if re.search(r"[\s;]", text) else ",", text)
        if len(values) < 2 or any(read_number(value) is None for value in values):
            return []
        records.append(Record(number, [match["name"] or "x", *values]))
    return records


def _points(text: str, max_rows: int) -> list[Record]:
    """A header and rows, if the text is nothing but points such as A1(2, 10), A2 = (2, 5) or (8, 4)."""
    names, points, end = [], [], 0
    while match := _POINT.match(text, end):
        names.append(match["name"])
        points.append([number.strip() for number in match["coordinates"].split(",")])
        end = match.end()
        check_shape(len(points), len(points[0]), max_rows)
    is_regular = len(points) > 1 and len(set(map(len, points))) == 1 and len(points[0]) > 1
    if not is_regular or text[end:].strip(_AFTER_POINTS) or any(names) != all(names):
        return []
    if any(read_number(number) is None for point in points for number in point):
        return []
    axes = ["x", "y"] if len(points[0]) == 2 else [f"x{axis + 1}" for axis in range(len(points[0]))]
    rows = [axes, *points]
    if all(names):
        rows = [[name, *row] for name, row in zip(["Point", *names], rows, strict=True)]
    # These rows stand on no one line.
    return [Record(0, row) for row in rows]


def _transactions(lines: Sequence[str]) -> Iterator[Record]:
    """Under a header such as "TID Items", one space parts each id from a list that has spaces of its own."""
    header = None
    for number, line in enumerate(map(str.strip, lines), start=1):
        if header:
            id, *items = line.split(maxsplit=1) or [""]
            yield Record(number, [id.removesuffix(":"), "".join(items)])
        elif header := _TRANSACTIONS_HEADER.fullmatch(line):
            yield Record(number, [header["id"], header["items"]])
        elif line and not CAPTION.match(line):
            return
