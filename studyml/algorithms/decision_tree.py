"""Growing a classification tree as ID3, C4.5 and CART do, reading off its rules, and using it."""

from collections.abc import Mapping, Sequence
from itertools import count
from typing import Literal, TypeAlias

from msgspec import Struct

from studyml.algorithms import gain_ratio, splits, thresholds
from studyml.algorithms.impurity import Entropy
from studyml.algorithms.stumps import Row
from studyml.algorithms.thresholds import Examples
from studyml.algorithms.trees import Fan, Place, Split, Subtree, grow, is_numeric, varying
from studyml.labels import Label, joined
from studyml.maths.expression import Num, num
from studyml.working.figures import Tree
from studyml.working.work import Work

Criterion: TypeAlias = Literal["entropy", "gain-ratio", "gini"]

SCORES = {"entropy": "information gain", "gain-ratio": "gain ratio", "gini": "weighted Gini index"}
_WORKED_NODES = 5
_MOST_COMPARED = 7


class Method(Struct, frozen=True):
    criterion: Criterion
    depth: int
    branching: splits.Branching = "multiway"
    contenders: gain_ratio.Contenders = "all"
    root: str | None = None
    """An attribute that the root must test."""


class Trial(Struct, frozen=True):
    """One attribute's split of a node, with its figures by their headings. The last is its score."""

    split: Split
    branches: splits.Branches
    figures: Mapping[str, Num]

    @property
    def score(self) -> Num:
        return list(self.figures.values())[-1]


class Learner:
    """Grows one tree, and remembers each leaf's class."""

    def __init__(self, work: Work, data: Examples, method: Method) -> None:
        self.work, self.data, self.method = work, data, method
        self.classes: dict[Place, str] = {}
        self._splits_made = count()
        self._values = {
            name: list(dict.fromkeys(map(_text, column)))
            for name, column in data.columns.items()
            if not is_numeric(column)
        }

    def grow(self) -> Subtree:
        root = Subtree(Place(at_root=" at the root"), range(len(self.data.labels)))
        tree = grow(self.data.columns, root, self.method.depth, self._best_split)
        self.work.stage("The tree and its rules")
        self._label(tree, tree)
        self.work.show(Tree("The decision tree", tree.drawn(self._leaf_text)))
        rules = [[leaf.place.rule, self.classes[leaf.place], self._tally(leaf)] for leaf in tree.leaves()]
        self.work.table(["If", "Then", "Training rows"], rules)
        self.work.count(
            "leaves",
            len(rules),
            label="The number of leaves in the finished tree",
            why="Each leaf gives one rule, made of the tests on the way down to it.",
            symbol=r"\text{Leaves}",
        )
        return tree

    def predict(self, tree: Subtree, query: Row) -> str:
        work, path = self.work, tree.path(query)
        work.stage("Classify the query")
        if len(path) > 1 and (second := path[1].split):
            with work.quietly():
                work.decide(
                    "next",
                    second.feature,
                    list(self.data.columns),
                    label="The attribute that the query is tested on next, below the root",
                    why="Follow the query's branch from the root, and compare attributes on its rows alone.",
                )
        end = path[-1]
        if end.split:
            work.note(
                f"No branch there takes the query's {end.split.feature}, so the node's majority decides."
            )
        if end.place.conditions:
            work.say(f"The query follows {joined(end.place.conditions, ', then ')}.")
        answer = self.classes[end.place] if end.place in self.classes else self._majority(end)
        # A student's own tree can have a tied leaf where the true one has none.
        counts = self.data.counts(end.rows or path[-2].rows) if work.is_replay else {}
        most = max(counts.values(), default=0)
        tied = [name for name, rows in counts.items() if name != answer and rows == most]
        return work.decide(
            "prediction",
            answer,
            self.data.classes,
            tied=tied,
            label="The predicted class of the query",
            why="A row takes the class of the leaf that it reaches.",
        )

    def _best_split(self, node: Subtree) -> Split | None:
        work, data, place = self.work, self.data, node.place
        counts = data.counts(node.rows)
        usable = varying(data.columns, node.rows)
        if max(counts.values()) == len(node.rows) or not usable:
            return None
        if self.method.root and not place.turns:
            usable = [self.method.root]
        worked = next(self._splits_made) < _WORKED_NODES
        with work.quietly(not worked):
            work.stage(f"The node where {place.rule}" if place.turns else "The root")
            work.say(f"The rows here, $S$, are {splits.in_words(counts)}.")
            before = work.step(
                place.id(data.measure.id),
                data.measure.of(work, counts.values()),
                label=f"{data.measure.name}{place.where}",
                why=data.measure.why,
                symbol=f"{data.measure.symbol}(S)",
                formula=data.measure.formula,
                unit=data.measure.unit,
            )
            trials = {
                name: self._try(name, node, before, _MOST_COMPARED if worked else 2)
                for name in work.each(usable, worked=2 if place.turns else 4)
            }
            best = trials[self._compare(trials, place)]
            if best.figures["Weighted"] == before:
                work.note("A node's best split gains nothing. It is still made, since later splits may gain.")
            work.say(f"Splitting on {best.split.name} gives {_outcome(best.branches)}.")
        return best.split

    def _try(self, name: str, node: Subtree, before: Num, thresholds_compared: int) -> Trial:
        work, data, place = self.work, self.data, node.place
        measure, id = data.measure, f"remainder_{name}"
        split: Split
        if name in self._values:
            split, branches = self._fan(name, node)
            after = splits.impurity_after(work, measure, id, name, branches, place.id(""), place.where)
        else:
            cuts = data.cuts(name, node.rows)
            split = thresholds.best_threshold(
                work, data, f"threshold_{name}", cuts, thresholds_compared, place
            )
            branches = data.branches(split, node.rows)
            after = thresholds.impurity_after(work, data, id, f"_{name}", split, node)
        figures = {"Weighted": after}
        if isinstance(measure, Entropy):
            gain = splits.gain(work, measure, place.id(f"gain_{name}"), name, before, after, place.where)
            figures["Gain"] = gain
            if self.method.criterion == "gain-ratio":
                information = gain_ratio.split_information(work, measure, name, branches, place)
                ratio = gain_ratio.gain_ratio(work, name, gain, information, before, place)
                figures |= {"Split information": information, "Gain ratio": ratio}
        return Trial(split, branches, figures)

    def _fan(self, name: str, node: Subtree) -> tuple[Fan, splits.Branches]:
        data = self.data
        column = [_text(data.columns[name][row]) for row in node.rows]
        by_value = splits.tally(column, [data.labels[row] for row in node.rows], data.classes)
        ways = splits.groupings(data.measure, name, by_value, self.method.branching)[:_MOST_COMPARED]
        groups = ways[0] if len(ways) == 1 else self._best_grouping(name, by_value, ways, node.place)
        branches = splits.merged(by_value, groups)
        if self.method.branching == "multiway":  # ID3 makes a branch even for a value that no row here has.
            groups = {value: [value] for value in self._values[name]}
        return Fan(name, groups), branches

    def _best_grouping(
        self, name: str, by_value: splits.Branches, ways: Sequence[splits.Groups], place: Place
    ) -> splits.Groups:
        work, measure = self.work, self.data.measure
        named: dict[str, splits.Groups] = {Label(" against ".join(groups)): groups for groups in ways}
        scores = {}
        for title, groups in named.items():
            branches = splits.merged(by_value, groups)
            impurities = [measure.of(work, counts.values()) for counts in branches.values()]
            scores[title] = splits.size_weighted(work, splits.sizes_of(branches), impurities)
        work.table([f"Grouping of {name}", "Weighted"], scores.items())
        label = f"The best grouping of {name}{place.where}"
        why = f"Share the values between two branches so that the weighted {measure.noun} is lowest."
        return named[work.choose(place.id(f"grouping_{name}"), scores, lowest=True, label=label, why=why)]

    def _compare(self, trials: Mapping[str, Trial], place: Place) -> str:
        work, criterion = self.work, self.method.criterion
        scores: Mapping[str, Num] = {name: trial.score for name, trial in trials.items()}
        if len(trials) == 1 and not work.is_replay:
            return next(iter(trials))
        work.table(
            ["Split", "Branches", *next(iter(trials.values())).figures],
            [[t.split.name, _shape(t.branches), *t.figures.values()] for t in trials.values()],
            f"Branches hold {joined(self.data.classes, ':')}",
        )
        if criterion == "gain-ratio":
            gains = {name: trial.figures["Gain"] for name, trial in trials.items()}
            scores = gain_ratio.contenders(work, scores, gains, self.method.contenders, place)
        return work.choose(
            place.id("split") if place.turns else "root",
            scores,
            lowest=criterion == "gini",
            label=f"The attribute to test{place.where}",
            why=f"Take the attribute with the {'lowest' if criterion == 'gini' else 'highest'} "
            f"{SCORES[criterion]}.",
        )

    def _label(self, node: Subtree, parent: Subtree) -> None:
        for child in node.children.values():
            self._label(child, node)
        if not node.rows:
            self.work.note(f"No row has {node.place.rule}, so that leaf takes its parent's majority class.")
            if parent.place not in self.classes:
                self.classes[parent.place] = self._majority(parent)
            self.classes[node.place] = self.classes[parent.place]
        elif node.split is None:
            if len({self.data.labels[row] for row in node.rows}) > 1:
                at_limit = len(node.place.turns) == self.method.depth
                reason = (
                    f"Growth stops at depth {self.method.depth}"
                    if at_limit
                    else "Some rows differ only in class"
                )
                self.work.note(f"{reason}, so a leaf that is still mixed takes its majority class.")
            self.classes[node.place] = self._majority(node)

    def _majority(self, node: Subtree) -> str:
        counts = {name: num(n) for name, n in self.data.counts(node.rows).items() if n}
        if len(counts) == 1:
            return next(iter(counts))
        with self.work.quietly():
            label, why = f"The majority class{node.place.where}", "Take the class that most of the rows have."
            return self.work.choose(node.place.id("class"), counts, label=label, why=why)

    def _tally(self, leaf: Subtree) -> str:
        return splits.in_words(self.data.counts(leaf.rows)) or "none"

    def _leaf_text(self, leaf: Subtree) -> str:
        return self.classes[leaf.place]


def _text(value: object) -> str:
    return value if isinstance(value, str) else str(value)


def _shape(branches: splits.Branches) -> str:
    return joined(f"{branch} {joined(counts.values(), ':')}" for branch, counts in branches.items())


def _outcome(branches: splits.Branches) -> str:
    def fate(counts: Mapping[str, int]) -> str:
        is_pure = sum(map(bool, counts.values())) == 1
        return splits.in_words(counts) + (", so a leaf" if is_pure else "")

    return joined((f"{branch} ({fate(counts)})" for branch, counts in branches.items()), "; ")
