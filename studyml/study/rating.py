"""Saving a rating, with the time that it took."""

from studyml.study.events import Reviewed
from studyml.study.items import UNFAMILIAR, Item
from studyml.study.memory import Rating
from studyml.study.store import Store

# Past this multiple of the usual time, the student has walked away.
_LONGEST = 8
# A problem that is failed within this share of the usual time was given up, and shows nothing of their pace.
_GIVEN_UP = 0.25


def rate(store: Store, item: Item, rating: Rating, seconds: float | None) -> int:
    """Save a review, and return its id. With no `seconds`, it is taken to have lasted the usual time."""
    unfamiliar = rating == Rating.AGAIN or item.key not in store.memories()
    expected = item.seconds * (UNFAMILIAR if unfamiliar else 1)
    taken = expected * store.pace() if seconds is None else min(max(seconds, 0), item.seconds * _LONGEST)
    if item.kind and rating == Rating.AGAIN and taken < item.seconds * _GIVEN_UP:
        expected = round(taken / store.pace(), 1)
    return store.record(item.key, Reviewed(rating, round(taken, 1), expected))
