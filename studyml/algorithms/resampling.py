"""Remedies for imbalanced classes: undersampling, oversampling, class weights and SMOTE."""

import math
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Literal, TypeAlias

from studyml.algorithms.distance import Point, distance_step
from studyml.algorithms.percentages import percentage
from studyml.labels import Label
from studyml.maths.decimals import FIGURES, rounded
from studyml.maths.expression import Num, either, num, ratio, total
from studyml.working.figures import Bar, Bars, Curve, Plot, Points
from studyml.working.steps import Cell, Slip
from studyml.working.work import Work

Weighting: TypeAlias = Literal["balanced", "largest-one", "inverse"]

ORIGIN = Label("A")
_MOST_NAMED = 16

FINAL_SIZE = Slip(
    "final-size",
    "a class's final size given as the change",
    "The rows added or removed are the difference between its sizes before and after.",
)
TEST_ROWS_TOO = Slip(
    "test-rows-too",
    "the test rows used as well",
    "Split first, and use only the training rows. Otherwise copies of test rows leak into training.",
)
WEIGHTS_BY_SIZE = Slip(
    "weights-by-size",
    "the weight turned upside down",
    "A rare class needs a large weight, so its size goes in the denominator.",
)
AWAY = Slip(
    "away-from-neighbour",
    "a step away from the neighbour",
    "The direction is the neighbour less the point, so that the new point lies between them.",
)
FROM_THE_NEIGHBOUR = Slip(
    "from-the-neighbour",
    "a step from the neighbour back towards the point",
    "Start at the chosen point, and go that share of the way to its neighbour.",
)
STEP_ALONE = Slip(
    "step-alone", "the step given as the new point", "Add the step to the point that it starts from."
)


def rebalance(
    work: Work,
    counts: Mapping[str, int],
    balance: Fraction,
    test_share: Fraction | None,
    weighting: Weighting,
) -> None:
    """Bring the smallest class to `balance` times the size of the largest, in each of three ways."""
    sizes = {
        name: work.given(count, f"{'N' if test_share else 'n'}_{{{name}}}") for name, count in counts.items()
    }
    largest, smallest = max(counts, key=counts.__getitem__), min(counts, key=counts.__getitem__)
    work.stage("The accuracy to beat")
    baseline = work.step(
        "baseline",
        ratio(counts[largest], sum(counts.values())),
        label="The accuracy of always predicting the commonest class, on all the rows",
        why="A model that always predicts the commonest class is right on just the rows of that class.",
        symbol=r"\text{Accuracy}",
    )
    if test_share:
        sizes = _split(work, sizes, test_share)
    miscounted = any(sizes[name] != n - held_out(n, test_share or Fraction(0)) for name, n in counts.items())
    if sizes[smallest] >= balance * sizes[largest]:
        work.note("The classes already meet the ratio, so resampling changes nothing.")
    under = _undersample(work, sizes, sizes[smallest], balance, miscounted)
    over = _oversample(work, sizes, sizes[largest], balance, miscounted)
    weights = _weigh(work, sizes, sizes[largest], weighting)
    rows: list[list[Cell]] = [[name, sizes[name], under[name], over[name], weights[name]] for name in sizes]
    work.table(["Class", "Before", "Undersampled", "Oversampled", "Weight"], rows)
    ways = {"Before": sizes, "Undersampled": under, "Oversampled": over}
    bars = [Bar(way, float(size), name) for way, after in ways.items() for name, size in after.items()]
    work.show(Bars("Training rows of each class", bars))
    work.conclude(
        f"Always predicting {largest} is {percentage(baseline)} accurate and finds no other class. "
        "Undersampling throws data away, oversampling risks memorising the copies, and weights leave the "
        "rows as they are."
    )


def held_out(count: int, test_share: Fraction) -> int:
    return math.floor(count * test_share + Fraction(1, 2))


def _split(work: Work, sizes: Mapping[str, Num], test_share: Fraction) -> dict[str, Num]:
    work.stage("Set the test rows aside first")
    training = {}
    for name, size in work.each(sizes.items(), worked=3):
        tested = held_out(int(size), test_share)
        left = size - (test_share * size if test_share * size == tested else tested)
        training[name] = work.count(
            f"train_{name}",
            size if work.slip(TEST_ROWS_TOO) else left,
            label=f"The number of {name} rows left for training",
            why="The same share of each class is held out. The test set keeps its natural imbalance.",
            symbol=f"n_{{{name}}}",
        )
    return training


def _undersample(
    work: Work, sizes: Mapping[str, Num], smallest: Num, balance: Fraction, miscounted: bool
) -> dict[str, Num]:
    work.stage("Undersampling")
    why = "The smallest class is kept whole, and sets how large the others may be."
    limit = _target(work, "limit", smallest if balance == 1 else smallest / balance, why, miscounted)
    cut = [size for size in sizes.values() if size > limit]
    removed = work.count(
        "removed",
        total(limit if work.slip(FINAL_SIZE) else size - limit for size in cut),
        label="The number of rows that undersampling removes",
        why="Rows are dropped at random from each class that is larger than that.",
        symbol=r"\text{removed}",
    )
    label, why = "The number of training rows after undersampling", "The rest are kept."
    work.count("under_size", total(sizes.values()) - removed, label=label, why=why, symbol=r"\text{rows}")
    return {name: min(size, limit) for name, size in sizes.items()}


def _oversample(
    work: Work, sizes: Mapping[str, Num], largest: Num, balance: Fraction, miscounted: bool
) -> dict[str, Num]:
    work.stage("Oversampling")
    why = "The largest class is left alone, and sets how large the others must become."
    goal = _target(work, "goal", largest if balance == 1 else balance * largest, why, miscounted)
    short = [size for size in sizes.values() if size < goal]
    added = work.count(
        "added",
        total(goal if work.slip(FINAL_SIZE) else goal - size for size in short),
        label="The number of rows that oversampling adds",
        why="Each class that is smaller than that is topped up with copies, drawn with replacement.",
        symbol=r"\text{added}",
    )
    label, why = "The number of training rows after oversampling", "The copies join all the original rows."
    work.count("over_size", total(sizes.values()) + added, label=label, why=why, symbol=r"\text{rows}")
    return {name: max(size, goal) for name, size in sizes.items()}


def _target(work: Work, id: str, size: Num, why: str, miscounted: bool) -> Num:
    """A student who `miscounted` a class can meet a fraction of a row that the question has no rule for."""
    whole = math.floor(size.value)
    if whole != size:
        work.note(f"The ratio asks for {size:,.2f} rows, which is rounded down.")
        size = either(whole, num(whole) + 1) if miscounted else num(whole)
    label = {"limit": "The most rows that a class keeps", "goal": "The size that a small class grows to"}[id]
    return work.count(id, size, label=label, why=why, symbol=rf"\text{{{id}}}")


def _weigh(work: Work, sizes: Mapping[str, Num], largest: Num, weighting: Weighting) -> dict[str, Num]:
    work.stage("Class weights, in place of resampling")
    n = work.given(total(sizes.values()), "n")
    weights = {}
    for name in work.each(sizes, worked=3):
        top = largest if weighting == "largest-one" else n
        bottom, routes = sizes[name], []
        if weighting == "balanced":
            bottom, routes = work.given(len(sizes), "K") * bottom, [top / len(sizes) / bottom]
        weights[name] = work.step(
            f"weight_{name}",
            bottom / top if work.slip(WEIGHTS_BY_SIZE) else either(top / bottom, *routes),
            label=f"The class weight of {name}, with no resampling",
            why="Weight each class inversely to its size, so that every class carries the same total weight.",
            symbol=f"w_{{{name}}}",
        )
    return weights


def smote(work: Work, origin: Point, others: Mapping[str, Point], rank: int, gap: Fraction) -> None:
    """A new minority point, `gap` of the way from `origin` to its neighbour of this `rank`."""
    name = next(iter(others)) if len(others) == 1 else _neighbour(work, origin, others, rank)
    work.stage("Step towards the neighbour")
    start, end = origin, others[name]
    if work.slip(FROM_THE_NEIGHBOUR):
        start, end = end, start
    away, alone = work.slip(AWAY), work.slip(STEP_ALONE)
    steps = [gap * (num(x) - y if away else num(y) - x) for x, y in zip(start, end, strict=True)]
    new = work.vector(
        "synthetic",
        steps if alone else [num(x) + step for x, step in zip(start, steps, strict=True)],
        label="The synthetic point",
        why="Go the share $λ$ of the way from the point to its neighbour, in every coordinate.",
        symbol=r"x_{\text{new}}",
        formula=r"x + \lambda (x_{\text{neighbour}} - x)",
    )
    if len(origin) == 2:
        places = {own: (float(x), float(y)) for own, (x, y) in {ORIGIN: origin, **others}.items()}
        real = Points(list(places.values()), "Minority", list(places) if len(places) <= _MOST_NAMED else ())
        made = Points([(float(new[0]), float(new[1]))], "Synthetic", style="centre")
        segment = Curve([places[ORIGIN], places[name]], dashed=True)
        work.show(Plot("SMOTE", [segment, real, made], "x₁", "x₂", equal_scales=True))
    work.conclude(
        f"The new minority row lies {percentage(num(gap))} of the way along the line from {ORIGIN} to {name}."
    )


def _neighbour(work: Work, origin: Point, others: Mapping[str, Point], rank: int) -> str:
    work.stage("Rank the minority neighbours")
    far = {
        name: distance_step(work, (ORIGIN, name), origin, others[name], "euclidean")
        for name in work.each(others)
    }
    order: Sequence[str] = sorted(far, key=lambda name: float(far[name]))
    work.table(["Rank", "Point", "Distance"], [[i, name, far[name]] for i, name in enumerate(order, 1)])
    chosen = order[rank - 1]
    # Distances that agree to three figures can be ranked either way by a careful student.
    written = {name: rounded(distance.value, FIGURES) for name, distance in far.items()}
    tied = [name for name in order if name != chosen and written[name] == written[chosen]]
    if equal := [name for name in tied if far[name] == far[chosen]]:
        work.note(
            f"{chosen} and {equal[0]} are equally far away, so either will do. This solution takes {chosen}."
        )
    why = "SMOTE looks only among the minority points. Order them from the nearest to the farthest."
    return work.decide(
        "neighbour", chosen, list(others), tied=tied, label="The neighbour that is used", why=why
    )
