"""Notation as LaTeX that MathJax and KaTeX both read."""

import re
from itertools import pairwise
from typing import assert_never

from studyml.maths import vocabulary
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


def _commands(table: dict[str, str]) -> dict[str, str]:
    return {character: f"\\{name}" for name, character in reversed(table.items())}


# MathJax and KaTeX disagree about escapes inside \text, so these characters are written outside it.
# That also keeps them from any Markdown or HTML reader that sees the formula first.
_OUTSIDE_TEXT = {
    **{character: f"\\{character}" for character in "%#&$_{}"},
    "\\": r"\backslash",
    "^": r"\hat{\ }",
    "~": r"{\sim}",
    "`": r"\grave{\ }",
    "*": r"{\ast}",
    "<": r"{\lt}",
    ">": r"{\gt}",
    "|": r"\vert",
    "[": r"\lbrack",
    "]": r"\rbrack",
}
_SPECIAL = re.compile(f"([{re.escape(''.join(_OUTSIDE_TEXT))}])")
_CHARACTERS = {
    **_OUTSIDE_TEXT,
    **_commands(vocabulary.LETTERS | vocabulary.OPERATORS),
    "−": "-",
    "≔": ":=",
    "°": r"{}^\circ",
    "[": "[",
    "]": "]",
}
_LEFT = _commands(vocabulary.OPENING) | {"[": "["}
_RIGHT = _commands(vocabulary.CLOSING) | {"]": "]"}
_FONTS = {"bold": "mathbf", "script": "mathcal", "blackboard": "mathbb"}
_NOT_BUILT_IN = ("argmax", "argmin", "sign", "sgn")
_ENDS_IN_COMMAND = re.compile(r"\\[A-Za-z]+$")


def to_latex(notation: Notation) -> str:
    """The formula without delimiters."""
    match notation:
        case Symbol(text, font):
            command = "boldsymbol" if font == "bold" and not text.isascii() else _FONTS.get(font)
            letter = _CHARACTERS.get(text, text)
            return rf"\{command}{{{letter}}}" if command else letter
        case Number(text):
            return text.replace(",", "{,}").replace("%", r"\%")
        case Word(text):
            return _word(text)
        case Function(name):
            return _function(name)
        case Operator(text):
            return _CHARACTERS.get(text, text)
        case Space(wide):
            return r"\quad" if wide else r"\,"
        case Row():
            return _row(items_of(notation))
        case Frac(top, bottom):
            return rf"\frac{{{to_latex(top)}}}{{{to_latex(bottom)}}}"
        case Root(body, degree):
            index = "" if degree is None else f"[{to_latex(degree)}]"
            return rf"\sqrt{index}{{{to_latex(body)}}}"
        case Script():
            return _script(notation)
        case Fence(_, Matrix() as matrix) if is_cases(notation):
            return _environment("cases", matrix)
        case Fence():
            return _fence(notation)
        case Accent(body, mark):
            command = "overline" if mark == "bar" and not isinstance(body, Symbol) else mark
            return rf"\{command}{{{to_latex(body)}}}"
        case Matrix():
            return _environment("matrix", notation)
    assert_never(notation)


def _joined(parts: list[str]) -> str:
    return "".join(part + " " * bool(_ENDS_IN_COMMAND.search(part)) for part in parts[:-1]) + "".join(
        parts[-1:]
    )


def _row(items: list[Notation]) -> str:
    parts = [to_latex(item) for item in items[:1]]
    for left, right in pairwise(items):
        if words_touch(left, right) or (isinstance(left, Number) and isinstance(right, Number)):
            parts.append(r"\,")
        parts.append(to_latex(right))
    return _joined(parts)


def _word(text: str) -> str:
    runs = [run for run in _SPECIAL.split(re.sub(r"\s", " ", text)) if run]
    parts = [_OUTSIDE_TEXT.get(run) or rf"\text{{{run}}}" for run in runs]
    return parts[0] if len(parts) == 1 else f"{{{_joined(parts)}}}"


def _function(name: str) -> str:
    if name in vocabulary.FUNCTIONS and name not in _NOT_BUILT_IN:
        return f"\\{name}"
    star = "*" if name in vocabulary.LIMIT_FUNCTIONS else ""
    return rf"\operatorname{star}{{{name}}}" if name.isalnum() else _word(name)


def _script(script: Script) -> str:
    text = to_latex(script.base)
    if isinstance(script.base, Row | Script | Frac | Space):
        text = f"{{{text}}}"
    if script.sub is not None:
        text += f"_{{{to_latex(script.sub)}}}"
    if script.sup is not None:
        text += "'" * len(items_of(script.sup)) if is_primes(script.sup) else f"^{{{to_latex(script.sup)}}}"
    return text


def _fence(fence: Fence) -> str:
    left, right = _LEFT.get(fence.left, fence.left), _RIGHT.get(fence.right, fence.right)
    if is_tall(fence.body) or not (left and right):
        left, right = rf"\left{left or '.'}", rf"\right{right or '.'}"
    return _joined([left, to_latex(fence.body), right])


def _environment(name: str, matrix: Matrix) -> str:
    body = r" \\ ".join(" & ".join(map(to_latex, line)) for line in matrix.rows)
    return rf"\begin{{{name}}}{body}\end{{{name}}}"
