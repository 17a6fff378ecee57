"""C4.5's gain ratio: a split's gain, for each bit that the split itself takes to describe."""

from collections.abc import Mapping
from typing import Literal, TypeAlias

from studyml.algorithms.impurity import Entropy
from studyml.algorithms.splits import Branches, sizes_of
from studyml.algorithms.trees import Place
from studyml.labels import listing
from studyml.maths.expression import Num, mean
from studyml.working.steps import Slip
from studyml.working.work import Work

Contenders: TypeAlias = Literal["all", "above-average"]

OVER_ENTROPY = Slip(
    "over-entropy",
    "the gain divided by the entropy of the classes",
    "Divide by the split information, which comes from the branches' sizes and ignores the classes.",
)
EQUAL_BRANCHES = Slip(
    "equal-branches",
    "a split information that takes the branches to be of equal size",
    "The logarithm of the number of branches will do only if they are equal. Use each one's share.",
)


def split_information(work: Work, measure: Entropy, attribute: str, branches: Branches, place: Place) -> Num:
    sizes = sizes_of(branches)
    assumed_equal = len(set(sizes)) > 1 and work.slip(EQUAL_BRANCHES)
    return work.step(
        place.id(f"split_{attribute}"),
        measure.log(len(sizes)) if assumed_equal else measure.of(work, sizes),
        label=f"Split information of {attribute}{place.where}",
        why="Split information is the entropy of the branches' shares of the rows. It ignores the classes.",
        symbol=rf"\mathrm{{SplitInfo}}(S, {attribute})",
        formula=measure.formula.replace("p_i", r"\frac{|S_v|}{|S|}"),
        unit=measure.unit,
    )


def gain_ratio(work: Work, attribute: str, gain: Num, information: Num, entropy: Num, place: Place) -> Num:
    return work.step(
        place.id(f"ratio_{attribute}"),
        gain / (entropy if entropy and work.slip(OVER_ENTROPY) else information),
        label=f"Gain ratio of {attribute}{place.where}",
        why="Dividing by the split information holds back attributes that gain by making many branches.",
        symbol=rf"\mathrm{{GainRatio}}(S, {attribute})",
    )


def contenders(
    work: Work, ratios: Mapping[str, Num], gains: Mapping[str, Num], rule: Contenders, place: Place
) -> Mapping[str, Num]:
    """The ratios that compete. Quinlan bars low gains, whose ratios a lopsided split can inflate."""
    if rule == "all" or len(ratios) == 1:
        return ratios
    average = work.step(
        place.id("average_gain"),
        mean(gains[name] for name in ratios),
        label=f"The average gain{place.where}",
        why="Only attributes with at least the average gain compete.",
        symbol=r"\text{Average gain}",
    )
    barred = [name for name in ratios if gains[name] < average]
    if barred:
        work.say(f"That rules out {listing(barred)}.")
    return {name: ratio for name, ratio in ratios.items() if name not in barred}
