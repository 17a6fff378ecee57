"""Tables of points, for the kinds that measure distances: their convention, random draws and figure."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import Struct

from studyml.algorithms.distance import Point
from studyml.labels import Label
from studyml.problems.dice import Dice, require
from studyml.problems.kind import convention
from studyml.working.figures import Plot, Points

_MOST_NAMED = 16


class Story(Struct, frozen=True):
    story: str
    item: Label
    """The heading of the column that names the points."""
    axes: list[Label]


def metric_convention(applies: Callable[[Any], object] | None = None) -> Any:
    sentences = {"euclidean": "Distances are Euclidean.", "manhattan": "Distances are Manhattan."}
    return convention("How distance is measured.", sentences, applies)


def point_names(count: int) -> list[Label]:
    return [Label(letter) for letter in "ABCDEFGHJKLMNPQR"[:count]]


def draw_clumps(
    dice: Dice, sizes: Sequence[int], dimensions: int, spread: int = 2
) -> list[list[tuple[int, ...]]]:
    """Distinct points with small whole coordinates, in clumps whose centres are well apart."""
    reach = 4 * spread * len(sizes) // dimensions + spread
    centres = [dice.integers(dimensions, spread + 1, reach + 2) for _ in sizes]
    gaps = [
        sum(abs(x - y) for x, y in zip(a, b, strict=True)) for i, a in enumerate(centres) for b in centres[:i]
    ]
    require(all(gap >= 2.5 * spread for gap in gaps))
    clumps = [
        [tuple(x + dice.integer(-spread, spread) for x in centre) for _ in range(size)]
        for centre, size in zip(centres, sizes, strict=True)
    ]
    require(len({point for clump in clumps for point in clump}) == sum(sizes))
    return clumps


def scatter(
    caption: str, axes: Sequence[str], names: Sequence[str], points: Sequence[Point], groups: Sequence[str]
) -> Plot:
    """The points on their first two axes, with a marker for each group."""
    layers = []
    for group in dict.fromkeys(groups):
        rows = [i for i, own in enumerate(groups) if own == group]
        named = [names[i] for i in rows] if len(points) <= _MOST_NAMED else []
        layers.append(Points([(float(points[i][0]), float(points[i][1])) for i in rows], group, named))
    return Plot(caption, layers, axes[0], axes[1], equal_scales=True)
