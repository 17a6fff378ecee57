"""One number: a decimal, a fraction, a percentage, an expression or "undefined"."""

import math
import re
from decimal import Context
from fractions import Fraction

from msgspec.structs import replace

from studyml.marking.reader.arithmetic import LARGEST, evaluate
from studyml.marking.reader.parser import Operation, Tree, parse
from studyml.marking.reader.text import sides
from studyml.marking.reader.tokens import Dialect, Names, Numeral
from studyml.marking.typed import Expected, Quantity, Unreadable
from studyml.working.shapes import Shape

_UNDEFINED = ("undefined", "undef", "not defined", "n/a")
_LEAD_IN = re.compile(r"^(?:(?:about|approx\.?|approximately|roughly) |[$£€₹] ?)", re.IGNORECASE)
_PER_CENT = re.compile(r" ?per ?cent\b", re.IGNORECASE)
_UNIT = re.compile(
    r"(?<=[\d)%])(?: ?(?:°[CF]?|[$£€₹])| ([^\W\d_]+)(?:/[^\W\d_]+)?(?:\^\(?[23]\)?)?|(bits?|nats?))$"
)
_ONE_LETTER_UNITS = "mgsh"
# Dropping one of these would change the number, or hide that the text is unfinished.
_NOT_A_UNIT = re.compile(
    r"(?:hundred|thousand|[mb]illion|third|quarter|fifth|tenth|dozen|lakh|crore)(?:th)?s?|half|halves|mn|bn"
    r"|squared|cubed|factorial|negative|plus|minus|over|or|and|not|to|nan|inf|infinity|sin|cos|tan",
    re.IGNORECASE,
)
_MOST_SLACK = 0.05
"""As a share of the value: otherwise `(1.00 - 1.000)*1000` would be within rounding of any key."""
_ECHO_FIGURES = 5
_LONGEST_WHOLE_ECHO = 10**15


class QuantityReader:
    """Reads the numbers of one answer, from text that has been through `plain_maths`."""

    def __init__(self, expected: Expected) -> None:
        self._expected = expected
        self._names = Names(expected.earlier)

    def read(self, text: str) -> Quantity:
        text = self._without_unit(_PER_CENT.sub("%", _LEAD_IN.sub("", sides(text)[-1])))
        if text.lower() in _UNDEFINED:
            return Quantity(math.nan)
        is_count = self._expected.shape is Shape.COUNT
        quantity = self._quantity(text, Dialect(self._names, thousands=is_count))
        if "," in text:
            return self._with_other(quantity, text, Dialect(self._names, thousands=not is_count))
        if "/" in text:
            return self._with_other(quantity, text, Dialect(self._names, contrary=True))
        return quantity

    def _quantity(self, text: str, dialect: Dialect) -> Quantity:
        tree = parse(text, dialect, self._expected.log_base)
        estimate = evaluate(tree, self._expected.earlier)
        digits = _digits(tree)
        if digits and digits[1] <= LARGEST:  # 0e999 is in range, though its last place is not.
            return Quantity(estimate.value, *digits)
        return Quantity(estimate.value, slack=min(estimate.slack, _MOST_SLACK * math.fabs(estimate.value)))

    def _with_other(self, quantity: Quantity, text: str, dialect: Dialect) -> Quantity:
        try:
            other = self._quantity(text, dialect)
        except Unreadable:
            return quantity
        if math.isnan(other.value) or math.isclose(other.value, quantity.value):
            return quantity
        return replace(quantity, other_reading=other)

    def _without_unit(self, text: str) -> str:
        match = _UNIT.search(text)
        if not match or (match[1] and not self._is_unit(match[1])):
            return text
        return text[: match.start()]

    def _is_unit(self, word: str) -> bool:
        if self._names.find(word) or _NOT_A_UNIT.fullmatch(word):
            return False
        if len(word) == 1:
            return word in _ONE_LETTER_UNITS
        # `0.5 entorpy` is a product with a misspelt step, not 0.5.
        from difflib import get_close_matches

        return not get_close_matches(
            word.lower(), [name.lower() for name in self._expected.earlier], cutoff=0.75
        )


def _digits(tree: Tree) -> tuple[int, Fraction] | None:
    """The significant figures and last place of a plain decimal, which may have a sign, a % or a ×10ⁿ."""
    match tree:
        case Numeral(_, int(figures), Fraction() as last_place):
            return figures, last_place
        case Operation("negative", (decimal,)):
            scale = Fraction(1)
        case Operation("%", (decimal,)):
            scale = Fraction(1, 100)
        case Operation("*", (decimal, Operation("^", (Numeral(10), exponent)) as power)) if _digits(exponent):
            exact = evaluate(power, {}).value
            if not isinstance(exact, Fraction):
                return None
            scale = exact
        case _:
            return None
    digits = _digits(decimal)
    return digits and (digits[0], digits[1] * scale)


def echo(quantity: Quantity) -> str:
    """A decimal with the figures that were typed; anything else as a calculator shows it."""
    value = quantity.value
    if math.isnan(value):
        return "undefined"
    is_short = math.fabs(value) < _LONGEST_WHOLE_ECHO
    if is_short and value % 1 == 0 and (quantity.last_place or 1) >= 1:
        return str(int(value))
    if quantity.figures is None or quantity.last_place is None:
        whole_digits = len(str(abs(int(value)))) if is_short else 0
        return f"{float(value):.{max(_ECHO_FIGURES, whole_digits + 1)}g}"
    exactly = Context(prec=quantity.figures)
    last_place = exactly.divide(*quantity.last_place.as_integer_ratio()).normalize()
    return f"{exactly.multiply(round(Fraction(value) / quantity.last_place), last_place):g}"
