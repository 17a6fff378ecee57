import pytest

from studyml.errors import InputError
from studyml.study.items import kind_item
from tests.benchmarks.exam_plan import MINDS, compare
from tests.study.student import Clock, plain_items, study_of, work_through


@pytest.mark.parametrize("missed", [(), (0, 1, 2), (5, 6, 7, 8)])
def test_everything_chosen_is_met_in_the_daily_time_whichever_days_are_missed(missed):
    clock, items, kinds = Clock(), plain_items(200), [kind_item("k", "foundations")]
    study = study_of(items, kinds, clock=clock)
    study.set_plan("in 10 days", 15, ["foundations", "regression"])
    for day in range(10):
        if day not in missed:
            work_through(study.sitting(), clock)
            assert study.store.seconds_today() <= 15 * 60 + 24
        clock.next_morning()
    chosen = {item.key for item in items + kinds if item.topic in ("foundations", "regression")}
    assert set(study.store.memories()) == chosen


def test_too_little_time_is_said_plainly_and_shared_among_the_topics():
    clock = Clock()
    study = study_of(plain_items(500), clock=clock)
    study.set_plan("in 7 days", 10)
    outlook = study.outlook()
    assert "10 minutes a day cannot cover these topics" in outlook.sentence
    assert len({item.topic for item in work_through(study.sitting(), clock)}) == 5
    study.set_plan(None, outlook.minutes_needed)
    assert study.outlook().verdict == "covered"


def test_a_slow_student_is_told_that_they_need_longer():
    needed = []
    for seconds in (24, 72):
        clock = Clock()
        study = study_of(plain_items(500), clock=clock)
        work_through(study.sitting(), clock, seconds=seconds)
        study.set_plan("in 7 days")
        needed.append(study.outlook().minutes_needed)
    assert needed[1] > 2 * needed[0]


def test_after_the_exam_it_is_ordinary_repetition():
    clock = Clock()
    study = study_of(plain_items(200), clock=clock)
    study.set_plan("today", 60, ["regression"])
    assert study.sitting().remaining().new == 40
    clock.next_morning()
    assert (study.outlook().verdict, study.sitting().remaining().new) == ("over", 20)
    with pytest.raises(InputError, match="needs the day"):
        study.set_plan(None, 10)


@pytest.mark.parametrize(
    ("days", "minutes", "verdict", "ratio"), [(7, 130, "covered", 0.5), (21, 10, "short", 1)]
)
def test_the_plan_beats_plain_fsrs(days, minutes, verdict, ratio):
    said, _, planned, plain = compare(MINDS["exponential"], days, minutes, seeds=[0])
    assert said == verdict
    assert planned < ratio * plain
