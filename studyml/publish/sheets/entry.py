"""How a part is answered on a page or in a quiz that cannot run the marker, and what each answer earns."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from studyml.labels import unquoted
from studyml.marking.bands import Band
from studyml.marking.messages import on_a_sheet
from studyml.marking.verdicts import Verdict
from studyml.maths.decimals import typed
from studyml.problems.problem import Problem
from studyml.working.document import Document, Paragraph, Text
from studyml.working.shapes import Shape
from studyml.working.steps import Step

_MOST_BOXES = 40


class Numbers(Struct, frozen=True):
    """A box for each number, row by row. An undefined number has no bands."""

    columns: int
    keys: Sequence[float]
    bands: Sequence[Sequence[Band]]
    instruction: str = ""


class Outcome(Struct, frozen=True):
    picks: tuple[int, ...]
    """Positions among the options: one for each slot, or those of the ticked boxes."""
    verdict: Verdict
    message: Text
    credit: float = 0.0


class Picks(Struct, frozen=True):
    """Options to choose from. Any choice that is not among the outcomes is wrong."""

    style: Literal["one", "ticks", "menus", "groups"]
    options: Sequence[Document]
    outcomes: Sequence[Outcome]
    slots: Sequence[str] = ()
    """The name beside each menu. Groups are numbered in the order that the slots first join them."""

    @property
    def right(self) -> list[tuple[int, ...]]:
        return [outcome.picks for outcome in self.outcomes if outcome.verdict is Verdict.CORRECT]


Entry: TypeAlias = Numbers | Picks


def entry_for(problem: Problem, part: Step) -> Entry | None:
    """None for an answer that no look-up can judge, such as a formula."""
    if part.numbers:
        return _numbers(problem, part) if len(part.numbers) <= _MOST_BOXES else None
    options = [unquoted(option) for option in part.options]
    if part.shape is Shape.FORMULA or not 1 < len(options) <= _MOST_BOXES:
        return None
    outcomes: dict[tuple[int, ...], Outcome] = {}
    for value in _foreseen(problem, part):
        answer = replace(part, value=value)
        mark = problem.check({part.id: answer.display})[part.id]
        picks = _picks(answer, options)
        if picks is None and (mark.verdict.accepted or value is part.value):
            return None
        if picks is not None and mark.verdict not in (Verdict.WRONG, Verdict.UNREADABLE):
            outcomes.setdefault(picks, Outcome(picks, mark.verdict, (on_a_sheet(mark.message),), mark.credit))
    if part.shape is Shape.PARTITION:
        groups = ["none", *(str(number) for number in range(1, len(options) + 1))]
        return Picks("groups", _documents(groups), [*outcomes.values()], options)
    if part.shape is Shape.SEQUENCE:
        slots = [f"{number}." for number in range(1, len(part.value) + 1)]
        return Picks("menus", _documents(options), [*outcomes.values()], slots) if slots else None
    return Picks("one" if part.shape is Shape.LABEL else "ticks", _documents(options), [*outcomes.values()])


def _documents(labels: Sequence[str]) -> list[Document]:
    return [[Paragraph((label,))] for label in labels]


def _numbers(problem: Problem, part: Step) -> Numbers:
    columns = len(part.value[0]) if part.shape is Shape.MATRIX else len(part.numbers)
    keys = [float(number) for number in part.numbers]
    return Numbers(columns, keys, problem.bands(part), _pinned(part, keys))


def _pinned(part: Step, keys: list[float]) -> str:
    """Boxes are judged one by one, so where any sign or scale is right the question must name one."""
    nonzero = [at for at, key in enumerate(keys) if abs(key) > 1e-9]
    if part.up_to is None or not nonzero:
        return ""
    at = next((at for at in nonzero if keys[at].is_integer()), nonzero[0])
    which = f"entry {at + 1}" if len(keys) > 1 else "it"
    if part.up_to == "scale":
        return f"Scale it so that {which} is {typed(part.numbers[at].value, 5)}."
    return f"Choose the sign that makes {which} {'positive' if keys[at] > 0 else 'negative'}."


def _foreseen(problem: Problem, part: Step) -> Iterator[Any]:
    """Every answer about which the marker may have more to say than "wrong"."""
    yield part.value
    yield from part.options if part.shape is Shape.LABEL else part.tied
    runs = problem.runs
    others = [run for _, run in (*runs.slipped(), *runs.other_conventions)]
    for run in (*runs.other_sides_of_ties, *others):
        if key := run.changed(part):
            yield from (key.step.value, *key.step.tied)


def _picks(answer: Step, options: list[str]) -> tuple[int, ...] | None:
    """The answer as it would be entered, if it can be."""
    groups = answer.value if answer.shape is Shape.PARTITION else [answer.value]
    if answer.shape is Shape.LABEL:
        groups = [groups]
    if not {label for group in groups for label in group} <= set(options):
        return None
    positions = [[options.index(label) for label in group] for group in groups]
    if answer.shape is not Shape.PARTITION:
        return tuple(sorted(positions[0]) if answer.shape is Shape.SET else positions[0])
    ordered = sorted(filter(None, positions), key=min)
    numbers = {member: number for number, group in enumerate(ordered, 1) for member in group}
    overlap = len(numbers) < sum(map(len, ordered))
    return None if overlap else tuple(numbers.get(member, 0) for member in range(len(options)))
