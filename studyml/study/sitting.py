"""One sitting: which item comes next, and what the student made of it."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING

from msgspec import Struct

from studyml.study.events import Suspended, Undone
from studyml.study.items import Item, effort
from studyml.study.memory import Rating, reviewed
from studyml.study.plan import Plan, planned_today
from studyml.study.rating import rate
from studyml.study.repetition import crammed, due_today
from studyml.study.store import Store
from studyml.tables.numerals import counted

if TYPE_CHECKING:
    from studyml.cards.faces import Option
    from studyml.study.attempt import Attempt

# A failed item comes back after this many others, so that it is recalled rather than echoed.
_RETRY_GAP = 5


class Remaining(Struct, frozen=True):
    """What is left of a sitting, counting the item on show."""

    new: int
    reviews: int
    again: int
    minutes: float

    @property
    def total(self) -> int:
        return self.new + self.reviews + self.again

    @property
    def sentence(self) -> str:
        if not self.total:
            return "Nothing more is due."
        time = counted(max(round(self.minutes), 1), "minute")
        return f"{self.new:,} new and {self.reviews + self.again:,} to review, about {time}."


class Sitting:
    """Call `next()`, show the item, and let the student answer it; repeat until `next()` gives None.

    A card is answered with `rate` or `choose`, and a kind through `attempt()`, which rates itself.
    An unanswered item is left out for the rest of the sitting, unless it is a kind that is being crammed.
    """

    def __init__(
        self,
        store: Store,
        items: Sequence[Item],
        random: Random,
        *,
        plan: Plan | None = None,
        cram: bool = False,
    ) -> None:
        self.current: Item | None = None
        self.plan = plan
        """The exam plan that this sitting follows, if any."""
        self._store = store
        self._items = items
        self._random = random
        self._cram = cram
        self._queue: deque[Item] = deque()
        self._queued_as_of: tuple[int, int] | None = None
        self._retries: dict[Item, int] = {}
        self._answered: list[tuple[Item, int]] = []
        self._suspensions: list[tuple[Item, int]] = []
        """Each with the number of answers that came before it."""
        self._skipped: set[str] = set()
        self._review: int | None = None
        self._attempt: Attempt | None = None
        self._shown_at = 0.0

    @property
    def done(self) -> int:
        """How many answers have been given in this sitting."""
        return len(self._answered) + self._is_answered()

    def next(self) -> Item | None:
        """Move on, and return the new `current`. None means that there is nothing more for now."""
        self._put_away()
        self._refresh()
        ripe = next((item for item, turn in self._retries.items() if turn <= self.done), None)
        if not ripe and self._queue:
            return self._show(self._queue[0])
        return self._show(ripe or next(iter(self._retries), None))

    def remaining(self) -> Remaining:
        if self._queued_as_of is None:
            self._refresh()
        memories, today = self._store.memories(), self._store.today()
        on_show = [self.current] if self.current and not self._is_answered() else []
        new = reviews = again = 0
        seconds = 0.0
        for item in (*on_show, *self._queue, *self._retries):
            memory = memories.get(item.key)
            new += not memory
            again += bool(memory and memory.failed)
            reviews += bool(memory and not memory.failed)
            seconds += item.seconds * effort(memory.recall(today) if memory else None)
        return Remaining(new, reviews, again, seconds * self._store.pace() / 60)

    def rate(self, rating: Rating) -> None:
        """Save the rating of the current item. A second rating before `next()` is ignored."""
        if self.current and not self._is_answered():
            self._review = rate(self._store, self.current, rating, self._store.now() - self._shown_at)

    def options(self) -> list[Option]:
        """The current choice card's options, shuffled. The order holds while the card is on show."""
        from studyml.cards.faces import options

        assert self.current and self.current.card
        return options(self.current.card, str(self._shown_at))

    def choose(self, option: int) -> bool:
        """Mark the option at that place in `options()`, save its rating, and say whether it was right."""
        right = self.options()[option].right
        self.rate(Rating.GOOD if right else Rating.AGAIN)
        return right

    def intervals(self) -> dict[Rating, int]:
        """The days until the current item is due after each rating; 0 is later in this sitting.

        An exam plan may bring it back sooner.
        """
        assert self.current
        memory, today = self._store.memories().get(self.current.key), self._store.today()
        return {rating: reviewed(memory, rating, today).interval for rating in Rating}

    def attempt(self) -> Attempt:
        """A problem of the current kind with new numbers, at the level and support that mastery calls for."""
        from studyml.study.support import fresh_attempt

        assert self.current and self.current.kind
        if not self._attempt:
            memory = self._store.memories().get(self.current.key)
            mastery = memory.mastery if memory else 0
            self._attempt = fresh_attempt(self._store, self.current.kind, mastery, self._random)
        return self._attempt

    def suspend(self) -> None:
        """Suspend the current item, in a way that `undo` can take back."""
        item = self.current
        assert item
        self._store.record(item.key, Suspended(True))
        self._put_away()
        self._suspensions.append((item, len(self._answered)))

    @property
    def can_undo(self) -> bool:
        return bool(self.done or self._suspensions)

    def undo(self) -> Item | None:
        """Take back the latest rating or suspension, and make its item current. None if there is none."""
        if not self.can_undo:
            return None
        if self._is_answered():
            self._put_away()
        if self._suspensions and self._suspensions[-1][1] == len(self._answered):
            item = self._suspensions[-1][0]
            self._store.record(item.key, Suspended(False))
            self._skipped.discard(item.key)
            self._suspensions.pop()
        else:
            item, review = self._answered[-1]
            self._store.record(item.key, Undone(review))
            self._answered.pop()
        if self.current and self.current is not item:
            self._queue.appendleft(self.current)
        return self._show(item)

    def _show(self, item: Item | None) -> Item | None:
        self.current, self._review, self._attempt = item, None, None
        if item:
            self._retries.pop(item, None)
            if item in self._queue:
                self._queue.remove(item)
            self._shown_at = self._store.now()
        return item

    def _own_review(self) -> int | None:
        return self._review or (self._attempt.review if self._attempt else None)

    def _is_answered(self) -> bool:
        return self._own_review() is not None

    def _put_away(self) -> None:
        if not (item := self.current):
            return
        if review := self._own_review():
            self._answered.append((item, review))
            if (memory := self._store.memories().get(item.key)) and memory.failed:
                self._retries[item] = len(self._answered) + _RETRY_GAP
        elif not (self._cram and item.kind):
            self._skipped.add(item.key)
        self._show(None)

    def _refresh(self) -> None:
        """Rank the items again if the queue or the time runs out, the day turns or another copy saves."""
        store = self._store
        stamp = (store.today(), store.outside_changes())
        left_out = store.suspended() | self._skipped
        self._queue = deque(item for item in self._queue if item.key not in left_out)
        self._retries = {item: turn for item, turn in self._retries.items() if item.key not in left_out}
        time_is_up = self.plan and store.seconds_today() >= self.plan.minutes * 60
        if stamp != self._queued_as_of or time_is_up or not self._queue:
            self._queued_as_of = stamp
            self._fill([item for item in self._items if item.key not in left_out], today=stamp[0])

    def _fill(self, items: Sequence[Item], today: int) -> None:
        store = self._store
        memories = store.memories()
        failed = [
            item for item in items if (m := memories.get(item.key)) and m.failed and m.last_day == today
        ]
        self._retries = {item: self._retries.get(item, 0) for item in failed}
        if self._cram:
            # Problems never run out, since each comes with new numbers.
            seen = {item.key for item, _ in self._answered if not item.kind}
            queue = crammed([item for item in items if item.key not in seen], memories, today)
        elif self.plan and (days := self.plan.days_left(today)) >= 0:
            pace = store.pace()
            daily, spent = self.plan.minutes * 60 / pace, store.seconds_today() / pace
            queue = planned_today(items, memories, today, days, daily, spent)
        else:
            queue = due_today(items, memories, today)
        self._queue = deque(item for item in queue if item not in self._retries)
