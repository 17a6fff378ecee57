"""Every screen, reached as a student would. A tour yields a name whenever there is a view to keep."""

from studyml.app.screens.exam import Exam
from studyml.app.screens.review import Review
from studyml.app.screens.solution import Solution
from studyml.study.memory import Rating
from tests.app.student import new_mock, on_problem, problem


async def cards(student, study):
    yield "home"
    await student.press("?")
    yield "help"
    await student.press("escape")
    await student.app.push_screen(Review(only="cards"))
    await student.wait()
    for _ in range(4):
        type = student.app.screen._card.type
        yield f"{type}-front"
        await student.press("1" if type == "choice" else "space")
        yield f"{type}-back"
        await student.press("space")
    while student.app.screen._card:
        await student.press("space", "3")
    yield "review-done"


async def problems(student, study):
    await on_problem(study)(student.app)
    await student.wait()
    yield "problem"
    await student.press("ctrl+s")
    await student.type("0.94\n")
    await student.press("ctrl+t", "ctrl+t")
    await student.type("-(2/5 log2(2/5) + 3/5 log2(3/5))")
    yield "problem-steps"
    await student.type("\n(0.971 + 0 + 0.971)/3\n")
    yield "problem-slip"
    await student.press("ctrl+g")
    yield "solution"
    await student.press("escape")
    yield "problem-finished"
    await student.app.push_screen(Solution(problem("bayes"), example=True))
    await student.wait()
    yield "worked-example"


async def lists(student, study):
    for key, name in [
        ("p", "practice"),
        ("c", "cram"),
        ("b", "browse"),
        ("ctrl+p", "palette"),
        ("e", "plan"),
    ]:
        await student.press(key)
        yield name
        await student.press("escape")
    await student.press("s")
    yield "solve"
    await student.type("info\n")
    await student.press("ctrl+l")
    yield "solve-form"


async def exam(student, study):
    await student.press("m")
    yield "new-exam"
    await student.app.switch_screen(Exam(new_mock(study)))
    await student.wait()
    await student.press("2")
    yield "exam-choice"
    await student.press("tab")
    await student.type("0.94")
    yield "exam-numerical"
    await student.press("tab")
    await student.type("Trees overfit.")
    yield "exam-essay"
    await student.press("ctrl+g")
    yield "hand-in"
    await student.press("y", "down")
    yield "results"
    await student.press("down", "enter", "space")
    yield "self-mark"


async def progress(student, study):
    for _ in range(3):
        sitting = study.sitting(only="cards", cram=True)
        while sitting.next():
            study.store.clock.advance(seconds=20)
            sitting.rate(Rating.GOOD)
        study.store.clock.next_morning()
    study.attempt(problem("entropy")).answer("-0.94")
    study.set_plan("2027-02-10", 30)
    await student.press("g")
    for view in ("topics", "activity", "slips", "history"):
        yield f"progress-{view}"
        await student.press("tab")
    await student.press("escape")
    yield "home-planned"


TOURS = [cards, problems, lists, exam, progress]
