"""Mathematical text as numerals, names, functions and signs."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from fractions import Fraction
from typing import Literal

from msgspec import Struct

from studyml.marking.reader.text import BRACKETS, quoted
from studyml.marking.typed import Unreadable

LONGEST_EXPRESSION = 1000
FUNCTIONS = ("sqrt", "ln", "log", "lg", "exp", "abs", "min", "max", "sigmoid", "tanh")
CONSTANTS = ("e", "pi")

_LARGEST_EXPONENT = 999
_GREEK = str.maketrans(
    {
        letter: unicodedata.name(letter).split()[-1].lower().replace("lamda", "lambda")
        for letter in "αβγδεζηθικλμνξπρστυφχψω"
    }
    | {"\u0302": "hat", "\u0304": "bar", "_": ""}
)
_EXPONENT = r"(?: ?[eE](?P<exponent>[-+]?\d+))?"
_MIXED_NUMBER = re.compile(r"(\d+) (\d+)/(\d+)(?![\d.^])")
_SPACED = re.compile(rf"(?P<whole>[1-9]\d{{0,2}}(?: \d{{3}})+)(?![\d/])(?:[.,](?P<places>\d+))?{_EXPONENT}")
_THOUSANDS = re.compile(r"(?P<whole>[1-9]\d{0,2}(?:,\d{3})+)(?![\d,])(?:\.(?P<places>\d+))?" + _EXPONENT)
_DECIMAL_COMMA = re.compile(r"(?P<whole>\d+),(?P<places>\d+)(?![\d.]|,\d)" + _EXPONENT)
_DECIMAL_POINT = re.compile(r"(?=\.?\d)(?P<whole>\d*)(?:\.(?P<places>\d*))?" + _EXPONENT)
# The digits of `log2` are a base only when an argument follows them: `log2 + 1` is log(2) + 1.
_LOG_BASE = re.compile(r"_(\d+|e)|(\d+)(?= ?[(\[{√|^]| [\w.])|(2|10)(?=[^\W\d])| (2|10)(?= ?\()")
_NOT_A_SPACE = re.compile(r"\S")
_WORD = re.compile(r"\w+")


class Numeral(Struct, frozen=True):
    value: Fraction
    figures: int | None = None
    last_place: Fraction | None = None
    may_be_rounded: bool = False
    """Whether it was written with a point or an exponent."""


class Token(Struct, frozen=True):
    kind: Literal["numeral", "name", "constant", "function", "sign", "end"]
    text: str
    spaced: bool = False
    """Whether a space comes before it, which settles some ambiguous texts."""
    numeral: Numeral | None = None
    """A numeral's value, or the base written on a logarithm."""


class Dialect(Struct, frozen=True):
    """What the text is allowed to mention, and how its ambiguities are settled."""

    names: Names
    thousands: bool = False
    """2,236 is 2236."""
    contrary: bool = False
    """Take the less likely grouping of `1/2x` and `ln 3/5`."""


class Names:
    """The names that an expression may use, found under any spelling: θ₁, theta_1, Theta1."""

    def __init__(self, names: Iterable[str], *, are_symbols: bool = False) -> None:
        self.are_symbols = are_symbols
        own = [Token("name", name) for name in names]
        built_in = {name: Token("function", name) for name in FUNCTIONS}
        built_in |= {name: Token("constant", name) for name in CONSTANTS}
        self._exact = built_in | {_spelling(token.text): token for token in own}
        self._any_case = built_in | {_spelling(token.text.lower()): token for token in own}
        self._longest = max(map(len, self._any_case)) + 4

    def find(self, word: str) -> Token | None:
        return self._exact.get(_spelling(word)) or self._any_case.get(_spelling(word.lower()))

    def at(self, text: str, start: int) -> tuple[Token, int] | None:
        """The longest name that starts here, and where it ends."""
        for end in range(min(len(text), start + self._longest), start, -1):
            word = text[start:end]
            if word.lower() in FUNCTIONS and text.startswith("(", end):
                return Token("function", word.lower()), end
            if not word.endswith("_") and (token := self.find(word)):
                return token, end
        return None


def _spelling(name: str) -> str:
    return name.replace("_", "") if name.isascii() else unicodedata.normalize("NFKD", name).translate(_GREEK)


def tokenise(text: str, dialect: Dialect) -> list[Token]:
    if len(text) > LONGEST_EXPRESSION:
        raise Unreadable(f"An expression can have at most {LONGEST_EXPRESSION:,} characters.")
    tokens: list[Token] = []
    takes_a_list = [False]  # For each open bracket, whether its commas part arguments, as in max(0,5).
    position = 0
    while start := _NOT_A_SPACE.search(text, position):
        spaced, position = start.start() > position, start.start()
        previous = tokens[-1] if tokens else Token("sign", "(")
        token, position = (
            _mixed_number(text, position, previous)
            or _numeral(text, position, dialect, commas=not takes_a_list[-1])
            or _sign(text, position, previous, dialect.names)
            or _name(text, position, dialect.names)
        )
        tokens.append(Token(token.kind, token.text, spaced, token.numeral))
        if token.kind == "sign" and token.text in BRACKETS:
            takes_a_list.append(_opens_a_list(previous, text[position:]))
        elif token.kind == "sign" and token.text in BRACKETS.values() and len(takes_a_list) > 1:
            takes_a_list.pop()
    return [*tokens, Token("end", "")]


def _opens_a_list(function: Token, rest: str) -> bool:
    if function.kind != "function" or ";" in rest:
        return False
    takes_a_base = function.text == "log" and function.numeral is None and not rest.startswith("0,")
    return takes_a_base or function.text in ("min", "max")


def _mixed_number(text: str, start: int, previous: Token) -> tuple[Token, int] | None:
    match = _MIXED_NUMBER.match(text, start)
    if not match or previous.text in ("^", "/") or previous.kind == "function":
        return None
    whole, numerator, denominator = map(int, match.groups())
    if not 0 < numerator < denominator:
        return None
    return Token("numeral", match[0], numeral=Numeral(whole + Fraction(numerator, denominator))), match.end()


def _numeral(text: str, start: int, dialect: Dialect, *, commas: bool) -> tuple[Token, int] | None:
    with_commas = (_THOUSANDS, _DECIMAL_COMMA) if dialect.thousands else (_DECIMAL_COMMA, _THOUSANDS)
    forms = (_SPACED, *with_commas, _DECIMAL_POINT) if commas else (_DECIMAL_POINT,)
    match = next(filter(None, (form.match(text, start) for form in forms)), None)
    if not match:
        return None
    places, exponent = match["places"] or "", int(match["exponent"] or 0)
    if abs(exponent) > _LARGEST_EXPONENT:
        raise Unreadable(f"{quoted(match[0])} is out of range.")
    digits = int(re.sub("[ ,]", "", match["whole"]) + places)
    last_place = Fraction(10) ** (exponent - len(places))
    numeral = Numeral(digits * last_place, len(str(digits)), last_place, bool(places or exponent))
    return Token("numeral", match[0], numeral=numeral), match.end()


def _sign(text: str, start: int, previous: Token, names: Names) -> tuple[Token, int] | None:
    character, following = text[start], text[start + 1 : start + 3].lstrip()[:1]
    if character == "√":
        return Token("function", "sqrt"), start + 1
    if character in "+-*/^%|,;()[]{}":
        return Token("sign", character), start + 1
    # The letter x is a times sign in `3 x 4`, unless the question has an x of its own.
    # In `1.5x + 0.3` it is a variable.
    follows_a_value = previous.kind in ("numeral", "name", "constant") or previous.text in ")]%"
    is_between = (
        follows_a_value
        and following
        and following != "+"
        and not (following == "-" and text[start - 1] != " ")
    )
    if character in "xX" and is_between and not names.are_symbols:
        found = names.at(text, start)
        if not found or (found[1] == start + 1 and following.isdecimal()):
            return Token("sign", "*"), start + 1
    return None


def _name(text: str, start: int, names: Names) -> tuple[Token, int]:
    found = names.at(text, start)
    if not found or text[start] == "_":
        raise _unknown(text, start)
    token, end = found
    if token.kind == "function":
        base = _LOG_BASE.match(text, end) if token.text == "log" else None
        if not base:
            return token, end
        if base[1] == "e":
            return Token("function", "ln"), base.end()
        return Token("function", "log", numeral=Numeral(Fraction(base[0].lstrip("_ ")))), base.end()
    if _WORD.match(text, end) and not _may_run_on(text, end, names):
        raise _unknown(text, start)
    return found


def _may_run_on(text: str, position: int, names: Names) -> bool:
    """Symbols may be run together, as in `2wx`; but `x3` is not 3x, and a word is not a product of steps."""
    found = names.at(text, position)
    return found is not None and (names.are_symbols or found[0].kind == "function")


def _unknown(text: str, position: int) -> Unreadable:
    words = (word for word in _WORD.finditer(text) if word.start() <= position < word.end())
    word = next((word[0].lstrip("0123456789") for word in words), text[position])
    return Unreadable(f"{quoted(word)} is not known here.")
