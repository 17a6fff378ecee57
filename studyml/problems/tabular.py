"""The base of the kinds that read a table."""

from collections.abc import Iterable
from functools import cached_property
from typing import ClassVar

from studyml.errors import InputError
from studyml.problems.kind import Given, Kind, option
from studyml.tables.dataset import Dataset
from studyml.tables.table import Table
from studyml.working.steps import Tabulation


class Tabular(Kind):
    supervised: ClassVar[bool] = True
    """Whether the last column is the target unless another is named."""

    data: Table | None = option("The table.", default=None)
    target: str | None = option("The column to predict. Default: the last.", default=None)
    features: tuple[str, ...] | None = option("The columns to use. Default: all the others.", default=None)

    @cached_property
    def dataset(self) -> Dataset:
        if self.data is None:
            raise InputError(f"This kind needs a table. For example: {self.example}")
        return Dataset.of(self.data, target=self.target, features=self.features, supervised=self.supervised)

    def givens(self) -> Iterable[Given]:
        if self.data is not None:
            yield Tabulation(self.data.columns, self.data.rows)

    def reading(self) -> str:
        return "" if self.data is None else self.dataset.description()
