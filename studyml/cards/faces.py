"""What a card shows, as documents."""

import random

from msgspec import Struct

from studyml.cards import cloze
from studyml.cards.card import Card, Wrong
from studyml.cards.markup import STRONG_OFF, STRONG_ON, ReadFormula, as_maths, markdown
from studyml.labels import Label
from studyml.working.document import Block, Bullets, Document, Paragraph, Styled

__all__ = ["Option", "back", "front", "markdown", "options", "points"]


class Option(Struct, frozen=True):
    text: str
    why: str
    right: bool


def front(card: Card) -> Document:
    """The question, or the cloze with this card's gap hidden. A choice card's `options` go beneath it."""
    if card.type != "cloze":
        return markdown(card.question)

    def hide(gap: cloze.Gap) -> str:
        # A hint is a label so that it stays words inside a formula.
        blank = f"[{Label(gap.hint)}]" if gap.hint else "[…]"
        return STRONG_ON + blank + STRONG_OFF if gap.is_on(card.gap) else gap.answer

    return markdown(cloze.rewrite(card.cloze, hide))


def back(card: Card, read: ReadFormula = as_maths) -> Document:
    """The answer and its reason, with an essay's points or why each other option is wrong."""

    def reveal(gap: cloze.Gap) -> str:
        return STRONG_ON + gap.answer + STRONG_OFF if gap.is_on(card.gap) else gap.answer

    blocks: list[Block] = [*markdown(cloze.rewrite(card.cloze, reveal) or card.answer, read)]
    if card.points:
        blocks.append(Bullets(points(card, read), numbered=True))
    blocks += markdown(card.why, read)
    if explained := [_explained(wrong, read) for wrong in card.wrong if wrong.why]:
        blocks += [Paragraph((Styled("strong", ("Why not the others",)),)), Bullets(explained)]
    return blocks


def options(card: Card, seed: int | str | None = None) -> list[Option]:
    """A choice card's options, shuffled. One seed always gives one order."""
    choices = [Option(card.answer, card.why, True), *(Option(w.option, w.why, False) for w in card.wrong)]
    # Only random() is promised to give the same numbers in every version of Python.
    draws = random.Random(None if seed is None else f"{seed} {card.key}")
    return sorted(choices, key=lambda _: draws.random())


def points(card: Card, read: ReadFormula = as_maths) -> list[Document]:
    """An essay's marking points."""
    return [markdown(point, read) for point in card.points]


def _explained(wrong: Wrong, read: ReadFormula) -> Document:
    blocks = [*markdown(wrong.option, read), *markdown(wrong.why, read)]
    match blocks:
        case [Paragraph(option), Paragraph(why)]:
            return [Paragraph((Styled("emphasis", option), "\n", *why))]
    return blocks
