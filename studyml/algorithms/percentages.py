"""A share, as a sentence gives it."""

from studyml.maths.decimals import FIGURES, rounded, shown
from studyml.maths.expression import Num

_MOST_FIGURES = 12


def percentage(share: Num) -> str:
    """To three figures, or as many more as it takes not to call nearly all 100%."""
    figures = next((n for n in range(FIGURES, _MOST_FIGURES) if rounded(share.value, n) != 1), _MOST_FIGURES)
    return f"{shown(100 * share.value, figures)}%"
