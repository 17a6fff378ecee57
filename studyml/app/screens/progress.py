"""How study is going."""

from itertools import count
from typing import TypeAlias

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal

from studyml.app.keys import arrows, bindings, digits, key
from studyml.app.page import Page
from studyml.app.screens.exam import Exam
from studyml.app.screens.problem import ProblemScreen, work_through
from studyml.app.screens.results import Results
from studyml.app.screens.review import Review
from studyml.app.widgets.bars import Bar
from studyml.app.widgets.menu import Menu, Row
from studyml.app.widgets.paint import line
from studyml.app.widgets.readiness import topic_row
from studyml.app.widgets.sheet import Passage, Sheet
from studyml.app.worker import work
from studyml.study import progress, report
from studyml.study.progress import PastAttempt, PastMock, RecurringSlip
from studyml.working.document import Document
from studyml.working.prose import plain, prose

_Listed: TypeAlias = str | RecurringSlip | PastAttempt | PastMock

_TABS = ("Topics", "Activity", "Slips", "History")
_WHEN_EMPTY = {
    "Topics": "Every card is suspended. Browse lets them back in.",
    "Slips": "No slips yet. When a wrong answer matches a known mistake, it is listed here to drill.",
    "History": "Problems and mock exams are listed here once you have tried one.",
}


class Progress(Page):
    """Ready is the share of a topic that you would be expected to recall tomorrow; what you have not met
    counts as none. A slip leaves the list once you have finished five problems of its kind without it.
    """

    BINDINGS = bindings(
        key("tab,right", "tab(1)", "Next view", "Show the next view", "Tab"),
        key("shift+tab,left", "tab(-1)", "", "Show the view before"),
        key("enter", "open", "Open", "Cram the topic, drill the slip or reopen the attempt"),
        *digits("drill", "Drill a slip", "Drill the slip with that number, from any view"),
        *arrows("move", "Move the cursor"),
        key("pagedown", "move(15)", "", "Move it by a page", "PgDn, PgUp"),
        key("pageup", "move(-15)", "", ""),
    )

    def __init__(self) -> None:
        super().__init__("Progress")
        self._intro, self._strip, self._due = Sheet(id="intro"), Bar(id="strip"), Sheet()
        self._menu = Menu[_Listed]()
        self._tab = 0
        self._stale = False
        self._slips: list[RecurringSlip] = []

    def body(self) -> ComposeResult:
        yield from (self._strip, self._intro, Horizontal(self._menu, self.reader, self._due, id="view"))

    async def load(self) -> None:
        self._progress = await work(self.study.progress)
        self._slips = list(self._progress.slips)
        self.heading.show(right=line((f"{self._progress.ready:.0%} ready", "accent")))
        self._intro.show([Passage([block], tight=True) for block in report.summary(self._progress)[1:]])
        self._show(self._menu.cursor)

    def offers(self, action: str) -> bool:
        return {"open": bool(self._menu.rows), "drill": bool(self._slips)}.get(action, True)

    def action_tab(self, by: int) -> None:
        self._tab = (self._tab + by) % len(_TABS)
        self._show(0)

    def action_move(self, rows: int) -> None:
        self._menu.move(rows)
        for sheet in (self.reader, self._due):
            sheet.scroll_lines(rows)

    async def action_drill(self, number: int) -> None:
        for slip in self._slips[number - 1 : number]:
            await work_through(self.host, (self.study.drill(slip) for _ in count()))

    async def action_open(self) -> None:
        match self._menu.value:
            case RecurringSlip():
                await self.action_drill(self._menu.cursor + 1)
            case PastAttempt(id=id):
                await self.app.push_screen(ProblemScreen(await work(self.study.reopen_attempt, id)))
            case PastMock(id=id):
                mock = await work(self.study.reopen_mock, id)
                await self.app.push_screen(Results(mock) if mock.handed_in else Exam(mock))
            case str(topic):
                await self.app.push_screen(Review([topic], cram=True))

    def on_screen_suspend(self) -> None:
        self._stale = True

    async def on_screen_resume(self) -> None:
        if self._stale and self.is_active:
            with self.host.reporting():
                await self.load()

    def _show(self, cursor: int) -> None:
        tab, figures = _TABS[self._tab], self._progress
        names = (line((f"[{name}]", "accent") if name == tab else (f" {name} ", "quiet")) for name in _TABS)
        self._strip.show(Text(" ").join(names))
        rows = _rows(tab, figures)
        self._menu.show(rows, cursor)
        self._menu.display, self.reader.display, self._due.display = bool(rows), not rows, tab == "Activity"
        self.set_class(tab == "Topics", "topics")
        if tab == "Activity":
            self.reader.show([_chart(report.recent_work(figures), "No work in the last two weeks.")])
            self._due.show([_chart(report.forecast(figures), "Nothing falls due in the next two.")])
        else:
            self.reader.show([Passage(_WHEN_EMPTY[tab], "quiet")])
        self.refresh_bindings()


def _chart(section: Document, when_empty: str) -> Passage:
    return Passage(section[1:], "chart") if section else Passage(when_empty, "quiet")


def _rows(tab: str, figures: progress.Progress) -> list[Row[_Listed]]:
    if tab == "Topics":
        return [Row(*topic_row(topic)) for topic in figures.topics]
    if tab == "Slips":
        return [_slip_row(number, slip) for number, slip in enumerate(figures.slips, 1)]
    past: list[PastMock | PastAttempt] = (
        [*figures.past_mocks, *figures.past_attempts] if tab == "History" else []
    )
    return [_past_row(each) for each in sorted(past, key=lambda each: each.day, reverse=True)]


def _slip_row(number: int, slip: RecurringSlip) -> Row[_Listed]:
    name = plain(prose(slip.name))
    return Row(slip, [(f"{number}  ", "accent"), name], [(f"{slip.kind}  ", "quiet"), f"×{slip.times}"])


def _past_row(past: PastMock | PastAttempt) -> Row[_Listed]:
    if isinstance(past, PastMock):
        what, result = f"Mock exam, {past.minutes} minutes", str(past.score or "Not handed in")
    else:
        what = past.code or f"{past.kind}, on your own numbers"
        result = past.rating.name.title() if past.rating else "Unfinished"
    return Row(past, [(f"{past.day.day:2} {past.day:%b %Y}  ", "quiet"), what], [result])
