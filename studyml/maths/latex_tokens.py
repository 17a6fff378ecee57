"""LaTeX source as characters, commands and groups."""

from __future__ import annotations

import re
from typing import TypeAlias

from msgspec import Struct

from studyml.labels import QUOTED
from studyml.maths.notation import Word

MOST_CHARACTERS = 4000
MOST_NESTED = 30

_LABEL = "\ue002"
# As in TeX, a command is a backslash with one sign or a run of letters, and letters swallow the next space.
_TOKEN = re.compile(r"(\\begin|\\end) ?\{([\w* .-]+)\}|(\\[A-Za-z]+) ?|(\\?.)")
_OPENERS = {"}": "{", r"\end": r"\begin"}
_MATHS_MARKS = ("$", r"\(", r"\)", r"\[", r"\]")


class UnsupportedMaths(ValueError):
    """LaTeX that is malformed or outside the subset. The message names the command at fault."""


class Group(Struct, frozen=True):
    """What stands between braces, or between the ends of the named environment."""

    tokens: tuple[Token, ...]
    environment: str = ""


Token: TypeAlias = str | Word | Group
"""A `str` is one character, or a command with its backslash. A `Word` is a quoted label."""


def too_deep() -> UnsupportedMaths:
    return UnsupportedMaths(f"a formula can be nested at most {MOST_NESTED} deep")


def tokenise(source: str) -> tuple[Token, ...]:
    labels = QUOTED.findall(source)
    masked = QUOTED.sub(_LABEL, source)
    if len(masked) > MOST_CHARACTERS:
        raise UnsupportedMaths(f"a formula can have at most {MOST_CHARACTERS:,} characters")
    if masked.count(_LABEL) != len(labels):
        raise UnsupportedMaths(f"{_LABEL!r} cannot stand here")
    return _grouped(re.sub(r"\s+", " ", masked), labels)


def _grouped(source: str, labels: list[str]) -> tuple[Token, ...]:
    words = map(Word, labels)
    tokens: list[Token] = []
    outer: list[tuple[str, str, list[Token]]] = []
    for end, environment, command, sign in _TOKEN.findall(source):
        token = end or command or sign
        if token in _OPENERS.values():
            outer.append((token, environment, tokens))
            tokens = []
            if len(outer) > MOST_NESTED:
                raise too_deep()
        elif token in _OPENERS:
            if not outer or outer[-1][:2] != (_OPENERS[token], environment) or command:
                raise _unmatched()
            tokens, inner = outer.pop()[2], tokens
            tokens.append(Group(tuple(inner), environment))
        else:
            tokens.append(next(words) if token == _LABEL else _checked(token))
    if outer:
        raise _unmatched()
    return tuple(tokens)


def _checked(token: str) -> str:
    if token in ("\\", "\\" + _LABEL):
        raise UnsupportedMaths("a backslash needs a command after it")
    if token in _MATHS_MARKS:
        raise UnsupportedMaths("one formula cannot start inside another")
    # To TeX a bare % starts a comment, which would silently drop the rest of "$95% + x$".
    return r"\%" if token == "%" else token


def _unmatched() -> UnsupportedMaths:
    return UnsupportedMaths(r"its braces, or \begin and \end, do not match")
