"""Numbers as text and back, exactly: 0.1 is 1/10."""

import re
from fractions import Fraction
from functools import lru_cache

# These bounds keep exact arithmetic cheap: 1e999999 alone would take a megabyte.
_LONGEST = 200
_LARGEST_EXPONENT = 99
LIMITS = f"A number may have an exponent up to ±{_LARGEST_EXPONENT}, and {_LONGEST} characters."

_DECIMAL = r"(?:\d+(?:\.\d*)?|\.\d+)"
_NUMBER = re.compile(
    rf"(?P<sign>[+-]?) ?(?P<digits>{_DECIMAL})"
    rf"(?:[eE](?P<exponent>[+-]?\d+)| ?/ ?(?P<divisor>{_DECIMAL}))? ?(?P<percent>%?)",
    re.ASCII,
)
_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
_TYPESET = _FULL_WIDTH | str.maketrans("−–‐‑⁄\u00a0\u2009\u202f", "----/   ")


def plain_signs(text: str) -> str:
    """Text with typeset minus signs, thin spaces and full-width characters as a keyboard has them."""
    return text if text.isascii() else text.translate(_TYPESET)


@lru_cache(maxsize=4096)
def read_number(text: str) -> Fraction | None:
    """The value of text such as 0.25, −3, 1e-3, 1/3 or 60%; None for anything else."""
    match = _NUMBER.fullmatch(plain_signs(text.strip())) if len(text) <= _LONGEST else None
    if match is None:
        return None
    exponent = int(match["exponent"] or 0)
    if abs(exponent) > _LARGEST_EXPONENT:
        return None
    value = _decimal(match["sign"] + match["digits"], exponent - (2 if match["percent"] else 0))
    if match["divisor"] is None:
        return value
    divisor = _decimal(match["divisor"], 0)
    return value / divisor if divisor else None


def is_past_limits(text: str) -> bool:
    """Whether the text is a number that is too large, too small or too long to be read."""
    match = _NUMBER.fullmatch(plain_signs(text.strip()))
    return match is not None and (
        len(text) > _LONGEST or abs(int(match["exponent"] or 0)) > _LARGEST_EXPONENT
    )


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def write_number(value: Fraction) -> str:
    """The exact decimal if there is one, else a fraction such as 1/3."""
    # A denominator of 2^a · 5^b needs max(a, b) places, which is fewer than it has bits.
    places = min(value.denominator.bit_length(), _LONGEST)
    scaled, remainder = divmod(abs(value.numerator) * 10**places, value.denominator)
    whole, fraction = divmod(scaled, 10**places)
    decimal = f"{'-' if value < 0 else ''}{whole}.{fraction:0{places}}".rstrip("0").rstrip(".")
    return str(value) if remainder or len(decimal) > _LONGEST else decimal


def _decimal(digits: str, exponent: int) -> Fraction:
    whole, _, places = digits.partition(".")
    shift = exponent - len(places)
    return Fraction(int(whole + places) * 10 ** max(shift, 0), 10 ** max(-shift, 0))
