"""Setting a mock exam."""

from math import ceil

from textual.app import ComposeResult
from textual.containers import Vertical

from studyml.app.keys import bindings, key
from studyml.app.screens.exam import Exam
from studyml.app.screens.form import Form, minutes_in
from studyml.app.widgets.box import Box
from studyml.app.widgets.form import Labelled, Topics
from studyml.app.widgets.paint import line
from studyml.app.widgets.sheet import Passage, Sheet
from studyml.app.worker import work
from studyml.study.items import by_topic
from studyml.study.mock import Mock
from studyml.tables.numerals import counted

_ABOUT = (
    "A timed paper of choice, numerical and long-answer questions. Nothing is marked until you hand it in."
)


class NewExam(Form):
    """The paper has about two marks for every three minutes, spread over the topics that are ticked.

    In the list of topics, Space ticks one, and a ticks all or none.
    """

    BINDINGS = bindings(
        key("enter", "resume", "Resume", ""),
        key("enter", "start", "Start", "Start the paper, or go on with an unfinished one"),
        key("ctrl+n", "new", "New paper", "Start a new paper, though one is unfinished"),
    )

    def __init__(self) -> None:
        super().__init__("Mock exam")
        self._intro, self._topics = Sheet(id="intro"), Topics()
        self._minutes = Box("60", question_marks="nowhere")
        self._unfinished: Mock | None = None

    def body(self) -> ComposeResult:
        yield Vertical(self._intro, Labelled("Minutes", self._minutes), self._topics, classes="column")

    async def load(self) -> None:
        topics, outlook = await work(lambda: (by_topic(self.study.catalogue.items()), self.study.outlook()))
        self._topics.offer(topics, outlook.plan.topics if outlook and outlook.verdict != "over" else ())
        self._unfinished = await work(self.study.unfinished_mock)
        intro = [Passage(_ABOUT)]
        if self._unfinished:
            left = counted(ceil(self._unfinished.seconds_left / 60), "minute")
            intro.append(
                Passage(
                    f"You have an unfinished paper with {left} left. Enter goes on with it.",
                    "near",
                    ("! ", "near"),
                )
            )
        self._intro.show(intro)
        self.refresh_bindings()

    def offers(self, action: str) -> bool:
        return action not in ("resume", "new") or bool(self._unfinished)

    async def action_resume(self) -> None:
        assert self._unfinished
        await self.app.switch_screen(Exam(self._unfinished))

    async def action_start(self) -> None:
        minutes, topics = minutes_in(self._minutes.value), self._topics.ticked or self._topics.offered
        self.heading.show(right=line(("Setting the paper…", "near")))
        try:
            mock = await work(self.study.new_mock, minutes, topics)
        finally:
            self.heading.show(right=line())
        await self.app.switch_screen(Exam(mock))

    action_new = action_start
