"""The faults that loading does not look for, because finding them means reading every card's text."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from studyml.cards import cloze
from studyml.cards.card import Card
from studyml.cards.deck import Deck, Fault
from studyml.cards.markup import Formula, markdown, overfull_rows
from studyml.errors import unknown
from studyml.maths import vocabulary
from studyml.maths.latex_reader import UnsupportedMaths, read_latex
from studyml.problems.registry import kind_ids
from studyml.tables.files import read_text
from studyml.working.document import Bullets, Document, Grid, Paragraph, Styled, Text

_COMMANDS = {*vocabulary.LETTERS, *vocabulary.OPERATORS, *vocabulary.FUNCTIONS, "frac", "sqrt", "hat", "text"}
# A comment set off by two spaces or more is taken to be meant.
_CUT_SHORT = re.compile(
    r"""\s*(?:- |(?:- )?(?:question|answer|cloze|option|why): +)(?!\w+:)[^\s'"|>\[{#][^#]*?(?<=\S) #"""
)


def check_deck(deck: Deck) -> list[Fault]:
    """The deck's faults from loading, and the rest, in order of file and line."""
    lines_of = cache(_lines)
    kinds = kind_ids()
    faults = list(deck.faults)
    for file, entry in deck.entries:
        lines = list(enumerate(lines_of(file)[entry.line - 1 : entry.last_line], entry.line))
        for clue, message in dict.fromkeys(_problems(entry.card, kinds, lines)):
            line = next((number for number, text in lines if clue in text), entry.line)
            faults.append(Fault(file, line, message))
    return sorted(faults, key=lambda fault: (fault.file, fault.line))


def _lines(file: Path) -> list[str]:
    return re.split("\r\n?|\n", read_text(file))


def _problems(card: Card, kinds: list[str], lines: list[tuple[int, str]]) -> Iterator[tuple[str, str]]:
    """Each problem's message, after a clue to the line that it is on."""
    if card.kind is not None and card.kind not in kinds:
        yield "kind:", str(unknown("problem kind", card.kind, kinds, see="studyml list"))
    for text in _texts(card):
        if "$" in text or "\\" in text:
            yield from _maths_problems(text)
        for row in overfull_rows(text) if "|" in text else ():
            yield row, r"This table row has more cells than its header. Write \| for a bar inside a cell."
    for _, line in lines:
        rest = line.partition(" #")[2]
        if _CUT_SHORT.match(line) and not any(f"#{rest}".rstrip() in text for text in _texts(card)):
            mend = "Put the text in single quotes, or put two spaces before a comment."
            yield line, f"YAML drops everything from the # on. {mend}"


def _texts(card: Card) -> Iterator[str]:
    yield from (card.question, card.answer, card.why, *card.points)
    yield cloze.rewrite(card.cloze, lambda gap: gap.answer)
    for wrong in card.wrong:
        yield from (wrong.option, wrong.why)


def _maths_problems(text: str) -> Iterator[tuple[str, str]]:
    formulas: list[Formula] = []

    def gather(formula: Formula) -> str:
        formulas.append(formula)
        return " "

    for literal in _literals(markdown(text, gather)):
        for name in re.findall(r"(?<!\w)\\([A-Za-z]+)", literal):
            if name in _COMMANDS:
                yield f"\\{name}", f"\\{name} is outside any formula. Put $ tightly around the maths: $x$."
    for formula in formulas:
        try:
            read_latex(formula.source)
        except UnsupportedMaths as error:
            shown = " ".join(formula.typed.split())
            shown = shown if len(shown) <= 60 else shown[:59] + "…"
            mend = "Rewrite it, or it is shown as typed."
            yield formula.source.strip()[:20], f"Unsupported maths in {shown}: {error}. {mend}"


def _literals(document: Document) -> Iterator[str]:
    """The text of a document that is neither maths nor code."""
    for block in document:
        match block:
            case Paragraph(text):
                yield from _strings(text)
            case Grid(header, rows):
                yield from (string for line in (header, *rows) for cell in line for string in _strings(cell))
            case Bullets(items):
                yield from (string for item in items for string in _literals(item))


def _strings(text: Text) -> Iterator[str]:
    for inline in text:
        if isinstance(inline, str):
            yield inline
        elif isinstance(inline, Styled) and inline.style != "code":
            yield from _strings(inline.text)
