"""The wording of questions and solutions: literal text with `$…$` maths, and no Markdown."""

import re
from functools import lru_cache

from studyml.labels import QUOTED, unquoted
from studyml.maths.unicode import to_unicode
from studyml.working.document import Inline, Maths, Styled, Text

# A label is passed over whole, so a dollar sign inside one neither opens nor closes a formula.
_LABEL_OR_DOLLAR = re.compile(rf"{QUOTED.pattern}|\\.|\$", re.DOTALL)


def prose(source: str) -> Text:
    r"""Text from our own wording, in which labels are verbatim and `\$` is a dollar sign.

    A formula that is unclosed or outside the subset is our own fault, so it raises `ValueError`.
    """
    return _read(format(source))


@lru_cache(maxsize=4096)
def _read(source: str) -> Text:
    dollars = [found.start() for found in _LABEL_OR_DOLLAR.finditer(source) if found[0] == "$"]
    if len(dollars) % 2:
        raise ValueError(f"A formula is not closed in {unquoted(source)!r}.")
    spans = [source[start + 1 : end] for start, end in zip([-1, *dollars], [*dollars, None], strict=True)]
    inlines = (_maths(span) if at % 2 else _literal(span) for at, span in enumerate(spans))
    return tuple(inline for inline in inlines if inline != "")


def _literal(span: str) -> str:
    return unquoted(_LABEL_OR_DOLLAR.sub(lambda found: "$" if found[0] == r"\$" else found[0], span))


def _maths(span: str) -> Maths:
    from studyml.maths.latex_reader import read_latex

    return Maths(read_latex(span))


def plain(text: Text) -> str:
    """Text without its styles, and with its maths in Unicode."""
    return "".join(map(_plain, text))


def _plain(inline: Inline) -> str:
    if isinstance(inline, Maths):
        return to_unicode(inline.notation)
    return plain(inline.text) if isinstance(inline, Styled) else inline
