"""Reading an exam date as people type it."""

import re
from contextlib import suppress
from datetime import date, timedelta

from studyml.errors import InputError
from studyml.study.days import spoken

_MONTHS = "january february march april may june july august september october november december"
_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday"
_FILLERS = {"st", "nd", "rd", "th", "of", "the", "on", "this"}
_LONGEST = 60
_MOST_YEARS = 10
_JUST_GONE = timedelta(days=31)


def read_date(text: str, today: date) -> date:
    """The date in "2027-02-10", "10 February", "Feb 10th", "25/2/27", "Friday" or "in 3 weeks".

    With no year, it is the next such date, unless that date has only just gone. A date that can be read
    two ways, such as 02/03, is refused.
    """
    words = [word for word in re.findall(r"\d+|[^\W\d]+", text.casefold()) if word not in _FILLERS]
    readings = sorted(_readings(words, today)) if len(text) <= _LONGEST else []
    if not readings:
        raise InputError(f"'{text[:_LONGEST]}' is not a date. Type it like 2027-02-10 or '10 February'.")
    if len(readings) > 1:
        either = " or ".join(f"{reading.day} {reading:%B}" for reading in readings)
        raise InputError(f"'{text}' could be {either}. Spell out the month.")
    if readings[0] < today:
        raise InputError(f"{spoken(readings[0])} has passed. Give a date from today on, with its year.")
    if readings[0].year > today.year + _MOST_YEARS:
        raise InputError(f"{spoken(readings[0])} is over {_MOST_YEARS} years away. Check the year.")
    return readings[0]


def _readings(words: list[str], today: date) -> set[date]:
    match words:
        case ["today" | "tomorrow" as word]:
            return {today + timedelta(days=word == "tomorrow")}
        case ["in", "a", unit]:
            return _readings(["in", "1", unit], today)
        case ["in", count, "day" | "days" | "week" | "weeks" as unit] if count.isdecimal() and len(count) < 5:
            return {today + timedelta(days=int(count) * (7 if unit.startswith("week") else 1))}
        case [word] if weekday := _number_of(word, _WEEKDAYS):
            return {today + timedelta(days=(weekday - today.isoweekday() - 1) % 7 + 1)}
        case [first, *rest] if _number_of(first, _WEEKDAYS):
            return _readings(rest, today)
    fields = [int(word) if word.isdecimal() else _number_of(word, _MONTHS) for word in words]
    named = [place for place, word in enumerate(words) if not word.isdecimal()]
    if len(words) not in (2, 3):
        return set()
    orders = ["ymd"] if len(words[0]) == 4 and 0 not in named else ["dmy", "mdy"]
    readings = set()
    for order in orders:
        if named in ([], [order.index("m")]):
            given = dict(zip(order, fields, strict=False))
            with suppress(ValueError, OverflowError, KeyError):
                readings.add(_dated(given["d"], given["m"], given.get("y"), today))
    return readings


def _number_of(word: str, names: str) -> int:
    """The place, from 1, of the name that `word` begins; 0 if there is none."""
    places = (place for place, name in enumerate(names.split(), 1) if len(word) > 2 and name.startswith(word))
    return next(places, 0)


def _dated(day: int, month: int, year: int | None, today: date) -> date:
    if year is not None:
        return date(year + 2000 if year < 100 else year, month, day)
    earliest = today - _JUST_GONE
    return date(earliest.year + ((month, day) < (earliest.month, earliest.day)), month, day)
