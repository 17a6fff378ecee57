from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import product

from studyml.algorithms import decision_tree, gain_ratio, impurity, splits
from studyml.algorithms.stumps import Placing, Row
from studyml.algorithms.thresholds import Examples
from studyml.algorithms.trees import Subtree, is_numeric, varying
from studyml.errors import InputError, unknown
from studyml.labels import Label
from studyml.problems.categorical import Attribute, Story
from studyml.problems.dice import Dice, require
from studyml.problems.kind import Draw, Given, Level, option
from studyml.problems.measured import mixed_query
from studyml.problems.tabular import Tabular
from studyml.problems.trees import _shared
from studyml.tables.table import Table
from studyml.working.work import Work

_DEEPEST = 30
_SCORE_IDS = {"entropy": "gain", "gain-ratio": "ratio", "gini": "remainder"}


class DecisionTree(Tabular):
    """The whole tree by information gain (ID3), gain ratio (C4.5) or Gini (CART), its rules, a prediction."""

    title = "Growing a decision tree"
    topic = "decision-trees"
    example = "play-tennis --query Sunny,Cool,High,Strong"

    criterion: decision_tree.Criterion = option(
        "How splits are scored. CART is gini with --branching binary.", default="entropy"
    )
    query: tuple[str, ...] | None = option("A row to classify: A=x,B=y.", default=None)
    depth: int = option("The most tests on the way to a leaf.", default=_DEEPEST, least=1, most=_DEEPEST)
    root: str | None = option("The attribute to test first, in place of the best.", default=None)
    categories: tuple[str, ...] = option("Columns whose numbers only name categories.", default=())
    log_base: impurity.LogBase = _shared.log_base_convention(lambda kind: kind.criterion != "gini")
    branching: splits.Branching = _shared.branching_convention(lambda kind: kind.has_many_valued_attribute)
    threshold_at: Placing = _shared.threshold_convention(
        lambda kind: _shared.has_numbers(kind.examples.columns)
    )
    ratio_among: gain_ratio.Contenders = _shared.ratio_convention(lambda kind: kind.criterion == "gain-ratio")

    @cached_property
    def examples(self) -> Examples:
        labels = _shared.few_classes(self.dataset)
        measure = impurity.Gini() if self.criterion == "gini" else impurity.Entropy(self.log_base)
        columns = _shared.branching_columns(self.dataset, self.categories)
        return Examples(columns, labels, list(dict.fromkeys(labels)), measure, self.threshold_at)

    @property
    def has_many_valued_attribute(self) -> bool:
        return any(not is_numeric(c) and len(set(c)) > 2 for c in self.examples.columns.values())

    def solve(self, work: Work) -> None:
        method = decision_tree.Method(
            self.criterion, self.depth, self.branching, self.ratio_among, self._root()
        )
        learner = decision_tree.Learner(work, self.examples, method)
        if len(self.examples.classes) == 1:
            work.note("There is only one class, so the tree is a single leaf.")
        tree = learner.grow()
        if self.query:
            work.conclude(
                f"The tree predicts {learner.predict(tree, self._query(self.query))} for the query."
            )
        else:
            work.conclude(self._fit(tree, learner))

    def _root(self) -> str | None:
        if self.root is None:
            return None
        name, data = self.dataset.table.column(self.root), self.examples
        if name not in varying(data.columns, range(len(data.labels))):
            raise InputError(f"'{name}' cannot be the root. Name a feature that has two or more values.")
        return name

    def _query(self, given: Sequence[str]) -> Row:
        query = dict(mixed_query(self.dataset, given))
        for name, value in self.dataset.query(given).items():
            if not is_numeric(self.examples.columns[name]):
                if value not in (seen := self.dataset.table.labels(name)):
                    raise unknown(f"{name} value", value, seen)
                query[name] = value
        return query

    def _fit(self, tree: Subtree, learner: decision_tree.Learner) -> str:
        right = sum(self.examples.counts(leaf.rows)[learner.classes[leaf.place]] for leaf in tree.leaves())
        return (
            f"The rules classify {right} of the {len(tree.rows)} training rows correctly. "
            "Only new rows can show whether the tree has overfitted."
        )

    def givens(self) -> Iterable[Given]:
        yield from super().givens()
        is_binary = self.branching == "binary" or not self.has_many_valued_attribute
        how = {
            "entropy": "by information gain",
            "gain-ratio": "by gain ratio",
            "gini": f"by {_shared.GINI}{', as CART does' if is_binary else ''}",
        }[self.criterion]
        limit = f", or lies {self.depth} deep" if self.depth < _DEEPEST else ""
        yield (
            f"Grow a decision tree to predict {self.dataset.target}, choosing each split {how}. "
            f"A node becomes a leaf when it is pure or cannot be split{limit}."
        )
        if not is_binary:
            yield "A value that no row at a node has still gets a leaf, with the node's majority class."
        if self.criterion == "gain-ratio" and (
            self.branching == "binary" or _shared.has_numbers(self.examples.columns)
        ):
            yield "An attribute's own threshold or grouping is chosen by gain, before its ratio is taken."
        if root := self._root():
            yield f"The root is to test {root}."
        if self.query:
            yield _shared.query_sentence(self.dataset, self.query)

    def parts(self, work: Work) -> Sequence[str]:
        return "root", "leaves", "next", "prediction"

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        story = dice.story("categorical", Story)
        criteria: list[decision_tree.Criterion] = ["entropy", "gini", "entropy", "gain-ratio"]
        criterion = dice.choice(criteria[: level.pick(2, 3, 4)])
        chosen = dice.sample(story.attributes, level.pick(2, 3, 3))
        if criterion == "gini":  # With two values each, the tree is CART's under any branching.
            chosen = [Attribute(a.name, [a.values[0], a.values[-1]]) for a in chosen]
        rows, query = _planted(dice, story, chosen, level)
        order = dice.shuffled(range(len(chosen)))
        header = [*(chosen[i].name for i in order), story.target]
        table = Table.of(header, [[*(row[i] for i in order), row[-1]] for row in rows])
        root = chosen[0].name if level is Level.EXAM and dice.chance(0.5) else None
        inputs = cls(data=table, criterion=criterion, query=tuple(query[i] for i in order), root=root)
        measure, score = "gini" if criterion == "gini" else "entropy", _SCORE_IDS[criterion]
        if level is Level.EASY:
            return Draw(inputs, story.story, (measure, "root", "leaves", "prediction"))
        if root:
            branch = query[0]
            asked = f"{branch}_{measure}", f"{branch}_{score}_*", f"{branch}_split", "prediction"
            return Draw(inputs, story.story, asked)
        named = dice.choice(chosen).name
        require(_shared.rough_gain(table.cells(named), table.cells(story.target)) > 0.15)
        return Draw(inputs, story.story, (f"{score}_{named}", "root", "leaves", "next", "prediction"))


def _planted(
    dice: Dice, story: Story, attributes: Sequence[Attribute], level: Level
) -> tuple[list[tuple[Label, ...]], tuple[Label, ...]]:
    """Rows labelled by a tree whose root is the first attribute, and a query that goes below its root."""
    top, *others = attributes
    mixed = dice.sample(top.values, 2 if level is Level.HARD and len(top.values) > 2 else 1)
    cases = list(product(*(attribute.values for attribute in others)))
    rows: list[tuple[Label, ...]] = []
    for position, value in enumerate(top.values):
        if value in mixed:
            branch = _mixed_branch(
                dice, others, cases, level, is_deep=level is Level.HARD and len(mixed) == 1
            )
        else:
            size = dice.integer(3, 4) if len(top.values) > 2 else dice.integer(4, 6)
            branch = [(dice.choice(cases), 2 * position < len(top.values) - 1) for _ in range(size)]
        rows += [(value, *case, story.classes[0 if is_first else 1]) for case, is_first in branch]
    unseen = [case for case in cases if all(row[:-1] != (mixed[0], *case) for row in rows)]
    return dice.shuffled(rows), (mixed[0], *dice.choice(unseen or cases))


def _mixed_branch(
    dice: Dice,
    attributes: Sequence[Attribute],
    cases: Sequence[tuple[Label, ...]],
    level: Level,
    is_deep: bool,
) -> list[tuple[tuple[Label, ...], bool]]:
    """Cases whose class one attribute decides, or if `is_deep`, two together."""
    size = 7 if is_deep else dice.integer(*level.pick((3, 5), (5, 6), (4, 5)))
    picked = dice.sample([*cases] * (1 + size // len(cases)), size)
    require(all({case[i] for case in picked} == set(a.values) for i, a in enumerate(attributes)))
    deciders = dice.sample(range(len(attributes)), 2 if is_deep else 1)
    liked = {i: attributes[i].values[: dice.integer(1, len(attributes[i].values) - 1)] for i in deciders}
    branch = [(case, all(case[i] in liked[i] for i in deciders)) for case in picked]
    require(any(is_first for _, is_first in branch))
    return branch
