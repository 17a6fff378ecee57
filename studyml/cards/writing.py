"""Cards as YAML that reads back as the same cards."""

import re
from collections.abc import Iterable, Sequence
from textwrap import indent
from typing import Any

import yaml

from studyml.cards.card import Card
from studyml.cards.sheet import Entry

_Base: Any = getattr(yaml, "CSafeDumper", yaml.SafeDumper)


class _Dumper(_Base):  # type: ignore[misc]
    def ignore_aliases(self, data: object) -> bool:
        return True


def _text(dumper: Any, text: str) -> Any:
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style="|" if "\n" in text else None)


_Dumper.add_representer(str, _text)


def deck_text(cards: Sequence[Card]) -> str:
    """A deck file. Its topic is the first card's."""
    topic = cards[0].topic
    listed = (indent(_card_text(card, names_topic=card.topic != topic), "  ") for card in cards)
    return _dump({"topic": topic}) + "cards:\n" + "\n".join(listed)


def with_changes(text: str, changes: Iterable[tuple[Entry, Card]]) -> str:
    """A deck file's text with some cards written afresh, and every other line as it was."""
    lines = re.findall(r"[^\r\n]*(?:\r\n?|\n|$)", text)
    ending = "\r\n" if "\r\n" in text else "\n"
    for entry, card in changes:
        old = lines[entry.line - 1 : entry.last_line]
        margin = old[0][: len(old[0]) - len(old[0].lstrip())]
        new = indent(_card_text(card, names_topic=any("topic:" in line for line in old)), margin)
        lines[entry.line - 1 : entry.last_line] = [new.replace("\n", ending), *[""] * (len(old) - 1)]
    return "".join(lines)


def _card_text(card: Card, names_topic: bool) -> str:
    left_out = ("type",) if names_topic else ("type", "topic")
    return _dump([{name: value for name, value in card.to_dict().items() if name not in left_out}])


def _dump(value: object) -> str:
    return yaml.dump(value, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=100)
