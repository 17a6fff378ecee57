"""A problem: a kind's inputs, run once, with all that follows from the run."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from msgspec import Struct

from studyml.errors import InputError, unknown
from studyml.labels import joined
from studyml.marking.bands import Band, bands
from studyml.marking.runs import Runs, Variant
from studyml.marking.typed import Unreadable
from studyml.marking.verdicts import Mark
from studyml.maths.expression import history
from studyml.problems.inputs import Field, conventions_of, fields_of, plain_values
from studyml.problems.kind import Draw, Kind, Level
from studyml.problems.registry import id_of
from studyml.working.document import Block, Bullets, Document, Heading, Paragraph, Text
from studyml.working.prose import prose
from studyml.working.shapes import Shape
from studyml.working.steps import Step, Tabulation
from studyml.working.work import step_id

_ACCURACY = "Give numbers to three significant figures, or exactly."


class Preview(Struct, frozen=True):
    text: str
    """How an answer is read, or else why it cannot be."""
    readable: bool = True


class Problem:
    """Marking needs no typesetting, and printing no reader of answers, so each method imports its own."""

    def __init__(self, draw: Draw, level: Level | None = None) -> None:
        self.inputs: Kind = draw.inputs
        self.story = draw.story
        self.level = level
        self.code: str | None = None
        self.kind = id_of(type(self.inputs))
        self.title = self.inputs.title
        # Nothing here refers back to the problem, so its working is freed without the cycle collector.
        self.runs = Runs(self.inputs.solve, partial(_variants, self.inputs))
        self.work = self.runs.truth.work
        self.parts = self._matching(draw.parts or self.inputs.parts(self.work))

    @property
    def steps(self) -> list[Step]:
        return list(self.work.steps.values())

    @property
    def walkthrough(self) -> list[Step]:
        """What to ask a student who works step by step: the printed steps, up to the last part."""
        steps = self.steps
        return [
            step for step in steps[: steps.index(self.parts[-1]) + 1] if not step.quiet or step in self.parts
        ]

    def step(self, id: str) -> Step:
        """The step with this id, in any case."""
        if step := self.find(id):
            return step
        raise unknown("part or step", id, [*(part.id for part in self.parts), *self.work.steps])

    def find(self, id: str) -> Step | None:
        if id in self.work.steps:
            return self.work.steps[id]
        wanted = _loosely(id)
        return next((step for step in self.steps if _loosely(step.id) == wanted), None)

    def options(self) -> dict[str, Any]:
        """The inputs as JSON holds them. `solve` makes the same problem from these."""
        return plain_values(self.inputs)

    def repeats(self, other: "Problem") -> bool:
        """Whether another problem of this kind has the same inputs."""
        names = (field.name for field in fields_of(type(self.inputs)))
        return all(getattr(self.inputs, name) == getattr(other.inputs, name) for name in names)

    def marks(self, part: Step) -> int:
        """What an exam would give for a part: more for more working that no earlier part paid for."""
        return self._marks[part]

    @property
    def total_marks(self) -> int:
        return sum(self._marks.values())

    @cached_property
    def _marks(self) -> dict[Step, int]:
        marks, paid = {}, set[int]()
        for part in self.parts:
            working = history(part.numbers, known=paid)
            paid.update(map(id, working))
            operations = sum(node.op not in ("value", "named") for node in working)
            worth = 1 + sum(operations >= threshold for threshold in (5, 20, 60))
            marks[part] = worth if part.numbers or part.shape is Shape.LABEL else 2
        return marks

    def check(self, answers: Mapping[str, object]) -> dict[str, Mark]:
        """Mark answers to any of the steps, following the student's own values from one to the next."""
        from studyml.marking.marker import mark_all

        ids = {name: self.step(name).id for name in answers}
        if len(set(ids.values())) < len(ids):
            raise InputError("Two of the answers are for the same step. Give each step once.")
        marks = mark_all(self.runs, {ids[name]: str(text) for name, text in answers.items()})
        return {name: marks[id] for name, id in ids.items()}

    def preview(self, id: str, answers: Mapping[str, str]) -> Preview:
        """How `answers[id]` will be read, with no verdict. It may use the other answers by their ids."""
        from studyml.marking.marker import Script
        from studyml.marking.reading import describe

        script = Script(self.runs)
        for step in self.steps:
            if step.id in answers:
                try:
                    preview = Preview(script.read(step, answers[step.id]).echo)
                except Unreadable as fault:
                    # Half-typed text is often unreadable, and the advice can wait until it is marked.
                    cause, *_ = str(fault).partition(f" Expected {describe(script.expected(step))}")
                    preview = Preview(cause, readable=False)
                if step.id == id:
                    return preview
        return Preview("")

    def expects(self, step: Step) -> str:
        """What to type, such as "a number"."""
        from studyml.marking.marker import Script
        from studyml.marking.reading import describe

        return describe(Script(self.runs).expected(step))

    def bands(self, step: Step) -> list[list[Band]]:
        return bands(self.runs, step)

    def hints(self, step: Step) -> list[Document]:
        """A ladder whose last rung is the result."""
        from studyml.working.explanation import hints

        return hints(step)

    def heading(self) -> Heading:
        return Heading((f"{self.title} · {self.code}" if self.code else self.title,))

    def prompt(self, step: Step) -> Text:
        unit = f", in {step.unit}" if step.unit else ""
        return prose(f"{step.label}{unit}")

    def statement(self, full: bool = False) -> Document:
        """The story, the data and the conventions. Unless `full`, a long table loses its middle rows."""
        from studyml.working.solution import grid

        blocks: list[Block] = [Paragraph(prose(self.story))] if self.story else []
        for given in self.inputs.givens():
            if isinstance(given, Tabulation):
                blocks.append(grid(given, full or self.code is not None))
            else:
                blocks.append(Paragraph(prose(given)) if isinstance(given, str) else given)
        rounds = any(part.numbers and part.shape is not Shape.COUNT for part in self.parts)
        if rules := [*self._stated_conventions(), *([_ACCURACY] if rounds else [])]:
            blocks.append(Paragraph(prose(joined(rules, " ")), "note"))
        return blocks

    def question(self, full: bool = False) -> Document:
        parts = [[Paragraph((*self.prompt(part), f"  [{part.id}]"))] for part in self.parts]
        return [*self.statement(full), Paragraph(("Find:",)), Bullets(parts, numbered=True)]

    def solution(self, full: bool = False) -> Document:
        """Unless `full`, repeated work is shown once and then tabulated."""
        from studyml.working.solution import solution

        opening = [
            self.inputs.reading() if self.code is None else "",
            joined(self._stated_conventions(), " "),
        ]
        return [*(Paragraph(prose(text), "note") for text in opening if text), *solution(self.work, full)]

    def _stated_conventions(self) -> list[str]:
        return [field.option.sentences[value] for field, value in _conventions(self.inputs)]

    def _matching(self, patterns: Sequence[str]) -> list[Step]:
        """The steps that the patterns name, in the order of the working."""
        ids = list(map(step_id, patterns))
        glob = re.compile("|".join(".*".join(map(re.escape, id.split("*"))) for id in ids if "*" in id))
        return [step for step in self.steps if step.id in ids or glob.fullmatch(step.id)]


def _conventions(inputs: Kind) -> Iterable[tuple[Field, str]]:
    for field in conventions_of(type(inputs)):
        if field.option.applies is None or field.option.applies(inputs):
            yield field, getattr(inputs, field.name)


def _variants(inputs: Kind) -> list[Variant]:
    return [
        Variant(
            stated=field.option.sentences[value],
            other=sentence,
            switch=f"{field.flag} {other}",
            algorithm=replace(inputs, **{field.name: other}).solve,
        )
        for field, value in _conventions(inputs)
        for other, sentence in field.option.sentences.items()
        if other != value
    ]


def _loosely(id: str) -> str:
    return re.sub(r"[\s_-]+", "_", id.strip().casefold())
