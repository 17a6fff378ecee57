"""Typed text before it is parsed: one spelling for each sign, its brackets, and any `name =` in front."""

import re
import unicodedata
from collections.abc import Iterator

from studyml.marking.typed import Unreadable

BRACKETS = {"(": ")", "[": "]", "{": "}", "⟨": "⟩"}

_SIGNS = str.maketrans(
    dict.fromkeys("−‐‒–—", "-")
    | dict.fromkeys("×·⋅∙•∗✕", "*")
    | dict.fromkeys("÷⁄∕", "/")
    | dict.fromkeys("‘’′", "'")
    | dict.fromkeys("“”„«»", '"')
    | dict.fromkeys("\u200b\u200e\u200f\u2060\ufeff", "")
    | {"≤": "<=", "⩽": "<=", "≥": ">=", "⩾": ">=", "≠": "!=", "→": "->", "∣": "|", "〈": "⟨", "〉": "⟩"}
)
_SUPERSCRIPT = re.compile("[⁰¹²³⁴-⁹⁺⁻⁽⁾ⁱⁿʰ-ʸˠ-ˣᴬ-ᵡᶜᶠᶻᶿ]+")
_SUBSCRIPT = re.compile(r"(?:([₀-₉ₐ-ₜᵢ-ᵥⱼ]+)|_\{(\w+)\})(?=(\.?\d)?)")
_VULGAR_FRACTION = re.compile(r"(?:(?<![\w.^/])(\d+)( ?))?([¼-¾⅐-⅞])")
_EQUALS = re.compile(r"(?<![<>!=])(?:=>|[=≈≃≅~]+)|(?:(?<=[^\W\d]|\))|(?<=[^\W\d]\d)):")
_SECOND_ANSWER = re.compile(r";|,(?!\d)|\b(?:or|and|not)\b", re.IGNORECASE)
_LONGEST_QUOTE = 24


def plain_signs(text: str) -> str:
    """Full-width, raised and typographic characters in their ASCII forms, with single spaces."""
    lines = unicodedata.normalize("NFKC", text).translate(_SIGNS).splitlines()
    return "\n".join(" ".join(line.split()) for line in lines if line.strip())


def plain_maths(text: str) -> str:
    """Like `plain_signs`, but 3² does not become 32, nor 1½ 11/2; and a closing full stop is dropped."""
    text = _VULGAR_FRACTION.sub(_fraction_in_full, text)
    text = _SUPERSCRIPT.sub(r"^(\g<0>)", text)
    text = _SUBSCRIPT.sub(lambda m: f"_{m[1] or m[2]}{' ' if m[3] else ''}", text)
    return plain_signs(text).replace("**", "^").rstrip(". ")


def _fraction_in_full(match: re.Match[str]) -> str:
    whole, space, fraction = match.groups()
    if space:  # One number or two entries of a vector, just as `1 1/2` is.
        return match[0]
    return f"({whole}+{fraction})" if whole else f"({fraction})"


def quoted(text: str) -> str:
    """A piece of typed text, short and printable enough to go in a message."""
    shown = "".join(character if character.isprintable() else "\ufffd" for character in text[:_LONGEST_QUOTE])
    return f"“{shown}{'…' if len(text) > _LONGEST_QUOTE else ''}”"


def masked(text: str) -> str:
    """The text with all that is inside brackets blanked out, so that a search sees only the top level."""
    depth, characters = 0, []
    for character in text:
        depth -= character in BRACKETS.values()
        characters.append("\0" if depth > 0 else character)
        depth += character in BRACKETS
    return "".join(characters)


def split_outside_brackets(text: str, separator: re.Pattern[str]) -> Iterator[str]:
    start = 0
    for match in separator.finditer(masked(text)):
        yield text[start : match.start()].strip()
        start = match.end()
    yield text[start:].strip()


def sides(text: str) -> list[str]:
    """The terms of a chain such as `p = 3/5 ≈ 0.6`, which must all be about one answer."""
    terms = [term for term in split_outside_brackets(text, _EQUALS) if term]
    if not terms:
        raise Unreadable("There is nothing to read.")
    if any(_SECOND_ANSWER.search(masked(term)) for term in terms[:-1]):
        raise Unreadable("That looks like more than one answer.")
    return terms
