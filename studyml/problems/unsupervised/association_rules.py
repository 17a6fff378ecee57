import math
import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import combinations
from typing import Literal

from msgspec import Struct

from studyml.algorithms import apriori
from studyml.errors import InputError, unknown
from studyml.labels import Label, unquoted
from studyml.problems.dice import Dice, require
from studyml.problems.kind import Draw, Given, Level, convention, option
from studyml.problems.points import written
from studyml.problems.unsupervised._baskets import Reading, read_baskets, unwrapped
from studyml.problems.unsupervised._shared import Unlabelled
from studyml.tables.table import Table
from studyml.working.work import Work

_MOST_ITEMS = 5000


class Story(Struct, frozen=True):
    story: str
    row: Label
    items: list[Label]


class AssociationRules(Unlabelled):
    """Apriori's candidates and frequent itemsets, and a rule's support, confidence and lift."""

    title = "Association rules"
    topic = "learning-types"
    example = "apriori-nine --min-count 2 --rule 'I1,I2 -> I5'"

    min_support: Fraction | None = option(
        "The minimum support, as a share of the transactions.", default=None, least=0, most=1
    )
    min_count: int | None = option("The same as a count. Default: 2.", default=None, least=1)
    min_confidence: Fraction = option(
        "The minimum confidence of a strong rule.", default=Fraction(7, 10), least=0, most=1
    )
    rule: str | None = option("A rule to measure, such as 'Milk,Tea -> Sugar'.", default=None)
    itemset: tuple[str, ...] | None = option(
        "Make rules from this frequent itemset alone. Default: from all.", default=None
    )
    support_form: Literal["share", "count"] = convention(
        "How a rule's support is given.",
        {
            "share": "Give a rule's support as a share of all the transactions.",
            "count": "Give a rule's support as a count of transactions.",
        },
        applies=lambda kind: kind.rule,
    )
    support_edge: Literal["frequent", "not-frequent"] = convention(
        "What an itemset with exactly the minimum support is.",
        {
            "frequent": "An itemset with exactly the minimum support is frequent.",
            "not-frequent": "An itemset with exactly the minimum support is not frequent.",
        },
    )

    def solve(self, work: Work) -> None:
        baskets, least = self.baskets, self._least_count()
        work.say(
            f"To be frequent, an itemset must be in at least {least} of the {baskets.size} transactions."
        )
        frequent = apriori.frequent_itemsets(work, baskets, least)
        apriori.summarise(work, baskets, frequent)
        meaning = ""
        if self.rule:
            meaning = apriori.measure(work, baskets, self._sides(self.rule), self.support_form == "count")
        sources, scope = frequent, "from all the frequent itemsets"
        if self.itemset:
            chosen = self._items(self.itemset)
            sources = [chosen] if baskets.count(chosen) >= least else []
            scope = f"that use all of {baskets.written(chosen)} and nothing else"
            if not sources:
                work.note(f"{baskets.written(chosen)} is not frequent, so none of its rules is strong.")
        strong = apriori.strong_rules(work, baskets, sources, self.min_confidence, scope)
        among = f" from {baskets.written(chosen)}" if self.itemset else ""
        work.conclude(
            f"Apriori finds {len(frequent)} frequent itemset{'s' * (len(frequent) != 1)}, "
            f"and {strong} strong rule{'s' * (strong != 1)}{among}. {meaning}".strip()
        )

    @cached_property
    def _read(self) -> Reading:
        table = self.dataset.table
        left_out = table.column(self.target) if self.target else None
        columns = self.dataset.features if self.features else [c for c in table.columns if c != left_out]
        return read_baskets(table, columns, has_ids=not self.features)

    @cached_property
    def baskets(self) -> apriori.Baskets:
        items = sorted({item for basket in self._read[0] for item in basket}, key=_naturally)
        if not 0 < len(items) <= _MOST_ITEMS:
            raise InputError(f"The table has {len(items):,} different items. Give from 1 to {_MOST_ITEMS:,}.")
        return apriori.Baskets(items, self._read[0])

    def reading(self) -> str:
        return f"Read {self.baskets.size} transactions of {len(self.baskets.items)} items. {self._read[1]}"

    def _least_count(self) -> int:
        if self.min_support is not None and self.min_count is not None:
            raise InputError("Give --min-support or --min-count, not both.")
        least = (self.min_count or 2) if self.min_support is None else self.min_support * self.baskets.size
        return max(1, math.ceil(least) if self.support_edge == "frequent" else math.floor(least) + 1)

    def _sides(self, rule: str) -> apriori.Rule:
        sides = re.split("->|=>|→|⇒", unquoted(rule))
        if len(sides) != 2:
            raise InputError(
                "Write the rule with one arrow and in quotes, such as --rule 'Milk,Tea -> Sugar'."
            )
        lists = (side if side in self.baskets.position else unwrapped(side) for side in map(str.strip, sides))
        left, right = (self._items(re.split("[,^∧]", items)) for items in lists)
        if not set(left).isdisjoint(right):
            raise InputError("The two sides of a rule cannot share an item. Take it off one of them.")
        if not (self.baskets.count(left) and self.baskets.count(right)):
            raise InputError("No transaction holds one side of that rule, so it has no lift. Choose another.")
        return left, right

    def _items(self, names: Sequence[str]) -> apriori.Itemset:
        exact = self.baskets.position
        known = {item.casefold(): i for item, i in exact.items()} | exact
        found = set()
        for name in map(str.strip, names):
            for word in [name] if name.casefold() in known or name in known else name.split() or [name]:
                if (i := known.get(word, known.get(word.casefold()))) is None:
                    raise unknown("item", word, exact)
                found.add(i)
        return tuple(sorted(found))

    def givens(self) -> Iterable[Given]:
        yield from super().givens()
        support = (
            f"a minimum support count of {self.min_count or 2}"
            if self.min_support is None
            else f"a minimum support of {_percent(self.min_support)}"
        )
        yield (
            f"Run Apriori on these transactions with {support}. A rule is strong if its items together "
            f"are frequent and its confidence is at least {_percent(self.min_confidence)}. "
            "Write itemsets in braces, one after another."
        )

    def parts(self, work: Work) -> Sequence[str]:
        return ("support", "confidence", "lift") if self.rule else ("frequent_1", "frequent", "strong_rules")

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        story = dice.story("baskets", Story)
        items = sorted(dice.sample(story.items, level.pick(4, 5, 5)))
        size = dice.choice(level.pick([5, 6], [6, 7, 8], [8, 9, 10]))
        least = level.pick(2, dice.integer(2, 3), 3)
        # Three items go together often enough to be frequent, and the other baskets are left to chance.
        trio = dice.sample(items, 3)
        rows = [[i for i in items if i in trio or dice.chance(0.2)] for _ in range(least)]
        rows += [sorted(dice.sample(items, dice.integer(2, 3))) for _ in range(size - least)]
        rows = dice.shuffled(rows)
        baskets = apriori.Baskets(items, rows)
        pairs = [pair for pair in combinations(range(len(items)), 2) if baskets.count(pair) >= least]
        require(len(pairs) <= 7 and all(baskets.count((i,)) for i in range(len(items))))
        left, right = trio[: level.pick(1, dice.integer(1, 2), 2)], trio[-1:]
        counts = [sum(set(side) <= set(row) for row in rows) for side in (left + right, left, right)]
        require(len({*counts, size}) == 4)
        as_share = size in (5, 8, 10) and level is not Level.EASY
        inputs = cls(
            data=Table.of([story.row, "Items"], [[f"T{i}", ", ".join(row)] for i, row in enumerate(rows, 1)]),
            min_support=Fraction(least * 20 // size, 20) if as_share else None,
            min_count=None if as_share else least,
            min_confidence=dice.choice([Fraction(3, 5), Fraction(7, 10), Fraction(4, 5)]),
            rule=f"{','.join(left)} -> {','.join(right)}",
            itemset=tuple(sorted(trio)),
        )
        parts: list[tuple[str, ...]] = level.pick(
            [("support", "confidence", "lift"), ("frequent_2", "support", "confidence")],
            [
                ("frequent_2", "frequent_3", "confidence", "lift"),
                ("frequent", "support", "confidence", "lift"),
            ],
            [("frequent_2", "candidates_3", "lift", "strong_rules"), ("frequent", "lift", "strong_rules")],
        )
        return Draw(inputs, story.story, dice.choice(parts))


def _percent(share: Fraction) -> str:
    return f"{written([100 * share])}%" if 10**6 % share.denominator == 0 else written([share])


def _naturally(item: str) -> tuple[list[tuple[int, str]], str]:
    """Alphabetical order, with I2 before I10."""
    return [(len(run) * (i % 2), run) for i, run in enumerate(re.split(r"(\d+)", item.casefold()))], item
