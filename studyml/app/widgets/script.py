"""A mock exam's numerical question: any of its fields can be filled in, and none is marked."""

from collections.abc import Awaitable, Callable
from typing import cast

from studyml.app.page import Page
from studyml.app.transcript import answered, marks_for
from studyml.app.widgets.desk import Desk, split_statement
from studyml.app.widgets.sheet import Passage, Sheet
from studyml.app.worker import work
from studyml.study.mock import Mock
from studyml.working.document import Document
from studyml.working.steps import Step


class Script(Desk):
    def __init__(
        self, mock: Mock, data: Sheet, saved: Callable[[], None], turn_over: Callable[[], Awaitable[None]]
    ) -> None:
        super().__init__(data, self._submit)
        self._mock, self._saved, self._turn_over = mock, saved, turn_over
        self._number = 0
        self._rules: Document = []
        self._fields: list[Step] = []
        self._step: Step | None = None

    async def open(self, number: int) -> None:
        """Show a question at its first blank field, with its steps if any has been filled in."""
        problem = await work(self._mock.problem, number)
        data, self._rules = await work(split_statement, problem)
        self.panes.show_data(data)
        answers = self._mock.answers(number)
        with_steps = answers.keys() - {part.id for part in problem.parts}
        self._number, self._fields = number, problem.walkthrough if with_steps else problem.parts
        self._go(next((step for step in self._fields if step.id not in answers), self._fields[0]))

    async def save(self) -> None:
        if step := self._step:
            await work(self._mock.write, self._number, self.box.value, step.id)
            self._saved()

    async def move(self, by: int) -> bool:
        """Go to another field, and say whether there was one."""
        await self.save()
        place = self._fields.index(self._step) + by if self._step else -1
        if moved := 0 <= place < len(self._fields):
            self._go(self._fields[place])
        return moved

    async def toggle_steps(self) -> None:
        await self.save()
        problem = self._mock.problem(self._number)
        self._fields = problem.walkthrough if self._fields == problem.parts else problem.parts
        self._go(self._fields[0])

    async def on_input_changed(self) -> None:
        with cast(Page, self.screen).host.reporting():
            await self.save()
        await self._show_reading()
        self._show_fields()

    async def _submit(self) -> None:
        with cast(Page, self.screen).host.reporting():
            if not await self.move(1):
                await self._turn_over()

    def _go(self, step: Step) -> None:
        problem, self._step = self._mock.problem(self._number), step
        place = f"{self._fields.index(step) + 1} of {len(self._fields)} · {marks_for(problem, step)}"
        self.ask(problem, step, place, self._mock.written(self._number, step.id))
        self._show_fields()
        self.call_later(self._show_reading)

    def _show_fields(self) -> None:
        answers = self._mock.answers(self._number)
        passages = [Passage(self._rules, "quiet")] if self._rules else []
        for place, step in enumerate(self._fields):
            marker = "▸ " if step is self._step else "  "
            passages.append(
                answered(step, answers.get(step.id, "…"), (marker, "accent"))._replace(tight=place > 0)
            )
        here = self._fields.index(self._step) + bool(self._rules) if self._step else 0
        self.panes.show_working(passages, latest=0 if self._step is self._fields[0] else here, keep=here)

    async def _show_reading(self) -> None:
        if step := self._step:
            problem, answers = self._mock.problem(self._number), self._mock.answers(self._number)
            preview = await work(problem.preview, step.id, {**answers, step.id: self.box.value})
            self.echo(preview, problem.expects(step))
