"""The worked solution: a `Work`'s entries as a document."""

from collections.abc import Sequence
from fractions import Fraction

from studyml.maths import notation as n
from studyml.maths.expression import Num, Number, num
from studyml.maths.notation import Notation
from studyml.maths.typeset import decimal, operand
from studyml.working.deferred import made
from studyml.working.document import Block, Document, Grid, Heading, Maths, Paragraph, Text
from studyml.working.explanation import in_brackets, worked
from studyml.working.prose import prose
from studyml.working.steps import Cell, Drawing, Remark, Stage, Step, Tabulation
from studyml.working.work import Work

_MOST_ROWS = 24
_FIRST_ROWS, _LAST_ROWS = 10, 3
_MOST_NOTES = 12


def solution(work: Work, full: bool = False) -> Document:
    """Unless `full`, repeated work is left to the tables, and long tables lose their middle rows."""
    entries = [entry for entry in work.entries if full or not entry.quiet]
    stages = sum(isinstance(entry, Stage) for entry in entries)
    blocks: list[Block] = []
    reasons: set[str] = set()
    notes: set[str] = set()
    stage = 0
    for entry in entries:
        match entry:
            case Stage(title):
                stage += 1
                blocks.append(Heading(prose(f"Step {stage} of {stages} · {title}" if stages > 1 else title)))
            case Step():
                if entry.why not in reasons:
                    reasons.add(entry.why)
                    blocks.append(Paragraph(prose(entry.why)))
                blocks.append(worked(entry))
            case Remark(str(text), "note"):
                if text not in notes and (full or len(notes) < _MOST_NOTES):
                    blocks.append(Paragraph(prose(text), "note"))
                notes.add(text)
            case Remark(text, role):
                blocks.append(Paragraph(prose(made(text)), role))
            case Tabulation():
                blocks.append(grid(entry, full))
            case Drawing(figure):
                blocks.append(figure)
    if not full and len(notes) > _MOST_NOTES:
        blocks.append(Paragraph((f"The full solution has {len(notes) - _MOST_NOTES} more notes.",), "note"))
    return blocks


def grid(table: Tabulation, full: bool = False) -> Grid:
    rows, caption = table.rows, table.caption
    if not full and len(rows) > _MOST_ROWS:
        left_out = len(rows) - _FIRST_ROWS - _LAST_ROWS
        rows = [*rows[:_FIRST_ROWS], ["…"] * len(table.header), *rows[-_LAST_ROWS:]]
        caption = f"{caption} ({left_out} rows left out)" if caption else f"{left_out} rows left out"
    cells = [[_cell(cell) for cell in row] for row in rows]
    return Grid([prose(title) for title in table.header], cells, prose(caption) if caption else ())


def _cell(cell: Cell) -> Text:
    return prose(cell) if isinstance(cell, str) else _numbers(cell)


def _numbers(cell: Number | Sequence[Number]) -> Text:
    notation = (
        _number(num(cell))
        if isinstance(cell, (Num, int, float, Fraction))
        else in_brackets([decimal(num(x).value) for x in cell])
    )
    return (notation.text,) if isinstance(notation, n.Number) else (Maths(notation),)


def _number(number: Num) -> Notation:
    """Only a share that was counted stays a fraction, so that a column is of one sort."""
    counted = number
    while counted.op == "named":
        counted = counted.args[0]
    return operand(number) if counted.op == "ratio" else decimal(number.value)
