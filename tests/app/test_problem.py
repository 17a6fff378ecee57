"""The figures are those of Mitchell's PlayTennis table."""

import pytest
from textual.events import Paste

from studyml.app.screens.problem import ProblemScreen
from studyml.problems.generate import solve
from studyml.study.attempt import Attempt
from studyml.study.events import Answered
from studyml.study.memory import Rating
from tests.app.student import (
    LARGE,
    SMALL,
    in_a_loop,
    new_study,
    on_problem,
    problem,
    refusing_to_save,
    sitting_at,
)

pytestmark = pytest.mark.usefixtures("small_course")


def verdicts(study):
    (attempt,) = study.progress().past_attempts
    return [event.verdict for event in study.store.events(attempt.id) if isinstance(event, Answered)]


@in_a_loop
async def test_answers_typed_in_one_burst_each_reach_their_own_part():
    study = new_study()
    async with sitting_at(study, on_problem(study)) as student:
        await student.type("0.940\n0.247\n0.0292\n0.152\n0.0481\noutlook\ngain_Outlook\n")
        assert verdicts(study) == ["correct"] * 7
        assert study.progress().past_attempts[0].rating is Rating.GOOD
        await student.press("space")
        assert student.sees("Step 1 of")


@in_a_loop
async def test_a_wrong_part_drops_into_steps_and_the_students_own_value_is_followed_through():
    study = new_study()
    async with sitting_at(study, on_problem(study), LARGE) as student:
        await student.type("0.940\n0.5\n")
        await student.press("ctrl+s")
        await student.type("0.971\n(0.971 + 0 + 0.971)/3\n")
        assert student.sees("This matches the plain average")
        await student.press("ctrl+n")
        await student.type("entropy - ans")
        assert student.sees("↳ 0.29267")
        await student.press("enter")
        assert verdicts(study) == ["correct", "wrong", "correct", "slip", "carried"]
        assert student.sees("Overcast Hot Normal Weak Yes")


@in_a_loop
async def test_the_hint_ladder_gives_the_result_last():
    study = new_study()
    async with sitting_at(study, on_problem(study, "entropy")) as student:
        await student.press("ctrl+t", "f2", "ctrl+t")
        assert student.sees("Hint 3") and student.sees("9/14") and not student.sees("0.940")
        await student.press("ctrl+t")
        assert student.sees("0.940") and student.sees("Saved as Again")


@in_a_loop
async def test_the_verdict_is_in_view_in_a_small_pane_full_of_hints():
    study = new_study()
    async with sitting_at(study, on_problem(study)) as student:
        await student.press("ctrl+t", "ctrl+t", "ctrl+t")
        await student.type("-0.940\n")
        assert student.sees("✗ Entropy of the whole set") and student.sees("This matches")


@in_a_loop
async def test_an_unreadable_answer_costs_nothing_and_stays_to_be_mended():
    study = new_study()
    async with sitting_at(study, on_problem(study, "entropy")) as student:
        await student.type("0.9 +\n")
        assert student.sees("? The expression is unfinished.")
        await student.type(" 0.04029\n")
        assert student.sees("Saved as Good")


@in_a_loop
async def test_typed_text_survives_help_and_resizing():
    study = new_study()
    async with sitting_at(study, on_problem(study)) as student:
        await student.press("?")
        assert student.sees("Give the next hint")
        await student.press("?")
        await student.type("1/")
        await student.press("?", "escape", "f1", "escape")
        for size in (LARGE, (30, 10), SMALL):
            await student.resize(size)
        await student.type("8")
        assert student.sees("› 1/8 ↳ 0.125")


@in_a_loop
async def test_a_question_mark_is_typed_where_it_can_start_an_answer():
    study = new_study()
    table = {"columns": ["?", "[b]", "Class"], "rows": [["x", "p", "A"], ["y", "p", "B"], ["y", "q", "B"]]}
    attempt = study.attempt(solve("info-gain", data=table))
    while attempt.current.id != "root":
        attempt.reveal()
    async with sitting_at(study, lambda app: app.push_screen(ProblemScreen(attempt))) as student:
        assert student.sees("Type one of ?, [b].")
        await student.type("?\n")
        assert verdicts(study) == ["correct"]


@in_a_loop
async def test_a_worked_example_comes_first_and_can_be_seen_again():
    study = new_study()
    attempt = Attempt(study.store, problem("entropy"), example=solve("entropy", counts="1,3"))
    async with sitting_at(study, lambda app: app.push_screen(ProblemScreen(attempt)), LARGE) as student:
        assert student.sees("Worked example") and student.sees("0.811")
        await student.press("enter")
        await student.type("0.5")
        assert student.sees("› 0.5") and not student.sees("0.811")
        await student.press("ctrl+b")
        assert student.sees("0.811")


@in_a_loop
async def test_an_answer_that_cannot_be_saved_is_not_shown_as_marked():
    study = new_study()
    async with sitting_at(study, on_problem(study, "entropy"), LARGE) as student:
        with refusing_to_save(study):
            await student.type("0.940\n")
        assert student.sees("Progress cannot be saved") and not student.sees("✓")
        await student.press("enter")
        assert verdicts(study) == ["correct"]


@in_a_loop
async def test_practice_keeps_coming_and_the_palette_runs_the_screens_own_commands():
    study = new_study()
    async with sitting_at(study) as student:
        await student.press("p")
        await student.type("entropy\n")
        await student.press("ctrl+p")
        await student.type("reveal\n")
        assert student.sees("Saved as Again")
        await student.press("enter")
        await student.type("0.940\n")
        assert [past.rating for past in study.progress().past_attempts] == [Rating.GOOD, Rating.AGAIN]
        await student.press("escape")
        assert student.page == "Practice"


@in_a_loop
async def test_no_line_of_a_pasted_answer_is_dropped():
    study = new_study()
    async with sitting_at(study, on_problem(study)) as student:
        student.app.post_message(Paste("1\t2\r\n3\t4\r\n"))
        await student.wait()
        assert student.sees("› 1 2; 3 4")


@in_a_loop
async def test_a_correction_typed_in_a_burst_is_made_in_its_turn():
    study = new_study()
    async with sitting_at(study, on_problem(study)) as student:
        await student.type("0.940\n0.3\b247\n")
        assert verdicts(study) == ["correct"] * 2
