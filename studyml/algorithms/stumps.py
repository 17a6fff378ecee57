"""Decision stumps: every one-question test of a table, and the best of them for weighted rows."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from decimal import Context
from fractions import Fraction
from heapq import nsmallest
from itertools import pairwise, permutations
from operator import add, sub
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
Placing: TypeAlias = Literal["midpoint", "observed"]
Amounts: TypeAlias = Mapping[int, Sequence[float]]
"""What each row adds to its side of a test: its weight under each class, say, or its gradient and Hessian."""

_MOST_COMPARED = 16
_ENDLESS = 40
"""A decimal with this many figures is taken never to end."""


class Test(Struct, frozen=True):
    """A yes-or-no question of one feature: at most a threshold, or equal to a category."""

    feature: str
    value: Fraction | str

    def holds(self, value: Fraction | str) -> bool:
        if isinstance(value, str) or isinstance(self.value, str):
            return value == self.value
        return value <= self.value

    @property
    def cut(self) -> Label:
        """The category, or the threshold in full."""
        return Label(self.value if isinstance(self.value, str) else in_full(self.value))

    @property
    def name(self) -> Label:
        return Label(self.feature + (" = " if isinstance(self.value, str) else " ≤ ") + self.cut)


class Stump(Struct, frozen=True):
    test: Test
    if_so: str
    if_not: str

    def predict(self, value: Fraction | str) -> str:
        return self.if_so if self.test.holds(value) else self.if_not


class Cut(Struct, frozen=True):
    """A test, with the rows' amounts added up on each side of it."""

    test: Test
    so: Sequence[float]
    not_so: Sequence[float]


def in_full(value: Fraction) -> str:
    """Splits are told apart by name, so a long threshold, such as a timestamp, keeps all its figures."""
    decimal = Context(_ENDLESS).divide(value.numerator, value.denominator)
    return f"{decimal:f}" if 12 < len(decimal.as_tuple().digits) < _ENDLESS else typed(value, 12)


def sweep(feature: str, column: Column, amounts: Amounts, placing: Placing = "midpoint") -> Iterator[Cut]:
    """Every test of a feature. One pass over the sorted rows totals both sides of all its thresholds."""
    groups: dict[Fraction | str, list[Sequence[float]]] = {}
    for row, amount in amounts.items():
        groups.setdefault(column[row], []).append(amount)
    whole = _added(list(amounts.values()))
    numbers = sorted((value for value in groups if isinstance(value, Fraction)), key=lambda x: (float(x), x))
    so: Sequence[float] = [0] * len(whole)
    for low, high in pairwise(numbers):
        so = list(map(add, so, _added(groups[low])))
        threshold = (low + high) / 2 if placing == "midpoint" else low
        yield Cut(Test(feature, threshold), so, list(map(sub, whole, so)))
    if not numbers and len(groups) > 1:
        for value in list(groups)[: 1 if len(groups) == 2 else None]:
            so = _added(groups[value])
            yield Cut(Test(feature, value), so, list(map(sub, whole, so)))


def shortlist(cuts: Sequence[Cut], cost: Callable[[Sequence[float]], float], most: int) -> Sequence[Cut]:
    """The cuts whose two sides cost least, in their own order. Only these need be worked out exactly."""
    if len(cuts) <= most:
        return cuts
    costs = [cost(cut.so) + cost(cut.not_so) for cut in cuts]
    # Rounding lets the first of equal cuts win, whatever the floating-point noise.
    scale = max(map(abs, costs)) or 1
    best = nsmallest(most, range(len(cuts)), key=lambda i: round(costs[i] / scale, 12))
    return [cuts[i] for i in sorted(best)]


def shortlist_caption(shown: int, tried: int) -> str:
    return f"The best {shown} of {tried} candidates" if shown < tried else ""


def _added(amounts: Sequence[Sequence[float]]) -> Sequence[float]:
    return amounts[0] if len(amounts) == 1 else list(map(sum, zip(*amounts, strict=True)))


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
    score = "error" if criterion == "error" else "Gini"
    work.table(
        ["Test", "If so", "If not", f"Weighted {score}"],
        [[name, stump.if_so, stump.if_not, scores[name]] for name, stump in stumps.items()],
        shortlist_caption(len(stumps), len(candidates)),
    )
    why = f"Try every test, and keep the stump with the lowest weighted {score}."
    return stumps[work.choose(id, scores, lowest=True, label=label, why=why)]


def _candidates(
    columns: Mapping[str, Column], labels: Sequence[str], weights: Sequence[float], criterion: Criterion
) -> Iterator[tuple[float, Stump]]:
    classes = list(dict.fromkeys(labels))
    amounts = {row: [w * (labels[row] == name) for name in classes] for row, w in enumerate(weights) if w}
    for feature, column in columns.items():
        for cut in sweep(feature, column, amounts):
            so, not_so = (dict(zip(classes, side, strict=True)) for side in (cut.so, cut.not_so))
            yield _labelled(cut.test, so, not_so, criterion)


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
