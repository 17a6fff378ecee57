"""Flashcards as a worksheet's theory questions."""

from collections.abc import Sequence
from pathlib import Path

from studyml.cards import faces
from studyml.cards.card import Card
from studyml.cards.deck import load_deck
from studyml.errors import InputError
from studyml.marking.verdicts import Verdict
from studyml.problems.dice import Dice
from studyml.publish.sheets.entry import Outcome, Picks
from studyml.publish.sheets.sheet import KeyStyle, Part, Question, letter
from studyml.working.document import Document, Paragraph, Styled, Text

_TITLES = {
    "choice": "Multiple choice",
    "cloze": "Fill the gap",
    "recall": "Short answer",
    "essay": "Long answer",
}


def chosen_cards(count: int, topics: set[str], deck: Path | None, dice: Dice) -> list[Card]:
    """Cards on these topics (on any, if none is given), with the shortest kinds of answer first."""
    loaded = load_deck(deck)
    if deck and loaded.faults:
        raise InputError(str(loaded.faults[0]))
    # Two gaps of one cloze would each give the other away.
    cards = {card.note_key: card for card in loaded.cards if not topics or card.topic in topics}
    if len(cards) < count:
        raise InputError(
            f"--theory asks for {count} cards, but these topics have {len(cards)}. Ask for fewer."
        )
    return sorted(dice.sample([*cards.values()], count), key=lambda card: [*_TITLES].index(card.type))


def card_question(card: Card, key: KeyStyle, seed: str) -> Question:
    """`seed` sets the order of a choice's options."""
    marks = card.marks or len(card.points) or (2 if card.type == "recall" else 1)
    solution = faces.back(card) if key != "none" else ()
    if card.type != "choice":
        return Question(_TITLES[card.type], faces.front(card), [Part((), marks)], solution)
    choices = faces.options(card, seed)
    options = [faces.markdown(choice.text) for choice in choices]
    right = letter(next(at for at, choice in enumerate(choices) if choice.right)).upper()
    part = Part((), marks, entry=Picks("one", options, _outcomes(choices)))
    solution = [
        Paragraph((Styled("strong", (f"Option {right}",)),)),
        *solution[: 1 if key == "answers" else None],
    ]
    return Question(_TITLES["choice"], faces.front(card), [part], solution if key != "none" else (), options)


def _outcomes(choices: Sequence[faces.Option]) -> list[Outcome]:
    return [
        Outcome(
            (at,),
            Verdict.CORRECT if choice.right else Verdict.WRONG,
            ("Correct." if choice.right else "Not right.", *_sentences(faces.markdown(choice.why))),
            credit=float(choice.right),
        )
        for at, choice in enumerate(choices)
    ]


def _sentences(document: Document) -> Text:
    return tuple(
        inline for block in document if isinstance(block, Paragraph) for inline in (" ", *block.text)
    )
