import asyncio

import pytest

from studyml.app.screens.exam import Exam
from studyml.study.events import PaperSet, Question
from tests.app.student import LARGE, in_a_loop, new_mock, new_study, refusing_to_save, sitting_at

pytestmark = pytest.mark.usefixtures("small_course")


def on(mock):
    return lambda app: app.push_screen(Exam(mock))


@in_a_loop
async def test_a_paper_is_sat_left_resumed_handed_in_and_self_marked():
    study = new_study()
    async with sitting_at(study, on(new_mock(study))) as student:
        await student.press(student.option("Pre-pruning"), "tab")
        await student.type("0.940\n")
        await student.type("Trees overfit.\nWhy?")
        await student.resize(LARGE)
        await student.press("shift+tab")
        assert student.sees("› 0.940") and not student.sees("✓")
        study.store.clock.advance(minutes=4)

    study = new_study()
    async with sitting_at(study) as student:
        assert student.sees("A mock exam is waiting")
        await student.press("m", "enter")
        assert student.sees("Question 2 of 3") and student.sees("6:00 left") and student.sees("› 0.940")
        await student.press("tab")
        assert student.sees("Trees overfit. Why?")
        await student.press("tab", "enter", "n")
        assert study.unfinished_mock()
        await student.press("ctrl+g", "y")
        assert student.sees("3 of 7 (43%), with 1 to self-mark")
        await student.press("down", "down", "enter", "space", "3", "enter")
        assert student.sees("5 of 7 (71%)")
        assert list(study.progress().past_mocks[0].score.by_question) == [1, 2, 2]


@in_a_loop
async def test_the_paper_is_handed_in_when_time_is_up_even_behind_the_help():
    study = new_study()
    mock = new_mock(study)
    mock.tick()
    for _ in range(2):
        study.store.clock.advance(seconds=299)
        mock.tick()
    async with sitting_at(study, on(mock)) as student:
        await student.press(student.option("Pre-pruning"), "?")
        study.store.clock.advance(seconds=2)
        async with asyncio.timeout(20):
            while student.page != "Results":
                await asyncio.sleep(0.1)
        await student.wait()
        assert student.sees("1 of 7") and student.sees("Time is up")


@in_a_loop
async def test_blank_and_unreadable_answers_are_pointed_out_before_handing_in():
    study = new_study()
    async with sitting_at(study, on(new_mock(study))) as student:
        await student.press("tab")
        await student.type("0.9 +")
        await student.press("ctrl+g")
        assert student.sees("Not answered: 1 and 3.")
        assert student.sees("Question 2 has an answer that cannot be read.")


@in_a_loop
async def test_text_that_cannot_be_saved_is_reported_kept_and_saved_later():
    study = new_study()
    mock = new_mock(study)
    async with sitting_at(study, on(mock)) as student:
        await student.press("tab")
        with refusing_to_save(study):
            await student.type("0.94")
            await student.press("tab")
        assert student.sees("Progress cannot be saved") and student.sees("1 [2 ] 3")
        await student.press("tab")
        assert study.reopen_mock(mock.id).answers(1) == {"entropy": "0.94"}


@in_a_loop
async def test_parts_left_blank_are_pointed_out_before_handing_in():
    study = new_study()
    study.store.record("mock:parts", PaperSet(10, (Question("numerical", 9, code="info-gain"),)))
    async with sitting_at(study, on(study.reopen_mock("mock:parts"))) as student:
        await student.type("0.940\n")
        await student.press("ctrl+g")
        assert student.sees("Answered only in part: 1.")
