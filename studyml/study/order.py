"""The order in which items are asked."""

from collections.abc import Iterable, Sequence
from operator import itemgetter

from studyml.study.items import Item, by_topic

_TOPICS_AT_ONCE = 3


def blended(groups: Iterable[Sequence[Item]], stagger: float = 0) -> list[Item]:
    """One list with each group spread evenly along it, still in its own order.

    Each group starts `stagger` of its length later than the one before.
    """
    placed = [
        (rank * stagger + (place + 0.5) / len(group), item)
        for rank, group in enumerate(groups)
        for place, item in enumerate(group)
    ]
    return [item for _, item in sorted(placed, key=itemgetter(0))]


def interleaved(items: Iterable[Item]) -> list[Item]:
    """Topics take turns, so that the student has to pick the method as well as use it."""
    return blended(by_topic(items).values())


def teaching_order(items: Iterable[Item], *, broad: bool = False) -> list[Item]:
    """The order for new items: a few topics at a time, or all at once if `broad`."""
    topics = [_problems_among_cards(group) for group in by_topic(items).values()]
    return blended(topics, 0 if broad else 1 / _TOPICS_AT_ONCE)


def _problems_among_cards(items: Sequence[Item]) -> list[Item]:
    return blended([[item for item in items if not item.kind], [item for item in items if item.kind]])
