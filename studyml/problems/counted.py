"""The base of the kinds that take either class counts or a table."""

from collections.abc import Iterable, Mapping
from fractions import Fraction

from studyml.algorithms.impurity import class_counts
from studyml.errors import InputError
from studyml.labels import Label
from studyml.problems.kind import Given, option
from studyml.problems.tabular import Tabular
from studyml.working.steps import Tabulation


class Counted(Tabular):
    counts: tuple[Fraction, ...] | None = option(
        "Each class's count, in place of a table.", default=None, least=0
    )
    classes: tuple[str, ...] | None = option("The names of those classes.", default=None)

    def class_counts(self) -> Mapping[str, Fraction | int]:
        if self.counts is None:
            return class_counts(self.dataset.classes())
        if self.data is not None:
            raise InputError("Give either a table or --counts, not both.")
        names = self.classes or tuple(Label(f"Class {i + 1}") for i in range(len(self.counts)))
        if len(names) != len(self.counts) or len(set(names)) != len(names):
            raise InputError(f"--classes needs {len(self.counts)} different names, one for each count.")
        if not any(self.counts):
            raise InputError("--counts are all 0. Give at least one row to count.")
        return dict(zip(names, self.counts, strict=True))

    def givens(self) -> Iterable[Given]:
        if self.counts is None:
            yield from super().givens()
            yield f"The class is {self.dataset.target}."
        else:
            counts = self.class_counts()
            yield Tabulation(["Class", *counts], [["Count", *counts.values()]])
