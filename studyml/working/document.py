"""The document model. Questions, solutions and cards are built of these, and every format prints them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, TypeAlias

from msgspec import Struct

from studyml.maths.notation import Notation
from studyml.working.figures import Figure


class Maths(Struct, frozen=True):
    notation: Notation


class Styled(Struct, frozen=True):
    style: Literal["strong", "emphasis", "code"]
    text: Text


Inline: TypeAlias = str | Maths | Styled
"""A `str` is always literal: no format may read markup in it. A newline in it is a line break."""

Text: TypeAlias = tuple[Inline, ...]


class Heading(Struct, frozen=True):
    text: Text


class Paragraph(Struct, frozen=True):
    text: Text
    role: Literal["body", "note", "conclusion"] = "body"
    """A note flags an awkward case or a convention; a conclusion says what the result means."""


class Equation(Struct, frozen=True):
    """A chain such as `left = formula = substitution ≈ result`, aligned on its relations.

    Each line is a relation ("=" or "≈") and its right-hand side. With no lines, `left` is display maths.
    """

    left: Notation
    lines: Sequence[tuple[str, Notation]] = ()


class Grid(Struct, frozen=True):
    """A table. Columns of numbers are best aligned to the right."""

    header: Sequence[Text]
    rows: Sequence[Sequence[Text]]
    caption: Text = ()


class Bullets(Struct, frozen=True):
    items: Sequence[Document]
    numbered: bool = False


class Code(Struct, frozen=True):
    text: str


Block: TypeAlias = Heading | Paragraph | Equation | Grid | Bullets | Code | Figure
Document: TypeAlias = Sequence[Block]
