"""Classes described by their priors, means and spreads, as an exam gives them in place of a table."""

from collections.abc import Sequence
from fractions import Fraction
from typing import TypeAlias

from msgspec import Struct

from studyml.errors import InputError
from studyml.labels import Label
from studyml.tables.dataset import Dataset
from studyml.tables.table import Table
from studyml.working.steps import Tabulation

Rows: TypeAlias = tuple[tuple[Fraction, ...], ...]
"""A row for each class, with a number for each feature."""


class Summary(Struct, frozen=True):
    priors: dict[str, Fraction]
    point: dict[str, Fraction]
    """The query, by feature."""
    means: Rows
    spreads: Rows
    squared: bool
    """Whether the spreads are variances, and not standard deviations."""

    def of(self, feature: str) -> dict[str, tuple[Fraction, Fraction]]:
        """Each class's mean and spread."""
        at = list(self.point).index(feature)
        rows = zip(self.priors, self.means, self.spreads, strict=True)
        return {name: (means[at], spreads[at]) for name, means, spreads in rows}

    def tabulated(self) -> Tabulation:
        spread = r"Variance $\sigma^2$" if self.squared else r"Standard deviation $\sigma$"
        return Tabulation(
            ["Feature", "Class", r"Mean $\mu$", spread],
            [[feature, name, *pair] for feature in self.point for name, pair in self.of(feature).items()],
        )


def by_class(rows: Rows, features: int, flag: str) -> Rows:
    """With one feature, commas may part the classes."""
    if features == 1 and len(rows) == 1:
        rows = tuple((value,) for value in rows[0])
    if len(rows) < 2 or any(len(row) != features for row in rows):
        raise InputError(
            f"{flag} needs two or more classes, with semicolons between. "
            f"Give each as many numbers as --query has, which is {features}."
        )
    return rows


def read_point(query: Sequence[str], features: Sequence[str] | None) -> dict[str, Fraction]:
    """The features are as named, or as the query names them, or else numbered."""
    if not features and all("=" in item for item in query):
        features = [item.partition("=")[0].strip() for item in query]
    if not features:
        features = [f"x{number}" for number in range(1, len(query) + 1)] if query[1:] else ["x"]
    if len(set(features)) < len(features) or not all(features):
        raise InputError("Each feature needs a name of its own, as in --query Height=6,Weight=130.")
    # A query is read against a table's headings, so make a table of them alone.
    headings = Table.of(features, [[0] * len(features)])
    point = Dataset.of(headings, features=headings.columns, supervised=False).query_point(query)
    return dict(zip(map(Label, features), point, strict=True))
