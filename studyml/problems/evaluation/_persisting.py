"""Keeping to one sort of question while its numbers are redrawn."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from studyml.problems.dice import Redraw

T = TypeVar("T")

_MOST_TRIES = 100


def persisting(draw: Callable[[], T]) -> T:
    """Otherwise the sorts whose numbers are hard to find would hardly ever be asked."""
    for _ in range(_MOST_TRIES):
        with suppress(Redraw):
            return draw()
    raise Redraw
