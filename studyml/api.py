"""What `import studyml` offers."""

from collections.abc import Mapping
from typing import Any

from studyml.errors import InputError
from studyml.marking.verdicts import Mark
from studyml.problems import generate as problems
from studyml.problems.codes import looks_like_code
from studyml.problems.problem import Problem
from studyml.working.document import Document, Heading
from studyml.working.prose import plain, prose
from studyml.working.steps import Step


class WorkedProblem:
    """A problem with its worked solution. In a notebook it displays both."""

    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        self.kind = problem.kind
        self.code = problem.code

    def check(self, answers: Mapping[str, object]) -> dict[str, Mark]:
        """Mark answers, given by the id of a part or of any other step."""
        return self._problem.check(answers)

    def question(self, width: int = 80) -> str:
        return _text(self._problem.question(full=True), width)

    def solution(self, width: int = 80, full: bool = False) -> str:
        """With `full`, repeated work is written out and no table is shortened."""
        return _text(self._problem.solution(full), width)

    def to_dict(self) -> dict[str, Any]:
        """What `--json` prints."""
        steps = {step.id: _described(step) for step in self._problem.steps}
        return {
            "code": self.code,
            "kind": self.kind,
            "question": self.question(),
            "inputs": self._problem.options(),
            "parts": [steps[part.id] for part in self._problem.parts],
            "steps": list(steps.values()),
        }

    def __repr__(self) -> str:
        return f"<studyml problem {self.code or self.kind}>"

    def __str__(self) -> str:
        return _text(self._document(), 80)

    def _repr_html_(self) -> str:
        from studyml.publish.html import to_html

        return to_html(self._document())

    def _document(self) -> Document:
        problem = self._problem
        return [problem.heading(), *problem.question(), Heading(("Solution",)), *problem.solution()]


def generate(
    kind: str, seed: int | None = None, level: str | None = None, **conventions: Any
) -> WorkedProblem:
    """A random problem of a kind (easy, exam or hard; exam by default), or the one that a code names."""
    return WorkedProblem(find(kind, seed, level, **conventions))


def solve(kind: str, /, **options: Any) -> WorkedProblem:
    """A problem on your own numbers. The keywords are the options of `studyml solve KIND`."""
    return WorkedProblem(problems.solve(kind, **options))


def find(kind: str, seed: int | None = None, level: str | None = None, **conventions: Any) -> Problem:
    if not isinstance(kind, str):
        raise InputError("Give a kind's name or a problem code first, as in generate('bayes', seed=5).")
    if not looks_like_code(kind):
        return problems.generate(kind, seed, level or "exam", **conventions)
    if seed is not None or level or conventions:
        raise InputError(
            "A problem code fixes the numbers, level and conventions. Give the kind's name instead."
        )
    return problems.from_code(kind)


def _described(step: Step) -> dict[str, Any]:
    return {"id": step.id, "label": plain(prose(step.label)), "value": step.data, "display": step.display}


def _text(document: Document, width: int) -> str:
    from studyml.publish.terminal import to_text

    return to_text(document, width)
