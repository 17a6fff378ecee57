"""Splitting a node on a categorical attribute, and what the split gains."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import Literal, TypeAlias

from studyml.algorithms.impurity import Measure, class_counts
from studyml.errors import InputError
from studyml.labels import Label, joined, listing, unquoted
from studyml.maths.expression import Num, either, mean, ratio, total
from studyml.working.figures import Node, Tree
from studyml.working.steps import Slip
from studyml.working.work import Work

Branching: TypeAlias = Literal["multiway", "binary"]
Branches: TypeAlias = Mapping[str, Mapping[str, int]]
"""Each branch's class counts."""
Groups: TypeAlias = Mapping[str, Sequence[str]]
"""Each branch's values."""

_MOST_VALUES_TO_GROUP = 10

PLAIN_AVERAGE = Slip(
    "plain-average",
    "the plain average of the branches",
    "The branches hold different numbers of rows, so weight each by its share of them.",
)
REMAINDER_AS_GAIN = Slip(
    "remainder-as-gain",
    "what is left after the split, given as the gain",
    "The gain is how much the split removes: take what is left from the value before the split.",
)


def tally(
    column: Sequence[str], labels: Sequence[str], classes: Sequence[str] = ()
) -> dict[str, dict[str, int]]:
    """The class counts for each value of an attribute, both in order of first appearance."""
    classes = classes or list(dict.fromkeys(labels))
    counts = {value: class_counts((), classes) for value in column}
    for value, label in zip(column, labels, strict=True):
        counts[value][label] += 1
    return counts


def branches_of(
    measure: Measure, attribute: str, column: Sequence[str], labels: Sequence[str], branching: Branching
) -> Branches:
    """One branch for each value, or the purest way of sharing the values between two branches."""
    by_value = tally(column, labels)
    return merged(by_value, groupings(measure, attribute, by_value, branching)[0])


def groupings(measure: Measure, attribute: str, by_value: Branches, branching: Branching) -> list[Groups]:
    """The ways of sharing the values among branches, the purest first."""
    if branching == "multiway" or len(by_value) <= 2:
        return [{value: [value] for value in by_value}]
    if len(by_value) > _MOST_VALUES_TO_GROUP:
        raise InputError(
            f"{attribute} has {len(by_value)} values; binary splits take at most {_MOST_VALUES_TO_GROUP}. "
            "Leave it out of --features, or use --branching multiway."
        )
    first, *others = by_value
    sides = [(first, *with_first) for size in range(len(others)) for with_first in combinations(others, size)]
    ways = [_named([side, [value for value in by_value if value not in side]]) for side in sides]

    def mass(groups: Groups) -> float:
        return round(sum(measure.mass(list(c.values())) for c in merged(by_value, groups).values()), 9)

    return sorted(ways, key=mass)


def merged(by_value: Branches, groups: Groups) -> Branches:
    return {
        branch: {name: sum(by_value[value][name] for value in values) for name in by_value[values[0]]}
        for branch, values in groups.items()
    }


def impurity_after(
    work: Work,
    measure: Measure,
    id: str,
    attribute: str,
    branches: Branches,
    scope: str = "",
    where: str = "",
) -> Num:
    """The impurity of each branch, and then their mean weighted by size.

    Below a tree's root, `scope` keeps the step ids apart and `where` ends their labels.
    """
    if len(branches) == 1:
        work.note(f"{attribute} has the same value in every row, so it does not split them at all.")
    impurities = {}
    # The branch that is written out is a mixed one, since a pure one shows nothing.
    for value in work.each(sorted(branches, key=lambda value: sum(map(bool, branches[value].values())) < 2)):
        impurities[value] = work.step(
            f"{scope}{measure.id}_{attribute}_{value}",
            measure.of(work, branches[value].values()),
            label=f"{measure.name} of the branch {attribute} = {value}{where}",
            why="Treat each branch as a set of its own, with its own class shares.",
            symbol=f"{measure.symbol}(S_{{{value}}})",
            unit=measure.unit,
        )
    in_order = [impurities[value] for value in branches]
    classes = next(iter(branches.values()))
    rows = zip(branches.items(), _shares(branches), in_order, strict=True)
    work.table(
        [attribute, *classes, "Share", measure.name],
        [[value, *counts.values(), share, mixed] for (value, counts), share, mixed in rows],
    )
    return weighted_impurity(work, measure, scope + id, attribute, branches, in_order, where)


def weighted_impurity(
    work: Work,
    measure: Measure,
    id: str,
    attribute: str,
    branches: Branches,
    impurities: Sequence[Num],
    where: str,
) -> Num:
    return work.step(
        id,
        size_weighted(work, sizes_of(branches), impurities),
        label=f"Weighted {measure.noun} after splitting on {attribute}{where}",
        why="Weight each branch by its share of the rows.",
        symbol=rf"{measure.symbol}(S \mid {attribute})",
        formula=rf"\sum \frac{{|S_v|}}{{|S|}} \cdot {measure.symbol}(S_v)",
        unit=measure.unit,
    )


def size_weighted(work: Work, sizes: Sequence[int], scores: Sequence[Num]) -> Num:
    """The mean of the branches' scores, each weighted by its share of the rows."""
    if len(set(sizes)) > 1 and work.slip(PLAIN_AVERAGE):
        return mean(scores)
    rows = sum(sizes)
    pairs = list(zip(sizes, scores, strict=True))
    return either(
        total(ratio(size, rows) * score for size, score in pairs),
        total(size * score for size, score in pairs) / rows,
    )


def sizes_of(branches: Branches) -> list[int]:
    return [sum(counts.values()) for counts in branches.values()]


def gain(
    work: Work, measure: Measure, id: str, attribute: str, before: Num, after: Num, where: str = ""
) -> Num:
    improvement = before - after if measure.lower_is_purer else after - before
    return work.step(
        id,
        after if work.slip(REMAINDER_AS_GAIN) else improvement,
        label=f"{'Information' if measure.id == 'entropy' else 'Gini'} gain of {attribute}{where}",
        why="The gain is the difference that the split makes: compare before with after.",
        symbol=rf"\mathrm{{Gain}}(S, {attribute})",
        unit=measure.unit,
    )


def best_attribute(work: Work, id: str, scores: Mapping[str, Num], score: str, lowest: bool = False) -> str:
    """Compare the attributes, if there is more than one."""
    if len(scores) == 1:
        return next(iter(scores))
    work.stage("Choose the split")
    work.table(["Attribute", score], scores.items())
    return work.choose(
        id,
        scores,
        lowest=lowest,
        label="The best attribute to split on",
        why=f"Take the attribute with the {'lowest' if lowest else 'highest'} {score.lower()}.",
    )


def in_words(counts: Mapping[str, int]) -> str:
    return joined(f"{count} {name}" for name, count in counts.items() if count)


def split_figure(attribute: str, branches: Branches) -> Tree:
    leaves = [(value, Node(unquoted(in_words(counts)))) for value, counts in branches.items()]
    return Tree(unquoted(f"The split on {attribute}"), Node(attribute, leaves))


def _named(sides: Sequence[Sequence[str]]) -> Groups:
    return {Label(unquoted(listing(side, "or"))): side for side in sides}


def _shares(branches: Branches) -> list[Num]:
    sizes = sizes_of(branches)
    rows = sum(sizes)
    return [ratio(size, rows) for size in sizes]
