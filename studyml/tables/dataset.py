"""A table with its columns' roles settled: the target, the features and the rows' names."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Self

from msgspec import Struct

from studyml.errors import InputError
from studyml.labels import Label, joined, listing
from studyml.tables.distances import distance_matrix, is_square, named_columns
from studyml.tables.queries import query_number, read_query
from studyml.tables.row_names import are_distinct, is_identifier, naming_columns
from studyml.tables.table import Table

_MOST_LISTED = 12


class Dataset(Struct, frozen=True):
    table: Table
    target: Label | None
    features: tuple[Label, ...]
    name_column: Label | None
    names: tuple[Label, ...]

    @classmethod
    def of(
        cls,
        table: Table,
        *,
        target: str | None = None,
        features: Sequence[str] | None = None,
        supervised: bool,
    ) -> Self:
        """By default the target is the last column, and the features are the rest, less the rows' names.

        An unsupervised kind has no target, so one that is given is only kept out of the features.
        """
        chosen = tuple(dict.fromkeys(map(table.column, features or ())))
        outcome = table.column(target) if target else table.columns[-1] if supervised else None
        if outcome in chosen:
            raise InputError(
                f"'{outcome}' cannot be both the target and a feature. "
                "Name another target with --target, or leave it out of --features."
            )
        others = [column for column in table.columns if column != outcome and column not in chosen]
        naming = naming_columns(table, others)
        if not chosen:
            chosen = tuple(column for column in others if column not in naming)
        if not chosen:
            # Documents and chromosomes are distinct text too, but with nothing beside them they are the data.
            chosen = tuple(column for column in naming if not is_identifier(column))[-1:]
        usable = [column for column in naming if column not in chosen and are_distinct(table.cells(column))]
        # Words name a row better than numbers do, and any heading better than none.
        name_column = min(usable, key=lambda column: (table.is_numeric(column), not column), default=None)
        return cls(
            table, outcome if supervised else None, chosen, name_column, _names(table, name_column, chosen)
        )

    def classes(self) -> tuple[Label, ...]:
        """Each row's target, as a label."""
        return self.table.labels(self._target())

    def values(self) -> tuple[Fraction, ...]:
        """Each row's target, as a number."""
        return self.table.numbers(self._target())

    def categories(self) -> dict[Label, tuple[Label, ...]]:
        """Each feature's column, as labels."""
        return {feature: self.table.labels(feature) for feature in self._features()}

    def measurements(self) -> dict[Label, tuple[Fraction, ...]]:
        """Each feature's column, as numbers."""
        return {feature: self.table.numbers(feature) for feature in self._features()}

    def points(self) -> tuple[tuple[Fraction, ...], ...]:
        """Each row's coordinates."""
        if self._named_columns():
            raise InputError(
                "This table holds the distances between points, but their coordinates are needed. "
                "Give a row for each point and a column for each coordinate."
            )
        return tuple(zip(*self.measurements().values(), strict=True))

    def distances(self) -> tuple[tuple[Fraction, ...], ...] | None:
        """The distance between each pair of rows, if that is what the table holds."""
        if columns := self._named_columns():
            return distance_matrix(self.table, columns)
        return distance_matrix(self.table, self.features) if is_square(self.table, self.features) else None

    def query(self, given: Sequence[str]) -> dict[Label, Label]:
        """A new row's labels, from items such as "Wind=Weak" or bare values in the features' order."""
        return read_query(self.table, self._features(), given)

    def query_point(self, given: Sequence[str]) -> tuple[Fraction, ...]:
        """A new row's coordinates."""
        return tuple(query_number(feature, value) for feature, value in self.query(given).items())

    def description(self) -> str:
        """How the table was read, for a solution's first lines."""
        count = len(self.table.rows)
        sentences = [f"Read {count} row{'' if count == 1 else 's'}."]
        if (
            self.table.columns[-1] == f"Column {len(self.table.columns)}"
            and self.table.columns[0] == "Column 1"
        ):
            sentences.append("There is no header, so the columns are numbered.")
        if self.target is not None:
            sentences.append(f"Target: {self.target}.")
        if self.features:
            sentences.append(f"Feature{'' if len(self.features) == 1 else 's'}: {_some(self.features)}.")
        if self.name_column is not None:
            sentences.append(f"{self.name_column or 'The first column'} names the rows.")
        return " ".join(sentences)

    def _target(self) -> Label:
        if self.target is None:
            raise InputError("The table has no target. Name its column with --target.")
        return self.target

    def _features(self) -> tuple[Label, ...]:
        if not self.features:
            raise InputError(
                f"The table has no feature columns, only {_some(tuple(filter(None, self.table.columns)))}. "
                "Add some, with commas or tabs between the cells."
            )
        return self.features

    def _named_columns(self) -> tuple[Label, ...] | None:
        return None if self.name_column is None else named_columns(self.features, self.names)


def _names(table: Table, name_column: Label | None, features: tuple[Label, ...]) -> tuple[Label, ...]:
    if name_column is not None:
        return table.cells(name_column)
    if is_square(table, features) and not features[0].startswith("Column "):
        return features
    return tuple(Label(number) for number in range(1, len(table.rows) + 1))


def _some(names: Sequence[Label]) -> str:
    if len(names) <= _MOST_LISTED:
        return listing(names)
    return f"{joined(names[: _MOST_LISTED - 2])} and {len(names) - _MOST_LISTED + 2} more"
