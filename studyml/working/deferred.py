"""Formulas and wording that need SymPy, put off so that a verdict on a number never loads it."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct


class Deferred(Struct, frozen=True):
    """What `make(*args)` will give. Two are equal if they are the same call, so comparing makes neither."""

    make: Callable[..., Any]
    args: tuple[Any, ...]
    latex: str = ""
    """How a formula is printed, if that is known without making it."""


def made(value: Any) -> Any:
    return value.make(*value.args) if isinstance(value, Deferred) else value
