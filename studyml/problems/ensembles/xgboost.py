from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Literal

from studyml.algorithms import boosting, xgboost
from studyml.maths.decimals import shown
from studyml.problems.dice import Dice
from studyml.problems.ensembles._boosted import Boosted, draw_amounts, draw_classes
from studyml.problems.kind import Draw, Given, Level, convention, option
from studyml.problems.measured import mixed_query
from studyml.working.figures import Tree
from studyml.working.work import Work

_BRACKET = r"S_{\text{left}} + S_{\text{right}} - S_{\text{parent}}"


class XGBoost(Boosted):
    """Similarity scores, the gain of each split, pruning by γ, the leaf values and the new predictions."""

    title = "XGBoost"
    topic = "boosting"
    example = "drug-dosage --base 0.5 --penalty 0 --gamma 130 --split-gain bracket"

    penalty: Fraction = option("λ, the penalty on squared leaf values.", default=Fraction(1), least=0)
    gamma: Fraction = option("γ, the price of a split.", default=Fraction(0), least=0)
    rate: Fraction = option("The learning rate.", default=Fraction(3, 10), least=0.0001, most=1)
    depth: int = option("The tree's depth before pruning.", default=2, least=1, most=6)
    split_gain: xgboost.GainForm = convention(
        "XGBoost's gain: as its paper has it, or as its software and most tutorials do.",
        {
            "published": rf"The gain is $\frac{{1}}{{2}}({_BRACKET}) - \gamma$, and is compared with 0.",
            "bracket": rf"The gain is ${_BRACKET}$, and is compared with $\gamma$.",
        },
    )
    boosting_loss: Literal["half", "whole"] = convention(
        "Whether XGBoost's squared loss has a factor of ½.",
        {
            "half": r"The loss is $\frac{1}{2}(y - F)^2$, so $g = F - y$ and $h = 1$.",
            "whole": r"The loss is $(y - F)^2$, so $g = 2(F - y)$ and $h = 2$.",
        },
        applies=lambda kind: not kind.is_logistic,
    )

    def solve(self, work: Work) -> None:
        data = self.training(work, self.rate, self.depth)
        start = boosting.starting_score(work, data, self.first_guess, self.base)
        doubled = self.boosting_loss == "whole" and not data.logistic
        objective = xgboost.Objective(self.penalty, self.gamma, self.split_gain, doubled)
        learner = xgboost.Learner(work, data, objective, start)
        grown = learner.grow()

        work.stage("Prune, and find the leaf values")
        if grown.split is None:
            work.note(
                "The residuals or the features are the same in every row, so the tree is a single leaf."
            )
        else:
            work.show(
                Tree("The tree as grown", grown.drawn(lambda leaf: f"S = {learner.similarities[leaf.place]}"))
            )
        tree = learner.prune(grown)
        label, why = "The number of leaves after pruning", "Count the leaves that pruning has left."
        work.count("leaves", len(tree.leaves()), label=label, why=why, symbol=r"\text{Leaves}")
        values = {leaf.place: learner.leaf_value(leaf) for leaf in work.each(tree.leaves(), worked=4)}
        work.show(Tree("The tree after pruning", tree.drawn(lambda leaf: f"{values[leaf.place]}")))

        work.stage("Update the model")
        boosting.update(work, data, [start] * len(data.targets), tree, values)
        splits = len(grown.leaves()) - 1
        kept = f"Pruning kept {len(values) - 1} of {splits} split{'s' * (splits > 1)}."
        pruning = kept if splits else "There was no split to prune."
        if not self.query:
            work.conclude(f"{pruning} The next tree would be fitted to the residuals that are left.")
            return
        end = tree.path(mixed_query(self.dataset, self.query))[-1]
        leaf = work.step(
            "leaf",
            values[end.place],
            label="The value of the leaf that the query reaches after pruning, before the learning rate",
            why="Follow the query down the pruned tree.",
            symbol="w",
        )
        work.conclude(f"{pruning} {self.in_words(boosting.predict(work, data, start, [leaf]))}")

    def givens(self) -> Iterable[Given]:
        yield from super().givens()
        hessian = ", with $g = p - y$ and $h = p(1 - p)$" if self.is_logistic else ""
        yield (
            f"Grow XGBoost's first tree to predict {self.dataset.target}, to depth {self.depth}, with no "
            f"minimum leaf size. Then prune it from the bottom up. Use λ = {shown(self.penalty, 12)}, "
            f"γ = {shown(self.gamma, 12)} and a learning rate of {shown(self.rate, 12)}. "
            rf"A node's similarity is $S = (\sum g)^2 / (\sum h + \lambda)${hessian}."
        )
        yield from self.setting()

    def parts(self, work: Work) -> Sequence[str]:
        last = ("leaf", "prediction") if self.query else ("predictions", "scores")
        return "similarity", "split", "gain", "verdict", *last

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        penalty, rate = Fraction(dice.integer(1, 2)), Fraction(dice.choice(["0.3", "0.4", "0.5"]))
        if level is Level.HARD and dice.chance(0.4):
            story, table, query, positive = draw_classes(dice, dice.integer(5, 7))
            half, gamma = Fraction(1, 2), dice.decimal("0", "0.2", "0.1")
            inputs = cls(
                data=table,
                base=half,
                positive=positive,
                query=query,
                penalty=penalty,
                gamma=gamma,
                rate=rate,
                depth=1,
            )
            return Draw(inputs, story, ("similarity", "split", "gain", "leaf", "prediction"))

        depth = level.pick(1, 1, 2)
        story, table, query = draw_amounts(dice, level.pick(3, dice.integer(4, 5), 5), level.pick(2, 2, 3))
        targets = table.numbers(table.columns[-1])
        # Away from the mean, the root has a similarity to subtract.
        base = sum(targets, Fraction(0)) / len(targets) + dice.choice([-2, -1, 1, 2])
        gamma = Fraction(dice.choice(level.pick([0], [2, 5, 10, 20, 30], [1, 2, 4, 6])))
        given = None if level is Level.EXAM and dice.chance(0.3) else base
        inputs = cls(
            data=table, base=given, query=query, penalty=penalty, gamma=gamma, rate=rate, depth=depth
        )
        asks: Sequence[Sequence[str]] = level.pick(
            [("similarity", "split", "gain", "leaf")],
            [
                ("split", "gain", "verdict", "prediction"),
                ("split", "*_similarity", "gain", "leaf", "prediction"),
            ],
            [("split", "gain", "leaves", "leaf", "prediction")],
        )
        return Draw(inputs, story, dice.choice(asks))
