"""A student's answers and their verdicts, written out for a sheet."""

from typing import NamedTuple

from studyml.app.themes import Tone
from studyml.app.widgets.paint import Piece
from studyml.app.widgets.sheet import Passage
from studyml.labels import unquoted
from studyml.marking import messages
from studyml.marking.verdicts import Mark, Verdict
from studyml.problems.problem import Problem
from studyml.study.attempt import Attempt
from studyml.working.document import Bullets, Document, Paragraph, Styled
from studyml.working.prose import prose
from studyml.working.shapes import Shape
from studyml.working.steps import Step

_INDENT = "  "


class Transcript(NamedTuple):
    passages: list[Passage]
    latest: int
    """Where the passages on the step that was last touched begin."""


def transcript(attempt: Attempt, rules: Document, just_answered: bool) -> Transcript:
    """What is asked for, and then each step that has been tried, with its verdict and its hints.

    Whichever of those two is the newer comes last, where it is sure to be in view.
    """
    problem = attempt.problem
    parts = [[Paragraph(problem.prompt(part))] for part in problem.parts]
    passages = [Passage("Find", "strong"), Passage([Bullets(parts, numbered=True)], tight=True)]
    latest = len(passages)
    passages += [Passage(rules, "quiet")] if rules else []
    current, tight = attempt.current, False
    for step in attempt.asked:
        if written := _step(attempt, step, just_answered):
            latest = len(passages)
            passages += [written[0]._replace(tight=tight and len(written) == 1), *written[1:]]
            tight = len(written) == 1
        if step is current:
            break
    return Transcript(passages, latest)


def marked(step: Step, text: str, mark: Mark, advice: bool = True) -> list[Passage]:
    """An answer beside its verdict's sign and, with `advice`, whatever more there is to say of it."""
    verdict = mark.verdict
    tone: Tone = "right" if verdict.accepted else "wrong" if verdict.costs_attempt else "near"
    same = mark.read_as.casefold() in ("", text.strip().casefold())
    answer = answered(step, text if same else f"{text} = {mark.read_as}", (f"{verdict.sign} ", tone))
    if not advice or (verdict is Verdict.CORRECT and mark.message == messages.CORRECT):
        return [answer]
    return [answer, Passage(mark.message, tone, _INDENT, tight=True)]


def answered(step: Step, text: str, marker: Piece) -> Passage:
    """A number is shown with the name by which later answers can use it."""
    name = f"{unquoted(step.id)} = " if step.shape in (Shape.NUMBER, Shape.COUNT) else ""
    return Passage([Paragraph((*prose(step.label), "\n", name, Styled("strong", (text,))))], marker=marker)


def marks_for(problem: Problem, step: Step) -> str:
    if step not in problem.parts:
        return "working"
    return "1 mark" if problem.marks(step) == 1 else f"{problem.marks(step)} marks"


def _step(attempt: Attempt, step: Step, just_answered: bool) -> list[Passage]:
    entry, hints = attempt.entry(step), attempt.hints(step)
    if entry.outcome == "revealed":
        shown = answered(step, unquoted(step.display), ("→ ", "near"))
        own = [Passage(f"You had {entry.text}", "quiet", _INDENT, tight=True)] if entry.mark else []
        return [shown, *own, *([Passage(hints[-1], "", tight=True)] if step.numbers else [])]
    verdict = marked(step, entry.text, entry.mark) if entry.mark else []
    if entry.outcome or not hints:
        return verdict
    most = len(attempt.problem.hints(step)) - 1
    title = f"Hint {len(hints)} of {most}{', then the result' if len(hints) == most else ''}"
    ladder = [Passage(title, "near"), *(Passage(hint, "", ("· ", "near"), tight=True) for hint in hints)]
    return ladder + verdict if just_answered else verdict + ladder
