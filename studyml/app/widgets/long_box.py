"""A box for many lines of text."""

from textual.events import Key
from textual.widgets import TextArea


class LongBox(TextArea):
    """As in a one-line box, `?` asks for help while there is no text."""

    def __init__(self, placeholder: str, soft_wrap: bool = True) -> None:
        super().__init__(
            soft_wrap=soft_wrap, compact=True, placeholder=placeholder, highlight_cursor_line=False
        )
        self.cursor_blink = False

    def check_consume_key(self, key: str, character: str | None = None) -> bool:
        return not self._asks_for_help(character) and super().check_consume_key(key, character)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """PgUp and PgDn are left to scroll the page's own text."""
        return action not in ("cursor_page_up", "cursor_page_down", "page_up", "page_down")

    def fill(self, text: str) -> None:
        self.load_text(text)
        self.move_cursor(self.document.end)

    def on_text_area_changed(self) -> None:
        self.refresh_bindings()

    def on_key(self, key: Key) -> None:
        if self._asks_for_help(key.character):
            key.prevent_default()

    def _asks_for_help(self, character: str | None) -> bool:
        return character == "?" and self.document.end == (0, 0)
