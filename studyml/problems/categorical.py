"""Random tables of categories, for the kinds that count classes."""

from collections.abc import Sequence

from msgspec import Struct

from studyml.labels import Label
from studyml.problems.dice import Dice, require
from studyml.tables.table import Table


class Attribute(Struct, frozen=True):
    name: Label
    values: list[Label]
    """From the value that most suggests the first class to the one that least does."""


class Story(Struct, frozen=True):
    story: str
    target: Label
    classes: list[Label]
    attributes: list[Attribute]


class Groups(Struct, frozen=True):
    story: str
    classes: list[Label]


def draw_table(dice: Dice, story: Story, attributes: Sequence[Attribute], rows: int) -> Table:
    """Rows in which every value occurs, and each attribute says something of the class."""
    first = dice.integer(rows // 3, rows - rows // 3)
    require(2 * first != rows)
    is_first = dice.shuffled([True] * first + [False] * (rows - first))
    columns = [_column(dice, attribute.values, is_first) for attribute in attributes]
    labels = [story.classes[0 if first_class else 1] for first_class in is_first]
    return Table.of(
        [*(attribute.name for attribute in attributes), story.target], zip(*columns, labels, strict=True)
    )


def draw_counts(dice: Dice, classes: int, most: int) -> tuple[Groups, tuple[int, ...]]:
    """A story, and different counts for its first few classes."""
    story = dice.story("groups", Groups)
    return Groups(story.story, story.classes[:classes]), tuple(dice.sample(range(1, most + 1), classes))


def _column(dice: Dice, values: Sequence[Label], is_first: Sequence[bool]) -> list[Label]:
    def lean(first_class: bool) -> Label:
        return values[(min if first_class else max)(dice.integers(2, 0, len(values) - 1))]

    for _ in range(20):
        column = [lean(first_class) for first_class in is_first]
        sizes = [column.count(value) for value in values]
        if min(sizes) >= 2 and len(set(sizes)) > 1:
            break
    require(set(column) == set(values))
    return column
