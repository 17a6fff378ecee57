"""A worksheet as a PDF exam paper."""

from pathlib import Path

from studyml.publish.pdf import compiled
from studyml.publish.sheets.sheet import Question, Sheet, marks
from studyml.publish.typeset.blocks import markup
from studyml.publish.typeset.inline import array, content, flag, string

_PAPERS = {"a4": "a4", "letter": "us-letter"}
_MM_PER_MARK, _LEAST_ROOM, _MOST_ROOM = 9, 14, 110


def to_paper(sheet: Sheet) -> bytes:
    source = [Path(__file__).with_name("paper.typ").read_text(encoding="utf-8")]
    title = content((sheet.title,))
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
    title = string(f"{number}.\N{EN SPACE}{question.title}")
    return f"#headline({title}, {string(question.code)}, {worth})"


def _question(number: int, question: Question, space: bool) -> str:
    body = [_headline(number, question), f"#{markup(question.statement)}"]
    if question.options:
        body.append(f'#enum(numbering: "A.", indent: 0.6em, ..{array(map(markup, question.options))})')
    if question.lettered:
        body.append("Find:")
        body += (
            f'#part({string(at)}, {content(part.prompt)}, "[{part.marks}]", {flag(space)})'
            for at, part in question.lettered
        )
    room = min(max(question.marks * _MM_PER_MARK, _LEAST_ROOM), _MOST_ROOM)
    blocks = "\n\n".join(body)
    room = room if space and not question.options else 0
    return f"#question({room}mm)[{blocks}]"


def _key(number: int, question: Question) -> str:
    rows = [array([string(at), content(part.answer)]) for at, part in question.lettered]
    answers = f"#answers({array(rows)})" if rows else ""
    return f"{_headline(number, question)}\n{answers}\n\n#{markup(question.solution)}"
