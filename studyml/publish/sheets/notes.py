"""A worksheet as Markdown."""

from collections.abc import Iterator

from studyml.publish.markdown import inline_markdown, to_markdown
from studyml.publish.sheets.sheet import Question, Sheet, letter, marks
from studyml.working.document import Bullets, Document, Paragraph


def to_notes(sheet: Sheet) -> bytes:
    return ("\n\n".join(block.strip("\n") for block in _blocks(sheet) if block.strip()) + "\n").encode()


def _blocks(sheet: Sheet) -> Iterator[str]:
    title = inline_markdown((sheet.title,))
    if sheet.asks:
        yield from (f"# {title}", sheet.subtitle, "Name: " + r"\_" * 30)
        for number, question in enumerate(sheet.questions, 1):
            yield from _headline(number, question)
            yield to_markdown([*question.statement, *_asked(question)])
    if sheet.key != "none":
        heading = sheet.key.capitalize()
        yield from ("---", f"# {heading}") if sheet.asks else (f"# {title}", f"{heading} · {sheet.subtitle}")
        for number, question in enumerate(sheet.questions, 1):
            yield from _headline(number, question)
            answers = Bullets([[Paragraph((f"{at} ", *part.answer))] for at, part in question.lettered])
            yield from (to_markdown([answers]), to_markdown(question.solution))


def _headline(number: int, question: Question) -> Iterator[str]:
    yield f"## {number}. {inline_markdown((question.title,))} ({marks(question.marks)})"
    yield question.code and f"Code: `{question.code}`"


def _asked(question: Question) -> Document:
    if question.options:
        return [Bullets([_led_by(letter(at).upper(), option) for at, option in enumerate(question.options)])]
    parts = [
        [Paragraph((f"{at} ", *part.prompt, f" ({marks(part.marks)})"))] for at, part in question.lettered
    ]
    return [Paragraph(("Find:",)), Bullets(parts)] if parts else []


def _led_by(name: str, option: Document) -> Document:
    match option:
        case [Paragraph(text), *rest]:
            return [Paragraph((f"{name}. ", *text)), *rest]
    return [Paragraph((f"{name}.",)), *option]
