from datetime import UTC, datetime, timedelta

import fsrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

from studyml.study.memory import Rating, next_stabilities, reviewed

HISTORIES = st.lists(st.tuples(st.integers(0, 40), st.sampled_from(Rating)), min_size=1, max_size=8)


def remembered(history):
    memory, day = None, 0
    for gap, rating in history:
        day += gap
        memory = reviewed(memory, rating, day)
    return memory


@given(HISTORIES)
def test_memory_is_what_the_library_gives_on_real_dates(history):
    scheduler, card, now = fsrs.Scheduler(), fsrs.Card(card_id=1), datetime(2027, 1, 1, tzinfo=UTC)
    for gap, rating in history:
        now += timedelta(days=gap)
        card, _ = scheduler.review_card(card, fsrs.Rating(rating), now)
    memory = remembered(history)
    assert (memory.stability, memory.difficulty) == (card.stability, card.difficulty)
    later = scheduler.get_card_retrievability(card, now + timedelta(days=9))
    assert memory.recall(memory.last_day + 9) == pytest.approx(later)


@given(HISTORIES, st.integers(1, 90))
def test_looking_ahead_agrees_with_the_library(history, gap):
    memory = remembered(history)
    day = memory.last_day + gap
    actual = [reviewed(memory, rating, day).stability for rating in (Rating.GOOD, Rating.AGAIN)]
    assert next_stabilities(memory, memory.recall(day)) == pytest.approx(actual, abs=0.001)


def test_a_review_dated_by_a_wrong_clock_does_not_hide_the_item():
    memory = reviewed(None, Rating.EASY, 5000)
    assert memory.is_due(100)
    assert not memory.is_due(4999)
