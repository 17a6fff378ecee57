from datetime import UTC, date, datetime, timedelta
from itertools import groupby
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from studyml.errors import InputError
from studyml.study.dates import read_date
from studyml.study.days import spoken, study_day

TODAY = date(2027, 1, 4)


@pytest.mark.parametrize(
    "text",
    [
        *("2027-02-10", "2027/2/10", "10 February", "Feb 10", "10feb", "February 10th, 2027", "10-Feb-27"),
        *("the 10th of February", "Wed 10 Feb", "2027 Feb 10", "in 37 days"),
    ],
)
def test_ways_of_typing_one_date(text):
    assert read_date(text, TODAY) == date(2027, 2, 10)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("25/02", "2027-02-25"),
        ("2/25/2027", "2027-02-25"),
        ("3.3.27", "2027-03-03"),
        ("June 5", "2027-06-05"),
        ("5 Sept", "2027-09-05"),
        ("today", "2027-01-04"),
        ("Tomorrow", "2027-01-05"),
        ("in 2 weeks", "2027-01-18"),
        ("in a week", "2027-01-11"),
        ("Friday", "2027-01-08"),
        ("this Friday", "2027-01-08"),
    ],
)
def test_dates_with_one_reading(text, meant):
    assert read_date(text, TODAY).isoformat() == meant


def test_a_date_with_no_year_may_be_next_year():
    assert read_date("10 February", date(2026, 11, 20)) == date(2027, 2, 10)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("02/03", "2 March"),
        ("02/03/2027", "3 February"),
        ("2026-02-10", "has passed"),
        ("28 December", "28 December 2026 has passed"),
        ("30 February", "not a date"),
        ("February 2027", "not a date"),
        ("2027-02", "not a date"),
        ("10 Smarch", "not a date"),
        ("9999-12-31", "years away"),
        ("", "not a date"),
        ("1" * 9000, "not a date"),
    ],
    ids=lambda text: text[:20],
)
def test_refusals(text, message):
    with pytest.raises(InputError, match=message):
        read_date(text, TODAY)


@given(st.dates(TODAY, date(2030, 1, 1)))
def test_a_printed_date_reads_back(day):
    assert read_date(spoken(day), TODAY) == day


@pytest.mark.parametrize(
    "zone", ["Europe/London", "Europe/Helsinki", "America/Santiago", "Australia/Lord_Howe"]
)
def test_days_turn_once_at_four_through_a_year_of_clock_changes(zone):
    start = datetime(2027, 1, 1, tzinfo=UTC)
    moments = [(start + timedelta(minutes=30 * step)).astimezone(ZoneInfo(zone)) for step in range(48 * 365)]
    days = [(day, next(group)) for day, group in groupby(moments, study_day)][1:]
    assert [day for day, _ in days] == list(range(days[0][0], days[0][0] + len(days)))
    assert all((first.toordinal(), first.hour, first.minute) == (day, 4, 0) for day, first in days)
