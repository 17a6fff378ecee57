"""Splitting classes on a measurement: the candidate thresholds, and the purest of them."""

from collections.abc import Sequence

from msgspec import Struct

from studyml.algorithms.impurity import Measure, class_counts
from studyml.algorithms.splits import Branches, in_words, size_weighted, weighted_impurity
from studyml.algorithms.stumps import Cut, Placing, shortlist, shortlist_caption, sweep
from studyml.algorithms.trees import Columns, Fork, Place, Rows, Subtree, divide
from studyml.maths.expression import Num
from studyml.working.steps import Cell
from studyml.working.work import Work


class Examples(Struct, frozen=True):
    """Labelled rows, and how their splits are placed and measured."""

    columns: Columns
    labels: Sequence[str]
    classes: Sequence[str]
    measure: Measure
    placing: Placing = "midpoint"

    def counts(self, rows: Rows) -> dict[str, int]:
        return class_counts((self.labels[row] for row in rows), self.classes)

    def cuts(self, feature: str, rows: Rows) -> list[Cut]:
        one_hot = {label: [int(label == name) for name in self.classes] for label in self.classes}
        amounts = {row: one_hot[self.labels[row]] for row in rows}
        return list(sweep(feature, self.columns[feature], amounts, self.placing))

    def branches(self, fork: Fork, rows: Rows) -> Branches:
        return {fork.edge(side): self.counts(part) for side, part in divide(fork, self.columns, rows).items()}


def best_threshold(work: Work, data: Examples, id: str, cuts: Sequence[Cut], most: int, place: Place) -> Fork:
    """Tabulate the `most` promising of a feature's thresholds, and take the one with the purest sides."""
    measure, feature = data.measure, cuts[0].test.feature
    compared = {cut.test.cut: cut for cut in shortlist(cuts, measure.mass, most)}
    scores: dict[str, Num] = {}
    table: list[list[Cell]] = []
    for name, cut in compared.items():
        sides = [dict(zip(data.classes, map(int, side), strict=True)) for side in (cut.so, cut.not_so)]
        impurities = [measure.of(work, side.values()) for side in sides]
        scores[name] = size_weighted(work, [sum(side.values()) for side in sides], impurities)
        table.append(
            [name, in_words(sides[0]), impurities[0], in_words(sides[1]), impurities[1], scores[name]]
        )
    symbol = f"${measure.symbol}$"
    work.table(
        [feature, "At or below", symbol, "Above", symbol, "Weighted"],
        table,
        shortlist_caption(len(compared), len(cuts)),
    )
    best = work.choose(
        place.id(id),
        scores,
        lowest=True,
        label=f"The best threshold for {feature}{place.where}",
        why=f"Count the classes on each side of every threshold. The lowest weighted {measure.noun} wins.",
    )
    return Fork(next(cut.test for name, cut in compared.items() if name == best))


def impurity_after(work: Work, data: Examples, id: str, tag: str, fork: Fork, node: Subtree) -> Num:
    """The impurity on each side of a threshold, and their weighted mean. `tag` ends the sides' ids."""
    measure, place = data.measure, node.place
    branches = data.branches(fork, node.rows)
    impurities = [
        work.step(
            place.id(side + tag),
            measure.of(work, counts.values()),
            label=f"{measure.name} {words} the threshold for {fork.feature}{place.where}",
            why="Treat each side of the threshold as a set of its own, with its own class shares.",
            symbol=rf"{measure.symbol}(S_{{\text{{{side}}}}})",
            unit=measure.unit,
        )
        for side, words, counts in zip(
            fork.branches, ("at or below", "above"), branches.values(), strict=True
        )
    ]
    return weighted_impurity(work, measure, place.id(id), fork.feature, branches, impurities, place.where)
