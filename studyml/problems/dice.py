"""The random stream behind problem codes. It must give the same numbers for ever."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from random import Random
from typing import TypeVar

from studyml.problems.scenarios import stories

T = TypeVar("T")

_MOST_STORIES = 12


class Redraw(Exception):
    """This draw is no good; try the next."""


def require(condition: object) -> None:
    """Throw the draw away unless the condition holds."""
    if not condition:
        raise Redraw


class Dice:
    """Built on `Random.random` alone, the one method whose stream Python promises not to change."""

    def __init__(self, seed: str) -> None:
        self._uniform = Random(seed).random

    def integer(self, low: int, high: int) -> int:
        """From `low` to `high`, both included."""
        return low + int(self._uniform() * (high - low + 1))

    def integers(self, count: int, low: int, high: int) -> tuple[int, ...]:
        return tuple(self.integer(low, high) for _ in range(count))

    def decimal(self, low: str, high: str, step: str) -> Fraction:
        """An exact decimal on a grid: `decimal("0.1", "0.9", "0.05")`."""
        start, spacing, steps = _grid(low, high, step)
        return start + spacing * self.integer(0, steps)

    def chance(self, probability: float) -> bool:
        return self._uniform() < probability

    def choice(self, options: Sequence[T]) -> T:
        return options[self.integer(0, len(options) - 1)]

    def sample(self, options: Sequence[T], count: int) -> list[T]:
        """Without replacement, in random order."""
        remaining = list(options)
        return [remaining.pop(self.integer(0, len(remaining) - 1)) for _ in range(count)]

    def shuffled(self, options: Sequence[T]) -> list[T]:
        return self.sample(options, len(options))

    def split(self, whole: int, count: int, least: int = 1) -> tuple[int, ...]:
        """`count` whole numbers, each at least `least`, that add up to `whole`."""
        spare = whole - count * least
        cuts = [0, *sorted(self.integers(count - 1, 0, spare)), spare]
        return tuple(least + cuts[i + 1] - cuts[i] for i in range(count))

    def story(self, scenario: str, shape: type[T]) -> T:
        """One entry of content/scenarios/SCENARIO.yaml.

        The roll ignores how many there are, so adding a story to a file changes no printed code.
        """
        known = stories(scenario, shape)
        index = self.integer(0, _MOST_STORIES - 1)
        require(index < len(known))
        return known[index]


@cache
def _grid(low: str, high: str, step: str) -> tuple[Fraction, Fraction, int]:
    start, spacing = Fraction(low), Fraction(step)
    return start, spacing, int((Fraction(high) - start) / spacing)
