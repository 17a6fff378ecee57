"""The app itself: what every screen shares."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from importlib import import_module
from inspect import isawaitable
from typing import TYPE_CHECKING, Any

from textual.app import App

from studyml.app import themes
from studyml.app.keys import bindings, key
from studyml.app.places import PLACES
from studyml.app.screens.home import Home
from studyml.app.worker import work
from studyml.errors import InputError
from studyml.publish.literal import printable

if TYPE_CHECKING:
    from studyml.study.session import Study

_ERROR_SECONDS = 10


class StudyApp(App[InputError]):
    """It ends with the error that kept the progress file from opening, if there was one.

    `begin` opens a screen over the home screen, for a command that goes straight to work.
    """

    TITLE = "studyml"
    CSS_PATH = "style.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS = bindings(
        key("ctrl+p", "palette", "", "Search every command, kind of problem and topic"),
        key("ctrl+q,ctrl+c", "quit", "", "Quit. Your answers are saved as you give them"),
    )

    def __init__(
        self, open_study: Callable[[], Study], begin: Callable[[StudyApp], object] | None = None
    ) -> None:
        super().__init__()
        self._open_study = open_study
        self._begin = begin
        self._complaints: set[str] = set()
        self._has_spoken = False
        self.animation_level = "none"
        themes.wear(self, themes.remembered())

    @cached_property
    def study(self) -> Study:
        """Opened by the first job that needs it, which comes after the first frame."""
        return self._open_study()

    def get_default_screen(self) -> Home:
        return Home()

    async def on_mount(self) -> None:
        if self._begin and isawaitable(begun := self._begin(self)):
            await begun

    async def on_unmount(self) -> None:
        if "study" in vars(self):
            await work(self.study.close)

    def say(self, message: str) -> None:
        self._has_spoken = True
        self.notify(printable(message), markup=False)

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Show an `InputError` at once, and skip the rest of the block, so that nothing passes for saved."""
        try:
            yield
        except InputError as error:
            # An exam's timer would otherwise stack up the same complaint every second.
            if (message := printable(str(error))) not in self._complaints:
                self._complaints.add(message)
                self.set_timer(_ERROR_SECONDS, lambda: self._complaints.discard(message))
                self.notify(f"✗ {message}", severity="error", timeout=_ERROR_SECONDS, markup=False)

    async def run_action(self, *action: Any, **context: Any) -> bool:
        # A notice covers part of the page, so it goes with the next command. A lasting fault is shown anew.
        if self._has_spoken or self._complaints:
            self._has_spoken = False
            self._complaints.clear()
            self.clear_notifications()
        with self.reporting():
            return await super().run_action(*action, **context)
        return True

    async def go_home(self) -> None:
        while len(self.screen_stack) > 1:
            await self.pop_screen()

    async def action_go(self, name: str) -> None:
        module = await work(import_module, f"studyml.app.screens.{PLACES[name].module}")
        await self.go_home()
        await self.push_screen(getattr(module, PLACES[name].module.title().replace("_", ""))())

    async def action_palette(self) -> None:
        from studyml.app.screens.palette import Palette

        if not isinstance(self.screen, Palette):
            await self.push_screen(Palette(self.screen))

    def action_switch_theme(self) -> None:
        theme = themes.LIGHT if self.current_theme.dark else themes.DARK
        themes.wear(self, theme)
        themes.remember(theme)
