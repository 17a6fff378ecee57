"""The logistic function."""

from studyml.maths.expression import Num, Number, either, exp, num

_LOWEST_SCORE = -700
"""A little below this, e^−z is too large for a float."""


def sigmoid(z: Number) -> Num:
    """1/(1 + e^−z)."""
    score = num(z)
    if score < _LOWEST_SCORE:
        return exp(score) / (1 + exp(score))
    shown = 1 / (1 + exp(-score))
    return shown if score > -_LOWEST_SCORE else either(shown, exp(score) / (1 + exp(score)))
