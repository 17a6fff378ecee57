from collections.abc import Sequence
from fractions import Fraction
from typing import Literal

from studyml.algorithms import impurity, splits
from studyml.maths.expression import Num
from studyml.problems.categorical import Story, draw_counts, draw_table
from studyml.problems.counted import Counted
from studyml.problems.dice import Dice
from studyml.problems.kind import Draw, Level, convention
from studyml.problems.trees._shared import attributes, branching_convention
from studyml.working.work import Work


class Gini(Counted):
    """The Gini impurity of a node, the weighted Gini of each split, and the best split."""

    title = "Gini impurity"
    topic = "decision-trees"
    example = "play-tennis"

    gini_form: impurity.GiniForm = convention(
        "What the Gini index of a node is.",
        {
            "impurity": r"The Gini index of a node is $1 - \sum p_i^2$.",
            "half": r"The Gini index of a node is $(1 - \sum p_i^2)/2$, which is $p(1 - p)$ for two classes.",
            "purity": r"The Gini index of a node is its purity, $\sum p_i^2$.",
        },
    )
    gini_split: Literal["weighted", "decrease"] = convention(
        "How a split is scored.",
        {
            "weighted": "A split's score is the weighted Gini index of its branches.",
            "decrease": "A split's score is its improvement on the parent's Gini index.",
        },
        applies=lambda kind: kind.data is not None,
    )
    branching: splits.Branching = branching_convention()

    def solve(self, work: Work) -> None:
        measure = impurity.Gini(self.gini_form)
        gini = impurity.impurity(work, measure, self.class_counts())
        if self.data is None or not self.dataset.features:
            work.conclude(f"The node's Gini index is {gini}. A pure node's is {measure.of(Work(), [1])}.")
            return

        weighted: dict[str, Num] = {}
        scores: dict[str, Num] = {}
        branches: dict[str, splits.Branches] = {}
        by_gain = self.gini_split == "decrease"
        for name, column in attributes(work, self.dataset).items():
            work.stage(f"Split on {name}")
            branches[name] = splits.branches_of(measure, name, column, self.dataset.classes(), self.branching)
            id = f"weighted_{name}" if by_gain else f"split_{name}"
            after = weighted[name] = splits.impurity_after(work, measure, id, name, branches[name])
            scores[name] = (
                splits.gain(work, measure, f"split_{name}", name, gini, after) if by_gain else after
            )

        lowest = measure.lower_is_purer and not by_gain
        best = splits.best_attribute(work, "best", scores, "Score", lowest=lowest)
        work.show(splits.split_figure(best, branches[best]))
        verdict = " No other attribute does better." if len(scores) > 1 else ""
        work.conclude(f"Splitting on {best} takes the Gini index from {gini} to {weighted[best]}.{verdict}")

    def parts(self, work: Work) -> Sequence[str]:
        return "gini", "split_*", "best"

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        if level is Level.EASY:
            groups, counts = draw_counts(dice, dice.integer(2, 3), most=15)
            return Draw(cls(counts=tuple(map(Fraction, counts)), classes=tuple(groups.classes)), groups.story)
        story = dice.story("categorical", Story)
        chosen = dice.sample(story.attributes, level.pick(0, 2, 3))
        table = draw_table(dice, story, chosen, level.pick(0, dice.integer(9, 12), dice.integer(12, 15)))
        parts = dice.choice([("gini", "split_*", "best"), ("split_*", "best")])
        return Draw(cls(data=table), story.story, parts)
