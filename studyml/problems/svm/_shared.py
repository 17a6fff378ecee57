"""What the kinds with a linear boundary share: tables of two classes, typed vectors, and stories."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from typing import Any

from msgspec import Struct

from studyml.algorithms.hyperplane import SIDES, Examples, coordinates
from studyml.errors import InputError
from studyml.labels import Label, listing, unquoted
from studyml.problems.kind import convention, option
from studyml.problems.points import point_names, scatter
from studyml.problems.points import written as points_written
from studyml.problems.tabular import Tabular
from studyml.tables.metrics_columns import positive_class
from studyml.tables.table import Table

Vector = tuple[Fraction, ...]
MOST_FEATURES = 100
_MOST_LETTERS = 16


class Story(Struct, frozen=True):
    story: str
    item: Label
    axes: list[Label]
    classes: list[Label]

    def with_signs(self) -> str:
        return f"{self.story} {self.classes[0]} is class +1 and {self.classes[1]} is class −1."

    def table(self, points: Sequence[Sequence[int]], signs: Sequence[int]) -> Table:
        rows = zip(point_names(len(points)), points, signs, strict=True)
        header = [self.item, *self.axes[: len(points[0])], "Class"]
        return Table.of(header, [[name, *point, self.classes[sign < 0]] for name, point, sign in rows])


class TwoClasses(Tabular):
    positive: str | None = option(
        "The positive class, against all the others. Default: Yes, 1 or the like, or else the first row's.",
        default=None,
    )
    query: tuple[str, ...] | None = option("A point to classify: A=1,B=2.", default=None)

    @cached_property
    def examples(self) -> Examples:
        data, labels = self.dataset, self.dataset.classes()
        classes = list(dict.fromkeys(labels))
        if len(classes) < 2:
            raise InputError(f"'{data.target}' has only one class, so there is nothing to separate.")
        if len(data.features) > MOST_FEATURES:
            raise InputError(f"At most {MOST_FEATURES} features can be used. Choose some with --features.")
        positive = self._positive(classes)
        others = [name for name in classes if name != positive]
        sides = positive, others[0] if len(others) == 1 else Label(f"not {unquoted(positive)}")
        points, signs = data.points(), [1 if label == positive else -1 for label in labels]
        groups = [sides[sign < 0] for sign in signs]
        plot = (
            scatter("The points", data.features, data.names, points, groups) if len(points[0]) == 2 else None
        )
        return Examples(data.names, points, signs, sides, plot)

    @cached_property
    def query_point(self) -> Vector | None:
        return self.dataset.query_point(self.query) if self.query else None

    def _positive(self, classes: Sequence[Label]) -> Label:
        if not self.positive and len(classes) > 2:
            raise InputError(
                f"'{self.dataset.target}' has {len(classes)} classes, and a hyperplane separates two. "
                f"Set one against the rest with --positive, such as --positive {classes[0]}."
            )
        try:
            return positive_class(classes, self.positive)
        except InputError:
            if self.positive:
                raise
            # The choice only sets the sign of the weights, and the solution states it.
            return classes[0]

    def axes(self) -> str:
        """A further sentence to say which coordinate is which, unless the headings do."""
        features = self.dataset.features
        if all(name.casefold() == f"x{k}" for k, name in enumerate(features, start=1)):
            return ""
        if len(features) > 4:
            return " The coordinates of $x$ are the features, in order."
        named = zip(coordinates(len(features)), features, strict=True)
        return f" Take {listing(f'${symbol}$ = {feature}' for symbol, feature in named)}."


def margin_convention() -> Any:
    sentences = {
        "width": "The margin is the full width between the two margin planes.",
        "one-side": "The margin is measured on one side, from the boundary to a margin plane.",
    }
    return convention("Whether an SVM's margin is its full width or half of it.", sentences)


def vector(numbers: Sequence[int | Fraction]) -> Vector:
    return tuple(map(Fraction, numbers))


def written(value: Fraction | Sequence[Fraction]) -> str:
    """A given number or vector, in full."""
    return points_written([value]) if isinstance(value, Fraction) else f"({', '.join(map(written, value))})"


def check_lengths(flag: str, vectors: Sequence[Vector], length: int, reason: str) -> None:
    if length > MOST_FEATURES:
        raise InputError(f"A vector can have at most {MOST_FEATURES} numbers, not {length}.")
    for entries in vectors:
        if len(entries) != length:
            raise InputError(
                f"{flag} needs {length} number{'s' * (length != 1)}, {reason}, but {written(entries[:8])} "
                f"has {len(entries)}. Put commas between numbers, and semicolons between rows."
            )


def typed_points(points: Sequence[Vector], labels: Sequence[int]) -> Examples:
    """Points given as options, named A, B, C or, if there are many, by number."""
    if labels and (len(labels) != len(points) or 0 in labels):
        raise InputError(f"--labels needs 1 or -1 for each of the {len(points)} points.")
    count = len(points)
    names = point_names(count) if count <= _MOST_LETTERS else [Label(f"P{k + 1}") for k in range(count)]
    groups = [SIDES[sign < 0] for sign in labels] or [""] * count
    plot = (
        scatter("The points", ["x1", "x2"], names, points, groups) if points and len(points[0]) == 2 else None
    )
    return Examples(names, points, labels, scatter=plot)
