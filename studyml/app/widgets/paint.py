"""Turning toned text into one line of a widget."""

from typing import TypeAlias

from rich.text import Text
from textual.strip import Strip
from textual.widget import Widget

from studyml.app.themes import Tone
from studyml.publish.literal import printable

Piece: TypeAlias = str | tuple[str, Tone]


def line(*pieces: Piece) -> Text:
    pairs = ((piece, "") if isinstance(piece, str) else piece for piece in pieces)
    return Text.assemble(*((printable(text).replace("\n", " "), tone) for text, tone in pairs))


def spread(left: Text, right: Text, width: int) -> Text:
    """Two texts at the ends of a line. The left one is cut short if they do not both fit."""
    left = left.copy()
    left.truncate(max(width - right.cell_len - 2 * bool(right), 1), overflow="ellipsis")
    return left + " " * (width - left.cell_len - right.cell_len) + right


def painted(widget: Widget, text: Text) -> Strip:
    whole = Text().append_text(text)
    strip = Strip(whole.render(widget.app.console)).adjust_cell_length(widget.size.width)
    return strip.apply_style(widget.rich_style)


def meter(share: float, width: int) -> tuple[Piece, Piece]:
    filled = round(share * width)
    return ("━" * filled, "accent"), ("·" * (width - filled), "quiet")
