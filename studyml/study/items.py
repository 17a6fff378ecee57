"""The things that are scheduled. A card and a kind of problem are both an `Item`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Literal, TypeAlias

from msgspec import Struct

from studyml.study.derived import CARD_PREFIX, KIND_PREFIX
from studyml.topics import TOPICS

if TYPE_CHECKING:
    from studyml.cards.card import Card

Only: TypeAlias = Literal["cards", "problems"] | None

_CARD_SECONDS = 12
_ESSAY_SECONDS_A_MARK = 8
_PROBLEM_SECONDS = 180

UNFAMILIAR = 2
"""A new or forgotten item takes this many times as long, and is then asked once more in the sitting."""


class Item(Struct, frozen=True, eq=False):
    """Either `card` or `kind` is set. Items are told apart by identity, which is quick."""

    key: str
    topic: str
    seconds: float
    """What one successful review takes a typical student."""
    card: Card | None = None
    kind: str | None = None


def effort(recall: float | None) -> float:
    """The time to bring an item back to mind, as a multiple of its `seconds`. None is a new item."""
    return UNFAMILIAR + 1 if recall is None else 1 + (1 - recall) * UNFAMILIAR


def card_item(card: Card) -> Item:
    seconds = (card.marks or 0) * _ESSAY_SECONDS_A_MARK if card.type == "essay" else 0
    return Item(CARD_PREFIX + card.key, card.topic, max(seconds, _CARD_SECONDS), card=card)


def kind_item(kind: str, topic: str) -> Item:
    return Item(KIND_PREFIX + kind, topic, _PROBLEM_SECONDS, kind=kind)


def topic_title(topic: str) -> str:
    """A course topic's title, or a student's own topic as they named it."""
    return TOPICS.get(topic, topic)


def by_topic(items: Iterable[Item]) -> dict[str, list[Item]]:
    """Items grouped by topic: the course's topics in teaching order, then the student's own."""
    groups: dict[str, list[Item]] = {topic: [] for topic in TOPICS}
    for item in items:
        groups.setdefault(item.topic, []).append(item)
    return {topic: group for topic, group in groups.items() if group}


def on_topics(items: Sequence[Item], topics: Sequence[str]) -> Sequence[Item]:
    """The items on those topics. No topics means all of them."""
    chosen = set(topics)
    return [item for item in items if item.topic in chosen] if chosen else items
