from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Literal

from studyml.algorithms import fuzzy_knn, knn, neighbours
from studyml.errors import InputError
from studyml.labels import Label, listing
from studyml.problems.dice import Dice, require
from studyml.problems.kind import Draw, Given, Level, convention, option
from studyml.problems.neighbours._shared import Neighbourly, Story, draw_classes, draw_rows, table_with
from studyml.problems.points import written
from studyml.tables.dataset import Dataset
from studyml.tables.table import Table
from studyml.working.work import Work

_ROUNDING_IN_TOTAL = Fraction(2, 100)


class FuzzyKnn(Neighbourly):
    """The nearest neighbours' distance weights, and the query's membership of each class."""

    title = "Fuzzy KNN"
    topic = "nearest-neighbours"
    example = "iris --query 6.1,2.7,5.0,1.5 --k 5"

    m: Fraction = option(
        "The fuzzifier: larger values even out the weights.", default=Fraction(2), least=1.1, most=20
    )
    memberships: tuple[str, ...] | None = option(
        "Columns that hold each row's membership of each class, in place of a target.", default=None
    )
    training_memberships: Literal["crisp", "keller"] = convention(
        "The memberships of the table's own rows.",
        {
            "crisp": "Each row has membership 1 in its own class, and 0 in the others.",
            "keller": "A row's membership of class $c$ is $0.49 n_c/k$, plus 0.51 for its own class, "
            "where $n_c$ of its $k$ nearest other rows (the earlier, in a tie) are in that class.",
        },
        applies=lambda kind: not kind.memberships,
    )

    @cached_property
    def dataset(self) -> Dataset:
        if not (self.memberships and self.data):
            return super().dataset
        held = {self.data.column(name) for name in self.memberships}
        rest = [name for name in self.data.columns if name not in held]
        table = Table.of(rest, zip(*map(self.data.cells, rest), strict=True), self.data.lines)
        return Dataset.of(table, target=self.target, features=self.features, supervised=False)

    @cached_property
    def given(self) -> dict[int, dict[str, Fraction]]:
        """Each row's memberships, as the table has them."""
        if not (self.memberships and self.data):
            return {row: {name: Fraction(1)} for row, name in enumerate(self.dataset.classes())}
        columns = {self.data.column(name): self.data.numbers(name) for name in self.memberships}
        rows = list(zip(*columns.values(), strict=True))
        for index, row in enumerate(rows):
            if min(row) < 0 or abs(sum(row) - 1) > _ROUNDING_IN_TOTAL:
                raise InputError(
                    f"{self.data.place(index)} has memberships that are negative or do not add up to 1. "
                    "Name a column for every class with --memberships."
                )
        return {index: dict(zip(columns, row, strict=True)) for index, row in enumerate(rows)}

    def solve(self, work: Work) -> None:
        known: fuzzy_knn.Memberships = self.given
        leading = [max(row, key=row.__getitem__) for row in self.given.values()]
        beside = neighbours.Beside([], lambda row: [])
        if not self.memberships:
            beside = neighbours.Beside([f"{self.dataset.target}"], lambda row: [f"{leading[row]}"])
        found, points = self.find(work, beside)
        self.show(work, found, [""] * len(leading) if self.memberships else leading)
        if self.training_memberships == "keller" and not self.memberships and len(points) > 1:
            known = fuzzy_knn.softened(work, points, leading, found, self.k, self.norm)
        classes = list(known[0]) if self.memberships else knn.candidates(leading, found)
        classes = list(dict.fromkeys([*classes, *(name for n in found for name in known[n.row])]))

        work.stage("Weights")
        power = 2 / (self.m - 1)
        why = f"The weight is $1/d^{{2/(m - 1)}}$, and here $2/(m - 1)$ = {written([power])}."
        beside = neighbours.Beside(
            [f"$u_j$ in {name}" for name in classes],
            lambda row: [known[row].get(name, 0) for name in classes],
        )
        weights = neighbours.weigh(work, found, power, why, beside)
        fuzzy_knn.fuzzy_vote(work, classes, known, found, weights)

    def givens(self) -> Iterable[Given]:
        yield from super().givens()
        if self.memberships:
            yield f"The columns {listing(self.given[0])} give each row's membership of those classes."
        yield f"Apply fuzzy KNN with $m$ = {written([self.m])}: a neighbour's weight is $1/d^{{2/(m - 1)}}$."

    def parts(self, work: Work) -> Sequence[str]:
        return "u_*", "prediction"

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        story = dice.story("neighbours", Story)
        count, k = level.pick((5, 3), (dice.integer(6, 7), 3), (7, dice.integer(3, 4)))
        points, query, order = draw_rows(dice, count, k)
        names = story.classes[: level.pick(2, 2, dice.integer(2, 3))]
        classes = draw_classes(dice, names, points)
        require(len({classes[i] for i in order[:k]}) > 1)
        columns: dict[Label, Sequence[object]] = {story.target: classes}
        if graded := level is not Level.EASY and len(names) == 2 and dice.chance(0.5):
            own = [dice.decimal("0.6", "1", "0.1") for _ in points]
            columns = {
                name: [u if label == name else 1 - u for label, u in zip(classes, own, strict=True)]
                for name in names
            }
        inputs = cls(
            data=table_with(story, points, columns),
            query=tuple(map(str, query)),
            k=k,
            m=Fraction(dice.choice(level.pick([2], [2, 2, 2, 3], [2, 3]))),
            memberships=tuple(names) if graded else None,
        )
        first = dice.choice([("neighbours",), ("neighbours", "total_weight")])
        return Draw(inputs, story.story, (*first[: level.pick(2, 2, 0)], "u_*", "prediction"))
