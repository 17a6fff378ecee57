"""Writing out updates so that a small one can be told from none.

An answer is right when it matches to two or three figures, and 0.15 matches 0.14978. So a vector that has
hardly moved is printed in full but is not a step: its change is what a student is asked for.
"""

import math
from collections.abc import Sequence
from typing import Unpack

from studyml.labels import joined
from studyml.maths.decimals import FIGURES, last_place, shown
from studyml.maths.expression import Num, Number, named
from studyml.working.work import Wording, Work

_MOST_FIGURES = 12
_TELLING = 0.7
"""In units of the second figure: a half for rounding to it, and the rest for rounding on the way."""


def _figures_to_tell(old: Number, new: Number) -> int:
    """How many figures of the new value it takes to show a whole unit of its change."""
    size, change = max(abs(float(old)), abs(float(new))), abs(float(new) - float(old))
    return math.floor(math.log10(size)) - math.floor(math.log10(change) + 1e-9) + 1 if change else 0


def is_hidden(old: Sequence[Number], new: Sequence[Number]) -> bool:
    """Whether something changed, but by too little for two figures to show."""
    moved = [(float(a), float(b)) for a, b in zip(old, new, strict=True) if a != b]
    return bool(moved) and all(abs(a - b) < _TELLING * last_place(max(abs(a), abs(b)), 2) for a, b in moved)


def in_full(old: Number, new: Num) -> str:
    """The new value, with three figures of its change."""
    return shown(new.value, min(max(_figures_to_tell(old, new) + 2, FIGURES), _MOST_FIGURES))


def updated_vector(
    work: Work, id: str, old: Sequence[Number], new: Sequence[Num], **words: Unpack[Wording]
) -> tuple[Num, ...]:
    if is_hidden(old, new) and not work.is_replay:
        work.say(f"{words['label']}: ({joined(map(in_full, old, new))}).")
        return tuple(map(named, new))
    return work.vector(id, new, **words)
