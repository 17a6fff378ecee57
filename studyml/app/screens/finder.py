"""A list that narrows as the student types, with a preview of the row under the cursor."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from textual.app import ComposeResult
from textual.containers import Container

from studyml.app.keys import arrows, bindings, scrolling
from studyml.app.page import Page
from studyml.app.widgets.box import Box
from studyml.app.widgets.menu import Menu, Row
from studyml.app.widgets.paint import line
from studyml.app.widgets.sheet import Passage
from studyml.app.worker import work

Value = TypeVar("Value")
Entry = tuple[Row[Value], str]
"""A row, and the text in which a search looks for it."""


class Finder(Page, Generic[Value]):
    BINDINGS = bindings(*arrows("move", "Move the cursor"), *scrolling("Scroll the preview"))

    def __init__(self, title: str, placeholder: str, *, brief: bool = True) -> None:
        """`brief` is for previews of a few lines."""
        super().__init__(title)
        self.set_class(brief, "brief")
        self.box = Box(placeholder=placeholder, submit=self._submit)
        self.menu = Menu[Value]()
        self._entries: list[Entry[Value]] = []
        self._query = ""

    def entries(self) -> Sequence[Entry[Value]]:
        raise NotImplementedError

    def preview(self, value: Value) -> list[Passage]:
        raise NotImplementedError

    async def open(self, value: Value) -> None:
        raise NotImplementedError

    def body(self) -> ComposeResult:
        yield Container(self.box, id="search")
        yield Container(self.menu, self.reader, classes="split")

    async def load(self) -> None:
        self._entries = await work(lambda: [(row, _folded(text)) for row, text in self.entries()])
        self._filter(self.menu.cursor)

    def adjusted(self, rows: list[Row[Value]], query: str) -> list[Row[Value]]:
        """The rows to list, given those that match."""
        return rows

    def _matching(self, query: str) -> list[Row[Value]]:
        """The rows whose text has every word, with those that start with the first word on top."""
        found, words = self._entries, _folded(query).split()
        for word in words:
            found = [entry for entry in found if word in entry[1]]
        if words:
            found = sorted(found, key=lambda entry: not entry[1].startswith(words[0]))
        return [row for row, _ in found]

    def on_input_changed(self) -> None:
        if self.box.value != self._query:
            self._filter()

    async def on_menu_moved(self) -> None:
        value = self.menu.value
        nothing = [Passage("Nothing matches. Try fewer words.", "quiet")]
        self.reader.show(nothing if value is None else await work(self.preview, value))
        self.refresh_bindings()

    def action_move(self, rows: int) -> None:
        self.menu.move(rows)

    async def action_open(self) -> None:
        self.on_input_changed()
        if (value := self.menu.value) is not None:
            await self.open(value)

    async def _submit(self) -> None:
        await self.app.run_action("open", self)

    def _filter(self, cursor: int = 0) -> None:
        self._query = self.box.value
        rows = self._matching(self._query)
        self.heading.show(right=line((f"{len(rows):,} of {len(self._entries):,}", "quiet")))
        self.menu.show(self.adjusted(rows, self._query), cursor)


def _folded(text: str) -> str:
    """So that "kmeans" finds k-means, and "bayes theorem" finds Bayes' theorem."""
    return text.casefold().replace("-", "").replace("'", "").replace("’", "")
