from datetime import datetime
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest

from studyml.errors import InputError
from studyml.study.items import kind_item
from studyml.study.memory import Rating
from studyml.study.session import Study
from tests.study.student import Clock, plain_items, study_of, work_through


@pytest.fixture
def clock():
    return Clock()


def test_new_items_have_a_daily_allowance_that_outlasts_the_sitting(clock):
    study = study_of(plain_items(100), [kind_item(f"k{n}", "foundations") for n in range(5)], clock=clock)
    asked = work_through(study.sitting(), clock)
    assert (sum(not item.kind for item in asked), sum(bool(item.kind) for item in asked)) == (20, 2)
    assert study.sitting().next() is None
    clock.next_morning()
    assert study.sitting().remaining().new == 22


def test_items_come_back_when_due_with_topics_taking_turns(clock):
    study = study_of(plain_items(20), clock=clock)
    sitting = study.sitting()
    sitting.next()
    assert sitting.intervals() == {Rating.AGAIN: 0, Rating.HARD: 1, Rating.GOOD: 2, Rating.EASY: 8}
    work_through(study.sitting(), clock)
    clock.next_morning()
    assert study.sitting().next() is None
    clock.next_morning()
    asked = work_through(study.sitting(), clock)
    assert len(asked) == 20
    assert all(one.topic != other.topic for one, other in pairwise(asked))


def test_a_failed_item_comes_back_after_five_others_and_after_reopening(clock):
    study = study_of(plain_items(12), clock=clock)
    sitting = study.sitting()
    failed = sitting.next()
    sitting.rate(Rating.AGAIN)
    assert study.sitting().next() is failed
    asked = work_through(sitting, clock)
    assert (asked.index(failed), len(asked)) == (5, 12)


def test_undo_walks_back_and_restores_the_schedule(clock):
    study = study_of(plain_items(4), clock=clock)
    work_through(study.sitting(), clock)
    clock.next_morning(5)
    before = dict(study.store.memories())
    sitting, asked = study.sitting(), []
    for rating in (Rating.AGAIN, Rating.EASY):
        asked.append(sitting.next())
        sitting.rate(rating)
    sitting.next()
    assert [sitting.undo(), sitting.undo(), sitting.undo()] == [asked[1], asked[0], None]
    assert (study.store.memories(), study.progress().reviews) == (before, 4)
    sitting.rate(Rating.GOOD)
    assert len(work_through(sitting, clock)) == 3


def test_a_second_key_press_does_not_rate_twice(clock):
    study = study_of(plain_items(4), clock=clock)
    sitting = study.sitting()
    sitting.next()
    sitting.rate(Rating.GOOD)
    sitting.rate(Rating.AGAIN)
    assert (study.progress().reviews, sitting.remaining().total, sitting.done) == (1, 3, 1)


def test_suspended_and_skipped_items_stay_away(clock):
    items = plain_items(6)
    study = study_of(items, clock=clock)
    sitting = study.sitting()
    skipped = sitting.next()
    study.suspend(items[4])
    assert set(work_through(sitting, clock)) == set(items) - {skipped, items[4]}
    assert study.standing(items[4]).suspended
    study.suspend(items[4], False)
    assert set(work_through(study.sitting(), clock)) == {skipped, items[4]}


def test_cramming_asks_a_whole_topic_once_weakest_first(clock):
    items = plain_items(150)
    study = study_of(items, clock=clock)
    known = work_through(study.sitting(["foundations"]), clock, Rating.EASY)
    asked = work_through(study.sitting(["The field and its uses"], cram=True), clock)
    assert (len(asked), set(asked[10:])) == (30, set(known))
    with pytest.raises(InputError, match="Did you mean 'foundations'"):
        study.sitting(["fundations"])


def test_two_copies_answering_one_card_both_count_and_undo_their_own(clock, tmp_path):
    items = plain_items(3)
    one, other = (study_of(items, path=tmp_path / "p", clock=clock) for _ in range(2))
    first, second = one.sitting(), other.sitting()
    item = first.next()
    assert second.next() is item
    first.rate(Rating.EASY)
    second.rate(Rating.AGAIN)
    assert one.store.memories()[item.key].reviews == 2
    first.undo()
    assert (other.store.memories()[item.key].reviews, other.store.memories()[item.key].failed) == (1, True)


def test_flying_west_over_the_date_line_gives_no_second_review():
    clock = Clock(datetime(2027, 1, 5, 9, tzinfo=ZoneInfo("Pacific/Auckland")))
    study = study_of(plain_items(5), clock=clock)
    work_through(study.sitting(), clock, Rating.HARD)
    clock.moment = clock.moment.astimezone(ZoneInfo("Pacific/Honolulu"))
    assert study.sitting().next() is None
    clock.next_morning(2)
    assert study.sitting().remaining().reviews == 5


def test_time_away_from_the_keyboard_is_not_counted(clock):
    study = study_of(plain_items(1), clock=clock)
    work_through(study.sitting(), clock, seconds=3600)
    assert study.progress().minutes < 2


def test_a_choice_card_rates_itself(tmp_path):
    deck = tmp_path / "mine.yaml"
    deck.write_text("topic: Mine\ncards:\n- question: Q\n  answer: A\n  wrong:\n  - option: B\n    why: No\n")
    sitting = Study.open(deck).sitting(["mine"])
    for text in "BA":
        assert sitting.next()
        assert sitting.choose([option.text for option in sitting.options()].index(text)) == (text == "A")
    assert sitting.next() is None
