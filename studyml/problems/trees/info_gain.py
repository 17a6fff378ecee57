from collections.abc import Iterable, Sequence

from studyml.algorithms import impurity, splits
from studyml.maths.expression import Num
from studyml.problems.categorical import Story, draw_table
from studyml.problems.dice import Dice
from studyml.problems.kind import Draw, Given, Level
from studyml.problems.tabular import Tabular
from studyml.problems.trees._shared import attributes, branching_convention, log_base_convention
from studyml.working.work import Work


class InfoGain(Tabular):
    """The information gain of each attribute, and the root of the tree."""

    title = "Information gain"
    topic = "decision-trees"
    example = "play-tennis --target PlayTennis"

    log_base: impurity.LogBase = log_base_convention()
    branching: splits.Branching = branching_convention()

    def solve(self, work: Work) -> None:
        measure = impurity.Entropy(self.log_base)
        labels = self.dataset.classes()
        entropy = impurity.impurity(work, measure, impurity.class_counts(labels))

        columns = attributes(work, self.dataset)
        gains: dict[str, Num] = {}
        branches: dict[str, splits.Branches] = {}
        for name in work.each(columns, worked=4):
            work.stage(f"Gain from splitting on {name}")
            branches[name] = splits.branches_of(measure, name, columns[name], labels, self.branching)
            remainder = splits.impurity_after(work, measure, f"remainder_{name}", name, branches[name])
            id = f"gain_{name}" if len(columns) > 1 else "gain"
            gains[name] = splits.gain(work, measure, id, name, entropy, remainder)

        root = splits.best_attribute(work, "root", gains, "Gain")
        if len(columns) > 1:
            why = "This is the gain of the attribute that was chosen."
            with work.quietly():
                work.step(
                    "gain",
                    gains[root],
                    label="Information gain of the best attribute",
                    why=why,
                    unit=measure.unit,
                )
        work.show(splits.split_figure(root, branches[root]))
        verdict = ", the most of any attribute, so it is the root" if len(columns) > 1 and gains[root] else ""
        uncertainty = measure.in_units(entropy)
        work.conclude(f"Knowing {root} removes {gains[root]} of the {uncertainty} of uncertainty{verdict}.")

    def givens(self) -> Iterable[Given]:
        yield from super().givens()
        yield f"A decision tree is to predict {self.dataset.target}."

    def parts(self, work: Work) -> Sequence[str]:
        return "entropy", "gain_*", "root", "gain"

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        story = dice.story("categorical", Story)
        chosen = dice.sample(story.attributes, level.pick(1, 2, 3))
        table = draw_table(dice, story, chosen, dice.integer(*level.pick((7, 10), (9, 13), (12, 15))))
        if level is Level.EASY:
            return Draw(cls(data=table), story.story, ("entropy", "remainder_*", "gain"))
        first = chosen[0].name
        asks = [("entropy", "root", "gain"), (f"remainder_{first}", "root", "gain"), ("root", "gain")]
        return Draw(cls(data=table), story.story, dice.choice(asks))
