"""What a cell says: its text, whether it is missing, and when two spellings are one label."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from fractions import Fraction
from numbers import Integral, Real
from unicodedata import normalize

from studyml.labels import Label
from studyml.tables.numerals import plain_signs, read_number, write_number

# Marks that say "no value" in any column, with the errors that spreadsheet formulas leave.
MISSING = frozenset({"", "?", "...", "…", "#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!"})
DASHES = frozenset({"-", "--", "–", "—", "−"})
# These say "no value" among numbers, but among words they are labels like any other.
_NO_NUMBER = DASHES | {"na", "n/a", "n.a.", "nan", "null", "none", "nil", "missing", "unknown", "."}
# The headings of columns whose cells are lists.
LISTS = re.compile(r"\b(items?|itemsets?|baskets?|transactions?)\b", re.IGNORECASE)

# Terminal colours, control codes, zero-width characters, and the two that quote a Label.
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\u00ad\u200b\u200e\u200f\u2060\ufeff\ue000\ue001]"
)
_ZERO_PADDED = re.compile(r"0\d+")
_NUMERAL = re.compile(
    r"[+-]?[$£€₹¥]? ?[+-]?(?:\d+(?:[.,'’]\d+| \d{3}\b)*\.?|[.,]\d+)(?:[eE][+-]?\d+| ?/ ?[\d.]+)?"
    r" ?(?:[%€Kk]|[kcm]?m|kg|lbs?|°[CF]?)?"
)
_BITS = re.compile("[01]+")


def text_of(value: object) -> str:
    """A Python or NumPy value as a cell: a float is its shortest decimal, and None and NaN are empty."""
    if isinstance(value, str):
        if value.isascii() and value.isprintable() and "  " not in value:
            return str.strip(value)
        return normalize("NFC", " ".join(_INVISIBLE.sub("", value).split()))
    if isinstance(value, Fraction):
        return write_number(value)
    if isinstance(value, Real) and not isinstance(value, Integral):
        return "" if value != value else str(value).removesuffix(".0")
    return "" if value is None else text_of(str(value))


def is_no_number(cell: str) -> bool:
    """Whether the cell is a usual way of leaving a number out."""
    return cell in MISSING or cell.casefold() in _NO_NUMBER


def is_numeral(cell: str) -> bool:
    """Whether the cell is meant as a number, in any style and perhaps with a unit: 1.234,5 or 125K."""
    return _NUMERAL.fullmatch(plain_signs(cell)) is not None


def mostly_numbers(cells: Iterable[str]) -> bool:
    """Whether the cells are meant as numbers, even if some are left out or mistyped."""
    present = {cell: count for cell, count in Counter(cells).items() if not is_no_number(cell)}
    if any(map(_ZERO_PADDED.fullmatch, present)) and all(map(_BITS.fullmatch, present)):
        return False
    numbers = sum(count for cell, count in present.items() if is_numeral(cell))
    return numbers > 0 and 2 * numbers >= sum(present.values())


def as_word(cell: str) -> str:
    """What Yes, yes, YES and "Yes." share. Case is all that tells the genotypes AA, Aa and aa apart."""
    folded = plain_signs(cell).casefold()
    if folded[-2:-1].isalpha():
        folded = folded.removesuffix(".")
    return cell if len(folded) == 2 and folded[0] == folded[1] else folded


def as_value(cell: str) -> Fraction | str:
    """What 1, 1.0 and +1 share. Leading zeros make a code, such as 01101, rather than a number."""
    number = None if _ZERO_PADDED.fullmatch(cell) else read_number(cell)
    return as_word(cell) if number is None else number


def one_spelling(cells: Sequence[str], meaning: Callable[[str], Hashable]) -> tuple[Label, ...]:
    """The cells, with those of one meaning all spelt in its commonest way, or its first on a tie."""
    commonest: dict[Hashable, Label] = {}
    spelling = {
        cell: commonest.setdefault(meaning(cell), Label(cell)) for cell, _ in Counter(cells).most_common()
    }
    return tuple(spelling[cell] for cell in cells)
