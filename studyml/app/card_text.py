"""A card, written out for a sheet."""

from collections.abc import Sequence
from functools import lru_cache

from studyml.app.themes import Tone
from studyml.app.widgets.sheet import RULE, Passage
from studyml.cards import faces
from studyml.cards.card import Card
from studyml.publish.terminal import to_text

_RIGHT: tuple[str, Tone] = ("✓", "right")
_WRONG: tuple[str, Tone] = ("✗", "wrong")
_OTHER: tuple[str, Tone] = (" ", "")


def front(card: Card) -> list[Passage]:
    marks = f"{card.marks} marks. " if card.marks else ""
    advice = [Passage(f"{marks}Outline your answer, then compare it with the points.", "quiet")]
    return [Passage(faces.front(card)), *(advice if card.type == "essay" else [])]


@lru_cache(maxsize=500)
def one_line(card: Card) -> str:
    """The start of the front, for a list."""
    return " ".join(to_text(faces.front(card)[:1], 1000).split())


def both_sides(card: Card) -> list[Passage]:
    """A cloze's back repeats its front, and so takes its place."""
    back = Passage(faces.back(card))
    return [back] if card.type == "cloze" else [Passage(faces.front(card)), RULE, back]


def unmarked(options: Sequence[faces.Option], chosen: int | None = None) -> list[Passage]:
    return [
        Passage(
            faces.markdown(option.text),
            "accent" if place == chosen else "",
            (f"{'●' if place == chosen else ' '} {place + 1}  ", "accent"),
            key=str(place + 1) if place < 9 else "",
        )
        for place, option in enumerate(options)
    ]


def marked(options: Sequence[faces.Option], chosen: int | None) -> list[Passage]:
    """Every option with its reason: the student's own first, then the right one, then the rest."""
    passages = []
    for place, option in sorted(enumerate(options), key=lambda pair: (pair[0] != chosen, not pair[1].right)):
        sign, tone = _RIGHT if option.right else _WRONG if place == chosen else _OTHER
        passages.append(Passage(faces.markdown(option.text), tone, (f"{sign} {place + 1}  ", tone)))
        if option.why:
            passages.append(
                Passage(faces.markdown(option.why), "quiet" if sign == " " else "", " " * 5, True)
            )
    return passages
