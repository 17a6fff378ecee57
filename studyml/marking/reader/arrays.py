"""Vectors and matrices, whose entries are any numbers that `QuantityReader` reads."""

import re
from collections.abc import Iterator

from studyml.marking.reader.quantities import QuantityReader
from studyml.marking.reader.text import BRACKETS, masked, sides, split_outside_brackets
from studyml.marking.reader.tokens import FUNCTIONS
from studyml.marking.typed import Expected, Quantity, Unreadable

_ROW_BREAK = re.compile(r"[;\n]+")
_SPACED_COMMA = re.compile(r",\s")
_COMMA = re.compile(",")
_AFTER_A_FUNCTION = "".join(f"(?<!{name})" for name in (*FUNCTIONS, "log2", "log_2", "log10", "log_10"))
# `1 -2` is two entries; `1 - 2` and `ln 2` are one.
_SPACE = re.compile(rf"(?<![-+*/^√=]){_AFTER_A_FUNCTION} (?![*/^%=]|[-+] )")
_GROUP = r"[(\[{⟨]\0*[)\]}⟩]"
_WRAPPED = re.compile(_GROUP)
_ROWS_IN_BRACKETS = re.compile(rf"(?:{_GROUP}[,;\s]*)+")
_SCALED = re.compile(
    rf"(?P<factor>[-+]?[^-+,;\n]*?) ?\*? ?(?P<array>{_GROUP})(?: ?/ ?(?P<divisor>[^-+,; \n]+))?"
)
_TRANSPOSED = re.compile(r"(?<=[)\]⟩>])(?:\^\(T\)|\^T|\.?T|')$")
_MOST_WRAPPINGS = 3
_LONGEST_FACTOR = 60


def read_vector(text: str, expected: Expected) -> tuple[Quantity, ...]:
    length = expected.size[0] if expected.size else None
    body, scale = _opened(_TRANSPOSED.sub("", text))
    return _entries(body, scale, length, QuantityReader(expected))


def read_matrix(text: str, expected: Expected) -> tuple[tuple[Quantity, ...], ...]:
    height, width = expected.size or (None, None)
    body, scale = _opened(text)
    lines = _rows(body)
    if height not in (None, len(lines)):
        raise Unreadable(f"That has {len(lines)} row{'s' * (len(lines) != 1)}.")
    reader = QuantityReader(expected)
    rows = tuple(_entries(_unwrapped(line), scale, width, reader) for line in lines)
    if len(set(map(len, rows))) != 1:
        raise Unreadable("The rows must be of one length.")
    return rows


def _opened(text: str) -> tuple[str, str]:
    """What is inside the brackets, and a template that applies any factor outside them: `1/5 (3, 4)`."""
    if sum(map(text.count, BRACKETS)) != sum(map(text.count, BRACKETS.values())):
        raise Unreadable("The brackets do not match.")
    try:
        *names, last = sides(text)
    except Unreadable:  # Entries named one by one: `w = 2, b = 1`.
        return _unwrapped(text), "{}"
    if not any(_SPACE.search(masked(name)) for name in names[1:]):
        text = last
    return _factored(text) or (_unwrapped(text), "{}")


def _factored(text: str) -> tuple[str, str] | None:
    outline = masked(text)
    scaled = _SCALED.fullmatch(outline) if len(outline.replace("\0", "")) <= _LONGEST_FACTOR else None
    if not scaled:
        return None
    factor, array, divisor = (text[slice(*scaled.span(part))] for part in ("factor", "array", "divisor"))
    body = _unwrapped(array)
    # In `(1, 5) (3, 4)` the first bracket is a row, and in `max(3, 4)` the last is not an array.
    is_a_row = _WRAPPED.match(outline) and _has_entries(_unwrapped(factor))
    if not (factor or divisor) or is_a_row or factor.endswith(FUNCTIONS) or not _has_entries(body):
        return None
    factor = {"": "1", "+": "1", "-": "-1"}.get(factor, factor)
    return body, f"({factor})*({{}})/({divisor or 1})"


def _has_entries(text: str) -> bool:
    outline = masked(text)
    return any(separator.search(outline) for separator in (_ROW_BREAK, _COMMA, _SPACE))


def _unwrapped(text: str) -> str:
    for _ in range(_MOST_WRAPPINGS):
        in_brackets = _WRAPPED.fullmatch(masked(text)) and BRACKETS[text[0]] == text[-1]
        if not (in_brackets or (text.startswith("<") and text.endswith(">"))):
            break
        text = text[1:-1].strip()
    return text


def _rows(text: str) -> list[str]:
    outline = masked(text)
    if _ROWS_IN_BRACKETS.fullmatch(outline):
        return [text[slice(*row.span())] for row in _WRAPPED.finditer(outline)]
    return [row for row in split_outside_brackets(text, _ROW_BREAK) if row]


def _splittings(text: str) -> Iterator[list[str]]:
    """Ways to part the entries, likeliest first, since a comma may be a decimal point: `(2,5, 3)`."""
    outline = masked(text)
    if _ROW_BREAK.search(outline):
        yield [entry.removesuffix(",") for entry in split_outside_brackets(text, _ROW_BREAK)]
    for separator in (_SPACED_COMMA, _COMMA, _SPACE):
        if separator.search(outline):
            yield list(split_outside_brackets(text, separator))
    yield [text]


def _entries(text: str, scale: str, length: int | None, reader: QuantityReader) -> tuple[Quantity, ...]:
    splittings = list(_splittings(text.rstrip(",; ")))
    faults = []
    for entries in splittings:
        if length in (None, len(entries)):
            try:
                return tuple(reader.read(scale.replace("{}", entry)) for entry in entries)
            except Unreadable as fault:
                faults.append(fault)
    count = len(splittings[0])
    if faults and length in (None, count):
        raise faults[0]
    raise Unreadable(f"That has {count} {'entry' if count == 1 else 'entries'}.")
