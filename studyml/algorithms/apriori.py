"""Apriori's frequent itemsets, and the association rules that they give."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import reduce
from itertools import combinations, groupby, islice
from operator import and_
from typing import TypeAlias

from studyml.errors import InputError
from studyml.labels import joined
from studyml.maths.expression import Num, either, ratio
from studyml.working.steps import Cell, Slip
from studyml.working.work import Work

Itemset: TypeAlias = tuple[int, ...]
"""Positions among the items, in order."""
Rule: TypeAlias = tuple[Itemset, Itemset]

_MOST_CANDIDATES = 100_000
_MOST_RULES = 100_000

UNPRUNED = Slip(
    "unpruned",
    "the join without the prune",
    "Drop a joined candidate if any subset that is one item smaller is not frequent.",
)
REVERSED = Slip(
    "reversed",
    "the confidence of the reversed rule",
    "Divide by the count of the left-hand side: confidence is the chance of the right given the left.",
)
SUPPORT_AS_CONFIDENCE = Slip(
    "support-as-confidence",
    "the support given as the confidence",
    "Confidence looks only at the transactions that hold the left-hand side.",
)
LEFT_TWICE = Slip(
    "left-twice",
    "the confidence divided by the support of the left-hand side",
    "Lift compares the confidence with how common the right-hand side is anyway.",
)


class Baskets:
    def __init__(self, items: Sequence[str], baskets: Sequence[Sequence[str]]) -> None:
        self.items, self.size = items, len(baskets)
        self.position = {item: i for i, item in enumerate(items)}
        self._holders = [0] * len(items)
        """For each item, a bit for each basket that holds it."""
        for row, basket in enumerate(baskets):
            for item in basket:
                self._holders[self.position[item]] |= 1 << row

    def count(self, itemset: Itemset) -> int:
        return reduce(and_, (self._holders[i] for i in itemset)).bit_count()

    def names(self, itemset: Itemset) -> list[str]:
        return [self.items[i] for i in itemset]

    def written(self, itemset: Itemset) -> str:
        return f"{{{joined(self.names(itemset))}}}"

    def rule(self, rule: Rule) -> str:
        return " → ".join(map(self.written, rule))


def frequent_itemsets(work: Work, baskets: Baskets, least: int) -> list[Itemset]:
    """Every itemset that is in at least `least` baskets, smallest first."""
    found: list[Itemset] = []
    candidates: list[Itemset] = [(i,) for i in range(len(baskets.items))]
    budget = _MOST_CANDIDATES
    work.stage("Pass 1: single items")
    for size in range(1, len(baskets.items) + 1):
        counts = {itemset: baskets.count(itemset) for itemset in candidates}
        rows = ([baskets.written(s), n, "yes" if n >= least else "no"] for s, n in counts.items())
        work.table(["Candidate", "Count", "Frequent"], rows)
        frequent = _itemsets(
            work,
            baskets,
            f"frequent_{size}",
            [itemset for itemset, count in counts.items() if count >= least],
            size,
            "The frequent single items" if size == 1 else f"The frequent itemsets of {size} items",
            "Count the transactions that hold each candidate, and keep those with enough support.",
        )
        found += frequent
        if len(frequent) < 2:
            work.say("No two frequent itemsets are left to join, so Apriori stops.")
            break
        work.stage(f"Pass {size + 1}: itemsets of {size + 1} items")
        candidates = _candidates(work, baskets, frequent, budget)
        budget -= len(candidates)
        if not candidates:
            work.say("There is no candidate, so Apriori stops.")
            break
    return found


def _candidates(work: Work, baskets: Baskets, frequent: Sequence[Itemset], budget: int) -> list[Itemset]:
    size, known = len(frequent[0]) + 1, set(frequent)
    families = (list(family) for _, family in groupby(frequent, key=lambda itemset: itemset[:-1]))
    pairs = (pair for family in families for pair in combinations(family, 2))
    unions = [one + other[-1:] for one, other in islice(pairs, budget + 1)]
    if len(unions) > budget:
        raise InputError(
            f"There are over {_MOST_CANDIDATES:,} candidate itemsets. Raise the minimum support."
        )
    rare = {
        union: subset for union in unions for subset in combinations(union, size - 1) if subset not in known
    }
    if rare:
        rows = ([baskets.written(union), baskets.written(subset)] for union, subset in rare.items())
        work.table(["Joined, but pruned", "Its subset that is not frequent"], rows)
    kept = unions if rare and work.slip(UNPRUNED) else [union for union in unions if union not in rare]
    why = (
        "Every two frequent items make a candidate."
        if size == 2
        else "Join frequent itemsets that differ only in their last item. Then prune: an itemset cannot be "
        "frequent unless all its subsets are."
    )
    label = f"The candidates of {size} items, after pruning"
    return _itemsets(work, baskets, f"candidates_{size}", kept, size, label, why)


def _itemsets(
    work: Work, baskets: Baskets, id: str, itemsets: Sequence[Itemset], size: int, label: str, why: str
) -> list[Itemset]:
    named = list(map(baskets.names, itemsets))
    given: Sequence[Sequence[str]]
    if size == 1:
        given = [
            [item]
            for item in work.members(id, [item for (item,) in named], baskets.items, label=label, why=why)
        ]
    else:
        given = work.groups(id, named, baskets.items, label=label, why=why)
    return sorted(tuple(baskets.position[item] for item in group) for group in given if len(group) == size)


def summarise(work: Work, baskets: Baskets, frequent: Sequence[Itemset]) -> None:
    work.groups(
        "frequent",
        [baskets.names(itemset) for itemset in frequent if len(itemset) > 1],
        baskets.items,
        label="All the frequent itemsets of two or more items",
        why="Gather the frequent itemsets of every pass after the first.",
    )


def measure(work: Work, baskets: Baskets, rule: Rule, as_count: bool) -> str:
    """One rule's support, confidence and lift. Returns what they mean."""
    name, (left, right) = baskets.rule(rule), rule
    work.stage(f"The rule {name}")
    both, with_left, with_right = (
        work.count(
            id,
            baskets.count(itemset),
            label=f"The number of transactions that hold {baskets.written(itemset)}",
            why="Write the rule as $X \\to Y$, and count the transactions with both sides, and with each.",
            symbol=symbol,
        )
        for id, itemset, symbol in (
            ("count_both", tuple(sorted(left + right)), r"n(X \cup Y)"),
            ("count_left", left, "n(X)"),
            ("count_right", right, "n(Y)"),
        )
    )
    everything = work.given(baskets.size, "N")
    support = work.step(
        "support",
        both if as_count else ratio(both, everything),
        label=f"The support of {name}",
        why="Support says how common it is to hold both sides.",
        symbol=r"\text{support}",
    )
    # Many students work from the supports, which they have rounded, and not from the counts.
    share = support / everything if as_count else support
    left_share, right_share = ratio(with_left, everything), ratio(with_right, everything)
    among = with_left
    if with_left != with_right and work.slip(REVERSED):
        among = with_right
    if with_left != everything and work.slip(SUPPORT_AS_CONFIDENCE):
        among = everything
    confidence = work.step(
        "confidence",
        either(ratio(both, among), share / ratio(among, everything)),
        label=f"The confidence of {name}",
        why="Of the transactions that hold the left-hand side, take the share that hold the right too.",
        symbol=r"\text{confidence}",
    )
    base = with_left if with_left != with_right and work.slip(LEFT_TWICE) else with_right
    value = confidence / ratio(base, everything)
    slipped = among is not with_left or base is not with_right
    lift = work.step(
        "lift",
        value if slipped else either(value, share / (left_share * right_share)),
        label=f"The lift of {name}",
        why="Compare the confidence with the share of all the transactions that hold the right-hand side.",
        symbol=r"\text{lift}",
    )
    return _meaning(name, lift)


def _meaning(rule: str, lift: Num) -> str:
    if lift == 1:
        return f"{rule} has a lift of 1: in these transactions the two sides are independent."
    how = "more" if lift > 1 else "less"
    return f"{rule} has a lift of {lift}: its sides occur together {how} often than if they were independent."


def strong_rules(
    work: Work, baskets: Baskets, itemsets: Sequence[Itemset], least: Fraction, scope: str
) -> int:
    """Tabulate the rules that split one of the itemsets in two, and count those with enough confidence."""
    work.stage("Strong rules")
    rules = list(islice((rule for itemset in itemsets for rule in _splits(itemset)), _MOST_RULES + 1))
    if len(rules) > _MOST_RULES:
        raise InputError(
            f"There are over {_MOST_RULES:,} rules. Raise the minimum support, or give --itemset."
        )
    rows: list[tuple[bool, list[Cell]]] = []
    for left, right in rules:
        both = baskets.count(left + right)
        confidence = ratio(both, baskets.count(left))
        lift = confidence.value * baskets.size / baskets.count(right)
        strong = confidence >= least
        rows.append(
            (strong, [baskets.rule((left, right)), both, confidence, lift, "yes" if strong else "no"])
        )
    if rows:
        rows.sort(key=lambda row: not row[0])
        work.table(["Rule", "Count", "Confidence", "Lift", "Strong"], (cells for _, cells in rows))
    return int(
        work.count(
            "strong_rules",
            sum(strong for strong, _ in rows),
            label=f"The number of strong rules {scope}",
            why="Split a frequent itemset into a left and a right side in every way. A rule is strong if its "
            "confidence, the count of the whole over the count of the left side, reaches the minimum.",
        )
    )


def _splits(itemset: Itemset) -> Iterator[Rule]:
    for size in range(len(itemset) - 1, 0, -1):
        for left in combinations(itemset, size):
            yield left, tuple(item for item in itemset if item not in left)
