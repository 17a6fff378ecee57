"""Boxes to type in, in which `?` still asks for help wherever it could not be part of the text."""

from collections.abc import Awaitable, Callable
from typing import Literal, TypeAlias

from textual.binding import Binding
from textual.events import Key, Paste
from textual.widgets import Input

QuestionMarks: TypeAlias = Literal["nowhere", "inside", "anywhere"]
"""Where the text can have one. "inside" is anywhere but at the start."""

_EDITS = {
    binding.key: binding.action
    for binding in Binding.make_bindings(Input.BINDINGS)
    if binding.action.startswith(("delete_", "cursor_", "home", "end"))
}


class Box(Input):
    """One line. Keys typed after Enter wait until `submit` is done, so none lands in the wrong answer."""

    def __init__(
        self,
        value: str = "",
        placeholder: str = "",
        submit: Callable[[], Awaitable[None]] | None = None,
        question_marks: QuestionMarks = "inside",
    ) -> None:
        super().__init__(value, placeholder, compact=True, select_on_focus=not submit)
        self.cursor_blink = False
        self.question_marks: QuestionMarks = question_marks
        self._submit = submit
        self._was_empty = not value

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return not self._asks_for_help(character) and super().check_consume_key(key, character)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Enter and the keys that scroll are left to the page."""
        return action not in ("submit", "page_up", "page_down", "scroll_up", "scroll_down")

    def fill(self, text: str) -> None:
        self.value = text
        self.cursor_position = len(text)

    def on_input_changed(self) -> None:
        if self._was_empty != (not self.value):
            self._was_empty = not self.value
            self.refresh_bindings()

    def on_paste(self, paste: Paste) -> None:
        """The lines of a pasted matrix become its rows, where Textual would keep only the first."""
        paste.text = "; ".join(paste.text.expandtabs(1).strip().splitlines())

    async def on_key(self, key: Key) -> None:
        if self._asks_for_help(key.character):
            key.prevent_default()
        elif key.key == "enter" and self._submit:
            key.stop()
            await self._submit()
        elif action := _EDITS.get(key.key):
            # Textual runs a binding once its key has bubbled up to the app, which later keys can overtake.
            key.stop()
            await self.run_action(action)

    def _asks_for_help(self, character: str | None) -> bool:
        typed = self.question_marks == "anywhere" or (self.question_marks == "inside" and bool(self.value))
        return character == "?" and not typed
