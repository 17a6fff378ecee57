"""A seeded slice of the marking benchmark. The sample is small, so its limits are looser."""

from functools import cache

import pytest

from tests.benchmarks.marking import STUDENTS, Tally, measure


@cache
def tally_of(kind):
    return measure(kind, range(2))


def overall():
    tally = Tally()
    for kind in STUDENTS:
        tally.add(tally_of(kind))
    return tally


@pytest.mark.parametrize("kind", STUDENTS)
def test_each_kind_credits_careful_students_and_no_slip(kind):
    tally = tally_of(kind)
    assert tally.percent("careful") >= 95, tally.misses
    assert tally.percent("credited") == 0, tally.misses


@pytest.mark.parametrize(("name", "least"), [("careful", 99.5), ("named", 93), ("alone", 95)])
def test_what_should_nearly_always_happen(name, least):
    assert overall().percent(name) >= least


@pytest.mark.parametrize("name", ["rounding", "cutting", "off"])
def test_what_should_hardly_ever_happen(name):
    assert overall().percent(name) <= 1.5


def test_neither_fixed_tolerance_would_pass():
    assert overall().percent("rounding", 0.01) > 10
    assert overall().percent("off", 0.05) > 10
