"""A worksheet as every format sees it. Problems and cards both become its questions."""

from collections.abc import Sequence
from string import ascii_lowercase
from typing import Literal, TypeAlias

from msgspec import Struct

from studyml.maths.notation import Operator, row
from studyml.problems.problem import Problem
from studyml.publish.sheets.entry import Entry, entry_for
from studyml.working.document import Document, Equation, Maths, Styled, Text
from studyml.working.explanation import worked
from studyml.working.shapes import Shape
from studyml.working.steps import Step

KeyStyle: TypeAlias = Literal["none", "answers", "solutions"]


class Part(Struct, frozen=True):
    prompt: Text
    marks: int
    answer: Text = ()
    entry: Entry | None = None


class Question(Struct, frozen=True):
    title: str
    statement: Document
    parts: Sequence[Part]
    """A theory question has one part, with no prompt."""
    solution: Document = ()
    options: Sequence[Document] = ()
    code: str = ""

    @property
    def marks(self) -> int:
        return sum(part.marks for part in self.parts)

    @property
    def lettered(self) -> list[tuple[str, Part]]:
        """The parts that have a prompt, each with its letter."""
        return [(f"({letter(at)})", part) for at, part in enumerate(self.parts) if part.prompt]


class Sheet(Struct, frozen=True):
    title: str
    questions: Sequence[Question]
    variant: int | None = None
    asks: bool = True
    """Whether it holds the questions. A key in a file of its own does not."""
    key: KeyStyle = "none"
    paper: str = "a4"
    space: bool = True

    @property
    def subtitle(self) -> str:
        total = marks(sum(question.marks for question in self.questions))
        return f"Variant {self.variant} · {total}" if self.variant else total


def letter(position: int) -> str:
    """a, b, … z, aa, ab, …"""
    before, last = divmod(position, 26)
    return (letter(before - 1) if before else "") + ascii_lowercase[last]


def marks(count: int) -> str:
    return f"{count} mark{'s' * (count != 1)}"


def problem_question(
    problem: Problem, key: KeyStyle, *, entries: bool, total: int | None = None, full: bool = False
) -> Question:
    """A problem with as much of its key as is wanted, and with its parts' marks adding up to `total`."""
    shares = [problem.marks(part) for part in problem.parts]
    parts = [
        Part(
            problem.prompt(part),
            share,
            () if key == "none" else _answer(problem, part),
            entry_for(problem, part) if entries else None,
        )
        for part, share in zip(problem.parts, _adding_up_to(total or sum(shares), shares), strict=True)
    ]
    solution = problem.solution(full) if key == "solutions" else ()
    return Question(problem.title, problem.statement(full=True), parts, solution, code=problem.code or "")


def _adding_up_to(total: int, shares: list[int]) -> list[int]:
    """A mark each, and then each further mark to the part that is furthest short of its share."""
    given = [1] * len(shares)
    for _ in range(total - len(shares)):
        given[max(range(len(shares)), key=lambda at: shares[at] / (given[at] + 0.5))] += 1
    return given


def _answer(problem: Problem, part: Step) -> Text:
    """The key, typeset. Only a matrix or a formula needs more than a proper minus sign."""
    if part.shape in (Shape.MATRIX, Shape.FORMULA) and isinstance(chain := worked(part), Equation):
        relation, result = chain.lines[-1]
        return (Maths(row(chain.left, Operator(relation), result)),)
    key = part.display.replace("-", "−") if part.numbers else part.display
    return (*problem.prompt(part), ": ", Styled("strong", (key,)))
