"""`studyml cards`: list, check, import and export flashcards."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from studyml.cli import completion
from studyml.errors import InputError, unknown
from studyml.tables.numerals import counted

if TYPE_CHECKING:
    from studyml.cards.card import Card
    from studyml.cards.importing import Import

_PATH = click.Path(path_type=Path)
_MOST_SHOWN = 20
_topics = click.argument("topics", nargs=-1, metavar="[TOPIC]...", shell_complete=completion.topics)
_deck = click.option("--deck", type=_PATH, help="Use this file or folder alone.")


@click.group()
def command() -> None:
    """List, check, import and export flashcards."""


@command.command("list")
@_topics
@_deck
@click.option("--json", "as_json", is_flag=True, help="Print every field of each card as JSON.")
def list_cards(topics: Sequence[str], deck: Path | None, as_json: bool) -> None:
    """List the built-in cards and your own."""
    notes = _notes(topics, deck)
    if as_json:
        import json

        click.echo(json.dumps([card.to_dict() for card in notes], ensure_ascii=False, indent=2))
        return
    topic_width = min(30, max((len(card.topic) for card in notes), default=0))
    for card in notes:
        _say(f"{card.topic:{topic_width}}  {card.type:6}  {card.id or '-'}: {_first_words(card)}")


@command.command()
@click.argument("path", type=_PATH, required=False)
def check(path: Path | None) -> None:
    """Name the file, line and mend of each fault in PATH, or in all the decks."""
    from studyml.cards.checking import check_deck
    from studyml.cards.deck import load_deck

    deck = load_deck(path)
    faults = check_deck(deck)
    for fault in faults:
        _say(str(fault))
    if faults:
        raise InputError(f"Found {counted(len(faults), 'fault')}. Mend each one listed, then check again.")
    _say(f"{counted(len(deck.entries), 'card')}, no faults.")


@command.command("import")
@click.argument("file", type=_PATH)
@click.option("--topic", default="", help="The topic of cards that name none. By default, the file's name.")
@click.option("--update", is_flag=True, help="Replace the wording of cards that have changed in FILE.")
@click.option("--header", is_flag=True, help="The first row holds headings, whatever they say.")
@click.option("--separator", default="", help="What is between a question and its answer, such as tab.")
@click.option("--row-separator", default="", help=r"What is between cards, such as ';' or '\n\n'.")
def import_cards(
    file: Path, topic: str, update: bool, header: bool, separator: str, row_separator: str
) -> None:
    """Add the cards in a CSV or TSV file, or in Anki's or Quizlet's text export."""
    from studyml.cards.columns import read_notes
    from studyml.cards.deck import decks_folder, load_deck
    from studyml.cards.delimited import read_delimited
    from studyml.cards.importing import changed_files, new_files, sort_out
    from studyml.cards.sheet import topic_from
    from studyml.publish.files import write_whole
    from studyml.tables.files import read_text

    _refuse_other_formats(file, decks_folder())
    separators = (typed.replace(r"\n", "\n").replace(r"\t", "\t") for typed in (separator, row_separator))
    notes, remarks = read_notes(read_delimited(read_text(file), *separators), header)
    found = sort_out(notes, click.format_filename(topic.strip()) or topic_from(file), load_deck())
    if len(found.refused) == len(notes):
        raise InputError(f"'{file}' has no row with a question and an answer. Check it, or give --separator.")
    changed = list(changed_files(found.changes)) if update else []
    _make(decks_folder())
    for path, text in new_files(found.new, file):
        write_whole(path, text.encode(), force=False)
        _say(f"Wrote {path}")
    for path, text in changed:
        write_whole(path, text.encode(), force=True)
        _say(f"Updated {path}")
    _report(found, file, update, remarks)


@command.command()
@_topics
@_deck
@click.option("-o", "--output", type=_PATH, required=True, help="The file to write, such as cards.txt.")
@click.option("--force", is_flag=True, help="Replace the file if it exists.")
def export(topics: Sequence[str], deck: Path | None, output: Path, force: bool) -> None:
    """Write a text file for Anki's File > Import."""
    from studyml.publish.anki import to_anki
    from studyml.publish.files import check_writable, write_whole

    if output.suffix.lower() not in (".txt", ".tsv", ".csv"):
        raise InputError(f"Cards are exported as text for Anki. Name a file such as {output.stem}.txt.")
    check_writable(output, force)
    if not (notes := _notes(topics, deck)):
        raise InputError("There are no cards to export. Run `studyml cards check` to see why.")
    write_whole(output, to_anki(notes).encode(), force)
    _say(f"Wrote {counted(len(notes), 'note')} to {output}. In Anki, choose File > Import.")


def _notes(topics: Sequence[str], path: Path | None) -> list[Card]:
    from studyml.cards.deck import load_deck

    deck = load_deck(path)
    _warn([str(fault) for fault in deck.faults])
    known = {card.topic.casefold(): card.topic for card in deck.notes}
    for topic in topics:
        if topic.casefold() not in known:
            raise unknown("topic", topic, known.values())
    wanted = {topic.casefold() for topic in topics}
    return [card for card in deck.notes if not wanted or card.topic.casefold() in wanted]


def _first_words(card: Card) -> str:
    from studyml.cards.faces import front
    from studyml.working.document import Paragraph
    from studyml.working.prose import plain

    text = " ".join(plain(block.text) for block in front(card) if isinstance(block, Paragraph))
    words = " ".join((text or card.question or card.cloze).split())
    return words if len(words) <= 80 else words[:79] + "…"


def _refuse_other_formats(file: Path, decks: Path) -> None:
    match file.suffix.lower():
        case ".apkg" | ".colpkg":
            raise InputError("Anki's packages cannot be read. In Anki, export 'Notes in Plain Text' instead.")
        case ".xlsx" | ".xls" | ".ods":
            raise InputError("Spreadsheets cannot be imported as cards. Save this one as CSV first.")
        case ".yaml" | ".yml":
            raise InputError(f"A YAML deck needs no importing. Copy it into {decks}.")


def _make(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"Cannot create {folder}: {error.strerror}. Set STUDYML_HOME elsewhere.") from None


def _report(found: Import, file: Path, update: bool, remarks: list[str]) -> None:
    counts = {
        "updated": len(found.changes) if update else 0,
        "already there": found.known,
        "left out, as studyml exported them": found.exported,
    }
    others = "".join(f"; {number:,} {what}" for what, number in counts.items() if number)
    _say(f"Added {counted(len(found.new), 'card')}{others}.")
    if any("[image: " in card.question + card.answer + card.cloze + card.why for card in found.new):
        remarks = ["Pictures cannot be shown: each has left its file's name.", *remarks]
    _warn(remarks)
    left = list(found.refused)
    if not update:
        mend = "Add --update to replace its wording."
        left += [(c.line, f"This differs from {c.file.name}:{c.entry.line}. {mend}") for c in found.changes]
    _warn([f"{file}:{line}: {message}" for line, message in sorted(left)])
    if left:
        raise InputError(f"{counted(len(left), 'row')} not imported. Importing again adds no card twice.")


def _warn(messages: Sequence[str]) -> None:
    for message in messages[:_MOST_SHOWN]:
        _say(message, err=True)
    if len(messages) > _MOST_SHOWN:
        _say(f"… and {len(messages) - _MOST_SHOWN:,} more.", err=True)


def _say(line: str, err: bool = False) -> None:
    from studyml.publish.literal import printable

    click.echo(printable(line).replace("\n", " "), err=err)
