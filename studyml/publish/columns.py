"""What every format needs to know about a table's columns."""

import re
from functools import lru_cache

from studyml.working.document import Grid, Maths, Text
from studyml.working.prose import plain

_NUMBER = re.compile(r"[−+\-≈ (]*[\d.√∞][\d.,/%√×·e⁰¹²³⁴-⁹⁻−+\-=≈() ]*")
_NEGATIVE = re.compile(r"-\d+(\.\d+)?")
_NUMERALS = re.compile(r"−?[\d.]+(/[\d.]+)?|\(−?[\d.]+(, −?[\d.]+)*\)")
"""A number, a fraction or a vector."""
_BLANKS = {"", "?", "-", "–", "—", "−", "…", "⋯", "⋮"}


def numeric_columns(grid: Grid) -> list[bool]:
    """For each column, whether it holds only numbers and blanks, and so is aligned to the right."""
    sorts = [set(map(_is_number, column)) - {None} for column in zip(*grid.rows, strict=True)]
    return [sort == {True} for sort in sorts] or [False] * len(grid.header)


@lru_cache(maxsize=8192)
def _is_number(cell: Text) -> bool | None:
    """None for a blank."""
    text = plain(cell)
    return None if text in _BLANKS else bool(_NUMBER.fullmatch(text))


def levelled(cell: Text) -> Text:
    """A cell as a page sets it: 5/14 on the line, where stacked it is cramped, and a true minus sign."""
    match cell:
        case (Maths(),) if _NUMERALS.fullmatch(text := plain(cell)):
            return (text,)
        case (str(text),) if _NEGATIVE.fullmatch(text):
            return ("−" + text[1:],)
    return cell


def column_groups(widths: list[int], room: int, gap: int) -> list[list[int]]:
    """Split columns into runs that each fit the room. The first names the rows, so every run repeats it."""
    groups = [[0]]
    for column in range(1, len(widths)):
        if len(groups[-1]) > 1 and sum(widths[c] + gap for c in groups[-1]) + widths[column] > room:
            groups.append([0])
        groups[-1].append(column)
    return groups
