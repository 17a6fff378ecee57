"""Study days. A day runs from 4 a.m. on the student's own wall clock, so a late night is not split in two."""

from collections.abc import Callable
from datetime import date, datetime, timedelta
from typing import TypeAlias

Clock: TypeAlias = Callable[[], datetime]
"""Gives the present moment, in the student's time zone."""

Day: TypeAlias = int
"""A date's ordinal. The log keeps one with each event, so travel never moves work to another day."""

_DAWN = timedelta(hours=4)


def local_time() -> datetime:
    return datetime.now().astimezone()


def study_day(moment: datetime) -> Day:
    return (moment.replace(tzinfo=None) - _DAWN).toordinal()


def spoken(day: date) -> str:
    """A date that cannot be misread: "Wednesday 10 February 2027"."""
    return f"{day:%A} {day.day} {day:%B %Y}"
