"""What the scheduler believes about one item: FSRS-6 with its default weights, counted in study days."""

from datetime import UTC, datetime, timedelta
from enum import IntEnum
from math import exp

import fsrs
from msgspec import Struct

from studyml.study.days import Day

# A sitting brings failed items back itself, and fuzz would make the log replay differently each time.
_FSRS = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
_W = _FSRS.parameters
_DECAY = -_W[20]
_FACTOR: float = 0.9 ** (1 / _DECAY) - 1
_EPOCH = datetime(2000, 1, 1, tzinfo=UTC)
_FULL_MASTERY = 5


class Rating(IntEnum):
    AGAIN = 1
    HARD = 2
    GOOD = 3
    EASY = 4


class Memory(Struct, frozen=True, gc=False):
    stability: float
    """The days that recall takes to fall to 90%."""
    difficulty: float
    first_day: Day
    last_day: Day
    reviews: int
    mastery: int
    """From 0 to 5: it climbs with each clean answer and drops with each failure."""
    failed: bool
    """Whether the last rating was Again."""

    @property
    def interval(self) -> int:
        """Days from the last review to the next, in ordinary repetition."""
        return 0 if self.failed else max(1, round(self.stability))

    def is_due(self, today: Day) -> bool:
        # Flying west can put a review one day ahead. More means a clock that was wrong, and hides nothing.
        return not -1 <= today - self.last_day < self.interval

    def due(self, today: Day) -> Day:
        """The day of the next review, which for an overdue item is today."""
        return today if self.is_due(today) else self.last_day + self.interval

    def recall(self, day: Day) -> float:
        """The chance of recalling the item on that day, if it is not seen before then."""
        return retained(self.stability, max(day - self.last_day, 1 if self.failed else 0))


def retained(stability: float, days: float) -> float:
    """FSRS's forgetting curve."""
    chance: float = (1 + _FACTOR * days / stability) ** _DECAY
    return chance


def reviewed(memory: Memory | None, rating: Rating, day: Day) -> Memory:
    """The memory after one more review. None is an item that has never been seen."""
    # The library counts whole 24-hour spans, so it is given study days rather than the true times.
    card, elapsed = fsrs.Card(card_id=0, due=_EPOCH), 0
    first_day, reviews, mastery = day, 0, 0
    if memory:
        card.stability, card.difficulty, card.last_review = memory.stability, memory.difficulty, _EPOCH
        elapsed = max(day - memory.last_day, 0)
        first_day, reviews, mastery = memory.first_day, memory.reviews, memory.mastery
    card, _ = _FSRS.review_card(card, fsrs.Rating(rating), _EPOCH + timedelta(days=elapsed))
    assert card.stability is not None and card.difficulty is not None
    failed = rating == Rating.AGAIN
    return Memory(
        card.stability, card.difficulty, first_day, day, reviews + 1, _mastery(mastery, rating), failed
    )


def _mastery(before: int, rating: Rating) -> int:
    if rating == Rating.AGAIN:
        return before // 2
    return max(before, 1) if rating == Rating.HARD else min(before + 1, _FULL_MASTERY)


def next_stabilities(memory: Memory, recall: float) -> tuple[float, float]:
    """The stability after Good and after Again on a later day, when the chance of recall is `recall`.

    These are the library's formulas, which are too slow through its interface to rank a whole deck.
    """
    s, d, forgotten = memory.stability, memory.difficulty, 1 - recall
    good = s * (1 + exp(_W[8]) * (11 - d) * s ** -_W[9] * (exp(_W[10] * forgotten) - 1))
    again = _W[11] * d ** -_W[12] * ((s + 1) ** _W[13] - 1) * exp(_W[14] * forgotten)
    return good, min(again, s / exp(_W[17] * _W[18]))
