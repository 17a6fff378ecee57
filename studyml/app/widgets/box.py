"""Boxes to type in, in which `?` still asks for help wherever it could not be part of the text."""

from collections.abc import Awaitable, Callable

from textual.events import Key
from textual.widgets import Input


class Box(Input):
    """One line. Keys typed after Enter wait until `submit` is done, so none lands in the wrong answer."""

    def __init__(
        self, value: str = "", placeholder: str = "", submit: Callable[[], Awaitable[None]] | None = None
    ) -> None:
        super().__init__(value, placeholder, compact=True)
        self.cursor_blink = False
        self.may_start_with_question_mark = False
        self._submit = submit

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return not self._asks_for_help(character) and super().check_consume_key(key, character)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Enter and the keys that scroll are left to the page."""
        return action not in ("submit", "page_up", "page_down", "scroll_up", "scroll_down")

    def fill(self, text: str) -> None:
        self.value = text
        self.cursor_position = len(text)

    def on_input_changed(self) -> None:
        if len(self.value) < 2:
            self.refresh_bindings()

    async def on_key(self, key: Key) -> None:
        if self._asks_for_help(key.character):
            key.prevent_default()
        elif key.key == "enter" and self._submit:
            key.stop()
            await self._submit()

    def _asks_for_help(self, character: str | None) -> bool:
        return character == "?" and not self.value and not self.may_start_with_question_mark
