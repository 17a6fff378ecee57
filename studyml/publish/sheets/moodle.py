"""Worksheets as Moodle XML: a cloze question for each problem, and a category for its variants."""

import re
from collections.abc import Iterator, Sequence
from html import escape
from xml.etree import ElementTree

from studyml.marking.bands import Band
from studyml.marking.verdicts import Verdict
from studyml.publish.html import inline_html, item_html, to_html
from studyml.publish.literal import printable
from studyml.publish.sheets.entry import Numbers, Outcome, Picks
from studyml.publish.sheets.sheet import Part, Question, Sheet

_GROUPS = "Number the groups 1, 2, 3, … in the order that they first appear in this list."


def to_moodle(variants: Sequence[Sheet]) -> bytes:
    quiz = ElementTree.Element("quiz")
    title = _name(variants[0].title)
    for number, versions in enumerate(zip(*(sheet.questions for sheet in variants), strict=True), 1):
        name = f"{number:02} {_name(versions[0].title)}"
        # Moodle reads two slashes as one that is part of a name.
        path = "/".join(level.replace("/", "//").strip("/") for level in (title, name))
        _field(ElementTree.SubElement(quiz, "question", type="category"), "category", f"$course$/top/{path}")
        for variant, question in enumerate(versions, 1):
            quiz.append(_question(f"{name} · {question.code or f'variant {variant}'}", question, variants[0]))
    ElementTree.indent(quiz)
    document: bytes = ElementTree.tostring(quiz, encoding="UTF-8", xml_declaration=True)
    return document + b"\n"


def _name(title: str) -> str:
    return escape(" ".join(printable(title).split()), quote=False)


def _field(parent: ElementTree.Element, tag: str, text: str, **attributes: str) -> None:
    ElementTree.SubElement(ElementTree.SubElement(parent, tag, attributes), "text").text = text


def _question(name: str, question: Question, sheet: Sheet) -> ElementTree.Element:
    """A question with nothing that Moodle can mark is an essay, for the lecturer to mark."""
    has_gaps = any(map(_can_be_marked, question.parts))
    element = ElementTree.Element("question", type="cloze" if has_gaps else "essay")
    parts = question.lettered or [("", part) for part in question.parts]
    asked = "".join(_part(letter, part, has_gaps) for letter, part in parts)
    answers = "".join(
        f"<p>{at} {inline_html(p.answer, 'tex')}</p>" for at, p in question.lettered if p.answer
    )
    key = answers + to_html(question.solution, "tex")
    _field(element, "name", name)
    statement = _no_gaps(to_html(question.statement, "tex")) + ("<p>Find:</p>" if question.lettered else "")
    _field(element, "questiontext", statement + asked, format="html")
    _field(element, "generalfeedback", key if sheet.key != "none" else "", format="html")
    if not has_gaps:
        _field(element, "graderinfo", key, format="html")
        ElementTree.SubElement(element, "defaultgrade").text = str(question.marks)
        ElementTree.SubElement(element, "responseformat").text = "editor"
    return element


def _can_be_marked(part: Part) -> bool:
    """Moodle's tick boxes have one right pattern, so they would be unfair on the other side of a tie."""
    is_tied = isinstance(part.entry, Picks) and part.entry.style == "ticks" and len(part.entry.right) > 1
    return part.entry is not None and not is_tied


def _no_gaps(html: str) -> str:
    """Stop any brace, in maths or in a user's label, from opening a gap."""
    return re.sub(r"\{(?=\d*:|#)", "&#123;", html)


def _in_gap(html: str) -> str:
    """Inside a gap, Moodle splits at its own punctuation and then decodes entities once."""
    return re.sub(r"^[=%]|[{}~#\\\n]", lambda found: f"&#{ord(found[0])};", html.replace("&", "&amp;"))


def _part(letter: str, part: Part, has_gaps: bool) -> str:
    prompt = letter and f"<p>{letter} {_no_gaps(inline_html(part.prompt, 'tex'))}</p>"
    if isinstance(part.entry, Numbers):
        return prompt + _numbers(part.entry, part.marks)
    if isinstance(part.entry, Picks) and _can_be_marked(part):
        return prompt + _picks(part.entry, part.marks)
    return prompt + (_advice("Work this part on paper. It is not marked here.") if has_gaps else "")


def _advice(text: str) -> str:
    return text and f"<p><em>{text}</em></p>"


def _gap(weight: float, kind: str, alternatives: Sequence[tuple[int, str, str]]) -> str:
    """Each alternative is a percentage, an answer and its feedback. The first that matches wins."""
    # With %0% written out, a wrong tick would cost nothing and ticking every box would earn full marks.
    prefixes = {100: "=", 0: ""}
    written = (
        prefixes.get(percentage, f"%{percentage}%") + answer + (feedback and f"#{_in_gap(feedback)}")
        for percentage, answer, feedback in alternatives
    )
    return f"{{{max(round(weight), 1)}:{kind}:{'~'.join(written)}}}"


def _numbers(entry: Numbers, marks: int) -> str:
    weight = marks / len(entry.keys)
    gaps = [
        _gap(weight, "NUMERICAL", [*_ranges(key, bands)])
        if bands
        else _gap(weight, "SHORTANSWER", [(100, "undefined", ""), (100, "0/0", "")])
        for key, bands in zip(entry.keys, entry.bands, strict=True)
    ]
    rows = (" ".join(gaps[start : start + entry.columns]) for start in range(0, len(gaps), entry.columns))
    return f"{_advice(entry.instruction)}<p>{'<br>'.join(rows)}</p>"


def _ranges(key: float, bands: Sequence[Band]) -> Iterator[tuple[int, str, str]]:
    # Moodle shows students the first right answer, so that one is the key and not the middle of a range.
    yield 100, f"{key:.12g}:0" if key.is_integer() else f"{key:.5g}:0", ""
    for band in bands:
        yield round(100 * band.credit), _range(band.low, band.high), inline_html((band.message,), "tex")


def _range(low: float, high: float) -> str:
    """A middle and a tolerance, with a hair to spare so that both ends are inside."""
    return f"{(low + high) / 2:.12g}:{(high - low) / 2 + 1e-9 * max(abs(low), abs(high)):.12g}"


def _picks(entry: Picks, marks: int) -> str:
    options = [_in_gap(item_html(option, "tex")) for option in entry.options]
    right = entry.right
    if entry.style == "one":
        return f"<div>{_gap(marks, 'MULTICHOICE_V', _choices(options, entry.outcomes, 0))}</div>"
    if entry.style == "ticks":
        ticked = right[0] or (len(options),)
        boxes = [(100 * (at in ticked), option, "") for at, option in enumerate([*options, "none of these"])]
        return f"<div>{_gap(marks, 'MULTIRESPONSE_H', boxes)}</div>"
    # A menu is marked on its own, so it earns its mark if any right answer has that choice there.
    accepted = [Outcome(picks, Verdict.CORRECT, (), credit=1) for picks in right]
    menus = (
        f"{_no_gaps(inline_html((slot,), 'tex'))}&#160;"
        + _gap(marks / len(entry.slots), "MULTICHOICE", _choices(options, accepted, at))
        for at, slot in enumerate(entry.slots)
    )
    return f"{_advice(_GROUPS if entry.style == 'groups' else '')}<p>{' '.join(menus)}</p>"


def _choices(options: Sequence[str], outcomes: Sequence[Outcome], slot: int) -> list[tuple[int, str, str]]:
    said = {outcome.picks[slot]: outcome for outcome in outcomes}
    return [
        (round(100 * said[at].credit), option, inline_html(said[at].message, "tex"))
        if at in said
        else (0, option, "")
        for at, option in enumerate(options)
    ]
