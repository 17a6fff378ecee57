"""The home screen. It is drawn at once, and then filled in."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from studyml.app.keys import arrows, bindings, key
from studyml.app.page import Page
from studyml.app.places import PLACES
from studyml.app.widgets.menu import Menu, Row
from studyml.app.widgets.paint import line
from studyml.app.widgets.readiness import Readiness
from studyml.app.widgets.sheet import Passage
from studyml.app.worker import work
from studyml.errors import InputError

if TYPE_CHECKING:
    from studyml.study.progress import Progress


class Home(Page):
    """Enter starts today's work: the cards and problems that are due, with some new ones.

    Set an exam plan, and each day's share is chosen to raise your recall on that date.
    """

    BINDINGS = bindings(
        key("enter", "choose", "Open", "Open the line that the cursor is on"),
        *arrows("move", "Move the cursor"),
        *(
            key(place.key, f"app.go('{name}')", "", f"{place.title}: {place.about.lower()}")
            for name, place in PLACES.items()
        ),
        key("f", "faults", "Deck faults", "List the faults in your own decks"),
        key("t", "app.switch_theme", "Theme", "Switch between the light and dark themes"),
        key("ctrl+p", "app.palette", "Commands", ""),
        key("q", "app.quit", "Quit", "Quit"),
    )

    def __init__(self) -> None:
        super().__init__("studyml")
        self._menu = Menu(
            [
                Row(
                    name,
                    [
                        (f"{place.key:3}" if name != "today" else "↵  ", "accent"),
                        (f"{place.title:12}", "strong"),
                        (place.about, "quiet"),
                    ],
                )
                for name, place in PLACES.items()
            ]
        )
        self._readiness = Readiness()
        self._faults: list[str] = []

    def body(self) -> ComposeResult:
        yield Horizontal(Vertical(self.reader, self._menu, id="home"), self._readiness)

    def offers(self, action: str) -> bool:
        return bool(self._faults) if action == "faults" else action != "back"

    def on_screen_resume(self) -> None:
        self.call_after_refresh(self.run_worker, self._fill, exclusive=True)

    async def _fill(self) -> None:
        if not self.is_active:
            return
        try:
            progress, today = await work(self._today)
        except InputError as error:
            self.app.exit(error)
            return
        streak = f"{progress.streak} days in a row · " if progress.streak > 1 else ""
        self.heading.show(right=line((f"{streak}{progress.ready:.0%} ready", "quiet")))
        self.reader.show(today)
        self._readiness.show(progress.topics)
        self.refresh_bindings()
        await work(import_module, "studyml.app.screens.review")

    def _today(self) -> tuple[Progress, list[Passage]]:
        from studyml.tables.numerals import counted

        study = self.study
        progress, remaining = study.progress(), study.sitting().remaining()
        today = [Passage("Today", "accent"), Passage(remaining.sentence, "strong", tight=True)]
        if outlook := progress.outlook:
            short = outlook.verdict in ("tight", "short")
            today += [
                Passage(outlook.headline),
                Passage(outlook.sentence, "near" if short else "quiet", tight=True),
            ]
        else:
            today.append(Passage("Is there an exam ahead? Press e to plan towards its date.", "quiet"))
        notices = []
        if progress.past_mocks and progress.past_mocks[0].score is None:
            notices.append("A mock exam is waiting, with its timer stopped. Press m to go on.")
        self._faults = list(map(str, study.catalogue.deck.faults))
        if self._faults:
            notices.append(f"Your decks have {counted(len(self._faults), 'fault')}. Press f for the mends.")
        return progress, today + [
            Passage(text, "near", ("! ", "near"), bool(n)) for n, text in enumerate(notices)
        ]

    def action_move(self, rows: int) -> None:
        self._menu.move(rows)

    async def action_choose(self) -> None:
        await self.host.action_go(self._menu.value or "today")

    async def action_faults(self) -> None:
        from studyml.app.screens.reading import Reading

        advice = Passage("The other cards are studied as usual. Mend these, and open studyml again.", "quiet")
        await self.app.push_screen(Reading("Deck faults", [advice, *map(Passage, self._faults)]))
