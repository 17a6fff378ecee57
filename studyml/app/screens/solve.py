"""Choosing the kind of the student's own problem."""

from collections.abc import Sequence

from studyml.app import kind_text
from studyml.app.keys import bindings, key
from studyml.app.screens.finder import Entry, Finder
from studyml.app.screens.solve_form import SolveForm
from studyml.app.widgets.sheet import Passage


class Solve(Finder[str]):
    """For a problem from a textbook or a past paper. Pick its kind, and then give its table or numbers."""

    BINDINGS = bindings(key("enter", "open", "Choose", "Go on to this kind's table and options"))

    def __init__(self) -> None:
        super().__init__("Solve your own problem", "Search for its kind")
        self._typed: dict[str, str] = {}

    def entries(self) -> Sequence[Entry[str]]:
        return kind_text.kind_entries()

    def preview(self, value: str) -> list[Passage]:
        return kind_text.about(value)

    async def open(self, value: str) -> None:
        await self.app.push_screen(SolveForm(value, self._typed))
