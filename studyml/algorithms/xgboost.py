"""One XGBoost tree: similarity scores, gains, pruning by γ, and leaves shrunk by λ.

A residual is the negative gradient, so a node's similarity is G²/(H + λ) and its leaf is −G/(H + λ).
"""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal, TypeAlias

from msgspec import Struct

from studyml.algorithms import boosting
from studyml.algorithms.regression_tree import most_compared, sum_of
from studyml.algorithms.stumps import shortlist, shortlist_caption, sweep
from studyml.algorithms.trees import Fork, Place, Rows, Subtree, divide, grow, varying
from studyml.maths.expression import Num, either, named, num, ratio
from studyml.working.steps import Cell, Slip
from studyml.working.work import Work

GainForm: TypeAlias = Literal["published", "bracket"]

_WORKED_NODES = 3

SUMMED_SQUARES = Slip(
    "summed-squares",
    "the residuals squared and then added",
    "Add the residuals first and square their sum, so that opposite residuals cancel.",
)
PARENT_KEPT = Slip(
    "parent-kept",
    "the two branches' similarities, with the parent's not taken off",
    "The gain is the improvement on not splitting, so subtract the parent's similarity.",
)
NO_LAMBDA = Slip("no-lambda", "denominators without λ", "Add λ to the denominator of every score and leaf.")


class Objective(Struct, frozen=True):
    penalty: Fraction
    """λ, on the squared leaf values."""
    gamma: Fraction
    """γ, the price of one more leaf."""
    gain_form: GainForm = "published"
    doubled: bool = False
    """Whether the squared loss has no ½, which doubles each gradient and Hessian."""


class Learner:
    """Grows and prunes one tree, and remembers each node's similarity and each split's gain."""

    def __init__(self, work: Work, data: boosting.Training, objective: Objective, start: Num) -> None:
        self.work, self.data, self.objective = work, data, objective
        self.similarities: dict[Place, Num] = {}
        self.gains: dict[Place, Num] = {}
        work.stage("The residuals and their similarity")
        self._predicted = boosting.predictions(data, [start] * len(data.targets))
        self._residuals = boosting.residuals(work, "residuals", data, self._predicted, "the tree")

    def grow(self) -> Subtree:
        root = Subtree(Place(at_root=" at the root"), range(len(self._residuals)))
        self._record_similarity(root.place, root.rows)
        return grow(self.data.columns, root, self.data.depth, self._split)

    def prune(self, node: Subtree) -> Subtree:
        """From the bottom up. A split stays, whatever its own gain, while one beneath it does."""
        if node.split is None:
            return node
        children = {branch: self.prune(child) for branch, child in node.children.items()}
        gain, is_net = self.gains[node.place], self.objective.gain_form == "published"
        bar, bar_name = (0, "0") if is_net else (self.objective.gamma, "γ")
        is_needed = any(child.split for child in children.values())
        is_level = gain == bar and not is_needed
        where = node.place.where
        self.work.say(f"The split{where} has a gain of {gain}, to be compared with {num(bar)}.")
        if is_level:
            self.work.note(f"The split{where} breaks even.")
        verdict = self.work.decide(
            node.place.id("verdict"),
            "keep" if is_needed or gain >= bar else "prune",
            ["keep", "prune"],
            tied=["prune"] if is_level else [],
            label=f"Whether to keep or prune the split{where}",
            why=f"Prune a split whose gain is below {bar_name}, unless a split beneath it is kept.",
        )
        return Subtree(node.place, node.rows, *((node.split, children) if verdict == "keep" else ()))

    def leaf_value(self, leaf: Subtree) -> Num:
        return self.work.step(
            leaf.place.id("value"),
            self._scaled(self._sum(leaf.rows)) / self._denominator(leaf.rows),
            label=f"The leaf's value{leaf.place.where}, before the learning rate",
            why="A leaf's value is like its similarity, but the sum is not squared. λ shrinks it towards 0.",
            symbol="w" + leaf.place.subscript,
            formula=rf"\frac{{{self._sum_symbols}}}{{{self._denominator_symbols}}}",
        )

    def _split(self, node: Subtree) -> Fork | None:
        work, place = self.work, node.place
        is_level = all(self._residuals[row] == self._residuals[node.rows[0]] for row in node.rows)
        if is_level or not varying(self.data.columns, node.rows):
            return None
        with work.quietly(len(self.gains) >= _WORKED_NODES):
            work.stage(f"Split the rows where {place.rule}" if place.turns else "Split the root")
            fork, winning_gain = self._best_fork(node)
            parts = divide(fork, self.data.columns, node.rows)
            sides = [self._record_similarity(place.below(fork, side), rows) for side, rows in parts.items()]
            afresh = self._gain(sides, place)
            self.gains[place] = work.step(
                place.id("gain"),
                either(afresh, winning_gain) if work.is_replay else afresh,
                label=f"The gain of the best split{place.where}",
                why="The gain is how much better the branches gather like residuals than their parent.",
                symbol=r"\mathrm{Gain}",
            )
        return fork

    def _best_fork(self, node: Subtree) -> tuple[Fork, Num]:
        work, place, columns = self.work, node.place, self.data.columns
        # In the first tree every row has the same Hessian.
        hessian = float(self._scaled(boosting.cover(Work(), self.data, self._predicted, node.rows[:1])))
        amounts = {row: (float(self._residuals[row]), hessian) for row in node.rows}
        cuts = [cut for name in columns for cut in sweep(name, columns[name], amounts, self.data.placing)]
        penalty = float(self.objective.penalty)
        promising = shortlist(cuts, lambda side: -(side[0] ** 2) / (side[1] + penalty), most_compared(node))
        forks: dict[str, Fork] = {cut.test.name: Fork(cut.test) for cut in promising}
        gains: dict[str, Num] = {}
        table: list[list[Cell]] = []
        for name, fork in forks.items():
            parts = divide(fork, columns, node.rows).values()
            sides = [named(self._similarity(rows)) for rows in parts]
            with work.quietly():
                gains[name] = work.step(
                    place.id(f"gain_{fork.tag}"),
                    self._gain(sides, place),
                    label=f"The gain of {name}{place.where}",
                    why="Compare the two branches' similarities with their parent's.",
                )
            table.append([name, list(map(len, parts)), list(map(self._sum, parts)), sides, gains[name]])
        header = ["Split", "Rows", r"$\sum r$", "Similarities", "Gain"]
        work.table(header, table, shortlist_caption(len(forks), len(cuts)))
        best = next(iter(forks))
        if len(forks) > 1 or work.is_replay:
            why = "Try every split, and take the one with the highest gain."
            best = work.choose(place.id("split"), gains, label=f"The best split{place.where}", why=why)
        return forks[best], gains[best]

    def _record_similarity(self, place: Place, rows: Rows) -> Num:
        self.similarities[place] = self.work.step(
            place.id("similarity"),
            self._similarity(rows),
            label=f"The similarity score{place.where}",
            why="Similarity is high when a node's residuals agree in sign, and low when they cancel.",
            symbol="S" + place.subscript,
            formula=rf"\frac{{({self._sum_symbols})^2}}{{{self._denominator_symbols}}}",
        )
        return self.similarities[place]

    def _similarity(self, rows: Rows) -> Num:
        if self.work.slip(SUMMED_SQUARES):
            return sum_of([self._scaled(self._residuals[row]) ** 2 for row in rows]) / self._denominator(rows)
        return self._scaled(self._sum(rows)) ** 2 / self._denominator(rows)

    def _gain(self, sides: Sequence[Num], place: Place) -> Num:
        parent, bracket = self.similarities[place], sides[0] + sides[1]
        if not (parent and self.work.slip(PARENT_KEPT)):
            bracket = bracket - parent
        if self.objective.gain_form == "bracket":
            return bracket
        return ratio(1, 2) * bracket - self.work.given(self.objective.gamma, r"\gamma")

    def _sum(self, rows: Rows) -> Num:
        return sum_of([self._residuals[row] for row in rows])

    def _denominator(self, rows: Rows) -> Num:
        cover = self._scaled(boosting.cover(self.work, self.data, self._predicted, rows))
        penalty = self.objective.penalty
        return cover if penalty and self.work.slip(NO_LAMBDA) else cover + penalty

    def _scaled(self, amount: Num) -> Num:
        return 2 * amount if self.objective.doubled else amount

    @property
    def _sum_symbols(self) -> str:
        return r"2 \sum r_i" if self.objective.doubled else r"\sum r_i"

    @property
    def _denominator_symbols(self) -> str:
        cover = r"\sum p_i (1 - p_i)" if self.data.logistic else "2n" if self.objective.doubled else "n"
        return cover + r" + \lambda"
