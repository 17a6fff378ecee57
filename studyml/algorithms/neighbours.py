"""Finding a query's nearest neighbours, and weighting them by their distance."""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import combinations, islice
from typing import Literal, TypeAlias

from msgspec import Struct

from studyml.algorithms.dispersion import variance
from studyml.algorithms.distance import Norm, Point, equally_far, how_measured, plain, ruler
from studyml.algorithms.similarity import measured
from studyml.labels import listing
from studyml.maths.expression import Num, Number, named, num, sqrt
from studyml.working.steps import Cell, Slip
from studyml.working.work import Work

Scale: TypeAlias = Literal["none", "min-max", "z-score"]
LastPlace: TypeAlias = Literal["earlier", "all"]

MOST_WORKED_ROWS = 24
_MOST_TIED_SETS = 64

BY_DISTANCE = Slip(
    "weighted-by-distance",
    "weights that grow with the distance",
    "A nearer neighbour must count for more, so take the reciprocal.",
)
WRONG_POWER = Slip(
    "wrong-power",
    "weights with the wrong power of the distance",
    "Check the power of $d$ in the weight: $1/d$ and $1/d^2$ favour near neighbours differently.",
)
DIVIDED_BY_K = Slip(
    "divided-by-k", "a weighted sum divided by $k$", "Divide a weighted sum by the total of the weights."
)
UNSCALED = Slip(
    "unscaled",
    "distances between the raw values",
    "Scale the features first, or the one with the largest numbers decides the distance.",
)


class Neighbour(Struct, frozen=True):
    row: int
    name: str
    distance: Num


class Search(Struct, frozen=True):
    k: int
    metric: Norm
    last_place: LastPlace


class Beside(Struct, frozen=True):
    """Columns to show beside the distances: their headings, and a row's cells."""

    header: Sequence[str]
    cells: Callable[[int], Sequence[Cell]]


def rescaled(
    work: Work,
    names: Sequence[str],
    features: Sequence[str],
    points: Sequence[Sequence[Fraction]],
    query: Point,
    scale: Scale,
) -> tuple[Sequence[Point], Point]:
    """The rows and the query on the scale that the rows alone set."""
    work.stage("Scale the features")
    origins: list[Num] = []
    units: list[Num] = []
    for feature, column in zip(features, zip(*points, strict=True), strict=True):
        if scale == "min-max":
            origin, unit = num(min(column)), num(max(column) - min(column))
        else:
            origin = num(sum(column) / len(column))
            unit = sqrt(variance(column, origin, "population"))
        if not unit:
            work.note(f"{feature} is constant, so it is only shifted.")
        origins.append(named(origin))
        units.append(named(unit or 1))
    header = ["Minimum", "Range"] if scale == "min-max" else ["Mean", "Standard deviation"]
    work.table(["Feature", *header], zip((f"{name}" for name in features), origins, units, strict=True))

    def scaled(point: Point) -> list[Num]:
        return [(num(x) - origin) / unit for x, origin, unit in zip(point, origins, units, strict=True)]

    why = (
        f"Subtract the {header[0].lower()} and divide by the {header[1].lower()}, for each row and the query."
    )
    moved = work.vector("scaled_query", scaled(query), label="The scaled query", why=why, symbol="q")
    if work.slip(UNSCALED):
        return points, query
    if len(points) <= MOST_WORKED_ROWS:
        rows = [[named(x) for x in scaled(point)] for point in points]
        cells: list[list[Cell]] = [[f"{name}", *row] for name, row in zip(names, rows, strict=True)]
        work.table(["Row", *(f"{feature}" for feature in features)], cells, "The scaled rows")
        return rows, moved
    shifts, sizes = plain([origins, units])
    return [[(x - a) / b for x, a, b in zip(p, shifts, sizes, strict=True)] for p in plain(points)], moved


def in_order(distances: Sequence[float]) -> list[list[int]]:
    """The rows from nearest to farthest, with those that are equally far together and in row order."""
    places: list[list[int]] = []
    for i in sorted(range(len(distances)), key=distances.__getitem__):
        if places and equally_far(distances[places[-1][0]], distances[i]):
            places[-1].append(i)
        else:
            places.append([i])
    return [sorted(place) for place in places]


def nearest(
    work: Work,
    names: Sequence[str],
    points: Sequence[Point],
    query: Point,
    search: Search,
    beside: Beside,
) -> list[Neighbour]:
    """The k nearest rows, nearest first."""
    k, metric = search.k, search.metric
    work.stage("Distances from the query")
    found: dict[int, Num] = {}
    if len(points) <= MOST_WORKED_ROWS:
        worked: Sequence[int] = range(len(points))
        distances = [math.inf] * len(points)
    else:
        measure, (spot,) = ruler(metric), plain([query])
        distances = [measure(place, spot) for place in plain(points)]
        worked = [i for place in _first_places(in_order(distances), k) for i in place]
    for i in work.each(worked):
        found[i] = work.step(
            f"d_{names[i]}",
            measured(work, points[i], query, metric),
            label=f"The distance from the query to row {names[i]}",
            why=how_measured(metric, len(query)),
            symbol=f"d({names[i]})",
        )
        distances[i] = float(found[i])
    places = in_order(distances)
    order = [i for place in places for i in place]
    rows = [[f"{names[i]}", distances[i], *beside.cells(i)] for i in order]
    work.table(["Row", "Distance", *beside.header], rows, "Nearest first")
    given = _chosen(work, names, places, search)
    return [Neighbour(i, names[i], found.get(i, num(distances[i]))) for i in order if names[i] in given]


def _chosen(work: Work, names: Sequence[str], places: Sequence[list[int]], search: Search) -> set[str]:
    k, last_place = search.k, search.last_place
    *clear, last = _first_places(places, k)
    sure = [i for place in clear for i in place]
    room = len(last) if last_place == "all" else k - len(sure)
    if len(sure) + len(last) > k:
        taken = "counts them all" if last_place == "all" else "takes the earlier rows first"
        tied = listing([*(names[i] for i in last[:5]), *(["others"] if last[5:] else [])])
        work.note(f"Rows {tied} tie for the last place among the neighbours. This solution {taken}.")
    ways = islice(combinations(last, room), _MOST_TIED_SETS)
    chosen, *others = ([names[i] for i in (*sure, *way)] for way in ways)
    label = "The nearest neighbour" if k == 1 else f"The {k} nearest neighbours"
    why = "Sort the rows by their distance, and keep the first $k$."
    return set(work.members("neighbours", chosen, names, tied=others, label=label, why=why))


def _first_places(places: Sequence[list[int]], k: int) -> Sequence[list[int]]:
    """As many as hold k rows."""
    rows = 0
    for count, place in enumerate(places, start=1):
        if (rows := rows + len(place)) >= k:
            return places[:count]
    return places


def weigh(
    work: Work, neighbours: Sequence[Neighbour], power: Fraction, why: str, beside: Beside
) -> list[Num]:
    """Weights of 1/d to this power. Rows that coincide with the query share all the weight."""
    coincide = any(not neighbour.distance for neighbour in neighbours)
    if coincide:
        work.note("The query coincides with a row, whose weight would be infinite. Such rows alone decide.")
        why = "Give a weight of 1 to each row at distance 0, and none to the others."
    weights = []
    for neighbour in work.each(neighbours):
        weight: Number = int(not neighbour.distance)
        if not coincide:
            used = (2 if power == 1 else 1) if work.slip(WRONG_POWER) else power
            raised = neighbour.distance if used == 1 else neighbour.distance**used
            weight = raised if work.slip(BY_DISTANCE) else 1 / raised
        label, symbol = f"The weight of row {neighbour.name}", f"w({neighbour.name})"
        weights.append(work.step(f"w_{neighbour.name}", weight, label=label, why=why, symbol=symbol))
    rows = [
        [f"{n.name}", n.distance, w, *beside.cells(n.row)] for n, w in zip(neighbours, weights, strict=True)
    ]
    work.table(["Neighbour", "Distance", "Weight", *beside.header], rows)
    return weights
