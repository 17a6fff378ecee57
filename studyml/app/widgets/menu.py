"""A list with a cursor. Only the rows in view are drawn, so thousands cost no more than ten."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from rich.style import Style
from rich.text import Text
from textual.events import Click
from textual.geometry import Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from studyml.app.widgets.paint import Piece, line, painted, spread

Value = TypeVar("Value")


class Row(NamedTuple, Generic[Value]):
    value: Value
    left: Sequence[Piece] | Callable[[], Sequence[Piece]]
    """A function is called only once the row is in view."""
    right: Sequence[Piece] = ()

    def at(self, width: int, marker: Piece = "") -> Text:
        left = self.left() if callable(self.left) else self.left
        return spread(line(marker, *left), line(*self.right), width)


class Menu(ScrollView, Generic[Value], can_focus=False):
    """Its page moves the cursor, so that the arrows work while a search box has the focus."""

    ALLOW_SELECT = False

    class Moved(Message):
        pass

    def __init__(self, rows: Sequence[Row[Value]] = ()) -> None:
        super().__init__()
        self.rows = rows
        self.cursor = 0

    @property
    def value(self) -> Value | None:
        return self.rows[self.cursor].value if self.rows else None

    def show(self, rows: Sequence[Row[Value]], cursor: int = 0) -> None:
        self.rows, self.cursor = rows, cursor
        self.move(0)

    def move(self, rows: int) -> None:
        self.cursor = max(min(self.cursor + rows, len(self.rows) - 1), 0)
        self.on_resize()
        self.refresh()
        self.post_message(self.Moved())

    def on_resize(self) -> None:
        self.virtual_size = Size(0, len(self.rows))
        y = min(max(self.scroll_y, self.cursor + 1 - self.size.height), self.cursor)
        self.scroll_to(y=y if self.size.height else 0, animate=False, immediate=True, force=True)

    def on_click(self, click: Click) -> None:
        """The first click moves the cursor to a row, and the next chooses it."""
        offset = click.get_content_offset(self)
        if offset is None or (number := self.scroll_offset.y + offset.y) >= len(self.rows):
            return
        if number == self.cursor:
            self.choose()
        self.move(number - self.cursor)

    def choose(self) -> None:
        self.app.simulate_key("enter")

    def render_line(self, y: int) -> Strip:
        number = self.scroll_offset.y + y
        if number >= len(self.rows):
            return painted(self, line())
        row, here = self.rows[number], number == self.cursor and (self.has_focus or not self.can_focus)
        text = row.at(self.scrollable_content_region.width - 1, ("▸ " if here else "  ", "accent")) + " "
        if here:
            text.stylize_before(Style(bgcolor=self.app.current_theme.panel))
        return painted(self, text)
