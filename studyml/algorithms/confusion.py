"""The metrics of a two-class confusion matrix."""

from fractions import Fraction
from typing import Literal, TypeAlias

from msgspec import Struct

from studyml.maths.expression import Num, either, num, ratio
from studyml.working.steps import Slip
from studyml.working.work import Work

ZeroDivision: TypeAlias = Literal["undefined", "zero"]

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


def metrics(work: Work, matrix: Confusion, beta: Fraction | None, zero_division: ZeroDivision) -> None:
    tp, fp, fn, tn = matrix.tp, matrix.fp, matrix.fn, matrix.tn

    def rate(id: str, label: str, value: Num, why: str) -> Num:
        if value.undefined:
            work.note(
                f"{label} has a denominator of 0"
                + (", and is taken as 0." if zero_division == "zero" else ".")
            )
            value = num(0) if zero_division == "zero" else value
        return work.step(id, value, label=label, why=why, symbol=rf"\text{{{label}}}")

    work.stage("Over all the cases")
    everything = tp + tn + fp + fn
    accuracy = rate(
        "accuracy", "Accuracy", ratio(tp + tn, everything), "Accuracy is the share of cases got right."
    )
    error = either(ratio(fp + fn, everything), 1 - accuracy)
    rate("error", "Error rate", error, "The error rate is the share of cases got wrong.")

    work.stage("The positive class")
    predicted, actual = (tp + fn, tp + fp) if tp and work.slip(PRECISION_FOR_RECALL) else (tp + fp, tp + fn)
    why = "Precision asks: of the cases predicted positive, what share really are?"
    precision = rate("precision", "Precision", ratio(tp, predicted), why)
    why = "Recall, or sensitivity, asks: of the cases that really are positive, what share were found?"
    recall = rate("recall", "Recall", ratio(tp, actual), why)

    work.stage("The negative class")
    cleared, alarms = (fp, tn) if work.slip(SPECIFICITY_FOR_FPR) else (tn, fp)
    why = "Specificity asks: of the cases that really are negative, what share were cleared?"
    specificity = rate("specificity", "Specificity", ratio(cleared, tn + fp), why)
    why = "The false positive rate is the share of the real negatives that raised a false alarm."
    rate("fpr", "False positive rate", either(ratio(alarms, tn + fp), 1 - specificity), why)

    work.stage("Precision and recall in one number")
    # With no true positives the harmonic mean is 0/0, but the form in counts still has a value.
    harmonic = precision > 0 and recall > 0
    f1 = 2 * precision * recall / (precision + recall) if harmonic else ratio(2 * tp, 2 * tp + fp + fn)
    if work.slip(ARITHMETIC_MEAN):
        f1 = (precision + recall) / 2
    rate("f1", "F1 score", f1, "$F_1$ is the harmonic mean of precision and recall.")
    if beta is not None:
        weight = work.given(beta, r"\beta")
        weight = weight if work.slip(BETA_UNSQUARED) else weight**2
        if harmonic:
            heavy, light = (recall, precision) if work.slip(BETA_ON_RECALL) else (precision, recall)
            f_beta = (1 + weight) * precision * recall / (weight * heavy + light)
        else:
            f_beta = ratio((1 + weight) * tp, (1 + weight) * tp + weight * fn + fp)
        rate("f_beta", "Fβ score", f_beta, "$F_β$ counts recall as β times as important as precision.")

    found = "" if recall.undefined else f", and finds {float(recall):.1%} of the positive ones"
    work.conclude(f"The classifier is right on {float(accuracy):.1%} of the cases{found}.")
