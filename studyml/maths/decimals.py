"""Rounding to significant figures, halves away from zero, and writing the result."""

import math
from decimal import ROUND_DOWN, ROUND_HALF_UP, Context, Decimal
from functools import cache, lru_cache

from studyml.maths.arithmetic import Value, as_float, same

FIGURES = 3
"""What questions ask for, and what solutions show."""

_EXACT_FIGURES = 5
"""A number that ends within this many figures is shown whole: 110.25, not 110."""


@cache
def _context(figures: int, rounding: str = ROUND_HALF_UP) -> Context:
    return Context(figures, rounding)


def _decimal(value: Value) -> Decimal:
    # Fourteen figures drop the noise that would turn a true half into 0.4999….
    return Decimal(f"{as_float(value):.13e}")


def rounded(value: Value, figures: int) -> float:
    return float(_context(figures).plus(_decimal(value)))


def cut_off(value: Value, figures: int) -> float:
    return float(_context(figures, ROUND_DOWN).plus(_decimal(value)))


def last_place(value: Value, figures: int = FIGURES) -> float:
    """What the last of these figures is worth: 0.001 for 0.247."""
    return 10.0 ** (math.floor(math.log10(abs(as_float(value)))) + 1 - figures) if value else 0.0


def typed(value: Value, figures: int = FIGURES) -> str:
    """As a student would type it. A rounded number keeps its trailing zeros: 0.940, but 0.6."""
    return _typed(as_float(value), figures)


@lru_cache(maxsize=4096)
def _typed(value: float, figures: int) -> str:
    if math.isnan(value):
        return "undefined"
    if value == 0:
        return "0"
    exact = _decimal(value)
    if ends_within(value, max(figures, _EXACT_FIGURES)):
        number = Context(13).normalize(exact)
    else:
        whole_digits = exact.adjusted() + 1 if exact.adjusted() < 12 else 0
        number = _context(max(figures, whole_digits)).plus(exact)
    return f"{number:f}" if -6 < number.adjusted() < 12 else f"{number:e}"


def shown(value: Value, figures: int = FIGURES) -> str:
    """As a sentence or a figure shows it, with a true minus sign."""
    text = typed(value, figures)
    return "−" + text[1:] if text.startswith("-") else text


def ends_within(value: Value, figures: int = _EXACT_FIGURES) -> bool:
    return _ends_within(as_float(value), figures)


@lru_cache(maxsize=4096)
def _ends_within(value: float, figures: int) -> bool:
    return same(rounded(value, figures), value)
