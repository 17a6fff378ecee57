"""A scrolling sheet of documents, laid out for whatever width it has."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from rich.text import Text
from textual.events import Click
from textual.geometry import Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from studyml.app.themes import Tone
from studyml.app.widgets.paint import Piece, line, painted

if TYPE_CHECKING:
    from studyml.working.document import Document

_SCROLLBAR = 2
_WIDTHS_KEPT = 3


class Passage(NamedTuple):
    body: Document | str
    tone: Tone = ""
    marker: Piece = ""
    """It hangs to the left of the first line."""
    tight: bool = False
    """Whether it follows the passage before with no blank line."""
    key: str = ""
    """What a click on it presses."""


RULE = Passage("", "quiet")


class _Layout(NamedTuple):
    lines: list[Text]
    starts: list[int]


class Sheet(ScrollView, can_focus=False):
    ALLOW_SELECT = False

    class Settled(Message):
        """How far the sheet can scroll has changed."""

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id)
        self._passages: Sequence[Passage] = ()
        self._overflow = 0
        self._keep: int | None = None
        self._layouts: dict[int, _Layout] = {}

    def show(self, passages: Sequence[Passage], keep: int | None = None) -> None:
        """Start at the top or, given `keep`, scroll only as far as it takes to show that passage."""
        before = self.virtual_size.height
        if passages != self._passages:
            self._passages, self._layouts = passages, {}
        self._keep = keep
        if keep is None:
            self.scroll_to(y=0, animate=False, immediate=True, force=True)
        self._settle()
        self.refresh(layout=self.styles.is_auto_height and self.height_at(self.size.width) != before)

    def height_at(self, width: int, first: int = 0, last: int = -1) -> int:
        """The lines that the passages from `first` to `last` would take in a sheet of that width."""
        lines, starts = self._laid_out(width)
        return [*starts[1:], len(lines)][last] - starts[first] if first < len(starts) else 0

    def scroll_lines(self, lines: int) -> None:
        self._keep = None
        self.scroll_to(y=self.scroll_y + lines, animate=False, immediate=True)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self.height_at(width)

    def on_resize(self) -> None:
        self._settle()

    def on_click(self, click: Click) -> None:
        if self._passages and (offset := click.get_content_offset(self)):
            place = bisect_right(self._laid_out(self.size.width).starts, self.scroll_offset.y + offset.y)
            if key := self._passages[place - 1].key:
                self.app.simulate_key(key)

    def render_line(self, y: int) -> Strip:
        lines, number = self._laid_out(self.size.width).lines, self.scroll_offset.y + y
        return painted(self, lines[number] if number < len(lines) else Text())

    def _settle(self) -> None:
        width, height = self.size
        if not width:
            return
        lines, starts = self._laid_out(width)
        self.virtual_size = Size(0, len(lines))
        if self._overflow != (overflow := max(len(lines) - height, 0)):
            self._overflow = overflow
            self.post_message(self.Settled())
        if self._keep is not None and starts:
            top, bottom = [*starts, len(lines)][self._keep : self._keep + 2]
            y = min(max(self.scroll_y, bottom - height), top)
            self.scroll_to(y=y, animate=False, immediate=True, force=True)

    def _laid_out(self, width: int) -> _Layout:
        width -= _SCROLLBAR
        if width not in self._layouts:
            layout = _Layout([], [])
            for passage in self._passages:
                if layout.lines and not passage.tight:
                    layout.lines.append(Text())
                layout.starts.append(len(layout.lines))
                layout.lines.extend(_lines(passage, width))
            self._layouts = dict([*self._layouts.items(), (width, layout)][-_WIDTHS_KEPT:])
        return self._layouts[width]


def _lines(passage: Passage, width: int) -> list[Text]:
    from studyml.publish.terminal import to_rich
    from studyml.working.document import Paragraph

    if passage is RULE:
        return [line(("─" * width, passage.tone))]
    document = [Paragraph((passage.body,))] if isinstance(passage.body, str) else passage.body
    marker = line(passage.marker)
    text = to_rich(document, width - marker.cell_len)
    text.stylize_before(passage.tone)
    indent = Text(" " * marker.cell_len)
    return [(indent if number else marker) + row for number, row in enumerate(text.split(allow_blank=True))]
