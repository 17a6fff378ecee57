"""What a deck file may hold, and the mend for each thing that it may not."""

import re
from collections.abc import Collection, Iterator
from unicodedata import normalize

from msgspec.structs import replace

from studyml.cards import cloze
from studyml.cards.card import Card, CardType, Wrong
from studyml.cards.outline import MOST_VALUES, Misread, Node, TooLong, read_outline
from studyml.cards.sheet import Entry, Sheet
from studyml.errors import InputError, unknown

MOST_CHARACTERS = 20_000
_MOST_MARKS = 100
_MOST_WRONG = 8

_TEXTS = ("id", "topic", "question", "answer", "cloze", "why")
_FIELDS = (*_TEXTS, "type", "wrong", "marks", "points", "kind", "tags")
_NEEDS: dict[CardType, tuple[str, ...]] = {
    "cloze": ("cloze",),
    "choice": ("question", "answer", "wrong"),
    "essay": ("question", "points"),
    "recall": ("question", "answer"),
}
_TELLS: dict[CardType, str] = {"cloze": "cloze", "choice": "wrong", "essay": "points"}
_EXCLUDES: dict[CardType, tuple[str, ...]] = {
    "cloze": ("question", "answer", "wrong", "points"),
    "choice": ("points",),
}
# Keys are built with / and ?, so no id may hold them.
_ID = re.compile(r"[^/?\x00-\x1f]{1,200}")


def read_sheet(text: str, topic: str, own: bool) -> Sheet:
    """The cards in a deck file's text. `topic` is for those that name none."""
    sheet = Sheet([], [])
    # Text copied from a web page has no-break spaces, which YAML does not take for spaces.
    text = normalize("NFC", re.sub("\r\n?", "\n", text)).replace("\xa0", " ")
    try:
        roots = read_outline(text)
    except TooLong:
        return Sheet([], [(1, f"The file has over {MOST_VALUES:,} values. Split it into several.")])
    for found in _entries(roots, topic, own):
        if isinstance(found, Misread):
            sheet.faults.append((found.line, found.message))
        else:
            sheet.entries.append(found)
    return sheet


def _entries(roots: list[Node], topic: str, own: bool) -> Iterator[Entry | Misread]:
    for root in roots:
        listed = root
        try:
            if isinstance(root.value, dict):
                yield from _strays(root.value, ("topic", "cards"))
                topic = _text(root.value.get("topic"), "topic") or topic
                listed = root.value.get("cards", Node(root.line, root.line, ""))
            nodes = _list(listed, "cards")
        except Misread as misread:
            yield misread
            continue
        for node in nodes:
            try:
                yield read_entry(node, topic, own)
            except Misread as misread:
                yield misread


def _strays(fields: dict[str, Node], known: Collection[str]) -> Iterator[Misread]:
    for name, node in fields.items():
        if name in known:
            continue
        if isinstance(node.value, Misread):
            yield node.value
        elif "cards" in known and name in _FIELDS:
            yield Misread(node.line, f"'{name}' is outside any card. Start each card with '- '.")
        else:
            yield Misread(node.line, str(unknown("field", name, known)))


def _fields(node: Node, known: Collection[str], expected: str) -> dict[str, Node]:
    if not isinstance(node.value, dict):
        raise _mistaken(node, expected)
    for stray in _strays(node.value, known):
        raise stray
    return node.value


def _mistaken(node: Node, message: str) -> Misread:
    return node.value if isinstance(node.value, Misread) else Misread(node.line, message)


def _list(node: Node | None, name: str) -> list[Node]:
    if node is None or node.value == "":
        return []
    if not isinstance(node.value, list):
        raise _mistaken(node, f"Expected a list of {name}. Start each on a line of its own with '- '.")
    return node.value


def _text(node: Node | None, name: str) -> str:
    if node is None:
        return ""
    if not isinstance(node.value, str):
        raise _mistaken(node, f"YAML reads this {name} as a list or as fields. Put it in single quotes.")
    if len(node.value) > MOST_CHARACTERS:
        raise Misread(node.line, f"This {name} has over {MOST_CHARACTERS:,} characters. Split the card.")
    return node.value.strip()


def _texts(node: Node | None, name: str) -> tuple[str, ...]:
    return tuple(filter(None, (_text(item, name) for item in _list(node, f"{name}s"))))


def read_entry(node: Node, topic: str, own: bool) -> Entry:
    """The card at this node. Raises `Misread` for its first fault."""
    fields = _fields(node, _FIELDS, "This is not a card. Give it a 'question: ' and an 'answer: '.")
    texts = {name: _text(fields.get(name), name) for name in _TEXTS}
    card = Card(
        id=texts["id"],
        topic=texts["topic"] or topic,
        type=next((type_ for type_, tell in _TELLS.items() if tell in fields), "recall"),
        question=texts["question"],
        answer=texts["answer"],
        cloze=texts["cloze"],
        wrong=tuple(map(_wrong, _list(fields.get("wrong"), "wrong options"))),
        marks=_marks(fields.get("marks")),
        points=_texts(fields.get("points"), "point"),
        why=texts["why"],
        kind=_text(fields.get("kind"), "kind") or None,
        tags=_texts(fields.get("tags"), "tag"),
        own=own,
    )
    _check(card, fields, node.line)
    if card.type == "essay" and card.marks is None:
        card = replace(card, marks=min(len(card.points), _MOST_MARKS))
    return Entry(card, node.line, node.last_line, _gaps(card, node.line))


def _check(card: Card, fields: dict[str, Node], line: int) -> None:
    for name in _NEEDS[card.type]:
        if not getattr(card, name):
            mend = "If it starts with #, put it in single quotes." if name in fields else f"Add '{name}:'."
            raise Misread(fields[name].line if name in fields else line, f"This card has no {name}. {mend}")
    for name in _EXCLUDES.get(card.type, ()):
        if name in fields:
            raise Misread(fields[name].line, f"A {card.type} card has no '{name}'. Move it to 'why'.")
    if _text(fields.get("type"), "type") not in ("", card.type):
        raise Misread(fields["type"].line, f"Its fields make this a {card.type} card. Remove 'type'.")
    if card.id and not _ID.fullmatch(card.id):
        raise Misread(fields["id"].line, "An id is one short line with no / or ?. Use words and hyphens.")
    if len(card.wrong) > _MOST_WRONG:
        raise Misread(fields["wrong"].line, f"There are over {_MOST_WRONG} wrong options. Remove some.")
    if card.wrong and len({card.answer, *(wrong.option for wrong in card.wrong)}) <= len(card.wrong):
        raise Misread(fields["wrong"].line, "Two of the options are the same. Change or remove one.")


def _wrong(node: Node) -> Wrong:
    if isinstance(node.value, str):
        wrong = Wrong(_text(node, "option"))
    else:
        fields = _fields(
            node, ("option", "why"), "YAML reads this option as a list. Put it in single quotes."
        )
        wrong = Wrong(_text(fields.get("option"), "option"), _text(fields.get("why"), "reason"))
    if not wrong.option:
        raise Misread(node.line, "This wrong option has no text. Add 'option:'.")
    return wrong


def _marks(node: Node | None) -> int | None:
    if node is None:
        return None
    marks = re.fullmatch(r"([0-9]{1,3})(\.0+)?", _text(node, "number"))
    if not marks or not 1 <= int(marks[1]) <= _MOST_MARKS:
        raise Misread(node.line, f"These marks cannot be used. Give a whole number from 1 to {_MOST_MARKS}.")
    return int(marks[1])


def _gaps(card: Card, line: int) -> tuple[int, ...]:
    if card.type != "cloze":
        if cloze.OPENING.search(card.question):
            raise Misread(line, "A question shows its gaps' answers. Write 'cloze:' for 'question:'.")
        return (1,)
    try:
        cloze.rewrite(card.cloze, lambda gap: "")
    except InputError as error:
        raise Misread(line, str(error)) from None
    if not (gaps := cloze.numbers(card.cloze)):
        raise Misread(line, "This cloze has no gap. Mark one like {{c1::this}}.")
    return tuple(gaps)
