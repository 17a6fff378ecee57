"""Mathematical notation as a tree. Worked steps and the LaTeX in cards both become one of these."""

from __future__ import annotations

from typing import Literal, TypeAlias

from msgspec import Struct


class Symbol(Struct, frozen=True):
    """A one-character variable, such as x or α."""

    text: str
    font: Literal["italic", "bold", "script", "blackboard"] = "italic"


class Number(Struct, frozen=True):
    """Digits, with no sign."""

    text: str


class Word(Struct, frozen=True):
    """Upright text, printed exactly as it stands: it may come from a user's table."""

    text: str


class Function(Struct, frozen=True):
    """An upright operator name, such as log or max, that is spaced from its argument."""

    name: str


class Operator(Struct, frozen=True):
    """One Unicode operator, relation or punctuation mark: + − · = ≈ ∣ ∑ ∂ , ⋯ and the like."""

    text: str


class Space(Struct, frozen=True):
    wide: bool = False


class Row(Struct, frozen=True, cache_hash=True):
    items: tuple[Notation, ...]


class Frac(Struct, frozen=True, cache_hash=True):
    top: Notation
    bottom: Notation


class Root(Struct, frozen=True):
    body: Notation
    degree: Notation | None = None


class Script(Struct, frozen=True, cache_hash=True):
    base: Notation
    sub: Notation | None = None
    sup: Notation | None = None


class Fence(Struct, frozen=True, cache_hash=True):
    """Brackets that grow with their body: ( ) [ ] { } | ‖ ⌊ ⌋ ⌈ ⌉ ⟨ ⟩, or "" for none."""

    left: str
    body: Notation
    right: str


class Accent(Struct, frozen=True):
    body: Notation
    mark: Literal["hat", "bar", "tilde", "vec", "dot"]


class Matrix(Struct, frozen=True):
    """A grid of entries. Its brackets are a `Fence` around it."""

    rows: tuple[tuple[Notation, ...], ...]


Notation: TypeAlias = (
    Symbol
    | Number
    | Word
    | Function
    | Operator
    | Space
    | Row
    | Frac
    | Root
    | Script
    | Fence
    | Accent
    | Matrix
)


def row(*items: Notation) -> Notation:
    """Items side by side, with nested rows flattened."""
    flat: list[Notation] = []
    for item in items:
        flat += item.items if isinstance(item, Row) else (item,)
    return flat[0] if len(flat) == 1 else Row(tuple(flat))
