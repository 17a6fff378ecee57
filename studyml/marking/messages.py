"""The words that go with each verdict. None of them gives the answer away."""

from collections.abc import Sequence

from studyml.labels import listing
from studyml.marking.fit import Fit
from studyml.marking.runs import Variant
from studyml.maths.decimals import FIGURES
from studyml.working.prose import plain, prose
from studyml.working.shapes import Shape
from studyml.working.steps import Slip, Step

CORRECT = "Correct."
OTHER_SIDE_OF_TIE = "Correct, taking the other side of a tie. The solution shows the first."
MORE_DIGITS = "Close. Keep at least three significant figures in your working and in your answer."
SMALL_UPDATE = "Close, but the update is small. Give enough digits to show it."
NEAR_TIE = "Close: two of the options are within rounding of each other. Compare them with more digits."
AMBIGUOUS = "Close, but these digits also fit a common mistake. Keep more figures."
WRONG = "Not right. Try a hint, or enter an earlier step to find where it goes wrong."
_HOW_TO_SWITCH = " If your course uses the other, switch with "


def close(step: Step) -> str:
    if not step.numbers and step.shape is not Shape.FORMULA:
        return NEAR_TIE
    return SMALL_UPDATE if step.change and step.figures > FIGURES else MORE_DIGITS


def carried(first_wrong: Step) -> str:
    return f"Right, given your earlier answer for {_title(first_wrong)}. Only that step needs mending."


def slipped(slips: Sequence[Slip], made_at: Step | None) -> str:
    slip = slips[0]
    others = [other for other in slips if other.name != slip.name]
    where = f" Look again at {_title(made_at)}." if made_at else ""
    also = f" (It also matches {listing(other.name for other in others)}.)" if others else ""
    return _plain(f"This matches {slip.name}. {slip.why}{also}") + where


def other_convention(variant: Variant) -> str:
    words = f"This is right under another convention: {variant.other} This question uses: {variant.stated}"
    return f"{_plain(words)}{_HOW_TO_SWITCH}{variant.switch} (in show or solve), or in settings.toml."


def on_a_sheet(message: str) -> str:
    """The message for a student who was handed the question, and so cannot change its conventions."""
    return message.partition(_HOW_TO_SWITCH)[0]


def percentage(text: str) -> str:
    return f"Did you mean {text}%? Type the percent sign, or give the answer as a decimal."


def which_reading(read_as: str) -> str:
    return f"That was read as {read_as}. If you meant something else, add brackets or drop the comma."


def wrong_entries(fits: Sequence[Fit]) -> str:
    wrong = [index + 1 for index, fit in enumerate(fits) if fit is Fit.NONE]
    if len(wrong) == len(fits) or len(wrong) > 6:
        return WRONG
    return f"Not right. Look again at {'entries' if wrong[1:] else 'entry'} {listing(wrong)}."


def _title(step: Step) -> str:
    return f"“{_plain(step.label)}”"


def _plain(source: str) -> str:
    return plain(prose(source))
