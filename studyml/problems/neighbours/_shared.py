"""What KNN and fuzzy KNN have in common: a query, its neighbours, and their picture."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from studyml.algorithms import neighbours
from studyml.algorithms.distance import Metric, Norm, Point, plain, ruler
from studyml.errors import InputError
from studyml.labels import Label, listing
from studyml.problems.dice import Dice, require
from studyml.problems.kind import Given, convention, option
from studyml.problems.points import metric_convention, point_names, scatter, written
from studyml.problems.tabular import Tabular
from studyml.tables.table import Table
from studyml.working.figures import Points
from studyml.working.work import Work

_SCALES = {
    "min-max": "First scale each feature to run from 0 to 1 over the rows, and the query likewise.",
    "z-score": "First turn each feature into z-scores, by the mean and standard deviation (over $n$) "
    "of the table's rows, and the query likewise.",
}


class Story(Struct, frozen=True):
    story: str
    item: Label
    axes: list[Label]
    target: Label
    classes: list[Label]
    amount: Label


class Neighbourly(Tabular):
    query: tuple[str, ...] = option("The new row, as A=1,B=2 or its values in column order.")
    k: int = option("The number of neighbours.", default=3, least=1, most=500)
    p: Fraction | None = option(
        "Use the Minkowski distance of this order, whatever --metric is.", default=None, least=1, most=20
    )
    scale: neighbours.Scale = option("How the features are scaled first.", default="none")
    metric: Metric = metric_convention(lambda kind: kind.p is None and len(kind.dataset.features) > 1)
    # Either side of a tie is accepted and a note says which was taken, so the default need not be stated.
    neighbour_tie: neighbours.LastPlace = convention(
        "What happens when rows tie for the last place among the neighbours.",
        {
            "earlier": "Of rows that tie for the last place among the neighbours, the earlier is taken.",
            "all": "Rows that tie for the last place all count as neighbours.",
        },
        applies=lambda kind: kind.neighbour_tie != "earlier",
    )

    @cached_property
    def points(self) -> Sequence[Sequence[Fraction]]:
        return self.dataset.points()

    @cached_property
    def spot(self) -> Sequence[Fraction]:
        return self.dataset.query_point(self.query)

    @property
    def norm(self) -> Norm:
        if self.p is None:
            return self.metric
        return "manhattan" if self.p == 1 else "euclidean" if self.p == 2 else self.p

    def find(
        self, work: Work, beside: neighbours.Beside
    ) -> tuple[list[neighbours.Neighbour], Sequence[Point]]:
        """The query's neighbours, and all the rows as they were measured."""
        points: Sequence[Point] = self.points
        query: Point = self.spot
        if self.k > len(points):
            rows = f"{len(points)} row{'s' * (len(points) != 1)}"
            raise InputError(f"--k is {self.k}, but the table has only {rows}. Lower it.")
        if self.scale != "none":
            points, query = neighbours.rescaled(
                work, self.dataset.names, self.dataset.features, self.points, query, self.scale
            )
        search = neighbours.Search(self.k, self.norm, self.neighbour_tie)
        return neighbours.nearest(work, self.dataset.names, points, query, search, beside), points

    def show(self, work: Work, found: Sequence[neighbours.Neighbour], groups: Sequence[str]) -> None:
        if len(self.dataset.features) == 2:
            plot = scatter(
                "The query's neighbours", self.dataset.features, self.dataset.names, self.points, groups
            )
            query, *rings = ((x, y) for x, y in plain([self.spot, *(self.points[n.row] for n in found)]))
            marks = [Points(rings, "Neighbour", style="ring"), Points([query], "Query", style="centre")]
            work.show(replace(plot, layers=[*plot.layers, *marks], equal_scales=self.scale == "none"))

    def givens(self) -> Iterable[Given]:
        yield from super().givens()
        values = listing(
            [f"{name} = {written([x])}" for name, x in zip(self.dataset.features, self.spot, strict=True)]
        )
        sentences = [
            f"The query has {values}. Use its $k = {self.k}$ nearest rows.",
            _SCALES.get(self.scale, ""),
        ]
        if isinstance(self.norm, Fraction):
            sentences.append(f"Distances are Minkowski, with $p$ = {written([self.norm])}.")
        elif self.p is not None:
            sentences.append(f"Distances are {self.norm.title()}.")
        yield " ".join(filter(None, sentences))


def draw_rows(
    dice: Dice, count: int, k: int, norm: Norm = "euclidean"
) -> tuple[list[tuple[int, int]], tuple[int, int], list[int]]:
    """Points around a query with no tie for the last place; the query; and the rows, nearest first."""
    x, y = dice.integers(2, 5, 8)
    ring = [(right, up) for right in range(-4, 5) for up in range(-4, 5) if abs(right) + abs(up) > 1]
    points = [(x + right, y + up) for right, up in dice.sample(ring, count)]
    distances = [ruler(norm)(point, (x, y)) for point in points]
    order = sorted(range(count), key=distances.__getitem__)
    require(distances[order[k]] > 1.03 * distances[order[k - 1]] > 1.1 * distances[order[0]])
    return points, (x, y), order


def draw_classes(dice: Dice, names: Sequence[Label], points: Sequence[tuple[int, int]]) -> list[Label]:
    """Classes that lie in bands across the plane, with ragged edges."""
    right, up = dice.choice([(1, 0), (0, 1), (1, 1), (1, -1)])
    along = [right * x + up * y + dice.integer(-1, 1) for x, y in points]
    order = sorted(range(len(points)), key=along.__getitem__)
    bands = dice.shuffled(names)
    return [bands[order.index(i) * len(names) // len(points)] for i in range(len(points))]


def table_with(
    story: Story, points: Sequence[Sequence[int]], columns: dict[Label, Sequence[object]]
) -> Table:
    rows = zip(point_names(len(points)), points, *columns.values(), strict=True)
    return Table.of(
        [story.item, *story.axes, *columns], [[name, *point, *rest] for name, point, *rest in rows]
    )
