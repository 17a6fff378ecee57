"""A worksheet as a PDF exam paper."""

from pathlib import Path

from studyml.publish.pdf import compiled
from studyml.publish.sheets.sheet import Question, Sheet, marks
from studyml.publish.typeset import array, flag, inline_markup, markup, string
from studyml.working.document import Grid, Paragraph
from studyml.working.prose import plain

_LINES_SURE_TO_FIT = 36
_PAPERS = {"a4": "a4", "letter": "us-letter"}
_MM_PER_MARK, _LEAST_ROOM, _MOST_ROOM = 9, 14, 110


def to_paper(sheet: Sheet) -> bytes:
    source = [Path(__file__).with_name("paper.typ").read_text(encoding="utf-8")]
    title = inline_markup((sheet.title,))
    if sheet.asks:
        source.append(f"#banner({title}, {string(sheet.subtitle)}, named: true)")
        source += (_question(n, question, sheet.space) for n, question in enumerate(sheet.questions, 1))
    if sheet.key != "none":
        subtitle = string(f"{sheet.key.capitalize()} · {sheet.subtitle}")
        source.append(f"#pagebreak(weak: true)\n#banner({title}, {subtitle})")
        source += (_key(number, question) for number, question in enumerate(sheet.questions, 1))
    footer = f"{sheet.title} · Variant {sheet.variant}" if sheet.variant else sheet.title
    return compiled("\n\n".join(source), sheet.title, _PAPERS[sheet.paper], footer)


def _headline(number: int, question: Question) -> str:
    worth = string(f"[{marks(question.marks)}]")
    return f"#headline({number}, {string(question.title)}, {string(question.code)}, {worth})"


def _question(number: int, question: Question, space: bool) -> str:
    body = [_headline(number, question), f"#{markup(question.statement)}"]
    if question.options:
        body.append(f'#enum(numbering: "A.", ..{array(map(markup, question.options))})')
    if question.lettered:
        rows = (array([string(at), inline_markup(p.prompt), str(p.marks)]) for at, p in question.lettered)
        body.append(f"Find:\n#parts({array(rows)}, {flag(space)})")
    room = min(max(question.marks * _MM_PER_MARK, _LEAST_ROOM), _MOST_ROOM)
    blocks = "\n\n".join(body)
    room = room if space and not question.options else 0
    return f"#question({room}mm, short: {flag(_is_short(question))})[{blocks}]"


def _is_short(question: Question) -> bool:
    """Whether it is sure to fit on a page. Measuring the others means laying them out twice."""
    lines = sum(1.5 + len(plain(part.prompt)) // 50 for part in question.parts)
    for block in (*question.statement, *(block for option in question.options for block in option)):
        match block:
            case Paragraph(text) if "\n" not in plain(text):
                lines += 1.5 + len(plain(text)) // 70
            case Grid(header, rows) if len(header) <= 6 and _longest_cell(block) * len(header) <= 64:
                lines += len(rows) + 4
            case _:
                return False
    return lines <= _LINES_SURE_TO_FIT


def _longest_cell(grid: Grid) -> int:
    return max((len(plain(cell)) for row in grid.rows for cell in row), default=0)


def _key(number: int, question: Question) -> str:
    rows = [array([string(at), inline_markup(part.answer)]) for at, part in question.lettered]
    answers = f"#answers({array(rows)})" if rows else ""
    return f"{_headline(number, question)}\n{answers}\n\n#{markup(question.solution)}"
