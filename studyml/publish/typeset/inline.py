"""Values, runs of text and formulas, as Typst expressions."""

import re
from collections.abc import Iterable
from functools import lru_cache

from studyml.maths.notation import Notation
from studyml.maths.typst import to_typst
from studyml.publish.breaking import breadth, pieces
from studyml.publish.literal import printable
from studyml.working.document import Inline, Maths, Styled, Text
from studyml.working.prose import plain

# Widths are in digits; a line of the page holds about 86.
LINE = 82
SURE_TO_FIT = 70
WIDEST_LEFT = 30
"""Of the left-hand side of a chain of equations."""
BESIDE_LEFT = LINE - WIDEST_LEFT - 6

_LONG_WORD = re.compile(r"\S{24}(?=\S)")


def string(text: str) -> str:
    """A string literal."""
    escaped = printable(text).replace("\\", r"\\").replace('"', r"\"").replace("\n", r"\n")
    return f'"{escaped}"'


def breakable(text: str) -> str:
    """Typst lets a word longer than the line run off the page, unless it is given a place to break."""
    return string(_LONG_WORD.sub(lambda word: word[0] + "\u200b", text))


def flag(value: bool) -> str:
    return "true" if value else "false"


def array(items: Iterable[str]) -> str:
    return "(" + ", ".join([*items, ""]) + ")"


@lru_cache(maxsize=4096)
def content(text: Text) -> str:
    """One run of text."""
    if len(text) == 1 and isinstance(text[0], str):
        return breakable(text[0])
    return f"[{''.join(map(_markup, text))}]"


def _markup(inline: Inline) -> str:
    if isinstance(inline, str):
        return f"#{breakable(inline)};"
    if isinstance(inline, Maths):
        return wrapping(inline.notation, "14cm", display=False)
    return f"#{_styled(inline)};"


def _styled(styled: Styled) -> str:
    if styled.style == "code":
        return f"raw({breakable(plain(styled.text))})"
    return f"{'bold' if styled.style == 'strong' else 'emph'}({content(styled.text)})"


def maths(notation: Notation) -> str:
    """What goes between dollar signs."""
    return printable(to_typst(notation))


def unbroken(notation: Notation, display: bool) -> str:
    return f"$display({maths(notation)})$" if display else f"${maths(notation)}$"


def wrapping(notation: Notation, room: str, display: bool = True) -> str:
    """Markup that wraps at operators. A piece that may still be too wide is shrunk to `room`."""
    if breadth(notation) <= BESIDE_LEFT:
        return unbroken(notation, display)
    parts = []
    for piece in pieces(notation, SURE_TO_FIT):
        whole = unbroken(piece, display)
        parts.append(f"#shrunk({room}, {whole});" if breadth(piece) > WIDEST_LEFT else f"#box({whole});")
    return "".join(parts)
