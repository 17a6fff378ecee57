"""Finding and loading decks. A fault in one file or card is reported, and never stops the rest."""

from collections.abc import Iterator, Sequence
from importlib.resources import files
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from studyml.cards.card import Card
from studyml.cards.sheet import Entry, load_sheet
from studyml.errors import InputError
from studyml.home import home
from studyml.problems.registry import kind_ids
from studyml.topics import TOPICS

BUILT_IN = Path(str(files("studyml.content"))).resolve() / "cards"


class Fault(Struct, frozen=True):
    file: Path
    line: int
    message: str
    """The cause and the mend."""

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"


class Deck(Struct, frozen=True):
    cards: Sequence[Card]
    """What is reviewed: a cloze with two gap numbers is here twice."""
    faults: Sequence[Fault] = ()
    entries: Sequence[tuple[Path, Entry]] = ()
    """The cards as they were written, and where."""

    @property
    def notes(self) -> list[Card]:
        """Each card once, as it was written."""
        return [entry.card for _, entry in self.entries]


def decks_folder() -> Path:
    return home() / "decks"


def load_deck(path: Path | None = None) -> Deck:
    """The built-in cards and the student's own, or only those in the file or folder at `path`."""
    cards: list[Card] = []
    faults: list[Fault] = []
    placed: dict[str, tuple[Path, Entry]] = {}
    kinds = {None, *kind_ids()}
    for file in _deck_files(path):
        sheet = load_sheet(file, own=file.resolve().parent != BUILT_IN)
        found = list(sheet.faults)
        for entry in sheet.entries:
            first = placed.setdefault(entry.card.note_key, (file, entry))
            if first[1] is entry:
                cards += _to_review(entry, kinds)
            else:
                found.append((entry.line, _duplicate(*first)))
        faults.extend(Fault(file, line, message) for line, message in sorted(found))
    return Deck(cards, faults, list(placed.values()))


def _to_review(entry: Entry, kinds: set[str | None]) -> Sequence[Card]:
    # A link to no kind is for `cards check` to report: the card is still worth reviewing.
    card = entry.card if entry.card.kind in kinds else replace(entry.card, kind=None)
    return (card,) if entry.gaps == (1,) else [replace(card, gap=gap) for gap in entry.gaps]


def _duplicate(file: Path, first: Entry) -> str:
    place = f"{file.name}:{first.line}"
    if first.card.id:
        return f"Duplicate id '{first.card.id}', first used at {place}. Give this card another."
    return f"Duplicate question, first asked at {place}. Give this card an id, or remove it."


def _deck_files(path: Path | None) -> Iterator[Path]:
    if path is None:
        order = {topic: at for at, topic in enumerate(TOPICS)}
        yield from sorted(_yaml_in(BUILT_IN, "*"), key=lambda file: order.get(file.stem, len(order)))
        yield from _yaml_in(decks_folder(), "**/*")
        yield from _yaml_in(home(), "*")
    elif not path.exists():
        raise InputError(f"There is no file or folder '{path}'. Check its name.")
    elif not path.is_dir():
        yield path
    elif found := _yaml_in(path, "**/*"):
        yield from found
    else:
        raise InputError(f"There is no .yaml file in '{path}'. Name a deck, or a folder that holds one.")


def _yaml_in(folder: Path, pattern: str) -> list[Path]:
    # Editors and macOS leave hidden files, such as ._deck.yaml, beside the real ones.
    return sorted(
        file
        for file in folder.glob(pattern)
        if file.suffix.lower() in (".yaml", ".yml")
        and not any(part.startswith(".") for part in file.relative_to(folder).parts)
        and file.is_file()
    )
