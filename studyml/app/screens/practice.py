"""Choosing what to practise."""

from collections.abc import Sequence
from itertools import count
from random import choice

from studyml.api import find
from studyml.app import kind_text
from studyml.app.keys import bindings, key
from studyml.app.screens.finder import Entry, Finder
from studyml.app.screens.problem import ProblemScreen, work_through
from studyml.app.screens.review import Review
from studyml.app.widgets.menu import Row
from studyml.app.widgets.paint import line
from studyml.app.widgets.sheet import Passage
from studyml.app.worker import work
from studyml.problems.codes import looks_like_code
from studyml.problems.kind import Level
from studyml.problems.registry import kind_ids

_MIXED = ""
_LEVELS = [None, *Level]


class Practice(Finder[str]):
    """Problems keep coming, with new numbers, until you go back. Search for a topic and take the mixed set
    to practise all of its kinds, or type the code from a worksheet to work that very problem.

    Unless you fix the level, it follows your mastery: a worked example, then step by step, then the final
    answers alone.
    """

    BINDINGS = bindings(
        key("enter", "open", "Practise", "Start on the line under the cursor"),
        key("tab", "level", "Level", "Change the level: by mastery, easy, exam or hard"),
    )

    def __init__(self) -> None:
        super().__init__("Practise", "Search for a kind or a topic, or type a problem code")
        self._level: Level | None = None
        self._show_level()

    def entries(self) -> Sequence[Entry[str]]:
        return kind_text.kind_entries()

    def adjusted(self, rows: list[Row[str]], query: str) -> list[Row[str]]:
        if not rows and looks_like_code(query):
            return [Row(query, [f"Problem {query}"])]
        if len(rows) > 1:
            # A search is most often for one kind, which therefore stays on top.
            rows.insert(
                len(rows) if query.strip() else 0,
                Row(_MIXED, [(f"A mixed set of these {len(rows)} kinds", "strong")]),
            )
        return rows

    def preview(self, value: str) -> list[Passage]:
        if value not in kind_ids():
            return [
                Passage("The problem that this code names." if value else "The kinds in the list take turns.")
            ]
        standings = [self.study.standing(item) for item in self.study.catalogue.select([value], "problems")]
        return [*kind_text.about(value), *map(kind_text.how_known, standings)]

    async def open(self, value: str) -> None:
        kinds = [value] if value else [row.value for row in self.menu.rows if row.value]
        if looks_like_code(value):
            await self.app.push_screen(ProblemScreen(self.study.attempt(await work(find, value))))
        elif level := self._level:
            await work_through(
                self.host, (self.study.attempt(find(choice(kinds), level=level)) for _ in count())
            )
        else:
            await self.app.push_screen(Review(kinds, only="problems", cram=True))

    def action_level(self) -> None:
        self._level = _LEVELS[(_LEVELS.index(self._level) + 1) % len(_LEVELS)]
        self._show_level()

    def _show_level(self) -> None:
        self.heading.show(line(("Practise", "strong"), f" · level: {self._level or 'by mastery'}"))
