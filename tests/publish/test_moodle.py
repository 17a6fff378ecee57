"""The export, read back by the gap grammar of Moodle's "Embedded answers (Cloze)" question type."""

import html
import math
import re
from typing import NamedTuple
from xml.etree import ElementTree

import pytest

from studyml.cards.card import Card, Wrong
from studyml.problems.generate import solve
from studyml.publish.sheets.moodle import to_moodle
from studyml.publish.sheets.sheet import Sheet, problem_question
from studyml.publish.sheets.theory import card_question
from studyml.working.shapes import Shape
from tests.publish import every_kind
from tests.publish.samples import MARKUP

GAP = re.compile(r"\{(\d*):([A-Z_]+):(.*?)(?<!\\)\}", re.DOTALL)
ALTERNATIVE = re.compile(r"(=|%-?\d+%)?(.+?)(?:(?<![\\&])(?<!&amp;)#(.*))?", re.DOTALL)
NUMBER = r"-?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?"


class Alternative(NamedTuple):
    credit: float
    answer: str
    feedback: str


class Gap:
    def __init__(self, match):
        self.kind = match[2]
        self.alternatives = []
        for text in match[3].split("~"):
            grade, answer, feedback = ALTERNATIVE.fullmatch(text).groups("")
            credit = 1 if grade == "=" else int(grade.strip("%") or 0) / 100
            self.alternatives.append(Alternative(credit, html.unescape(answer), html.unescape(feedback)))
        assert max(each.credit for each in self.alternatives) == 1, "Moodle refuses the question"

    def mark(self, response):
        return next((each for each in self.alternatives if self.fits(each, response)), Alternative(0, "", ""))

    def fits(self, alternative, response):
        if self.kind != "NUMERICAL":
            return shown(alternative.answer) == response
        middle, tolerance = re.fullmatch(f"({NUMBER}):({NUMBER})", alternative.answer).groups()
        return abs(float(response) - float(middle)) <= float(tolerance)


def shown(fragment):
    return html.unescape(re.sub("<[^>]*>", "", fragment))


def questions(*variants):
    return ElementTree.fromstring(to_moodle(variants)).findall("question")


def gaps(question):
    return [Gap(match) for match in GAP.finditer(question.findtext("questiontext/text"))]


def exported(question, title="Quiz", key="solutions"):
    return questions(Sheet(title, [question], key=key))[1]


def responses(part):
    if part.numbers:
        return every_kind.entries_as_typed(part)
    if part.shape is Shape.PARTITION:
        groups = every_kind.group_numbers(part)
        in_order = [group for group in dict.fromkeys(groups) if group]
        return [str(in_order.index(group) + 1) if group else "none" for group in groups]
    return [part.value] if part.shape is Shape.LABEL else part.value


def test_every_kinds_key_earns_full_marks():
    sheet = every_kind.sheet()
    elements = [element for element in questions(sheet) if element.get("type") != "category"]
    for problem, question, element in zip(every_kind.problems(), sheet.questions, elements, strict=True):
        remaining = iter(gaps(element))
        for part, printed in zip(problem.parts, question.parts, strict=True):
            if printed.entry is None or (part.shape is Shape.SET and len(printed.entry.right) > 1):
                continue
            if part.shape is Shape.SET:
                ticks = {shown(each.answer) for each in next(remaining).alternatives if each.credit}
                assert ticks == (set(part.value) or {"none of these"}), problem.code
            else:
                assert {next(remaining).mark(each).credit for each in responses(part)} == {1}, problem.code
        assert next(remaining, None) is None, problem.code


def test_keys_slips_and_near_misses_get_their_marks():
    problem = solve("entropy", counts=[9, 5])
    question = exported(problem_question(problem, "solutions", entries=True))
    (gap,) = gaps(question)
    unweighted = f"{-math.log2(9 / 14) - math.log2(5 / 14):.3g}"
    in_nats = f"{0.9403 * math.log(2):.3g}"
    credits = {"0.940": 1, "0.94": 1, "0.9403": 1, "0.9": 0.5, in_nats: 0.5, unweighted: 0, "0.5": 0}
    assert {typed: gap.mark(typed).credit for typed in credits} == credits
    slip = problem.check({"entropy": unweighted})["entropy"]
    assert (slip.verdict, slip.message) == ("slip", shown(gap.mark(unweighted).feedback))
    assert "another convention" in gap.mark(in_nats).feedback
    assert r"\log" in question.findtext("generalfeedback/text")


def test_no_feedback_tells_a_student_to_switch_conventions():
    quiz = to_moodle([every_kind.sheet()])
    assert b"another convention" in quiz and b"settings.toml" not in quiz


def test_variants_of_a_problem_share_a_category():
    question = problem_question(solve("entropy", counts=[9, 5]), "none", entries=True)
    elements = questions(*[Sheet("Week 1/2", [question, question])] * 3)
    assert [element.get("type") for element in elements] == ["category", *["cloze"] * 3] * 2
    assert elements[0].findtext("category/text") == "$course$/top/Week 1//2/01 Entropy"
    assert not elements[1].findtext("generalfeedback/text")


@pytest.mark.parametrize("text", [MARKUP, "=a", "%100%a", "a~b#c}d", "a\\", "a &", "{#1}"])
def test_card_text_cannot_open_or_break_a_gap(text):
    literal = f"`` {text} ``"
    card = Card(topic="svm", type="choice", question=literal, answer="yes", wrong=(Wrong(literal, literal),))
    question = exported(card_question(card, "solutions", "1"), title=text)
    (gap,) = gaps(question)
    assert {shown(each.answer): each.credit for each in gap.alternatives} == {"yes": 1, text: 0}
    assert shown(gap.mark(text).feedback) == f"Not right. {text}"
    assert shown(GAP.sub("", question.findtext("questiontext/text"))) == text
    assert "{#" not in question.findtext("questiontext/text")


def test_a_question_that_moodle_cannot_mark_is_an_essay():
    card = Card(topic="svm", type="essay", question="Discuss.", marks=10, points=("The margin",))
    question = exported(card_question(card, "solutions", "1"))
    assert (question.get("type"), question.findtext("defaultgrade")) == ("essay", "10")
    assert "The margin" in question.findtext("graderinfo/text")
