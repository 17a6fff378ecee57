"""Everything that can be studied. Cards and kinds are each loaded only when first needed."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from studyml.errors import InputError, unknown
from studyml.study.items import Item, Only, by_topic, card_item, kind_item, on_topics, topic_title

if TYPE_CHECKING:
    from studyml.cards.deck import Deck


class Catalogue:
    """The course with the student's own decks or, given `deck_path`, that file or folder alone."""

    def __init__(self, deck_path: Path | None = None) -> None:
        self.deck_path = deck_path

    @cached_property
    def deck(self) -> Deck:
        """Its `faults` are worth showing to the student."""
        from studyml.cards.deck import load_deck

        return load_deck(self.deck_path)

    @cached_property
    def cards(self) -> Sequence[Item]:
        return [card_item(card) for card in self.deck.cards]

    @cached_property
    def kinds(self) -> Sequence[Item]:
        return [] if self.deck_path else _kinds(())

    def items(self, only: Only = None) -> Sequence[Item]:
        return [*(() if only == "problems" else self.cards), *(() if only == "cards" else self.kinds)]

    def topics(self, names: Sequence[str], only: Only = None) -> tuple[str, ...]:
        """The ids of topics named by id or by title, in any case. Any other name is an `InputError`."""
        if not names:
            return ()
        known = by_topic(self.items(only))
        ids = {name.casefold(): topic for topic in known for name in (topic_title(topic), topic)}
        for name in names:
            if name not in known and name.casefold() not in ids:
                raise unknown("topic", name, known, see="" if self.deck_path else "studyml list")
        return tuple(dict.fromkeys(name if name in known else ids[name.casefold()] for name in names))

    def select(self, names: Sequence[str], only: Only = None) -> Sequence[Item]:
        """The items on the named topics, or all of them. For problems, areas and kinds may be named too."""
        if not (names and only == "problems"):
            return on_topics(self.items(only), self.topics(names, only))
        if kinds := _kinds(names):
            return kinds
        raise InputError(f"There are no problems on {', '.join(names)}. Try `studyml review` for its cards.")


def _kinds(names: Sequence[str]) -> list[Item]:
    from studyml.problems import registry

    return [kind_item(kind, registry.load(kind).topic) for kind in registry.select(names)]
