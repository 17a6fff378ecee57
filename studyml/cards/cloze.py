"""Anki's gaps: `{{c1::answer}}` or `{{c1::answer::hint}}`, which may be nested.

`{{c1,2::answer}}` is hidden on two cards.
"""

from __future__ import annotations

import re
from collections.abc import Callable

from msgspec import Struct

from studyml.errors import InputError

_NUMBER = "0?[1-9][0-9]{0,2}"
OPENING = re.compile(rf"\{{\{{c({_NUMBER}(?:,{_NUMBER})*)::")
_MARK = re.compile(OPENING.pattern + r"|\\[{}\\]|::|[{}]")


class Gap(Struct):
    number: str
    """As it is written, such as "1" or "1,2"."""
    answer: str = ""
    hint: str | None = None
    braces: int = 0

    def is_on(self, card: int) -> bool:
        return card in _each(self.number)

    def add(self, text: str) -> None:
        if self.hint is None:
            self.answer += text
        else:
            self.hint += text


def numbers(cloze: str) -> list[int]:
    return sorted({number for written in OPENING.findall(cloze) for number in _each(written)})


def _each(written: str) -> list[int]:
    return [int(number) for number in written.split(",")]


def rewrite(cloze: str, write: Callable[[Gap], str]) -> str:
    r"""The text with each gap replaced by what `write` makes of it, innermost first.

    Braces are counted, so the `}}` of `\frac{1}{e^{z}}` does not end a gap as it would in Anki.
    """
    whole = Gap("")
    stack, at = [whole], 0
    while found := _MARK.search(cloze, at):
        gap, mark = stack[-1], found[0]
        gap.add(cloze[at : found.start()])
        at = found.end()
        if found[1]:
            stack.append(Gap(found[1]))
        elif gap is not whole and not gap.braces and cloze.startswith("}}", found.start()):
            stack.pop()
            stack[-1].add(write(gap))
            at += 1
        elif gap is not whole and mark == "::" and gap.hint is None:
            gap.hint = ""
        else:
            gap.braces = max(0, gap.braces + (mark == "{") - (mark == "}"))
            gap.add(mark)
    if len(stack) > 1:
        raise InputError(f"The gap c{stack[-1].number} is not closed. Pair its braces and end it with }}}}.")
    return whole.answer + cloze[at:]
