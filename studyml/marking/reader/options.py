"""Finding a question's labels in typed text, when a label may itself hold commas, brackets or spaces."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from fractions import Fraction
from typing import TypeAlias

from studyml.marking.reader.text import plain_signs


class Mark(Enum):
    OPEN = auto()
    CLOSE = auto()
    COMMA = auto()
    BREAK = auto()
    """Between the groups of a partition."""
    FILLER = auto()


Piece: TypeAlias = str | Mark

MARKS = (
    dict.fromkeys("([{⟨<", Mark.OPEN)
    | dict.fromkeys(")]}⟩>", Mark.CLOSE)
    | dict.fromkeys((",", "->", "&", "∧", "and"), Mark.COMMA)
    | dict.fromkeys("/|;\n", Mark.BREAK)
    | dict.fromkeys("\"'`", Mark.FILLER)
)
_WORDS = re.compile(r"[^\W\d_]+|\d+(?:\.\d+)?|\S|\n")
_CHARACTERS = re.compile(r"\S|\n")
_NUMBER = re.compile(r"[-+]?(?:\d{1,40}(?:\.\d{1,40})?|\.\d{1,40})(?:e[-+]?\d{1,2}|/[1-9]\d{0,39})?(?!\.?\d)")
_LEADING_ZERO = re.compile(r"[-+]?0\d")
# Between two digits a space matters: `1 2` is not the label 12.
_SPACING = re.compile(r"(?<!\d)[ _]|[ _](?!\d)|(?<=[^\W\d])-(?=[^\W\d])")


def is_number(label: str) -> bool:
    return bool(_NUMBER.fullmatch(plain_signs(label).lower()))


def value_of(label: str) -> Fraction | None:
    """The number that a label stands for. A bit string such as 011 is not one."""
    label = plain_signs(label).lower()
    if not _NUMBER.fullmatch(label) or _LEADING_ZERO.match(label):
        return None
    numerator, _, denominator = label.partition("/")
    return Fraction(numerator) / int(denominator or 1)


def folded(text: str) -> str:
    return plain_signs(text).casefold().replace("ø", "∅").replace("φ", "∅").replace("==", "=")


def _angled(text: str) -> str:
    """A hypothesis such as <Sunny, ?> is printed with brackets of every sort."""
    return folded(text).translate(str.maketrans("([⟨)]⟩", "<<<>>>"))


def _unspaced(text: str) -> str:
    return _SPACING.sub("", text)


def _unique(pairs: Iterator[tuple[str, str]]) -> dict[str, str]:
    """A spelling that two options share names neither."""
    sharers: dict[str, set[str]] = {}
    for spelling, option in pairs:
        sharers.setdefault(spelling, set()).add(option)
    return {spelling: options.pop() for spelling, options in sharers.items() if len(options) == 1}


class Speller:
    """One degree of leniency about how the options are spelt."""

    def __init__(
        self,
        options: Sequence[str],
        fold: Callable[[str], str] = folded,
        squeeze: Callable[[str], str] = str,
        atoms: re.Pattern[str] = _WORDS,
        any_number: bool = False,
    ) -> None:
        self._fold, self._squeeze, self._atoms, self._any_number = fold, squeeze, atoms, any_number
        self._options = _unique((squeeze(fold(option)), option) for option in options)
        if {"yes", "no"} <= self._options.keys():
            self._options = {"y": self._options["yes"], "n": self._options["no"]} | self._options
        self._sorted = sorted(self._options)
        values = ((value_of(option), option) for option in options if fold is folded and atoms is _WORDS)
        self._by_value = _unique((str(value), option) for value, option in values if value is not None)

    def pieces(self, text: str, count: int | None) -> list[Piece] | None:
        """All of the text as marks and `count` labels, taking the longest label wherever that can succeed."""
        text = self._fold(text)
        spans = [atom.span() for atom in self._atoms.finditer(text)]
        after = {end: index + 1 for index, (_, end) in enumerate(spans)}
        path: list[Piece] = []
        pending: list[tuple[int, int, int, Piece]] = [(0, 0, 0, Mark.FILLER)]
        seen = set()
        while pending:
            index, labels, depth, piece = pending.pop()
            if (index, labels) in seen or labels > (count or 0):
                continue
            seen.add((index, labels))
            path[depth:] = [piece]
            if index < len(spans):
                pending.extend(
                    (after[end], labels + (count is not None and isinstance(piece, str)), depth + 1, piece)
                    for end, piece in self._starting_at(text, spans, index)
                    if end in after
                )
            elif labels == (count or 0):
                return [piece for piece in path if piece is not Mark.FILLER]
        return None

    def _starting_at(self, text: str, spans: list[tuple[int, int]], index: int) -> list[tuple[int, Piece]]:
        """What the text could hold from this atom on, and where each would end: the likeliest last."""
        start, end = spans[index]
        found: list[tuple[int, Piece]] = []
        if number := _NUMBER.match(text, start):
            stray = number[0] if self._any_number else None
            if option := self._by_value.get(str(value_of(number[0])), stray):
                found.append((number.end(), option))
        for last in range(index, len(spans)):
            reach = spans[last][1]
            spelling = self._squeeze(text[start:reach])
            if spelling in self._options:
                found.append((reach, self._options[spelling]))
            # The second test ends a run of underscores, which squeezes to nothing.
            if not self._begins_an_option(spelling.removesuffix("-")) or reach - start > 3 * len(spelling):
                break
        return [*_marks(text, start, end), *sorted(found, key=lambda candidate: candidate[0])]

    def _begins_an_option(self, spelling: str) -> bool:
        place = bisect_left(self._sorted, spelling)
        return place < len(self._sorted) and self._sorted[place].startswith(spelling)


def _marks(text: str, start: int, end: int) -> Iterator[tuple[int, Piece]]:
    atom = text[start:end]
    if atom in MARKS:
        yield end, MARKS[atom]
    elif text.startswith("->", start):
        yield start + 2, Mark.COMMA
    elif atom == "-" and start and text[end:].lstrip()[:1].isalpha():
        yield end, Mark.COMMA
    elif atom == "." and end == len(text):
        yield end, Mark.FILLER


def spellers(options: Sequence[str]) -> list[Speller]:
    """From strict to lenient, so that an exact spelling always wins."""
    found = [Speller(options, fold=str.strip), Speller(options), Speller(options, squeeze=_unspaced)]
    if all(len(option) == 1 or option in ("yes", "no") for option in map(folded, options)):
        found.append(Speller(options, atoms=_CHARACTERS))
    if any(option.startswith("<") for option in options):
        found.append(Speller(options, fold=_angled, squeeze=_unspaced))
    return found
