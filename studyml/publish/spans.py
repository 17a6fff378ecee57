"""Styled text measured in terminal cells, and wrapped to a width."""

import re
from collections.abc import Iterable, Iterator
from typing import TypeAlias

from rich.cells import cell_len, chop_cells

Span: TypeAlias = tuple[str, str]
"""Some text and the name of its Rich style."""

Line: TypeAlias = list[Span]

GLUE = "\u00a0"
"""A space at which a line does not break."""

_TOKENS = re.compile(r"\n| +|[^ \n]+")


def measure(line: Iterable[Span]) -> int:
    return sum(cell_len(text) for text, _ in line)


def pad(line: Line, width: int, right: bool = False) -> Line:
    filler = (" " * (width - measure(line)), "")
    return [filler, *line] if right else [*line, filler]


def hang(first: Line, lines: list[Line], rest: Line | None = None) -> list[Line]:
    """Put `first` before the first line, and `rest` (by default as many spaces) before the others."""
    rest = rest or [(" " * measure(first), "")]
    return [[*(rest if number else first), *line] for number, line in enumerate(lines)]


def wrap(spans: Iterable[Span], width: int) -> list[Line]:
    """Break at spaces and newlines, and inside a word only when it is longer than a line."""
    width = max(width, 2)
    lines: list[Line] = [[]]
    used = 0
    for gap, word in _words(spans):
        size = measure(word)
        if gap == "\n" or (used and used + len(gap) + size > width):
            lines.append([])
            used = 0
        elif gap and used:
            lines[-1].append((gap, ""))
            used += len(gap)
        for text, style in word if size <= width else _pieces(word, width):
            if used + cell_len(text) > width:
                lines.append([])
                used = 0
            lines[-1].append((text.replace(GLUE, " "), style))
            used += cell_len(text)
    return lines


def wrap_plain(text: str, width: int) -> list[str]:
    return ["".join(piece for piece, _ in line) for line in wrap([(text, "")], width)]


def longest_word(spans: Iterable[Span]) -> int:
    return max(measure(word) for _, word in _words(spans))


def _words(spans: Iterable[Span]) -> Iterator[tuple[str, Line]]:
    """Each word, which may change style part-way, with the white space before it."""
    gap = ""
    word: Line = []
    for text, style in spans:
        for token in _TOKENS.findall(text):
            if token[0] in " \n":
                if word or gap == "\n":
                    yield gap, word
                gap, word = token, []
            else:
                word.append((token, style))
    yield (gap if word else ""), word


def _pieces(word: Line, width: int) -> Line:
    """A word too long for a line, cut at its glued spaces if it has any, or else anywhere."""
    return [
        (piece, style)
        for text, style in word
        for part in re.split(f"(?<={GLUE})", text)
        for piece in chop_cells(part, width)
    ]
