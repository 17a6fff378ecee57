"""A flashcard. Its texts are Markdown with `$…$` maths, kept as typed; `faces` makes documents of them."""

from typing import Literal, TypeAlias

from msgspec import Struct, to_builtins

CardType: TypeAlias = Literal["recall", "cloze", "choice", "essay"]


class Wrong(Struct, frozen=True, omit_defaults=True, gc=False):
    option: str
    why: str = ""


class Card(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    id: str = ""
    topic: str
    type: CardType
    question: str = ""
    answer: str = ""
    cloze: str = ""
    wrong: tuple[Wrong, ...] = ()
    marks: int | None = None
    points: tuple[str, ...] = ()
    why: str = ""
    """The reason, shown after the answer."""
    kind: str | None = None
    """The kind of problem that practises this."""
    tags: tuple[str, ...] = ()
    gap: int = 1
    """The cloze number that this card hides. As in Anki, a cloze gives one card for each number."""
    own: bool = False
    """Whether this is the student's own card rather than a built-in one."""

    @property
    def note_key(self) -> str:
        """What identifies the card as it was written: its id, or else its question.

        The student's ids are kept apart from ours, so no release can clash with a deck of theirs.
        """
        name = self.id or "?" + (self.question or self.cloze)
        return "own/" + name if self.own else name

    @property
    def key(self) -> str:
        """What progress follows. Adding a second gap to a cloze leaves the first one's key as it was."""
        return self.note_key if self.gap == 1 else f"c{self.gap}/{self.note_key}"

    @property
    def guid(self) -> str:
        """What Anki knows the card by, so that importing it again updates it."""
        return "studyml-" + digest(self.note_key, 16)

    def to_dict(self) -> dict[str, object]:
        """The fields that the card was written with, and its topic and type."""
        fields: dict[str, object] = {"id": self.id, **to_builtins(self)}
        return {name: value for name, value in fields.items() if name not in ("gap", "own")}


def digest(text: str, digits: int) -> str:
    from hashlib import sha256

    return sha256(text.encode()).hexdigest()[:digits]
