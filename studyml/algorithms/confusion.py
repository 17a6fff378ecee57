"""The metrics of one class against the rest, from its confusion matrix."""

from fractions import Fraction
from typing import Literal, TypeAlias

from msgspec import Struct

from studyml.algorithms.percentages import percentage
from studyml.maths.expression import Num, either, num, ratio
from studyml.working.steps import Slip
from studyml.working.work import Work

ZeroDivision: TypeAlias = Literal["undefined", "zero"]

_F_BETA = (
    r"\frac{(1 + β^2) \cdot \text{Precision} \cdot \text{Recall}}{β^2 \cdot \text{Precision} + \text{Recall}}"
)

PRECISION_FOR_RECALL = Slip(
    "precision-for-recall",
    "precision and recall exchanged",
    "Precision is out of the predicted positives; recall is out of the actual positives.",
)
SPECIFICITY_FOR_FPR = Slip(
    "specificity-for-fpr",
    "specificity and the false positive rate exchanged",
    "Of the actual negatives, specificity counts those got right; the false positive rate, the rest.",
)
ARITHMETIC_MEAN = Slip(
    "arithmetic-mean",
    "the arithmetic mean of precision and recall",
    "$F_1$ is their harmonic mean, which stays near the smaller of the two.",
)
BETA_UNSQUARED = Slip(
    "beta-unsquared", "β used without being squared", "Both places in the formula take $β^2$."
)
BETA_ON_RECALL = Slip(
    "beta-on-recall",
    "$β^2$ attached to recall in the denominator",
    "It multiplies precision there. That is what makes a large β favour recall.",
)


class Confusion(Struct, frozen=True):
    tp: Num
    fp: Num
    fn: Num
    tn: Num


def precision(work: Work, matrix: Confusion) -> Num:
    return ratio(matrix.tp, matrix.tp + (matrix.fn if _exchanged(work, matrix) else matrix.fp))


def recall(work: Work, matrix: Confusion) -> Num:
    return ratio(matrix.tp, matrix.tp + (matrix.fp if _exchanged(work, matrix) else matrix.fn))


def false_positive_rate(work: Work, matrix: Confusion) -> Num:
    return ratio(matrix.tn if work.slip(SPECIFICITY_FOR_FPR) else matrix.fp, matrix.tn + matrix.fp)


def f1(work: Work, p: Num, r: Num, matrix: Confusion) -> Num:
    if p != r and work.slip(ARITHMETIC_MEAN):
        return (p + r) / 2
    # With no true positives the harmonic mean is 0/0, but the form in counts still has a value.
    return harmonic_mean(p, r) if p > 0 and r > 0 else _f_in_counts(matrix, num(1))


def harmonic_mean(p: Num, r: Num) -> Num:
    return 2 * p * r / (p + r) if p or r else num(0)


def f_beta(work: Work, p: Num, r: Num, matrix: Confusion, beta: Num) -> Num:
    weight = beta if work.slip(BETA_UNSQUARED) else beta**2
    if not (p > 0 and r > 0):
        return _f_in_counts(matrix, weight)
    heavy, light = (r, p) if work.slip(BETA_ON_RECALL) else (p, r)
    return (1 + weight) * p * r / (weight * heavy + light)


def settled(work: Work, label: str, value: Num, zero_division: ZeroDivision) -> Num:
    """A metric as the convention has it, with a note if its denominator is 0."""
    if not value.undefined:
        return value
    work.note(
        f"{label} has a denominator of 0" + (", and is taken as 0." if zero_division == "zero" else ".")
    )
    return num(0) if zero_division == "zero" else value


def metrics(work: Work, matrix: Confusion, beta: Fraction | None, zero_division: ZeroDivision) -> None:
    tp, fp, fn, tn = matrix.tp, matrix.fp, matrix.fn, matrix.tn

    def rate(id: str, label: str, value: Num, why: str, formula: str = "") -> Num:
        value = settled(work, label, value, zero_division)
        return work.step(id, value, label=label, why=why, symbol=rf"\text{{{label}}}", formula=formula)

    work.stage("Over all the cases")
    everything = tp + tn + fp + fn
    accuracy = rate(
        "accuracy", "Accuracy", ratio(tp + tn, everything), "Accuracy is the share of cases got right."
    )
    error = either(ratio(fp + fn, everything), 1 - accuracy)
    rate("error", "Error rate", error, "The error rate is the share of cases got wrong.")

    work.stage("The positive class")
    why = "Precision asks: of the cases predicted positive, what share really are?"
    p = rate("precision", "Precision", precision(work, matrix), why)
    why = "Recall, or sensitivity, asks: of the cases that really are positive, what share were found?"
    r = rate("recall", "Recall", recall(work, matrix), why)

    work.stage("The negative class")
    cleared = fp if work.slip(SPECIFICITY_FOR_FPR) else tn
    why = "Specificity asks: of the cases that really are negative, what share were cleared?"
    specificity = rate("specificity", "Specificity", ratio(cleared, tn + fp), why)
    why = "The false positive rate is the share of the real negatives that raised a false alarm."
    rate("fpr", "False positive rate", either(false_positive_rate(work, matrix), 1 - specificity), why)

    work.stage("Precision and recall in one number")
    rate("f1", "F1 score", f1(work, p, r, matrix), "$F_1$ is the harmonic mean of precision and recall.")
    if beta is not None:
        score = f_beta(work, p, r, matrix, work.given(beta, r"\beta"))
        why = "$F_β$ counts recall as β times as important as precision."
        rate("f_beta", "Fβ score", score, why, _F_BETA if p > 0 and r > 0 else "")

    found = "" if r.undefined else f", and finds {percentage(r)} of the positive ones"
    work.conclude(f"The classifier is right on {percentage(accuracy)} of the cases{found}.")


def _exchanged(work: Work, matrix: Confusion) -> bool:
    return bool(matrix.tp) and matrix.fp != matrix.fn and work.slip(PRECISION_FOR_RECALL)


def _f_in_counts(matrix: Confusion, weight: Num) -> Num:
    tp, fp, fn = matrix.tp, matrix.fp, matrix.fn
    if weight == 1:
        return ratio(2 * tp, 2 * tp + fp + fn)
    return ratio((1 + weight) * tp, (1 + weight) * tp + weight * fn + fp)
