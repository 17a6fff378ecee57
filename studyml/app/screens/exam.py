"""Sitting a mock exam."""

from math import ceil
from typing import TYPE_CHECKING

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Vertical

from studyml.app import card_text
from studyml.app.keys import arrows, bindings, digits, key, scrolling
from studyml.app.page import Page
from studyml.app.screens.confirm import Confirm
from studyml.app.screens.results import Results
from studyml.app.widgets.bars import Bar
from studyml.app.widgets.long_box import LongBox
from studyml.app.widgets.paint import line
from studyml.app.widgets.script import Script
from studyml.app.widgets.sheet import Passage, Sheet
from studyml.app.worker import work
from studyml.cards import faces
from studyml.labels import listing
from studyml.study.mock import Mock
from studyml.tables.numerals import counted

if TYPE_CHECKING:
    from studyml.app.application import StudyApp

_HURRY_SECONDS = 300


class Exam(Page):
    """Move between the questions freely; a dot marks those that you have answered. Every key is saved. If you
    go back or close the terminal, the timer stops until you return.

    In a numerical question the answer box is a calculator, and the steps are optional: they earn method
    marks if a final answer is wrong. You mark long answers yourself, after handing in.
    """

    AUTO_FOCUS = ""
    BINDINGS = bindings(
        key("tab", "turn_to(1)", "Next", "Turn to the next question"),
        key("shift+tab", "turn_to(-1)", "Previous", "Turn to the question before", "⇧Tab"),
        key("enter,right", "turn_to(1)", "", ""),
        key("left", "turn_to(-1)", "", ""),
        key("ctrl+g,f6", "hand_in", "Hand in", "Hand the paper in, and have it marked"),
        *digits("choose", "Choose", "Pick an option. The same key again takes it back"),
        key("ctrl+s,f3", "steps", "Steps", "Show or hide the steps that earn method marks"),
        *arrows("move", "Move between a question's parts, or its options", "Move"),
        *scrolling("Scroll the question"),
    )

    def __init__(self, mock: Mock, *, resumed: bool = False) -> None:
        super().__init__("Mock exam")
        self.mock, self._resumed = mock, resumed
        self._number = mock.position
        self._strip, self._question = Bar(id="strip"), Sheet(id="question")
        self._essay = LongBox("Write your answer here.")
        self._script = Script(mock, self.reader, self._show_strip, lambda: self.action_turn_to(1))
        self._card = Vertical(self._question, self._essay, classes="column")
        self._over = False

    def body(self) -> ComposeResult:
        yield from (self._strip, self._card, self._script)

    async def load(self) -> None:
        await self._show()
        await self._tick()
        self.set_interval(1, self._tick)
        if self._resumed:
            self.host.say("This is the paper that you left unfinished. `studyml exam --new` sets another.")

    async def on_unmount(self) -> None:
        with self.host.reporting():
            await work(self.mock.pause)

    @property
    def _type(self) -> str:
        return self.mock.questions[self._number].type

    def offers(self, action: str) -> bool:
        return {"choose": self._type == "choice", "steps": self._type == "numerical"}.get(action, True)

    async def on_text_area_changed(self) -> None:
        with self.host.reporting():
            await self._save()

    async def action_turn_to(self, by: int) -> None:
        await self._save()
        await work(self.mock.go, self._number + by)
        if self.mock.position != self._number:
            await self._show()
        elif by > 0:
            await self.action_hand_in()

    async def action_choose(self, number: int) -> None:
        if number <= len(self.mock.options(self._number)):
            again = self.mock.chosen(self._number) == number - 1
            await work(self.mock.choose, self._number, None if again else number - 1)
            await self._show()

    async def action_move(self, by: int) -> None:
        if self._type == "numerical":
            await self._script.move(by)
        elif self._type == "choice":
            chosen = self.mock.chosen(self._number)
            await self.action_choose(
                1 if chosen is None else (chosen + by) % len(self.mock.options(self._number)) + 1
            )

    async def action_steps(self) -> None:
        await self._script.toggle_steps()

    async def action_hand_in(self) -> None:
        await self._save()
        self.app.push_screen(Confirm("Hand in", await work(_last_look, self.mock)), self._hand_in)

    async def _hand_in(self, sure: bool | None) -> None:
        with self.host.reporting():
            if sure:
                await work(self.mock.hand_in)
                await self._tick()

    async def _save(self) -> None:
        if self._type == "essay":
            await work(self.mock.write, self._number, self._essay.text)
            self._show_strip()
        elif self._type == "numerical":
            await self._script.save()

    async def _tick(self) -> None:
        with self.host.reporting():
            await work(self.mock.tick)
        minutes, seconds = divmod(ceil(self.mock.seconds_left), 60)
        hurry = self.mock.seconds_left <= _HURRY_SECONDS
        self.heading.show(right=line((f"{minutes}:{seconds:02} left", "wrong" if hurry else "strong")))
        if self.mock.handed_in and not self._over:
            self._over = True
            self.app.call_later(_show_results, self.host, self.mock)

    async def _show(self) -> None:
        mock, number = self.mock, self.mock.position
        question = mock.questions[number]
        if question.type == "numerical":
            await self._script.open(number)
        else:
            self._show_card(number)
        self._number = number
        self._card.display, self._script.display = question.type != "numerical", question.type == "numerical"
        self._essay.display = question.type == "essay"
        self.set_class(question.type == "essay", "essay")
        self.reader = self._script.panes.data if question.type == "numerical" else self._question
        self.set_focus({"essay": self._essay, "numerical": self._script.box}.get(question.type))
        place = f" · Question {number + 1} of {len(mock.questions)} · {counted(question.marks, 'mark')}"
        self.heading.show(line(("Mock exam", "strong"), place))
        self._show_strip()
        self.refresh_bindings()

    def _show_card(self, number: int) -> None:
        mock = self.mock
        passages = [Passage(faces.front(mock.card(number)))]
        if mock.questions[number].type == "essay":
            self._essay.fill(mock.written(number))
            self._question.show(passages)
        else:
            chosen = mock.chosen(number)
            options = card_text.unmarked(mock.options(number), chosen)
            self._question.show(passages + options, None if chosen is None else chosen + 1)

    def on_resize(self) -> None:
        self._show_strip()

    def _show_strip(self) -> None:
        """The numbers of the questions, or of as many as fit round the present one."""
        count, room = len(self.mock.questions), max((self.app.size.width - 4) // 5, 1)
        first = max(min(self._number - room // 2, count - room), 0)
        cells = []
        for number in range(first, min(first + room, count)):
            text = f"{number + 1}{'•' if self.mock.answers(number) else ' '}"
            cells.append(line((f"[{text}]", "accent") if number == self._number else (f" {text} ", "quiet")))
        self._strip.show(Text().join(cells))


def _last_look(mock: Mock) -> list[Passage]:
    numbers = range(len(mock.questions))
    passages = [Passage("Hand the paper in? Its answers cannot be changed afterwards.", "strong")]
    if blank := [number + 1 for number in numbers if not mock.answers(number)]:
        passages.append(Passage(f"Not answered: {listing(blank)}.", "near", ("! ", "near")))
    if partial := [number + 1 for number in numbers if mock.is_partly_answered(number)]:
        passages.append(Passage(f"Answered only in part: {listing(partial)}.", "near", ("! ", "near")))
    for number in numbers:
        for message in mock.unreadable(number).values():
            passages.append(
                Passage(
                    f"Question {number + 1} has an answer that cannot be read. {message}",
                    "near",
                    ("? ", "near"),
                )
            )
    return [*passages, Passage("Press y to hand it in, or n to go back to it.")]


async def _show_results(app: "StudyApp", mock: Mock) -> None:
    await app.go_home()
    await app.push_screen(Results(mock))
    if not mock.seconds_left:
        app.say("Time is up, and the paper is handed in.")
