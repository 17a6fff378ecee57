from datetime import date

import pytest

from studyml.app.application import StudyApp
from studyml.app.places import PLACES
from studyml.errors import InputError
from studyml.study.plan import Plan
from studyml.study.session import Study
from tests.app.student import in_a_loop, new_study, problem, sitting_at

pytestmark = pytest.mark.usefixtures("small_course")


@in_a_loop
async def test_a_plan_is_set_and_removed():
    study = new_study()
    async with sitting_at(study) as student:
        await student.press("e")
        await student.type("soon\n")
        assert student.sees("'soon' is not a date.")
        await student.press("ctrl+u")
        await student.type("10 Feb")
        await student.press("tab", "1", "tab", "space", "enter")
        assert study.plan() == Plan(date(2027, 2, 10), 1, ("decision-trees",))
        assert student.sees("Exam in 37 days")
        await student.press("e", "ctrl+r")
        assert study.plan() is None


@in_a_loop
async def test_a_topic_is_crammed_and_a_paper_is_set():
    study = new_study()
    async with sitting_at(study) as student:
        await student.press("c")
        await student.type("trees\n")
        assert student.sees("Cram · Building decision trees")
        await student.press("ctrl+p")
        await student.type("mock\n")
        await student.type("1\n")
        assert student.sees("1:00 left") and study.unfinished_mock().minutes == 1


@in_a_loop
async def test_browse_searches_answers_too_and_suspends():
    study = new_study()
    async with sitting_at(study) as student:
        await student.press("b")
        await student.type("THRESHOLDS missing")
        assert student.sees("1 of 7") and student.sees("Discuss the practical issues")
        await student.press("ctrl+s", "ctrl+u")
        assert study.store.suspended() == {"card:own/issues"}
        await student.type("suspended")
        await student.press("ctrl+s", "enter")
        assert student.sees("Nothing matches") and not study.store.suspended()


@in_a_loop
async def test_one_key_drills_a_slip_and_an_attempt_reopens_as_it_was_left():
    study = new_study()
    study.attempt(problem("entropy")).answer("-0.940")
    async with sitting_at(study) as student:
        await student.press("g", "1")
        assert student.sees("Step 1 of")
        await student.press("escape", "shift+tab", "enter")
        assert student.sees("entropy = -0.940") and student.sees("without its minus sign")


@in_a_loop
async def test_every_place_has_help():
    async with sitting_at(new_study(kinds=False)) as student:
        for place in PLACES.values():
            await student.press(place.key, "?")
            assert student.page == "Help", place.title
            await student.press("escape", "escape")


@in_a_loop
async def test_the_theme_is_remembered():
    async with sitting_at(new_study()) as student:
        assert student.app.current_theme.dark
        await student.press("t")
    assert not StudyApp(new_study).current_theme.dark


@in_a_loop
async def test_a_damaged_progress_file_ends_the_app_with_its_message(home):
    home.mkdir()
    (home / "progress.sqlite").write_bytes(b"not a database")
    app = StudyApp(Study.open)
    await app.run_async(headless=True)
    assert isinstance(app.return_value, InputError) and "damaged" in str(app.return_value)
