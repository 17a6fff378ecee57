"""Studying towards a date. Each day is planned afresh from the memories, which absorbs missed days.

An exam gives marks in proportion to the time that a question takes, so an item is worth its usual seconds.
Gain in recall for each unit of `effort` is then gain in marks a minute, and the day is filled in that order.
Two things go first whatever they gain: the new items that keep the course on schedule and, until the final
days, reviews that are due, since a review that can be built on is worth more than its own gain.
"""

from collections.abc import Mapping, Sequence
from datetime import date
from math import inf
from operator import itemgetter

from msgspec import Struct

from studyml.study.days import Day
from studyml.study.items import Item, effort
from studyml.study.memory import Memory, next_stabilities, retained
from studyml.study.order import blended, interleaved, teaching_order

ROOM_TO_MEET = 2
"""With less time than this multiple of the time to meet every item, meeting them all lowers recall."""

# Every item is met within this share of the days that are left.
_MEETING_SHARE = 0.85
# In the final days every item competes on its gain alone. They start sooner when time is very short.
_FINAL_DAYS, _FINAL_DAYS_IF_SHORT = 3, 7
# Further off than this, an item will be seen again before the exam, so its gain is judged this far ahead.
_HORIZON = 7
# A review that is not due, and gains less than this for each day still to go, can wait.
_LEAST_GAIN_A_DAY = 0.0005
_STABILITY_ONCE_MET = 1


class Plan(Struct, frozen=True):
    exam: date
    minutes: int
    topics: tuple[str, ...] = ()
    """Empty means every topic."""

    def days_left(self, today: Day) -> int:
        """The days to study on, counting today and not the day of the exam. It is negative afterwards."""
        return self.exam.toordinal() - today


def planned_today(
    items: Sequence[Item], memories: Mapping[str, Memory], today: Day, days: int, daily: float, spent: float
) -> list[Item]:
    """The items for the rest of today, with `days` to go.

    `daily` is a day's seconds and `spent` the part that is used, both at a typical student's pace.
    """
    days = max(days, 1)
    met_today = meeting_seconds([i for i in items if (m := memories.get(i.key)) and m.first_day == today])
    to_meet = met_today + meeting_seconds([item for item in items if item.key not in memories])
    roomy = to_meet * ROOM_TO_MEET <= daily * days
    quota = to_meet / max(int(days * _MEETING_SHARE), 1) - met_today if roomy else 0

    final = days <= (_FINAL_DAYS if to_meet <= daily * days else _FINAL_DAYS_IF_SHORT)
    ranked = _reviews(items, memories, today, days, final)
    new_rate = retained(_STABILITY_ONCE_MET, days) / effort(None)
    # When some items must go unmet, every topic gets its share of those that are.
    for item in teaching_order(items, broad=not roomy):
        if item.key not in memories:
            seconds = item.seconds * effort(None)
            ranked.append((inf if quota > 0 else new_rate, seconds, item))
            quota -= seconds

    chosen = []
    for _, seconds, item in sorted(ranked, key=itemgetter(0), reverse=True):
        if spent >= daily:
            break
        chosen.append(item)
        spent += seconds
    reviews = interleaved(item for item in chosen if item.key in memories)
    return blended([reviews, [item for item in chosen if item.key not in memories]])


def meeting_seconds(items: Sequence[Item]) -> float:
    return sum(item.seconds for item in items) * effort(None)


def _reviews(
    items: Sequence[Item], memories: Mapping[str, Memory], today: Day, days: int, final: bool
) -> list[tuple[float, float, Item]]:
    """Each review that is worth making today: its priority, its seconds and its item."""
    horizon = min(days, _HORIZON)
    reviews = []
    for item in items:
        memory = memories.get(item.key)
        if not memory or memory.last_day == today:
            continue
        recall = memory.recall(today)
        good, again = next_stabilities(memory, recall)
        after = recall * retained(good, horizon) + (1 - recall) * retained(again, horizon)
        work = effort(recall)
        rate = (after - memory.recall(today + horizon)) / work
        if memory.is_due(today):
            reviews.append((rate if final else 1 + rate, item.seconds * work, item))
        elif rate >= _LEAST_GAIN_A_DAY * days:
            reviews.append((rate, item.seconds * work, item))
    return reviews
