from collections.abc import Iterable, Mapping, Sequence

from studyml.algorithms import gain_ratio, impurity, splits
from studyml.algorithms.trees import Place
from studyml.errors import InputError
from studyml.maths.expression import Num
from studyml.problems.categorical import Story, draw_table
from studyml.problems.dice import Dice, require
from studyml.problems.kind import Draw, Given, Level
from studyml.problems.tabular import Tabular
from studyml.problems.trees._shared import (
    attributes,
    few_classes,
    log_base_convention,
    ratio_convention,
    rough_gain,
)
from studyml.tables.table import Table
from studyml.working.work import Work

_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat")


class GainRatio(Tabular):
    """Each attribute's split information and gain ratio, and the root that C4.5 would choose."""

    title = "Gain ratio"
    topic = "decision-trees"
    example = "play-tennis"

    log_base: impurity.LogBase = log_base_convention()
    ratio_among: gain_ratio.Contenders = ratio_convention(lambda kind: len(kind.dataset.features) > 1)

    def solve(self, work: Work) -> None:
        measure, labels, root = impurity.Entropy(self.log_base), few_classes(self.dataset), Place()
        entropy = impurity.impurity(work, measure, impurity.class_counts(labels))

        tallies = {
            name: splits.tally(column, labels) for name, column in attributes(work, self.dataset).items()
        }
        gains: dict[str, Num] = {}
        information: dict[str, Num] = {}
        ratios: dict[str, Num] = {}
        for name, branches in work.each(tallies.items(), worked=4):
            work.stage(f"Gain ratio of {name}")
            remainder = splits.impurity_after(work, measure, f"remainder_{name}", name, branches)
            gains[name] = splits.gain(work, measure, f"gain_{name}", name, entropy, remainder)
            information[name] = gain_ratio.split_information(work, measure, name, branches, root)
            if len(branches) > 1:
                ratios[name] = gain_ratio.gain_ratio(
                    work, name, gains[name], information[name], entropy, root
                )
            else:
                work.note(f"The gain ratio of {name} is 0/0, which is undefined, so it cannot be chosen.")
        if not ratios:
            raise InputError("Every feature has the same value in every row, so none has a gain ratio.")

        best = next(iter(ratios))
        if len(tallies) > 1:
            work.stage("Choose the split")
            work.table(
                ["Attribute", "Gain", "Split information", "Gain ratio"],
                [[name, gains[name], information[name], ratios.get(name, "undefined")] for name in gains],
            )
            best = _choose(work, gain_ratio.contenders(work, ratios, gains, self.ratio_among, root))
        work.show(splits.split_figure(best, next(t for name, t in tallies.items() if name == best)))
        work.conclude(_meaning(best, ratios[best], gains))

    def givens(self) -> Iterable[Given]:
        yield from super().givens()
        yield f"A decision tree is to predict {self.dataset.target}. A split has a branch for each value."

    def parts(self, work: Work) -> Sequence[str]:
        return "split_*", "ratio_*", "root"

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        story = dice.story("categorical", Story)
        chosen = dice.sample(story.attributes, level.pick(1, 2, 2))
        table = draw_table(dice, story, chosen, dice.integer(*level.pick((7, 10), (9, 12), (10, 13))))
        first = chosen[0].name
        gains = [rough_gain(table, attribute.name) for attribute in chosen]
        # A small gain is the difference of two near numbers, which rounding blurs.
        require(gains[0] > 0.2 and len({round(gain, 2) for gain in gains}) == len(gains))
        if level is Level.EASY:
            return Draw(cls(data=table), story.story, ("gain_*", "split_*", "ratio_*"))
        if level is Level.HARD:
            # Many values gain by chance alone, which is what the ratio is there to correct.
            rows = [(dice.choice(_WEEKDAYS), *row) for row in table.rows]
            table = Table.of(["Logged", *table.columns], rows)
            require(len(set(table.cells("Logged"))) > 3 and rough_gain(table, "Logged") > gains[0])
            return Draw(cls(data=table), story.story, ("gain_Logged", "split_Logged", "root", "ratio"))
        asks = [("split_*", "root", "ratio"), (f"gain_{first}", f"split_{first}", f"ratio_{first}", "root")]
        return Draw(cls(data=table), story.story, dice.choice(asks))


def _choose(work: Work, ratios: Mapping[str, Num]) -> str:
    why = "Take the attribute with the highest gain ratio."
    best = work.choose("root", ratios, label="The best attribute to split on", why=why)
    with work.quietly():
        why = "Divide the chosen attribute's gain by its split information."
        work.step("ratio", ratios[best], label="Gain ratio of the best attribute", why=why)
    return best


def _meaning(best: str, ratio: Num, gains: Mapping[str, Num]) -> str:
    if len(gains) == 1:
        return f"The gain ratio is {ratio}: that share of the information in {best} is about the class."
    if not gains[best]:
        return "No attribute gains anything, so none is a better root than another."
    by_gain = max(gains, key=lambda name: gains[name])
    verdict = (
        "Plain gain agrees."
        if gains[by_gain] == gains[best]
        else f"Plain gain would choose {by_gain}, but its split information is larger."
    )
    return f"{best} is the root, with a gain ratio of {ratio}. {verdict}"
