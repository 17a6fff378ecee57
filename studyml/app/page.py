"""What every screen has: a title bar, a key bar, help, and a way back."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from textual.app import ComposeResult
from textual.await_complete import AwaitComplete
from textual.screen import Screen

from studyml.app.keys import bindings, key
from studyml.app.widgets.bars import Bar, KeyBar
from studyml.app.widgets.sheet import Sheet

if TYPE_CHECKING:
    from studyml.app.application import StudyApp
    from studyml.study.session import Study

WIDE = 110


class Page(Screen[bool]):
    """It is dismissed with True when the student goes on, and with False when they go back."""

    HORIZONTAL_BREAKPOINTS = [(0, "narrow"), (WIDE, "wide")]  # noqa: RUF012
    BINDINGS = bindings(
        key("escape", "back", "Back", "Go back"),
        key("question_mark,f1", "help", "Help", "This help. F1 works even where ? would be typed"),
    )

    def __init__(self, title: str) -> None:
        super().__init__()
        self.heading = Bar((title, "strong"), id="title")
        self._loaded = False
        self.reader = Sheet(id="reader")
        """The text that PgUp and PgDn scroll."""

    @property
    def host(self) -> StudyApp:
        return cast("StudyApp", self.app)

    @property
    def study(self) -> Study:
        return self.host.study

    def compose(self) -> ComposeResult:
        yield self.heading
        yield from self.body()
        yield KeyBar()

    def body(self) -> ComposeResult:
        yield self.reader

    async def load(self) -> None:
        """Fill the page. The one before it stays on show, and keys wait, until this returns."""

    async def on_mount(self) -> None:
        with self.host.reporting():
            await self.load()
            self._loaded = True
            self.refresh_bindings()
            return
        self.call_later(self.action_back)

    def on_sheet_settled(self) -> None:
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        # A key that was pressed on the page before can arrive while this one loads.
        return self._loaded and (self.reader.max_scroll_y > 0 if action == "turn" else self.offers(action))

    def offers(self, action: str) -> bool:
        """Whether an action makes sense just now. If not, its keys do nothing and are not shown."""
        return True

    def dismiss(self, result: bool | None = None) -> AwaitComplete:
        """Textual's closes whichever screen is on top, which after a slow job may no longer be this one."""
        return super().dismiss(result) if self.app.screen is self else AwaitComplete()

    def action_turn(self, pages: int) -> None:
        self.reader.scroll_lines(pages * max(self.reader.size.height - 2, 1))

    def action_scroll(self, lines: int) -> None:
        self.reader.scroll_lines(lines)

    def action_back(self) -> None:
        self.dismiss(False)

    async def action_help(self) -> None:
        from studyml.app.screens.help import Help

        await self.app.push_screen(Help(self))
