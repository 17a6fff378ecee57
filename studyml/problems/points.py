"""Tables of points, for the kinds that measure distances: their convention, random draws and figure."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any

from msgspec import Struct

from studyml.algorithms.distance import Point
from studyml.errors import unknown
from studyml.labels import Label
from studyml.problems.dice import Dice, require
from studyml.problems.kind import convention
from studyml.tables.numerals import write_number
from studyml.tables.table import Table
from studyml.working.figures import Plot, Points

_MOST_NAMED = 16


class Story(Struct, frozen=True):
    story: str
    item: Label
    """The heading of the column that names the points."""
    axes: list[Label]


def metric_convention(applies: Callable[[Any], object] | None = None) -> Any:
    sentences = {
        "euclidean": "Distances are Euclidean.",
        "manhattan": "Distances are Manhattan.",
        "chebyshev": "Distances are Chebyshev: the largest difference in any one coordinate.",
    }
    return convention("How distance is measured.", sentences, applies)


def point_names(count: int) -> list[Label]:
    return [Label(letter) for letter in "ABCDEFGHJKLMNPQR"[:count]]


def row_named(names: Sequence[str], name: str, what: str = "point") -> int:
    """The row of this name. Case matters only between two names such as a and A."""
    if name in names:
        return names.index(name)
    folded = [known.casefold() for known in names]
    if name.casefold() not in folded:
        raise unknown(what, name, names)
    return folded.index(name.casefold())


def written(point: Sequence[Fraction]) -> str:
    """A given point in a sentence, with all its digits."""
    text = ", ".join(map(write_number, point)).replace("-", "−")
    return text if len(point) == 1 else f"({text})"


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


def draw_mixed_clumps(
    dice: Dice, sizes: Sequence[int], dimensions: int, spread: int = 2
) -> list[tuple[int, ...]]:
    """The same in random order, so that the table does not show the clumps."""
    return dice.shuffled([point for clump in draw_clumps(dice, sizes, dimensions, spread) for point in clump])


def table_of(story: Story, points: Sequence[Sequence[object]]) -> Table:
    rows = [[name, *point] for name, point in zip(point_names(len(points)), points, strict=True)]
    return Table.of([story.item, *story.axes[: len(points[0])]], rows)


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
