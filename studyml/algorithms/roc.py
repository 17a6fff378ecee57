"""The ROC curve, and the area under it."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from typing import Literal, TypeAlias

from msgspec import Struct

from studyml.algorithms import confusion
from studyml.maths.decimals import shown
from studyml.maths.expression import Num, Number, either, named, num, ratio, total
from studyml.working.figures import Curve, Plot, Points
from studyml.working.steps import Cell, Slip
from studyml.working.work import Work

AtThreshold: TypeAlias = Literal["positive", "negative"]
Point: TypeAlias = Sequence[Num]

_MOST_MARKED = 30
_SCORE_FIGURES = 12
"""Scores are compared, so they are never shown rounded."""

AXES_EXCHANGED = Slip(
    "axes-exchanged",
    "the two axes exchanged",
    "The false positive rate goes across, and comes first; the true positive rate goes up.",
)
OUT_OF_ALL = Slip(
    "out-of-all",
    "rates taken out of all the cases",
    "The true positive rate is out of the actual positives; the false positive rate, out of the negatives.",
)
RECTANGLES = Slip(
    "rectangles",
    "a sloping stretch of the curve taken as a step",
    "Under a slope the strip is a trapezium, whose height is the mean of its two sides.",
)
TALL_RECTANGLES = Slip(
    "rectangles-tall",
    "a sloping stretch of the curve taken at its highest",
    "Under a slope the strip is a trapezium, whose height is the mean of its two sides. A tie counts half.",
)
ENDS_LEFT_OUT = Slip(
    "ends-left-out",
    "the area between the given points only",
    "Every ROC curve starts at (0, 0) and ends at (1, 1), so the strips at each end count too.",
)
TIES_IN_FULL = Slip(
    "ties-in-full",
    "tied pairs counted as rightly ranked",
    "A positive and a negative with the same score count as half a pair.",
)


class Tier(Struct, frozen=True):
    """The cases that share one score."""

    score: Fraction
    positives: int
    negatives: int


def ranked(scores: Sequence[Fraction], is_positive: Sequence[bool]) -> list[Tier]:
    """From the highest score to the lowest."""
    seen = Counter(zip(scores, is_positive, strict=True))
    return [Tier(score, seen[score, True], seen[score, False]) for score in sorted(set(scores), reverse=True)]


def from_scores(work: Work, tiers: Sequence[Tier], threshold: Fraction | None, at: AtThreshold) -> None:
    work.stage("Count the classes")
    why = "The two rates are out of the actual positives and the actual negatives."
    p = work.count(
        "positives", sum(t.positives for t in tiers), label="Actual positives", why=why, symbol="P"
    )
    n = work.count(
        "negatives", sum(t.negatives for t in tiers), label="Actual negatives", why=why, symbol="N"
    )
    marks = [] if threshold is None else [_at_threshold(work, tiers, p, n, threshold, at)]
    curve = _sweep(work, tiers, p, n)
    auc = _area(work, curve, marks)
    _pairs(work, tiers, p, n)
    _conclude(work, auc)


def from_points(work: Work, points: Sequence[Sequence[Fraction]]) -> None:
    work.stage("Put the points in order")
    given = sorted(map(tuple, points))
    if work.slip(AXES_EXCHANGED):
        given = [(y, x) for x, y in given]
    ends = [(Fraction(0), Fraction(0)), (Fraction(1), Fraction(1))]
    whole = sorted({*given, *ends})
    if len(whole) > len(set(given)) and work.slip(ENDS_LEFT_OUT):
        whole = given
    work.say("Order them by false positive rate. Every ROC curve starts at (0, 0) and ends at (1, 1).")
    work.table(["FPR", "TPR"], whole)
    _conclude(work, _area(work, [tuple(map(num, point)) for point in whole], []))


def _at_threshold(
    work: Work, tiers: Sequence[Tier], p: Num, n: Num, threshold: Fraction, at: AtThreshold
) -> Points:
    t = shown(threshold, _SCORE_FIGURES)
    work.stage(f"At a threshold of {t}")
    called = [
        tier for tier in tiers if tier.score > threshold or (tier.score == threshold and at == "positive")
    ]
    reach = "of at least" if at == "positive" else "above"
    tp = work.count(
        "tp",
        sum(tier.positives for tier in called),
        label=f"True positives at a threshold of {t}",
        why=f"Count the actual positives with a score {reach} {t}.",
        symbol=r"\mathrm{TP}",
    )
    fp = work.count(
        "fp",
        sum(tier.negatives for tier in called),
        label=f"False positives at a threshold of {t}",
        why=f"Count the actual negatives with a score {reach} {t}.",
        symbol=r"\mathrm{FP}",
    )
    matrix = confusion.Confusion(tp, fp, named(p - tp, r"\mathrm{FN}"), named(n - fp, r"\mathrm{TN}"))
    out_of_all = work.slip(OUT_OF_ALL)
    tpr = work.step(
        "tpr",
        ratio(tp, p + n) if out_of_all else confusion.recall(work, matrix),
        label=f"The true positive rate at a threshold of {t}",
        why="The true positive rate, or recall, is the share of the actual positives that were found.",
        symbol=r"\mathrm{TPR}",
    )
    fpr = work.step(
        "fpr",
        ratio(fp, p + n) if out_of_all else confusion.false_positive_rate(work, matrix),
        label=f"The false positive rate at a threshold of {t}",
        why="The false positive rate is the share of the actual negatives that raised a false alarm.",
        symbol=r"\mathrm{FPR}",
    )
    return Points([(float(fpr), float(tpr))], f"Threshold {t}", style="ring")


def _sweep(work: Work, tiers: Sequence[Tier], p: Num, n: Num) -> list[Point]:
    work.stage("Lower the threshold, one score at a time")
    exchanged = work.slip(AXES_EXCHANGED)
    curve: list[Point] = [(num(0), num(0))]
    rows: list[list[Cell]] = [["none", "–", "–", 0, 0, 0, 0]]
    tp = fp = 0
    for number, tier in enumerate(work.each(tiers), start=1):
        tp, fp, score = tp + tier.positives, fp + tier.negatives, shown(tier.score, _SCORE_FIGURES)
        rates = ratio(fp, n), ratio(tp, p)
        point = work.vector(
            f"point_{number}",
            rates[::-1] if exchanged else rates,
            label=f"The ROC point (FPR, TPR) when scores of {score} or more are called positive",
            why="Go down the scores. Each positive moves the curve up, and each negative moves it right.",
            symbol=r"(\mathrm{FPR}, \mathrm{TPR})",
            formula=r"\left(\frac{\mathrm{FP}}{N}, \frac{\mathrm{TP}}{P}\right)",
        )
        curve.append(point)
        rows.append([score, tier.positives, tier.negatives, tp, fp, *point])
    work.table(["Scores down to", "Positives", "Negatives", "TP", "FP", "FPR", "TPR"], rows)
    if any(tier.positives and tier.negatives for tier in tiers):
        work.note(
            "Where a positive and a negative share a score they are passed together, so the curve slopes."
        )
    return curve


def _area(work: Work, curve: Sequence[Point], marks: Sequence[Points]) -> Num:
    work.stage("The area under the curve")
    plain = [(float(x), float(y)) for x, y in curve]
    dots = [Points(plain)] if len(plain) <= _MOST_MARKED else []
    lines = Curve(plain, "Classifier"), Curve([(0, 0), (1, 1)], "Guessing", dashed=True)
    work.show(
        Plot(
            "ROC curve",
            (*lines, *dots, *marks),
            "False positive rate",
            "True positive rate",
            equal_scales=True,
        )
    )
    # A level stretch is one strip, however many points lie along it.
    corners = [
        point
        for i, point in enumerate(curve)
        if i in (0, len(curve) - 1) or not curve[i - 1][1] == point[1] == curve[i + 1][1]
    ]
    strips = _strips(work, corners)
    rows = [
        [float(x) for x in (left, left + width, width, height, width * height)]
        for left, width, height in strips
    ]
    work.table(["FPR from", "FPR to", "Width", "Mean height", "Area"], rows)
    routes = [total(width * height for _, width, height in cut) for cut in (strips, _strips(work, curve))]
    return work.step(
        "auc",
        either(*routes),
        label="The area under the ROC curve (AUC)",
        why="Cut the area into upright strips, and add each one's width times its mean height.",
        symbol=r"\mathrm{AUC}",
        formula=r"\sum \text{width} \cdot \text{mean height}",
    )


def _strips(work: Work, curve: Sequence[Point]) -> list[tuple[Num, Num, Num]]:
    """The left edge, width and mean height of each strip."""

    def height(low: Num, high: Num) -> Num:
        if low == high or work.slip(RECTANGLES):
            return low
        return high if work.slip(TALL_RECTANGLES) else named((low + high) / 2)

    return [
        (left, named(right - left), height(low, high))
        for (left, low), (right, high) in pairwise(curve)
        if left != right
    ]


def _pairs(work: Work, tiers: Sequence[Tier], p: Num, n: Num) -> None:
    work.stage("The same number, by counting pairs")
    below = sum(tier.negatives for tier in tiers)
    beaten: list[Number] = []
    for tier in tiers:
        below -= tier.negatives
        tied = Fraction(tier.negatives, 2)
        if tied and tier.positives and work.slip(TIES_IN_FULL):
            tied *= 2
        beaten += [below + tied] * tier.positives
    pairs = work.step(
        "pairs",
        total(beaten),
        label="The number of positive–negative pairs in which the positive scores higher (a tie counts ½)",
        why="For each positive, count the negatives that score below it, and half of any that tie with it.",
        symbol=r"\text{pairs}",
    )
    work.step(
        "ranking",
        ratio(pairs, p * n),
        label="The chance that a random positive scores higher than a random negative (a tie counts ½)",
        why="Divide the rightly ranked pairs by all the positive–negative pairs. This equals the AUC.",
        symbol=r"\mathrm{AUC}",
    )


def _conclude(work: Work, auc: Num) -> None:
    verdict = "Guessing scores 0.5, and a perfect ranking 1."
    if auc < Fraction(1, 2):
        verdict = "That is worse than guessing: check that high scores are meant for the positive class."
    work.conclude(
        f"The AUC is {auc}: the chance that a random positive outscores a random negative. {verdict}"
    )
