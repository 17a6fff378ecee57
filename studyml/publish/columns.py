"""What every format needs to know about a table's columns."""

import re

from studyml.maths.notation import Frac, Number
from studyml.working.document import Grid, Maths, Text
from studyml.working.prose import plain

_NUMBER = re.compile(r"[−+\-≈ (]*[\d.√∞][\d.,/%√×·e⁰¹²³⁴-⁹⁻−+\-=≈() ]*")
_NEGATIVE = re.compile(r"-\d+(\.\d+)?")
_BLANKS = {"", "?", "-", "–", "—", "−", "…", "⋯", "⋮"}


def numeric_columns(grid: Grid) -> list[bool]:
    """For each column, whether it holds only numbers and blanks, and so is aligned to the right."""
    columns = [{plain(cell) for cell in column} - _BLANKS for column in zip(*grid.rows, strict=True)]
    numeric = [bool(cells) and all(map(_NUMBER.fullmatch, cells)) for cells in columns]
    return numeric or [False] * len(grid.header)


def levelled(cell: Text) -> Text:
    """A cell as a page sets it: 5/14 on the line, where stacked it is cramped, and a true minus sign."""
    match cell:
        case (Maths(Frac(Number(top), Number(bottom))),):
            return (f"{top}/{bottom}",)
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
