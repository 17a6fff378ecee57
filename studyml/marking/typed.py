"""What a question expects to be typed, and what was read from the text."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from typing import Any, TypeAlias

from msgspec import Struct

from studyml.working.shapes import Shape


class Expected(Struct, frozen=True):
    """All that the reader may know about a step. It never sees the key."""

    shape: Shape
    size: tuple[int, ...] = ()
    """(length,) of a vector or a sequence, (rows, columns) of a matrix; empty for any length."""
    options: tuple[str, ...] = ()
    """The labels that may be named, or a formula's symbols."""
    log_base: float | None = None
    """What a bare `log` means; None is the natural logarithm."""
    earlier: Mapping[str, Fraction | float] = {}
    """The student's own earlier answers, by the names that an expression may use for them."""
    defined: Mapping[str, Any] = {}
    """Other names that a formula may use, each standing for a SymPy expression in the options."""


class Quantity(Struct, frozen=True):
    """A typed number, or an evaluated expression. Its value is NaN for "undefined"."""

    value: Fraction | float
    figures: int | None = None
    """Significant figures of a plain decimal or percentage; None for a fraction or an expression."""
    last_place: Fraction | None = None
    """The value of a plain decimal's last digit: 1/100 for both 0.25 and 25%."""
    slack: float = 0.0
    """How far an expression could be out through the rounding of its decimals of three or more figures."""
    other_reading: Quantity | None = None
    """What else an ambiguous text such as 2,236 could mean."""


class Formula(Struct, frozen=True):
    """A SymPy expression in plain `Symbol`s. An equation is read as its left side minus its right."""

    expression: Any


Typed: TypeAlias = (
    Quantity  # number, count
    | tuple[Quantity, ...]  # vector
    | tuple[tuple[Quantity, ...], ...]  # matrix
    | str  # label, spelt as in the options
    | tuple[str, ...]  # sequence
    | frozenset[str]  # set
    | frozenset[frozenset[str]]  # partition
    | Formula
)


class Reading(Struct, frozen=True):
    value: Typed
    echo: str
    """How the text was read, to show to the student."""


class Unreadable(ValueError):
    """The text is not an answer of the expected shape. The message says what was expected."""


def quantities(typed: Any) -> list[Quantity]:
    """The numbers in an answer, row by row."""
    if isinstance(typed, Quantity):
        return [typed]
    return [entry for item in typed for entry in quantities(item)] if isinstance(typed, tuple) else []
