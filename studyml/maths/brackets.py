"""Matching the brackets in a row of maths into fences, as the row is read from left to right."""

from typing import NamedTuple

from studyml.maths.notation import Fence, Notation, Operator, row
from studyml.maths.spacing import roles

# An interval such as (0, 1] may close with either bracket.
_PARTNERS = {")": "([", "]": "[(", "}": "{", "⟩": "⟨", "⌋": "⌊", "⌉": "⌈", "|": "|", "‖": "‖"}
_LONE_BARS = {"|": "∣", "‖": "∥"}


class _Opened(NamedTuple):
    bracket: str
    sized: bool
    items: list[Notation]


class Brackets:
    r"""A row being read. A bracket with no partner stays an operator, so the bar of P(A|B) means "given".

    A sized bracket, from \left or \right, pairs only with another sized one.
    """

    def __init__(self) -> None:
        self._stack = [_Opened("", False, [])]

    @property
    def items(self) -> list[Notation]:
        """What has been read inside the innermost open bracket."""
        return self._stack[-1].items

    @property
    def innermost(self) -> str:
        return self._stack[-1].bracket

    @property
    def depth(self) -> int:
        return len(self._stack) - 1

    @property
    def awaits_right(self) -> bool:
        return any(opened.sized for opened in self._stack)

    def open(self, bracket: str, sized: bool = False) -> None:
        self._stack.append(_Opened(bracket, sized, []))

    def close(self, bracket: str, sized: bool = False) -> None:
        partner = self._partner(bracket, sized)
        if partner is None:
            self.items.append(Operator(_LONE_BARS.get(bracket, bracket)))
            return
        self._abandon_beyond(partner)
        opened = self._stack.pop()
        self.items.append(Fence(opened.bracket, row(*opened.items), bracket))

    def bar(self, bar: str) -> None:
        """A bar closes an open one if an operand has just ended, and otherwise opens."""
        ended = bool(self.items) and roles(self.items[-1:])[0] in ("operand", "postfix", "space")
        is_placeholder = self.items == [Operator("·")]
        if self.innermost == bar and not self._stack[-1].sized and (ended or is_placeholder):
            self.close(bar)
        else:
            self.open(bar)

    def finish(self) -> Notation:
        self._abandon_beyond(0)
        return row(*self.items)

    def _partner(self, bracket: str, sized: bool) -> int | None:
        for level in range(self.depth, 0, -1):
            opened = self._stack[level]
            if opened.sized:
                return level if sized else None
            if not sized and opened.bracket in _PARTNERS[bracket]:
                return level
        return None

    def _abandon_beyond(self, level: int) -> None:
        while self.depth > level:
            bracket, _, items = self._stack.pop()
            self.items.extend((Operator(_LONE_BARS.get(bracket, bracket)), *items))
