"""Which cell of an imported row is which field of a card."""

import re
from collections.abc import Iterator, Sequence
from unicodedata import normalize

from msgspec import Struct

from studyml.cards import cloze
from studyml.cards.anki_fields import from_html, from_plain
from studyml.cards.delimited import Delimited, Row

_HEADINGS = {
    "question": ("question", "questions", "front", "term", "prompt", "q", "text", "cloze"),
    "answer": ("answer", "answers", "back", "definition", "meaning", "a"),
    "why": ("why", "reason", "explanation", "extra", "back extra", "note", "notes"),
    "topic": ("topic", "deck"),
    "tags": ("tags",),
    "id": ("id",),
}
_FIELDS = {heading: field for field, headings in _HEADINGS.items() for heading in headings}
_MOST_TITLE_ROWS = 10
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\ufeff\ufffe\uffff]")


class Note(Struct):
    """One imported row, before it is checked."""

    line: int
    question: str = ""
    answer: str = ""
    why: str = ""
    topic: str = ""
    tags: str = ""
    id: str = ""
    guid: str = ""


def read_notes(table: Delimited, has_header: bool) -> tuple[list[Note], list[str]]:
    """The notes, and a remark on each thing that was not read as a plain row."""
    if table.anki:
        return [note for row in table.rows for note in _anki_notes(row, table.anki)], []
    at = 0 if has_header else _header_row(table.rows)
    if at is None or not table.rows:
        return _headless(table)
    remarks = [f"Line {row.line} is above the header, and was passed over." for row in table.rows[:at]]
    header = table.rows[at].cells
    fields = _header_fields(header)
    rows = (row for row in table.rows[at + 1 :] if row.cells != header)
    return [_headed(row, header, fields, table.separator) for row in rows], remarks


def _tidy(cell: str) -> str:
    lines = (line.rstrip() for line in cell.expandtabs(4).replace("\xa0", " ").splitlines())
    return normalize("NFC", _UNPRINTABLE.sub("", "\n".join(lines)).strip())


def _field(heading: str) -> str:
    return _FIELDS.get(_tidy(heading).casefold().strip('":* '), "")


def _header_row(rows: Sequence[Row]) -> int | None:
    for at, row in enumerate(rows[:_MOST_TITLE_ROWS]):
        fields = set(map(_field, row.cells))
        is_cloze = any(_tidy(cell).casefold() == "cloze" for cell in row.cells)
        if {"question", "answer"} <= fields or is_cloze:
            return at
    return None


def _header_fields(header: Sequence[str]) -> list[str]:
    """Each column's field, or "" for an extra. Unnamed columns stand in for a missing question or answer."""
    fields = [_field(heading) for heading in header]
    for needed in ("question", "answer"):
        if needed not in fields and "" in fields:
            fields[fields.index("")] = needed
    return fields


def _headed(row: Row, header: Sequence[str], fields: Sequence[str], separator: str) -> Note:
    # Cells past the last heading come from a separator that was typed in the last cell.
    cells = [*row.cells[: len(header) - 1], separator.join(_trimmed(row.cells[len(header) - 1 :]))]
    note, extras = Note(row.line), []
    for heading, field, cell in zip(header, fields, map(_tidy, cells), strict=False):
        if cell and field and not getattr(note, field):
            setattr(note, field, cell)
        elif cell:
            extras.append(f"{_tidy(heading)}: {cell}".removeprefix(": "))
    note.why = "\n".join(filter(None, [note.why, *extras]))
    return note


def _trimmed(cells: Sequence[str]) -> Sequence[str]:
    return cells[: max((at + 1 for at, cell in enumerate(cells) if cell.strip()), default=0)]


def _headless(table: Delimited) -> tuple[list[Note], list[str]]:
    widths = {len(row.cells) for row in table.rows}
    # A spreadsheet writes rows of one width. Quizlet quotes nothing, so its definitions spill over.
    is_ragged = len(widths) > 1
    used = {at for row in table.rows for at, cell in enumerate(row.cells) if cell.strip()}
    notes: list[Note] = []
    continued: list[int] = []
    for row in table.rows:
        question, *rest = _trimmed([cell for at, cell in enumerate(row.cells) if at in used])
        is_alone = len(row.cells) == 1 and not cloze.OPENING.search(question)
        if is_alone and notes and notes[-1].answer and table.separator == "\t":
            notes[-1].answer += "\n" + _tidy(question)
            continued.append(row.line)
            continue
        if table.separator != "\t" and (is_ragged or all(cell.startswith(" ") for cell in rest[1:])):
            rest = [table.separator.join(rest)]
        answer, *extras = map(_tidy, rest or [""])
        notes.append(Note(row.line, _tidy(question), answer, "\n".join(filter(None, extras))))
    return notes, [f"Line {line} has no tab, and was read as more of the answer above." for line in continued]


def _anki_notes(row: Row, settings: dict[str, str]) -> Iterator[Note]:
    """The row's note, and its reverse if the note type has one."""
    about = {name: settings.get(name, "") for name in ("guid", "notetype", "deck", "tags")}
    columns = {settings.get(f"{name} column", "").strip(): name for name in about}
    read = from_html if settings.get("html", "").strip() == "true" else from_plain
    fields = []
    for number, cell in enumerate(row.cells, 1):
        if name := columns.get(str(number)):
            about[name] = f"{about[name]} {cell}".strip() if name == "tags" else cell or about[name]
        else:
            fields.append(_tidy(read(cell)))
    front, back, *extras = [*fields, "", ""]
    is_reversed = "reversed" in about["notetype"]
    if "optional reversed" in about["notetype"]:
        is_reversed = bool(extras and extras.pop(0))
    why, topic, tags = "\n".join(filter(None, extras)), _tidy(about["deck"]), _tidy(about["tags"])
    yield Note(row.line, front, back, why, topic, tags, guid=about["guid"])
    if is_reversed:
        yield Note(row.line, back, front, why, topic, tags, guid=about["guid"] and about["guid"] + " reverse")
