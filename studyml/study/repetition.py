"""What to study when no exam date applies: ordinary spaced repetition, or cramming."""

from collections.abc import Mapping, Sequence

from studyml.study.days import Day
from studyml.study.items import Item
from studyml.study.memory import Memory
from studyml.study.order import blended, interleaved, teaching_order

NEW_CARDS_A_DAY = 20
NEW_KINDS_A_DAY = 2
_ROUND = 12


def due_today(items: Sequence[Item], memories: Mapping[str, Memory], today: Day) -> list[Item]:
    """Everything that is due, weakest first, mixed with what is left of today's allowance of new items."""
    due = [item for item in items if (memory := memories.get(item.key)) and memory.is_due(today)]
    due.sort(key=lambda item: memories[item.key].recall(today))
    allowance = {False: NEW_CARDS_A_DAY, True: NEW_KINDS_A_DAY}
    new = []
    for item in teaching_order(items):
        if (memory := memories.get(item.key)) and memory.first_day == today:
            allowance[bool(item.kind)] -= 1
        elif not memory:
            new.append(item)
    allowed = []
    for item in new:
        if allowance[bool(item.kind)] > 0:
            allowance[bool(item.kind)] -= 1
            allowed.append(item)
    return blended([interleaved(due), allowed])


def crammed(items: Sequence[Item], memories: Mapping[str, Memory], today: Day) -> list[Item]:
    """Every item, due or not, weakest first. Topics take turns among items of about the same strength."""

    def strength(item: Item) -> tuple[bool, float]:
        memory = memories.get(item.key)
        return (
            (memory.last_day == today and not memory.failed, memory.recall(today + 1))
            if memory
            else (False, 0)
        )

    ranked = sorted(teaching_order(items, broad=True), key=strength)
    return [
        item
        for start in range(0, len(ranked), _ROUND)
        for item in interleaved(ranked[start : start + _ROUND])
    ]
