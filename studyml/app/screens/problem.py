"""Working one problem, part by part or step by step."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from textual.app import ComposeResult

from studyml.app.keys import arrows, bindings, key, scrolling
from studyml.app.page import Page
from studyml.app.screens.solution import Solution
from studyml.app.transcript import transcript
from studyml.app.widgets.desk import Desk, split_statement
from studyml.app.widgets.paint import line
from studyml.app.widgets.sheet import Passage
from studyml.app.worker import work
from studyml.marking.verdicts import Verdict
from studyml.problems.problem import Preview
from studyml.study.attempt import Attempt
from studyml.study.memory import Rating
from studyml.working.steps import Step

if TYPE_CHECKING:
    from studyml.app.application import StudyApp

_RESULTS = {
    Rating.EASY: Passage("A hard one, right first time. Saved as Easy.", "right", ("✓ ", "right")),
    Rating.GOOD: Passage("Right first time. Saved as Good.", "right", ("✓ ", "right")),
    Rating.HARD: Passage(
        "You got there, with some help or a second try. Saved as Hard.", "near", ("≈ ", "near")
    ),
    Rating.AGAIN: Passage(
        "This kind needs another go, so read the solution. Saved as Again.", "wrong", ("✗ ", "wrong")
    ),
}
_WHILE_OPEN = ("hint", "steps", "move_on", "reveal", "give_up", "skip")


class ProblemScreen(Page):
    """The answer box is a calculator: type 1 - (9/14)^2 or log2(3), and see the value before you commit
    to it. Your last number is called ans, and each earlier one goes by the name that is shown with it.

    ✓ is right, or right given your own earlier values. ✗ is wrong, with the slip named if it is a known one.
    ≈ needs more digits or follows another convention, and ? could not be read; neither counts against you.
    → marks a result that you were shown.
    """

    BINDINGS = bindings(
        key("enter", "go_on", "Next", "Check the answer; when all are done, go on"),
        key("space,s", "solution", "Solution", "When all are done, read the worked solution"),
        key("ctrl+t,f2", "hint", "Hint", "Give the next hint: why, the formula, the numbers, the result"),
        key("ctrl+s,f3", "steps", "Steps", "Break the problem into its steps"),
        key(
            "ctrl+n,f4", "move_on", "Carry on", "Go on from your own wrong value, to have it followed through"
        ),
        key("ctrl+r,f5", "reveal", "Reveal", "Show this step's result, and go on"),
        key("ctrl+g,f6", "give_up", "Give up", "Give up, and read the solution"),
        key("ctrl+b,f7", "example", "Example", "Look back at the worked example"),
        key("ctrl+l,f8", "skip", "Skip", "Leave this problem unrated, and go on"),
        *scrolling("Scroll the data"),
        *arrows("scroll", "Scroll your working"),
    )

    def __init__(self, attempt: Attempt, *, more: bool = False) -> None:
        super().__init__(attempt.problem.title)
        self.attempt = attempt
        self._more = more
        self._desk = Desk(self.reader, self._submit)
        self._asking: Step | None = None
        self._refused: str | None = None

    def body(self) -> ComposeResult:
        yield self._desk

    async def load(self) -> None:
        problem = self.attempt.problem
        self.heading.show(right=line((problem.code or "Your own numbers", "quiet")))
        data, self._rules = await work(split_statement, problem)
        self._desk.panes.show_data(data)
        await self._show()
        if self.attempt.example and self.is_active:
            self.action_example()

    def offers(self, action: str) -> bool:
        attempt, step = self.attempt, self.attempt.current
        return {
            "steps": not attempt.stepwise and len(attempt.problem.walkthrough) > len(attempt.asked),
            "move_on": bool(step and attempt.entry(step).mark),
            "example": bool(attempt.example),
            "skip": self._more,
            "go_on": attempt.finished,
            "solution": attempt.finished,
        }.get(action, True) and not (attempt.finished and action in _WHILE_OPEN)

    async def on_input_changed(self) -> None:
        await self._echo()

    async def action_hint(self) -> None:
        await self._help(self.attempt.hint)

    async def action_steps(self) -> None:
        await self._help(self.attempt.show_steps)

    async def action_move_on(self) -> None:
        await self._help(self.attempt.move_on)

    async def action_reveal(self) -> None:
        await self._help(self.attempt.reveal)

    async def action_give_up(self) -> None:
        await self._help(self.attempt.give_up)
        self.action_solution()

    def action_solution(self) -> None:
        self.app.push_screen(Solution(self.attempt.problem))

    def action_example(self) -> None:
        assert self.attempt.example
        self.app.push_screen(Solution(self.attempt.example, example=True))

    def action_go_on(self) -> None:
        self.dismiss(True)

    action_skip = action_go_on

    def action_scroll(self, lines: int) -> None:
        self._desk.panes.working.scroll_lines(lines)

    async def _submit(self) -> None:
        attempt, box = self.attempt, self._desk.box
        if not (text := box.value.strip()):
            return
        with self.host.reporting():
            step = attempt.current
            mark = await work(lambda: attempt.answer(text) if step and attempt.current is step else None)
            if mark and mark.verdict is Verdict.UNREADABLE:
                self._refused = box.value
                self._desk.refuse(mark.message)
            elif mark:
                await self._show(just_answered=True)
                box.select_all()

    async def _help(self, give: Callable[[], None]) -> None:
        await work(lambda: None if self.attempt.finished else give())
        await self._show()

    async def _show(self, just_answered: bool = False) -> None:
        attempt, desk = self.attempt, self._desk
        passages, latest = await work(transcript, attempt, self._rules, just_answered)
        desk.panes.show_working(passages, latest, keep=len(passages) - 1)
        step, before, self._asking = attempt.current, self._asking, attempt.current
        if step:
            asked, noun = attempt.asked, "Step" if attempt.stepwise else "Part"
            place = f"{noun} {asked.index(step) + 1} of {len(asked)}"
            desk.ask(attempt.problem, step, place, desk.box.value if step is before else "")
            await self._echo()
        elif attempt.rating:
            desk.close("Finished", _RESULTS[attempt.rating])
            self.set_focus(None)
        self.refresh_bindings()

    async def _echo(self) -> None:
        text = self._desk.box.value
        if (step := self.attempt.current) and text != self._refused:
            self._refused = None
            preview = await work(self.attempt.preview, text) if text else Preview("")
            self._desk.echo(preview, self.attempt.problem.expects(step))


async def work_through(app: StudyApp, attempts: Iterator[Attempt], then: Page | None = None) -> None:
    """Set one problem after another for as long as the student goes on, and `then` when none is left."""

    async def go_on(wanted: bool | None = True) -> None:
        with app.reporting():
            if wanted and (attempt := await work(lambda: next(attempts, None))):
                app.push_screen(ProblemScreen(attempt, more=True), go_on)
            elif wanted and then:
                app.push_screen(then)

    await go_on()
