"""Whether a plan's time can cover its topics, said plainly."""

from collections.abc import Mapping, Sequence
from math import ceil, log2
from typing import Literal

from msgspec import Struct

from studyml.study.days import Day, spoken
from studyml.study.items import Item
from studyml.study.memory import Memory
from studyml.study.plan import ROOM_TO_MEET, Plan, meeting_seconds
from studyml.tables.numerals import counted

MOST_MINUTES = 16 * 60

# An item that is partly secure needs a share of the upkeep, by its chance of being forgotten on the day.
_FORGOTTEN_ONCE_MET = 0.3


class Outlook(Struct, frozen=True):
    plan: Plan
    days_left: int
    items: int
    unmet: int
    verdict: Literal["covered", "tight", "short", "over"]
    """Tight: all will be met, but not made secure. Short: some may go unmet. Over: the date has passed."""
    minutes_needed: int
    """The daily time that would cover the topics."""

    @property
    def headline(self) -> str:
        if self.verdict == "over":
            return f"The exam was on {spoken(self.plan.exam)}."
        when = {0: "today", 1: "tomorrow"}.get(self.days_left, f"in {self.days_left} days")
        return f"Exam {when}, on {spoken(self.plan.exam)}."

    @property
    def sentence(self) -> str:
        daily = f"{counted(self.plan.minutes, 'minute')} a day"
        mend = f"Give it about {self.minutes_needed} minutes a day, or choose fewer topics."
        if self.minutes_needed > MOST_MINUTES:
            mend = "No daily time is enough: choose fewer topics."
        match self.verdict:
            case "covered":
                return f"{daily} covers these topics."
            case "tight":
                return f"{daily} is enough to meet everything, but not to make it stick. {mend}"
            case "short":
                return f"{daily} cannot cover these topics, so expect to miss some of the material. {mend}"
            case "over":
                return "Study has gone back to ordinary spaced repetition."


def outlook(
    plan: Plan, items: Sequence[Item], memories: Mapping[str, Memory], today: Day, pace: float
) -> Outlook:
    days = plan.days_left(today)
    new = [item for item in items if item.key not in memories]

    def insecurity(item: Item) -> float:
        memory = memories.get(item.key)
        return min((1 - memory.recall(today + days)) / _FORGOTTEN_ONCE_MET, 1) if memory else 1

    minutes_a_day = pace / 60 / max(days, 1)
    to_meet = meeting_seconds(new) * minutes_a_day
    needed = to_meet + sum(item.seconds * insecurity(item) for item in items) * _upkeep(days) * minutes_a_day
    verdict: Literal["covered", "tight", "short", "over"]
    if days < 0:
        verdict = "over"
    elif needed <= plan.minutes:
        verdict = "covered"
    else:
        verdict = "tight" if to_meet * ROOM_TO_MEET <= plan.minutes else "short"
    return Outlook(plan, days, len(items), len(new), verdict, 5 * ceil(needed / 5))


def _upkeep(days: int) -> float:
    """The reviews' worth of time that keeps a new item until the exam, as the gaps about double."""
    return min(days, 3 + log2(days + 1)) if days > 0 else 1
