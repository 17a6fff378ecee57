"""What the kinds that learn without a target have in common."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Any, TypeAlias

from studyml.problems.kind import Given, convention, option
from studyml.problems.points import scatter
from studyml.problems.tabular import Tabular
from studyml.working.figures import Plot

Exact: TypeAlias = tuple[Fraction, ...]


class Unlabelled(Tabular):
    supervised = False

    target: str | None = option("A column to leave out, such as known classes.", default=None)

    @cached_property
    def points(self) -> Sequence[Exact]:
        return self.dataset.points()

    def plot(self, caption: str, groups: Sequence[str]) -> Plot:
        """The points by group. It needs two features or more."""
        axes = self.dataset.features
        part = f", on the first two of the {len(axes)} features" if len(axes) > 2 else ""
        return scatter(caption + part, axes, self.dataset.names, self.points, groups)


class Pairwise(Unlabelled):
    """A kind that needs only the distances between points, so that a table of those will do."""

    most_rows = 500

    @cached_property
    def distances(self) -> Sequence[Exact] | None:
        return self.dataset.distances()

    def is_spatial(self) -> bool:
        """Whether the points have several coordinates, so that there is a metric to choose and a plot."""
        return not self.distances and len(self.dataset.features) > 1

    def givens(self) -> Iterable[Given]:
        yield from super().givens()
        if self.distances:
            yield "The table gives the distance between each pair of points."


def wcss_convention(applies: Callable[[Any], object] | None = None) -> Any:
    sentences = {
        "sum": "WCSS is the sum of the squared Euclidean distances from the points to their centroids.",
        "mean": "WCSS is the mean of the squared Euclidean distances from the points to their centroids.",
    }
    return convention("Whether WCSS is divided by the number of points.", sentences, applies)
