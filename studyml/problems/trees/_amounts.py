"""Random tables with a number to predict, for regression trees and the boosting built on them."""

from collections.abc import Sequence
from fractions import Fraction

from msgspec import Struct

from studyml.labels import Label
from studyml.maths.decimals import typed
from studyml.problems.categorical import Attribute
from studyml.problems.dice import Dice, require
from studyml.problems.measured import Feature


class Story(Struct, frozen=True):
    story: str
    target: Label
    feature: Feature
    attributes: list[Attribute]


def draw_steps(dice: Dice, feature: Feature, rows: int, plateaus: int) -> list[int]:
    """Targets for rows in the order of the feature: noisy plateaus, with a whole-number mean."""
    heights = [dice.integer(5, 9)]
    for _ in range(plateaus - 1):
        heights.append(heights[-1] + dice.integer(6, 12))
    sizes = dice.split(rows, plateaus, least=2 if rows > 2 * plateaus else 1)
    # Unequal noise tells a weighted mean of the branches' spreads from a plain one.
    noisy = dice.integer(0, plateaus - 1)
    targets = [
        heights[step] + offset
        for step, size in enumerate(sizes)
        for offset in draw_noise(dice, size, is_wide=step == noisy)
    ]
    return with_whole_mean(dice, targets if feature.raises else targets[::-1])


def draw_noise(dice: Dice, rows: int, is_wide: bool) -> Sequence[int]:
    if not is_wide:
        return dice.integers(rows, -1, 1)
    return dice.shuffled([dice.integer(2, 4) * (-1) ** row for row in range(rows)])


def with_whole_mean(dice: Dice, targets: Sequence[int]) -> list[int]:
    raised = dice.sample(range(len(targets)), -sum(targets) % len(targets))
    return [target + (row in raised) for row, target in enumerate(targets)]


def draw_values(dice: Dice, attribute: Attribute, rows: int) -> list[Label]:
    """A column in which every value occurs at least twice, and not all equally often."""
    sizes = dice.split(rows, len(attribute.values), least=2)
    require(len(set(sizes)) > 1)
    return dice.shuffled([v for v, size in zip(attribute.values, sizes, strict=True) for _ in range(size)])


def draw_query(dice: Dice, column: Sequence[Fraction]) -> str:
    """A value in the column's range that lies on no midpoint, so on no threshold."""
    midpoints = {(a + b) / 2 for a in column for b in column if a != b}
    return typed(
        Fraction(
            dice.choice([x for x in range(int(min(column)), int(max(column)) + 1) if x not in midpoints])
        )
    )
