"""A tree's test, such as `Age ≤ 32.5` or `Colour = Red`, however the student words it.

A split is the same whichever side is named, so `Age > 32.5` is that test too.
"""

import re
from collections.abc import Sequence

from studyml.marking.reader.options import folded, value_of

_OPTION = re.compile(r"(.+?) ([≤=]) (.+)")
_TYPED = re.compile(r"(?:(.*?) ?(<=|>=|!=|[<>=≤≥≠]| at | is not | is ) ?)?([^<>=≤≥≠]+?)\??")


def are_tests(options: Sequence[str]) -> bool:
    return bool(options) and all(map(_OPTION.fullmatch, options))


def threshold_in(text: str) -> str:
    """The number in `Age <= 32.5`; other text is left as it is."""
    typed = _TYPED.fullmatch(folded(text))
    return typed[3] if typed and typed[2] and value_of(typed[3]) is not None else text


def read_test(text: str, options: Sequence[str]) -> str | None:
    """The option that the text names. A test of a known feature that is no option comes back as typed."""
    typed = _TYPED.fullmatch(folded(text))
    if not typed:
        return None
    feature, _, cut = typed.groups()
    tests = [
        test for test in map(_OPTION.fullmatch, options) if test and feature in (None, "", folded(test[1]))
    ]
    named = [test[0] for test in tests if _same(cut, folded(test[3]))]
    if len(named) == 1:
        return options[options.index(named[0])]
    if feature and tests and tests[0][2] == "≤" and value_of(cut) is not None:
        return f"{tests[0][1]} ≤ {cut}"
    return None


def _same(typed: str, cut: str) -> bool:
    return typed == cut or (value_of(cut) is not None and value_of(typed) == value_of(cut))
