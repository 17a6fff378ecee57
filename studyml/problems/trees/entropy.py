from collections.abc import Sequence
from fractions import Fraction

from studyml.algorithms import impurity, splits
from studyml.problems.categorical import Story, draw_counts, draw_table
from studyml.problems.counted import Counted
from studyml.problems.dice import Dice
from studyml.problems.kind import Draw, Level
from studyml.problems.trees._shared import attributes, log_base_convention
from studyml.working.work import Work


class Entropy(Counted):
    """The entropy of two or more classes and, with --features, what is left of it after a split."""

    title = "Entropy"
    topic = "decision-trees"
    example = "--counts 9,5"

    log_base: impurity.LogBase = log_base_convention()

    def solve(self, work: Work) -> None:
        measure = impurity.Entropy(self.log_base)
        counts = self.class_counts()
        entropy = impurity.impurity(work, measure, counts)
        most = work.step(
            "maximum",
            measure.log(len(counts)),
            label=f"The largest entropy that {len(counts)} class{'es' * (len(counts) > 1)} can have",
            why="For comparison, entropy is largest when the classes are equally common.",
            symbol=r"H_{\max}",
            unit=measure.unit,
        )
        findings = [
            f"The class of a random row holds {measure.in_units(entropy)} of uncertainty, "
            f"of a possible {most}."
        ]
        if self.features:
            for name, column in attributes(work, self.dataset).items():
                work.stage(f"Entropy left after splitting on {name}")
                branches = splits.tally(column, self.dataset.classes())
                left = splits.impurity_after(work, measure, f"remainder_{name}", name, branches)
                findings.append(f"Knowing {name} leaves {left}, on average.")
        work.conclude(" ".join(findings))

    def parts(self, work: Work) -> Sequence[str]:
        return "entropy", "remainder_*"

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        if level is Level.HARD:
            story = dice.story("categorical", Story)
            attribute = dice.choice(story.attributes)
            table = draw_table(dice, story, [attribute], dice.integer(12, 16))
            parts = "entropy", f"entropy_{attribute.name}_{dice.choice(attribute.values)}", "remainder_*"
            return Draw(cls(data=table, features=(attribute.name,)), story.story, parts)
        groups, counts = draw_counts(dice, level.pick(2, dice.integer(3, 4), 0), most=level.pick(16, 20, 0))
        inputs = cls(counts=tuple(map(Fraction, counts)), classes=tuple(groups.classes))
        compares = level is Level.EXAM and dice.chance(0.5)
        return Draw(inputs, groups.story, ("entropy", "maximum") if compares else ())
