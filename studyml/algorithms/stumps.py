"""Decision stumps: every one-question test of a table, and the best of them for weighted rows."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import pairwise, permutations
from typing import Literal, TypeAlias

from msgspec import Struct

from studyml.algorithms.impurity import Gini
from studyml.errors import InputError
from studyml.labels import Label
from studyml.maths.decimals import typed
from studyml.maths.expression import Num, total
from studyml.working.work import Work

Column: TypeAlias = Sequence[Fraction] | Sequence[str]
Row: TypeAlias = Mapping[str, Fraction | str]
Criterion: TypeAlias = Literal["error", "gini"]

_MOST_COMPARED = 16


class Test(Struct, frozen=True):
    """A yes-or-no question of one feature: at most a threshold, or equal to a category."""

    feature: str
    value: Fraction | str

    def holds(self, value: Fraction | str) -> bool:
        if isinstance(value, str) or isinstance(self.value, str):
            return value == self.value
        return value <= self.value

    @property
    def name(self) -> Label:
        if isinstance(self.value, str):
            return Label(self.feature + " = " + self.value)
        return Label(self.feature + " ≤ " + typed(self.value, 12))


class Stump(Struct, frozen=True):
    test: Test
    if_so: str
    if_not: str

    def predict(self, value: Fraction | str) -> str:
        return self.if_so if self.test.holds(value) else self.if_not


def sweep(feature: str, column: Column, rows: Sequence[int]) -> Iterator[tuple[Test, Sequence[int], bool]]:
    """Each test of a feature, with the rows that it adds to the last test's, or to none if the flag is set.

    Thresholds lie midway between neighbouring values, so one pass over the sorted rows scores them all.
    """
    groups: dict[Fraction | str, list[int]] = {}
    for row in rows:
        groups.setdefault(column[row], []).append(row)
    numbers = sorted((value for value in groups if isinstance(value, Fraction)), key=float)
    for low, high in pairwise(numbers):
        yield Test(feature, (low + high) / 2), groups[low], False
    if not numbers and len(groups) > 1:
        for value in list(groups)[: 1 if len(groups) == 2 else None]:
            yield Test(feature, value), groups[value], True


def best_stump(
    work: Work,
    id: str,
    columns: Mapping[str, Column],
    labels: Sequence[str],
    weights: Sequence[Num],
    criterion: Criterion,
    label: str,
) -> Stump:
    """The stump of least weighted error or Gini. Of many, only the best few are worked out and compared."""
    candidates = list(_candidates(columns, labels, [float(weight) for weight in weights], criterion))
    if not candidates:
        raise InputError("Every feature has the same value in every row, so no stump can split them.")
    best_few = sorted(range(len(candidates)), key=lambda i: round(candidates[i][0], 12))[:_MOST_COMPARED]
    stumps: dict[str, Stump] = {candidates[i][1].test.name: candidates[i][1] for i in sorted(best_few)}
    scores = {
        name: _score(stump, columns[stump.test.feature], labels, weights, criterion)
        for name, stump in stumps.items()
    }
    score = "Weighted error" if criterion == "error" else "Weighted Gini"
    work.table(
        ["Test", "If so", "If not", score],
        [[name, stump.if_so, stump.if_not, scores[name]] for name, stump in stumps.items()],
        caption=f"The best {len(stumps)} of {len(candidates)} stumps"
        if len(stumps) < len(candidates)
        else "",
    )
    why = f"Try every test, and keep the stump with the lowest {score.replace('W', 'w')}."
    return stumps[work.choose(id, scores, lowest=True, label=label, why=why)]


def _candidates(
    columns: Mapping[str, Column], labels: Sequence[str], weights: Sequence[float], criterion: Criterion
) -> Iterator[tuple[float, Stump]]:
    everyone = dict.fromkeys(labels, 0.0)
    for label, weight in zip(labels, weights, strict=True):
        everyone[label] += weight
    rows = [row for row, weight in enumerate(weights) if weight]
    for feature, column in columns.items():
        so = dict.fromkeys(everyone, 0.0)
        for test, added, afresh in sweep(feature, column, rows):
            so = dict.fromkeys(everyone, 0.0) if afresh else so
            for row in added:
                so[labels[row]] += weights[row]
            yield _labelled(test, so, {name: everyone[name] - so[name] for name in so}, criterion)


def _labelled(
    test: Test, so: dict[str, float], not_so: dict[str, float], criterion: Criterion
) -> tuple[float, Stump]:
    """The classes that the two sides should predict, and a score that ranks the stump."""
    if criterion == "gini":
        sides = [max(side, key=lambda name: round(side[name], 12)) for side in (so, not_so)]
        purity = sum(sum(w * w for w in side.values()) / (sum(side.values()) or 1) for side in (so, not_so))
        return -purity, Stump(test, *sides)
    a, b = max(permutations(so, 2), key=lambda pair: round(so[pair[0]] + not_so[pair[1]], 12))
    return -so[a] - not_so[b], Stump(test, a, b)


def _score(
    stump: Stump, column: Column, labels: Sequence[str], weights: Sequence[Num], criterion: Criterion
) -> Num:
    rows = list(zip(map(stump.test.holds, column), labels, weights, strict=True))
    if criterion == "error":
        return total(w for so, label, w in rows if label != (stump.if_so if so else stump.if_not))
    classes = dict.fromkeys(labels)
    sides = [
        [total(w for so, label, w in rows if (so, label) == (side, c)) for c in classes]
        for side in (True, False)
    ]
    return total(total(side) * Gini().of(Work(), side) for side in sides)
