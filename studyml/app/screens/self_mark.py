"""Marking one's own long answer."""

from textual.app import ComposeResult
from textual.containers import Vertical

from studyml.app.keys import arrows, bindings, digits, key, scrolling
from studyml.app.page import Page
from studyml.app.widgets.paint import line
from studyml.app.widgets.sheet import Passage, Sheet
from studyml.app.worker import work
from studyml.cards import faces
from studyml.study.mock import Mock


class SelfMark(Page):
    """Tick each point that your answer makes, in any words. The points share the marks equally."""

    BINDINGS = bindings(
        key("space", "tick", "Tick", "Tick or untick the point under the cursor"),
        key("enter", "save", "Save the marks", "Save the marks, and go back to the results"),
        *arrows("move", "Move between the points", "Point"),
        *digits("tick", "", "Tick or untick the point with that number"),
        *scrolling("Scroll your answer"),
    )

    def __init__(self, mock: Mock, number: int) -> None:
        super().__init__(f"Mark question {number + 1}")
        self._mock, self._number, self._card = mock, number, mock.card(number)
        self._points = faces.points(self._card) or [faces.back(self._card)]
        self._made, self._cursor = set(mock.points_made(number)), 0
        self._list = Sheet(id="points")

    def body(self) -> ComposeResult:
        yield Vertical(self.reader, self._list, classes="column")

    async def load(self) -> None:
        self.reader.show(
            [Passage(faces.front(self._card), "strong"), Passage(self._mock.written(self._number))]
        )
        self._list.border_title = " Tick the points that you made "
        self.action_move(0)

    def action_move(self, by: int) -> None:
        self._cursor = max(min(self._cursor + by, len(self._points) - 1), 0)
        passages = []
        for place, point in enumerate(self._points):
            cursor, tick = "▸" if place == self._cursor else " ", "x" if place in self._made else " "
            marker = f"{cursor} [{tick}] {place + 1:2} "
            click = str(place + 1) if place < 9 else ""
            passages.append(
                Passage(point, "right" if place in self._made else "", (marker, "accent"), True, click)
            )
        self._list.show(passages, keep=self._cursor)
        self.heading.show(right=line(f"{len(self._made)} of {len(self._points)} points"))

    def action_tick(self, number: int | None = None) -> None:
        place = self._cursor if number is None else number - 1
        if place < len(self._points):
            self._made ^= {place}
            self.action_move(place - self._cursor)

    async def action_save(self) -> None:
        await work(self._mock.self_mark, self._number, self._made)
        self.dismiss(True)
