"""Regression trees: split where the target's spread falls most, and predict each leaf's average."""

import math
from collections.abc import Sequence
from statistics import fmean
from typing import Literal, TypeAlias

from msgspec import Struct

from studyml.algorithms.splits import size_weighted
from studyml.algorithms.stumps import Cut, Placing, shortlist, shortlist_caption, sweep
from studyml.algorithms.trees import (
    Columns,
    Fan,
    Fork,
    Place,
    Rows,
    Split,
    Subtree,
    divide,
    grow,
    is_numeric,
    varying,
)
from studyml.labels import joined
from studyml.maths.expression import Num, either, mean, named, num, sqrt, total
from studyml.working.steps import Cell, Slip
from studyml.working.work import Work

Criterion: TypeAlias = Literal["variance", "sd", "sse"]
LeafValue: TypeAlias = Literal["mean", "median"]

BY_HAND = 40
"""More rows than this are summed in floating point, with no working."""
NOUNS = {"variance": "variance", "sd": "standard deviation", "sse": "sum of squared errors"}
_SYMBOLS = {"variance": r"\mathrm{Var}", "sd": r"\mathrm{SD}", "sse": r"\mathrm{SSE}"}
_SQUARES = r"\sum (y_i - \bar{y})^2"
_FORMULAS = {
    "variance": rf"\frac{{{_SQUARES}}}{{n}}",
    "sd": rf"\sqrt{{\frac{{{_SQUARES}}}{{n}}}}",
    "sse": _SQUARES,
}
_WORKED_NODES = 3

PARENTS_MEAN = Slip(
    "parents-mean",
    "deviations taken from the parent's mean",
    "Each branch makes its own prediction, so measure its rows from the branch's own mean.",
)
ONE_FEWER = Slip(
    "one-fewer",
    "squared deviations divided by one less than the number of rows",
    "A node's spread is its mean squared error, so divide by the number of rows.",
)
NO_ROOT = Slip(
    "no-root", "variances in place of standard deviations", "Take the square root of each variance first."
)


class Sample(Struct, frozen=True):
    """Rows with a number to predict, and how their splits are made and measured."""

    columns: Columns
    targets: Sequence[Num]
    criterion: Criterion
    multiway: bool = False
    """Whether a category has a branch for each value, or one value is set against the rest."""
    placing: Placing = "midpoint"

    def at(self, rows: Rows) -> list[Num]:
        return [self.targets[row] for row in rows]


def sum_of(values: Sequence[Num]) -> Num:
    return total(values) if len(values) <= BY_HAND else num(math.fsum(map(float, values)))


def average(values: Sequence[Num]) -> Num:
    return values[0] if len(values) == 1 else sum_of(values) / len(values)


def squared_error(values: Sequence[Num], centre: Num) -> Num:
    if len(values) > BY_HAND:
        middle = float(centre)
        return num(math.fsum((float(value) - middle) ** 2 for value in values))
    return total((value - centre) ** 2 for value in values)


def spread(work: Work, criterion: Criterion, values: Sequence[Num], centre: Num) -> Num:
    squares, rows = squared_error(values, centre), len(values)
    if criterion == "sse":
        return squares
    variance = squares / (rows - 1 if rows > 1 and work.slip(ONE_FEWER) else rows)
    return sqrt(variance) if criterion == "sd" and not work.slip(NO_ROOT) else variance


def combined(work: Work, criterion: Criterion, sizes: Sequence[int], spreads: Sequence[Num]) -> Num:
    return total(spreads) if criterion == "sse" else size_weighted(work, sizes, spreads)


def most_compared(node: Subtree) -> int:
    """How many splits to work out exactly: all that a student would, or enough to show a tie."""
    return 16 if len(node.rows) <= BY_HAND and len(node.place.turns) < 2 else 4


def best_split(work: Work, data: Sample, node: Subtree) -> Split | None:
    return best[0] if (best := _least_spread(work, data, node)) else None


def _least_spread(work: Work, data: Sample, node: Subtree) -> tuple[Split, Num] | None:
    """Tabulate the node's splits, and take the best with its score, unless there is none to make."""
    values, place = data.at(node.rows), node.place
    candidates, tried = _candidates(data, node)
    if not candidates or all(value == values[0] for value in values):
        return None
    noun = NOUNS[data.criterion]
    after = "total" if data.criterion == "sse" else "weighted"
    scores: dict[str, Num] = {}
    table: list[list[Cell]] = []
    for split in candidates:
        parts = [data.at(rows) for rows in divide(split, data.columns, node.rows).values()]
        title = f"{split.name} ({joined(split.branches)})" if isinstance(split, Fan) else split.name
        means = [named(average(part)) for part in parts]
        spreads = [named(spread(work, data.criterion, *pair)) for pair in zip(parts, means, strict=True)]
        with work.quietly():
            scores[split.name] = work.step(
                place.id(f"score_{split.tag}"),
                combined(work, data.criterion, list(map(len, parts)), spreads),
                label=f"The {after} {noun} after splitting on {split.name}{place.where}",
                why=f"Find each branch's {noun} about its own mean, and combine them.",
            )
        table.append([title, [len(part) for part in parts], means, spreads, scores[split.name]])
    if len(candidates) == 1 and not work.is_replay:
        return candidates[0], scores[candidates[0].name]
    header = ["Split", "Rows", "Means", f"${_SYMBOLS[data.criterion]}$", after.capitalize()]
    work.table(header, table, shortlist_caption(len(candidates), tried))
    best = work.choose(
        place.id("split"),
        scores,
        lowest=True,
        label=f"The best split{place.where}",
        why=f"Try every split, and take the one whose branches have the least {after} {noun}.",
    )
    return next(split for split in candidates if split.name == best), scores[best]


def _candidates(data: Sample, node: Subtree) -> tuple[list[Split], int]:
    """The splits worth working out, in the order of the columns, and how many there are in all."""
    centre = fmean(map(float, data.at(node.rows)))
    deviations = {row: float(data.targets[row]) - centre for row in node.rows}
    moments = {row: (1, d, d * d) for row, d in deviations.items()}
    fans: list[Split] = []
    cuts: list[Cut] = []
    for name, column in data.columns.items():
        if is_numeric(column) or not data.multiway:
            cuts += sweep(name, column, moments, data.placing)
        elif len(values := dict.fromkeys(column[row] for row in node.rows)) > 1:
            fans.append(Fan(name, {value: [value] for value in values if isinstance(value, str)}))

    def cost(side: Sequence[float]) -> float:
        rows, first, second = side
        squares = max(second - first * first / rows, 0)
        return math.sqrt(rows * squares) if data.criterion == "sd" else squares

    forks = [Fork(cut.test) for cut in shortlist(cuts, cost, most_compared(node))]
    order = {name: position for position, name in enumerate(data.columns)}
    return sorted([*fans, *forks], key=lambda split: order[split.feature]), len(fans) + len(cuts)


class Learner:
    """Grows one tree, and remembers each node's mean and spread and each split's reduction."""

    def __init__(self, work: Work, data: Sample) -> None:
        self.work, self.data = work, data
        self.means: dict[Place, Num] = {}
        self.spreads: dict[Place, Num] = {}
        self.reductions: dict[Place, Num] = {}

    def grow(self, depth: int) -> Subtree:
        root = Subtree(Place(at_root=" at the root" if depth > 1 else ""), range(len(self.data.targets)))
        self.work.stage("Before any split")
        self._measure(root, None)
        return grow(self.data.columns, root, depth, self._split)

    def prediction(self, node: Subtree, leaf_value: LeafValue) -> Num:
        if leaf_value == "mean":
            return self.means[node.place]
        ordered = sorted(self.data.at(node.rows), key=float)
        return average(ordered[(len(ordered) - 1) // 2 : len(ordered) // 2 + 1])

    def _split(self, node: Subtree) -> Split | None:
        work, place = self.work, node.place
        if not self.spreads[place] or not varying(self.data.columns, node.rows):
            return None
        with work.quietly(len(self.reductions) >= _WORKED_NODES):
            work.stage(f"Split the rows where {place.rule}" if place.turns else "Split the root")
            if best := _least_spread(work, self.data, node):
                self._work_out(node, *best)
        return best[0] if best else None

    def _work_out(self, node: Subtree, split: Split, score: Num) -> None:
        work, place, criterion = self.work, node.place, self.data.criterion
        parts = divide(split, self.data.columns, node.rows)
        noun, symbol = NOUNS[criterion], _SYMBOLS[criterion]
        spreads = [
            self._measure(Subtree(place.below(split, branch), parts[branch]), self.means[place])
            for branch in work.each(parts, worked=3)
        ]
        summed = criterion == "sse"
        afresh = combined(work, criterion, [len(rows) for rows in parts.values()], spreads)
        after = work.step(
            place.id("after"),
            either(afresh, score) if work.is_replay else afresh,  # Some copy the winning score.
            label=f"The {'total' if summed else 'weighted'} {noun} after the split{place.where}",
            why="Add up the branches' errors." if summed else "Weight each branch by its share of the rows.",
            symbol=rf"{symbol}_{{\text{{after}}}}",
            formula=rf"\sum {symbol}_v" if summed else rf"\sum \frac{{n_v}}{{n}} \cdot {symbol}_v",
        )
        self.reductions[place] = work.step(
            place.id("reduction"),
            self.spreads[place] - after,
            label=f"The reduction in {noun} from the split{place.where}",
            why="The reduction is what the split removes: before, less after.",
            symbol=r"\text{Reduction}",
        )

    def _measure(self, node: Subtree, parents_mean: Num | None) -> Num:
        work, place, criterion = self.work, node.place, self.data.criterion
        values, where = self.data.at(node.rows), place.where or " of all the rows"
        centre = self.means[place] = work.step(
            place.id("mean"),
            average(values),
            label=f"The mean target{where}",
            why="Each branch has a mean of its own." if place.turns else "Spread is measured from the mean.",
            symbol=rf"\bar{{y}}{place.subscript}",
        )
        if parents_mean is not None and work.slip(PARENTS_MEAN):
            centre = parents_mean
        result = spread(work, criterion, values, centre)
        if criterion == "variance" and len(values) <= BY_HAND and centre**2 < 10 * result:
            # The shortcut is another route only where it does not cancel most of its figures.
            result = either(result, mean(value**2 for value in values) - centre**2)
        self.spreads[place] = work.step(
            place.id(criterion),
            result,
            label=f"The {NOUNS[criterion]}{where}",
            why="Square each row's distance from its own node's mean.",
            symbol=_SYMBOLS[criterion] + place.subscript,
            formula=_FORMULAS[criterion],
        )
        return self.spreads[place]
