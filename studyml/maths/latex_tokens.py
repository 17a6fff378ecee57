"""LaTeX source as characters, commands and groups. pylatexenc matches the braces and environments."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import Any, TypeAlias

from msgspec import Struct
from pylatexenc import latexwalker
from pylatexenc.macrospec import LatexContextDb

from studyml.labels import QUOTED
from studyml.maths.notation import Word

MOST_CHARACTERS = 4000
MOST_NESTED = 30

# No command is declared, so none takes arguments: the reader gives each command its own.
_NO_COMMANDS = LatexContextDb()
_LABEL = "\ue002"
_BARE_PERCENT = re.compile(r"(\\.)|%")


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
    # To TeX a bare % starts a comment, which would silently drop the rest of "$95% + x$".
    masked = _BARE_PERCENT.sub(lambda found: found[1] or r"\%", re.sub(r"\s+", " ", masked))
    if (len(masked) - len(masked.rstrip("\\"))) % 2:
        raise UnsupportedMaths("a backslash needs a command after it")
    walker = latexwalker.LatexWalker(masked, latex_context=_NO_COMMANDS, tolerant_parsing=False)
    try:
        return tuple(_tokens(walker.get_latex_nodes()[0], iter(labels)))
    except latexwalker.LatexWalkerError:
        raise UnsupportedMaths(r"its braces, or \begin and \end, do not match") from None
    except RecursionError:
        raise too_deep() from None


def _tokens(nodes: Iterable[Any], labels: Iterator[str]) -> Iterator[Token]:
    for node in nodes:
        if isinstance(node, latexwalker.LatexCharsNode):
            yield from (Word(next(labels)) if character == _LABEL else character for character in node.chars)
        elif isinstance(node, latexwalker.LatexMacroNode):
            yield "\\" + node.macroname
        elif isinstance(node, latexwalker.LatexGroupNode):
            yield Group(tuple(_tokens(node.nodelist, labels)))
        elif isinstance(node, latexwalker.LatexEnvironmentNode):
            yield Group(tuple(_tokens(node.nodelist, labels)), node.environmentname)
        else:
            raise UnsupportedMaths("one formula cannot start inside another")
