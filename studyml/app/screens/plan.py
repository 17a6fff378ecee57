"""Setting the exam plan."""

from textual.app import ComposeResult
from textual.containers import Vertical

from studyml.app.keys import bindings, key
from studyml.app.screens.form import Form, minutes_in
from studyml.app.widgets.box import Box
from studyml.app.widgets.form import Labelled, Topics
from studyml.app.widgets.sheet import Passage, Sheet
from studyml.app.worker import work
from studyml.study.items import by_topic
from studyml.study.session import USUAL_MINUTES


class Plan(Form):
    """Each day is planned afresh, so a missed day is absorbed. The home screen says plainly if the time
    cannot cover the topics.

    In the list of topics, Space ticks one, and a ticks all or none.
    """

    BINDINGS = bindings(
        key("enter", "save", "Save", "Save the plan"),
        key(
            "ctrl+r", "remove", "Remove the plan", "Drop the plan, and go back to ordinary spaced repetition"
        ),
    )

    def __init__(self) -> None:
        super().__init__("Exam plan")
        self._intro, self._topics = Sheet(id="intro"), Topics()
        self._date = Box(
            placeholder="Such as 10 February, 2027-02-10 or in 3 weeks", question_marks="nowhere"
        )
        self._minutes = Box(str(USUAL_MINUTES), question_marks="nowhere")
        self._planned = False

    def body(self) -> ComposeResult:
        fields = Labelled("Day of the exam", self._date), Labelled("Minutes a day", self._minutes)
        yield Vertical(self._intro, *fields, self._topics, classes="column")

    async def load(self) -> None:
        topics, outlook = await work(lambda: (by_topic(self.study.catalogue.items()), self.study.outlook()))
        self._topics.offer(topics, outlook.plan.topics if outlook else ())
        self._planned = bool(outlook)
        if outlook:
            self._date.fill(f"{outlook.plan.exam.day} {outlook.plan.exam:%B %Y}")
            self._minutes.fill(str(outlook.plan.minutes))
        invitation = "Say when the exam is and what it covers. From then on, just press Enter each day."
        self._intro.show([Passage(f"{outlook.headline} {outlook.sentence}" if outlook else invitation)])

    def offers(self, action: str) -> bool:
        return action != "remove" or self._planned

    async def action_save(self) -> None:
        minutes = minutes_in(self._minutes.value)
        await work(self.study.set_plan, self._date.value, minutes, self._topics.ticked)
        self.dismiss(True)

    async def action_remove(self) -> None:
        await work(self.study.clear_plan)
        self.dismiss(True)
