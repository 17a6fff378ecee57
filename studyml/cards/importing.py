"""Bringing cards in from other programs. Importing a file again adds only what is new in it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path

from msgspec import Struct, field
from msgspec.structs import replace

from studyml.cards import cloze
from studyml.cards.card import Card, digest
from studyml.cards.columns import Note
from studyml.cards.deck import Deck, decks_folder
from studyml.cards.outline import Misread, Node
from studyml.cards.schema import read_entry, read_sheet
from studyml.cards.sheet import Entry, topic_from
from studyml.cards.writing import deck_text, with_changes
from studyml.errors import InputError
from studyml.tables.files import read_text

_CARDS_A_FILE = 5000


class Change(Struct, frozen=True):
    """A card that the student has, and what the imported row would make of it."""

    line: int
    file: Path
    entry: Entry
    card: Card


class Import(Struct):
    """What a file's notes come to, beside the cards that the student has already."""

    new: list[Card] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)
    known: int = 0
    exported: int = 0
    """Notes that studyml wrote for Anki. Their originals are better than what would be read back."""
    refused: list[tuple[int, str]] = field(default_factory=list)


def sort_out(notes: Sequence[Note], topic: str, deck: Deck) -> Import:
    """`topic` is for the notes that name none."""
    result = Import()
    guids = {card.guid for card in deck.notes}
    own = {entry.card.id: (file, entry) for file, entry in deck.entries if entry.card.own}
    ids = {_content(card): card.id for card in deck.notes if card.own}
    taken, unplaced = set(), []
    for note in notes:
        try:
            card = _card(note, topic)
        except Misread as misread:
            result.refused.append((note.line, misread.message))
            continue
        if note.guid in guids:
            result.exported += 1
        elif _content(card) in ids:
            result.known += 1
            taken.add(ids[_content(card)])
        else:
            ids[_content(card)] = ""
            unplaced.append((note, card))
    _place(unplaced, own, taken, result)
    return result


def _place(
    unplaced: list[tuple[Note, Card]], own: dict[str, tuple[Path, Entry]], taken: set[str], result: Import
) -> None:
    """Give each card an id: that of the card which it is a new version of, or else a free one."""
    tried: Counter[str] = Counter()
    for note, card in unplaced:
        while True:
            tried[card.id] += 1
            name = card.id if tried[card.id] == 1 else f"{card.id}-{tried[card.id]}"
            if name not in taken and (name not in own or _is_version_of(own[name][1].card, card, note)):
                break
        taken.add(name)
        if name not in own:
            result.new.append(replace(card, id=name))
        elif (merged := _merged(own[name][1].card, card)) == own[name][1].card:
            result.known += 1
        else:
            result.changes.append(Change(note.line, *own[name], merged))


def _is_version_of(old: Card, new: Card, note: Note) -> bool:
    """Two sets may each have a row 1, or a term "Bias", without its being one card."""
    return bool(note.guid) or old.topic == new.topic or (bool(note.id) and old.question == new.question != "")


def _content(card: Card) -> tuple[str, ...]:
    return card.question, card.answer, card.cloze, card.why


def _merged(old: Card, new: Card) -> Card:
    """The old card with the new wording. What only the old one has, such as wrong options, is kept."""
    if (old.type == "cloze") != (new.type == "cloze"):
        return replace(new, id=old.id, topic=old.topic)
    return replace(old, question=new.question, answer=new.answer, cloze=new.cloze, why=new.why or old.why)


def _card(note: Note, topic: str) -> Card:
    texts = {"question": note.question, "answer": note.answer, "why": note.why}
    if cloze.OPENING.search(note.question):
        texts = {"cloze": note.question, "why": "\n".join(filter(None, (note.answer, note.why)))}
    elif not (note.question and note.answer):
        raise Misread(note.line, f"This row has no {'answer' if note.question else 'question'}. Add one.")

    def node(value: str | list[Node] | dict[str, Node]) -> Node:
        return Node(note.line, note.line, value)

    fields = {name: node(text) for name, text in texts.items()}
    fields |= {"id": node(_id(note)), "tags": node([node(tag) for tag in note.tags.split()])}
    return read_entry(node(fields), note.topic or topic, own=True).card


def _id(note: Note) -> str:
    if note.id:
        return re.sub(r"[/?\s]+", "-", note.id)[:150]
    if note.guid:
        return "anki-" + digest(note.guid, 12)
    words = re.findall(r"[^\W_]+", cloze.OPENING.sub(" ", note.question).casefold())
    return "-".join([*(word[:20] for word in words[:4]), digest(" ".join(note.question.split()), 8)])


def new_files(cards: Sequence[Card], source: Path) -> Iterator[tuple[Path, str]]:
    """The deck files for new cards, under names that are not yet in use."""
    stem = re.sub(r"[^\w-]+", "-", topic_from(source)).strip("-")[:50] or "imported"
    paths = (decks_folder() / (f"{stem}-{n}.yaml" if n > 1 else f"{stem}.yaml") for n in count(1))
    for start in range(0, len(cards), _CARDS_A_FILE):
        yield (
            next(path for path in paths if not path.exists()),
            deck_text(cards[start : start + _CARDS_A_FILE]),
        )


def changed_files(changes: Sequence[Change]) -> Iterator[tuple[Path, str]]:
    """The student's deck files with the changes made. Each is read back, to be sure that nothing is lost."""
    by_file: defaultdict[Path, list[Change]] = defaultdict(list)
    for change in changes:
        by_file[change.file].append(change)
    for file, group in by_file.items():
        old = read_text(file)
        new = with_changes(old, ((change.entry, change.card) for change in group))
        before, after = (read_sheet(text, topic_from(file), own=True) for text in (old, new))
        wanted = {change.entry: change.card for change in group}
        expected = [wanted.get(entry, entry.card) for entry in before.entries]
        if [entry.card for entry in after.entries] != expected or len(after.faults) != len(before.faults):
            raise InputError(
                f"Cannot update {file} without spoiling its layout. Edit the cards there instead."
            )
        yield file, new
