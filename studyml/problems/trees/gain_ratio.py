import math
from collections.abc import Iterable, Mapping, Sequence

from studyml.algorithms import gain_ratio, impurity, splits
from studyml.algorithms.trees import Place
from studyml.errors import InputError
from studyml.labels import Label
from studyml.maths.expression import Num
from studyml.problems.categorical import Attribute, Story
from studyml.problems.dice import Dice, Redraw
from studyml.problems.kind import Draw, Given, Level
from studyml.problems.tabular import Tabular
from studyml.problems.trees._shared import (
    attributes,
    log_base_convention,
    ratio_convention,
    rough_gain,
)
from studyml.tables.table import Table
from studyml.working.work import Work

_LOGGED = Attribute(Label("Logged"), list(map(Label, ["Tue", "Fri", "Mon", "Thu", "Wed"])))


class GainRatio(Tabular):
    """Each attribute's split information and gain ratio, and the root that C4.5 would choose."""

    title = "Gain ratio"
    topic = "decision-trees"
    example = "play-tennis"

    log_base: impurity.LogBase = log_base_convention()
    ratio_among: gain_ratio.Contenders = ratio_convention(lambda kind: len(kind.dataset.features) > 1)

    def solve(self, work: Work) -> None:
        measure, labels, root = impurity.Entropy(self.log_base), self.dataset.classes(), Place()
        entropy = impurity.impurity(work, measure, impurity.class_counts(labels))

        tallies: dict[str, splits.Branches] = {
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
        work.show(splits.split_figure(best, tallies[best]))
        work.conclude(_meaning(best, ratios[best], gains))

    def givens(self) -> Iterable[Given]:
        yield from super().givens()
        yield f"A decision tree is to predict {self.dataset.target}. A split has a branch for each value."

    def parts(self, work: Work) -> Sequence[str]:
        return "split_*", "ratio_*", "root"

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        story = dice.story("categorical", Story)
        rows = dice.integer(*level.pick((7, 11), (9, 13), (11, 14)))
        positives = dice.integer(rows // 3, rows - rows // 3)
        labels = dice.shuffled([story.classes[row >= positives] for row in range(rows)])
        chosen = dice.sample(story.attributes, level.pick(1, 2, 2))
        first = chosen[0].name
        if level is Level.HARD:  # Many values gain by chance alone, which the ratio is there to correct.
            chosen.append(_LOGGED)
        columns = [_telling_column(dice, attribute, labels, story.classes) for attribute in chosen]
        header = [*(attribute.name for attribute in chosen), story.target]
        table = Table.of(header, zip(*columns, labels, strict=True))
        if level is Level.EASY:
            return Draw(cls(data=table), story.story, ("gain_*", "split_*", "ratio_*"))
        if level is Level.HARD:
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


def _telling_column(
    dice: Dice, attribute: Attribute, labels: Sequence[Label], classes: Sequence[Label]
) -> list[Label]:
    """Branches of uneven size and purity, with a gain that rounding does not blur."""
    rows, values = len(labels), attribute.values
    for _ in range(60):
        sizes = dice.split(rows, len(values), least=1 if len(values) > 3 else 2)
        if impurity.Entropy.mass(sizes) > 0.93 * rows * math.log2(len(values)):
            continue
        leaning = sorted(range(rows), key=lambda row: 6 * classes.index(labels[row]) + dice.integer(0, 12))
        in_order = (value for value, size in zip(values, sizes, strict=True) for _ in range(size))
        column = [value for _, value in sorted(zip(leaning, in_order, strict=True))]
        branches = [list(counts.values()) for counts in splits.tally(column, labels).values()]
        weighted = sum(map(impurity.Entropy.mass, branches)) / rows
        plain = sum(impurity.Entropy.mass(counts) / sum(counts) for counts in branches) / len(branches)
        gain = rough_gain(column, labels)
        if gain > 0.15 and abs(plain - weighted) > 0.05 and abs(gain - weighted) > 0.05:
            return column
    raise Redraw
