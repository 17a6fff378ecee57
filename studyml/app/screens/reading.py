"""A page that is only read."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Vertical

from studyml.app.keys import arrows, bindings, key, scrolling
from studyml.app.page import Page
from studyml.app.widgets.sheet import Passage


class Reading(Page):
    """Scroll to read the rest."""

    BINDINGS = bindings(
        key("enter", "go_on", "Go on", "Close this, and go on"),
        *scrolling("Scroll on"),
        key("space", "turn(1)", "", ""),
        *arrows("scroll", "Scroll by a line"),
        key("end", "scroll(1000000)", "", "Go to the end"),
        key("home", "scroll(-1000000)", "", "Go to the start"),
    )

    def __init__(self, title: str, passages: Sequence[Passage] = ()) -> None:
        super().__init__(title)
        self._passages = passages

    def body(self) -> ComposeResult:
        yield Vertical(self.reader, classes="column")

    async def load(self) -> None:
        self.reader.show(self._passages)

    def action_go_on(self) -> None:
        self.dismiss(True)
