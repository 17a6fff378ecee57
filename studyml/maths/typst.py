"""Notation as Typst maths. Words are string literals and punctuation is escaped, so no text is ever code."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from typing import assert_never

from studyml.maths.notation import (
    Accent,
    Fence,
    Frac,
    Function,
    Matrix,
    Notation,
    Number,
    Operator,
    Root,
    Row,
    Script,
    Space,
    Symbol,
    Word,
)
from studyml.maths.spacing import is_cases, is_primes, is_tall, items_of, words_touch
from studyml.maths.vocabulary import LIMIT_FUNCTIONS

_FONTS = {"italic": "{}", "bold": "bold(upright({}))", "script": "cal({})", "blackboard": "bb({})"}
_ACCENTS = {"hat": "hat", "bar": "macron", "tilde": "tilde", "vec": "arrow", "dot": "dot"}
_OPERATORS = {"·": "dot.op", "∣": "divides", "%": 'class("normal", %)'}


@lru_cache(maxsize=8192)
def to_typst(notation: Notation) -> str:
    """The source that goes between Typst's dollar signs."""
    match notation:
        case Row():
            return _row(items_of(notation))
        case Symbol(text, font):
            return _FONTS[font].format(_characters(text))
        case Number(text):
            return text if re.fullmatch(r"[0-9]+(\.[0-9]+)?", text) else _string(text)
        case Word(text):
            return _string(text)
        case Function(name):
            return f"op({_string(name)}{', limits: #true' if name in LIMIT_FUNCTIONS else ''})"
        case Operator(text):
            return _OPERATORS.get(text) or _characters(text)
        case Space(wide):
            return "quad" if wide else "thin"
        case Frac(top, bottom):
            return f"frac({to_typst(top)}, {to_typst(bottom)})"
        case Root(body, degree):
            return f"root({'#none' if degree is None else to_typst(degree)}, {to_typst(body)})"
        case Script():
            return _script(notation)
        case Fence("(", body, ")") if not is_tall(body):
            # Brackets that need not grow are quicker to set as plain characters.
            return _joined([_characters("("), to_typst(body), _characters(")")])
        case Fence():
            return _fence(notation)
        case Accent(body, mark):
            accent = "overline" if mark == "bar" and not isinstance(body, Symbol) else _ACCENTS[mark]
            return f"{accent}({to_typst(body)})"
        case Matrix():
            return _matrix(notation, "center")
    assert_never(notation)


def _string(text: str) -> str:
    return '"' + re.sub(r'["\\]', r"\\\g<0>", re.sub(r"\s", " ", text)) + '"'


def _joined(parts: Iterable[str]) -> str:
    """Parts kept apart by spaces, except beside a string, where Typst would print the space."""
    source = ""
    for part in parts:
        source += part if source[-1:] in '"' or part[:1] == '"' else " " + part
    return source


def _characters(text: str) -> str:
    return " ".join(character if character.isalpha() else f"\\u{{{ord(character):x}}}" for character in text)


def _row(items: list[Notation]) -> str:
    parts = [to_typst(item) for item in items[:1]]
    for left, right in pairwise(items):
        if words_touch(left, right) or (isinstance(left, Number) and isinstance(right, Number)):
            parts.append("thin")
        parts.append(to_typst(right))
    return _joined(parts) or '""'


def _script(script: Script) -> str:
    arguments = [_fence(script.base) if isinstance(script.base, Fence) else to_typst(script.base)]
    if script.sub is not None:
        arguments.append(f"b: {to_typst(script.sub)}")
    if script.sup is not None:
        primes = f"tr: primes(#{len(items_of(script.sup))})"
        arguments.append(primes if is_primes(script.sup) else f"t: {to_typst(script.sup)}")
    return f"attach({', '.join(arguments)})"


def _fence(fence: Fence) -> str:
    body = fence.body
    inner = _matrix(body, "left") if isinstance(body, Matrix) and is_cases(fence) else to_typst(body)
    size = "" if is_tall(body) else ", size: #1em"
    return f"lr({_joined([_characters(fence.left), inner, _characters(fence.right)])}{size})"


def _matrix(matrix: Matrix, align: str) -> str:
    rows = "; ".join(", ".join(map(to_typst, line)) for line in matrix.rows)
    return f"mat(delim: #none, align: #{align}, column-gap: #1em, {rows};)"
