"""A worksheet as one web page that checks its own answers, with no network."""

import json
from collections.abc import Sequence
from html import escape
from pathlib import Path

from studyml.publish.html import inline_html, item_html, to_html
from studyml.publish.literal import printable
from studyml.publish.sheets.entry import Numbers, Picks
from studyml.publish.sheets.sheet import Part, Question, Sheet, marks
from studyml.working.document import Document

_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'"
_HOW_TO_ANSWER = (
    "Type a decimal or a fraction, such as 0.25 or 1/4, and press Enter. Each part is checked on its own."
)


def web_page(title: str, body: str, script: str = "") -> bytes:
    """A whole page around an HTML fragment."""
    return (
        '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n'
        f"<title>{escape(printable(title))}</title>\n<style>\n{_asset('web.css')}</style>\n</head>\n"
        f"<body>\n<main>\n<h1>{inline_html((title,))}</h1>\n{body}\n</main>\n"
        + (f"<script>\n{script}</script>\n" if script else "")
        + "</body>\n</html>\n"
    ).encode()


def to_web(sheet: Sheet) -> bytes:
    """With no key the page holds no answers, and so checks nothing."""
    checks = sheet.key != "none"
    blocks = [f'<p class="subtitle">{sheet.subtitle}</p>']
    blocks.append(f'<p class="advice">{_HOW_TO_ANSWER}</p>' if checks else '<p class="name">Name</p>')
    blocks += (_question(number, question, checks) for number, question in enumerate(sheet.questions, 1))
    return web_page(sheet.title, "\n".join(blocks), _asset("web.js") if checks else "")


def _asset(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


def _question(number: int, question: Question, checks: bool) -> str:
    code = f"<code>{escape(question.code)}</code>" if question.code else ""
    blocks = [
        f"<header><h2>{number}. {inline_html((question.title,))}</h2>{code}"
        f"<span>[{marks(question.marks)}]</span></header>",
        to_html(question.statement),
    ]
    if question.lettered:
        blocks += ["<p>Find:</p>", *(_part(at, part, checks) for at, part in question.lettered)]
    elif question.options and checks:
        blocks.append(_part("", question.parts[0], checks))
    elif question.options:
        blocks.append(f'<ol type="A">{"".join(f"<li>{item_html(o)}</li>" for o in question.options)}</ol>')
    if checks:
        answers = "".join(f"<p>{at} {inline_html(part.answer)}</p>" for at, part in question.lettered)
        key = (answers and f'<div class="answers">{answers}</div>') + to_html(question.solution)
        blocks.append(_folded("Solution" if question.solution and answers else "Answer", key))
    return "<section>\n" + "\n".join(blocks) + "\n</section>"


def _folded(summary: str, body: str) -> str:
    return f"<details><summary>{summary}</summary>{body}</details>"


def _part(letter: str, part: Part, checks: bool) -> str:
    prompt = (
        letter and f'<p>{letter} {inline_html(part.prompt)} <span class="marks">[{part.marks}]</span></p>'
    )
    if not checks:
        return f'<div class="part">{prompt}</div>'
    if part.entry is None:
        own_check = _folded("Work this on paper, then compare", f"<p>{inline_html(part.answer)}</p>")
        return f'<div class="part">{prompt}{own_check}</div>'
    fields = _numbers(letter, part.entry) if isinstance(part.entry, Numbers) else _picks(part.entry, letter)
    return f'<form class="part">{prompt}{fields}<button>Check</button><output></output></form>'


def _data(value: object) -> str:
    return escape(json.dumps(value, ensure_ascii=False, separators=(",", ":")), quote=False).replace(
        "'", "&#39;"
    )


def _numbers(letter: str, entry: Numbers) -> str:
    boxes = []
    for number, bands in enumerate(entry.bands, 1):
        table = [(band.low, band.high, band.verdict, printable(band.message)) for band in bands]
        name = f"Part {letter}, entry {number}" if len(entry.bands) > 1 else f"Part {letter}"
        plain_text = 'autocomplete="off" autocapitalize="off" spellcheck="false"'
        boxes.append(f"<input aria-label=\"{name}\" {plain_text} data-bands='{_data(table)}'>")
    instruction = entry.instruction and f'<p class="advice">{entry.instruction}</p>'
    if entry.columns == len(boxes):
        return f'{instruction}<div class="fields">{"".join(boxes)}</div>'
    return f'{instruction}<div class="matrix" style="--columns:{entry.columns}">{"".join(boxes)}</div>'


def _picks(entry: Picks, letter: str) -> str:
    outcomes = {
        ",".join(map(str, outcome.picks)): (outcome.verdict, inline_html(outcome.message))
        for outcome in entry.outcomes
    }
    if entry.slots:
        fields = [f"<label>{inline_html((slot,))} {_menu(entry.options)}</label>" for slot in entry.slots]
    else:
        kind = "radio" if entry.style == "one" else "checkbox"
        fields = [
            f'<label><input type="{kind}" name="pick" value="{at}"><span>{item_html(option)}</span></label>'
            for at, option in enumerate(entry.options)
        ]
    advice = {"groups": "Give the members of each group the same number.", "ticks": "Tick all that belong."}
    instruction = f'<p class="advice">{advice[entry.style]}</p>' if entry.style in advice else ""
    attributes = f"data-style=\"{entry.style}\" data-outcomes='{_data(outcomes)}'"
    return (
        f'{instruction}<div class="{"fields" if letter else "options"}" {attributes}>{"".join(fields)}</div>'
    )


def _menu(options: Sequence[Document]) -> str:
    entries = (f'<option value="{at}">{item_html(option)}</option>' for at, option in enumerate(options))
    return f'<select><option value=""></option>{"".join(entries)}</select>'
