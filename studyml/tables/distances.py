"""Tables that hold the distance between each pair of points, rather than their coordinates."""

from collections.abc import Sequence
from fractions import Fraction

from studyml.errors import InputError
from studyml.labels import Label
from studyml.tables.cells import DASHES, as_value
from studyml.tables.table import Table

_BLANK = DASHES | {"", ".", "*", "x", "X", "×"}
# Two rows such as (0, 1) and (1, 0) are likelier to be points than distances.
_FEWEST_UNNAMED_POINTS = 3


def named_columns(features: Sequence[Label], names: Sequence[Label]) -> tuple[Label, ...] | None:
    """Each row's own column, if the columns are headed by the rows' names."""
    columns = {as_value(feature): feature for feature in features}
    points = {as_value(name): name for name in names}
    shared = len(columns.keys() & points.keys())
    if shared < 2 or 2 * shared <= max(len(features), len(names)):
        return None
    for lacks, wanted, present in (("column of distances", points, columns), ("row", columns, points)):
        for key, name in wanted.items():
            if key not in present:
                raise InputError(
                    f"This looks like a table of distances, but '{name}' has no {lacks}. "
                    "Give every point a row and a column, and put any target in a column of its own."
                )
    return tuple(columns[as_value(name)] for name in names)


def is_square(table: Table, features: Sequence[Label]) -> bool:
    """Whether the features are plainly distances: a column for each row, and nothing on the diagonal."""
    if not len(features) == len(table.rows) >= _FEWEST_UNNAMED_POINTS:
        return False
    diagonal = (row[table.columns.index(name)] for row, name in zip(table.rows, features, strict=True))
    return all(cell in _BLANK or as_value(cell) == 0 for cell in diagonal)


def distance_matrix(table: Table, columns: Sequence[Label]) -> tuple[tuple[Fraction, ...], ...]:
    """The full symmetric matrix, where `columns[i]` holds the distances to row i. Either half is enough."""
    cells = [table.cells(column) for column in columns]

    def given(i: int, j: int) -> Fraction | None:
        if cells[j][i] in _BLANK:
            return None
        distance = table.number(i, columns[j], cells[j][i])
        if distance.numerator < 0:
            raise InputError(f"{found(i, j)}, but a distance cannot be negative. Correct that cell.")
        return distance

    def found(i: int, j: int) -> str:
        return f"{table.place(i)} has {cells[j][i] or 'nothing'} in column '{columns[j]}'"

    def between(i: int, j: int) -> Fraction:
        below = given(i, j)
        above = below if cells[j][i] == cells[i][j] else given(j, i)
        if below is not None and above is not None and below != above:
            raise InputError(
                f"{found(i, j)}, but row {j + 1} has {cells[i][j]} in column '{columns[i]}'. "
                "A distance is the same both ways, so correct one of them."
            )
        if (distance := above if below is None else below) is None:
            raise InputError(f"{found(i, j)}, and the other half lacks that distance too. Fill it in.")
        return distance

    matrix = [[Fraction(0)] * len(columns) for _ in columns]
    for i in range(len(columns)):
        if given(i, i):
            raise InputError(
                f"{found(i, i)}, but a point's distance from itself is 0. Give distances, not similarities."
            )
        for j in range(i):
            matrix[i][j] = matrix[j][i] = between(i, j)
    return tuple(map(tuple, matrix))
