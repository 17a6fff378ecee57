"""Names from users' data, which must stay text wherever they are written."""

import re
from collections.abc import Iterable
from functools import lru_cache

_OPEN, _CLOSE = "\ue000", "\ue001"
QUOTED = re.compile(f"{_OPEN}([^{_CLOSE}]*){_CLOSE}")


class Label(str):
    """A name that an f-string quotes, so that prose and LaTeX print it exactly as it was typed.

    With `name = Label("$a_b$")`, both `f"Gain of {name}"` and `rf"H(S \\mid {name})"` are safe:
    the quotes are private-use characters that the prose and LaTeX readers take as "verbatim".
    """

    __slots__ = ()

    @lru_cache(maxsize=4096)  # noqa: B019  (It keeps alive only short strings.)
    def __format__(self, spec: str) -> str:
        return _OPEN + format(unquoted(self), spec) + _CLOSE


def unquoted(text: str) -> str:
    """Text with the quotes around its labels taken off."""
    return str.__str__(text).replace(_OPEN, "").replace(_CLOSE, "")


def joined(names: Iterable[object], separator: str = ", ") -> str:
    """Like `str.join`, but labels stay quoted."""
    return separator.join(map(format, names))


def listing(names: Iterable[object], last: str = "and") -> str:
    """Names as a sentence lists them: "A, B and C"."""
    *rest, final = names
    return f"{joined(rest)} {last} {final}" if rest else f"{final}"
