"""One attempt at one problem: what has been typed, what help was taken, and the rating that follows."""

from collections.abc import Mapping, Sequence
from typing import Literal
from uuid import uuid4

from msgspec import Struct
from msgspec.structs import replace

from studyml.labels import unquoted
from studyml.marking.verdicts import Mark, Verdict
from studyml.problems.generate import from_code, solve
from studyml.problems.kind import Level
from studyml.problems.problem import Preview, Problem
from studyml.study.events import Answered, Began, Event, Finished, Helped
from studyml.study.items import kind_item
from studyml.study.memory import Rating
from studyml.study.rating import rate
from studyml.study.store import Store
from studyml.working.document import Document
from studyml.working.steps import Step

# A step that took this many wrong tries and hints between them was not really the student's own work.
_TOO_MUCH_HELP = 3
_LONGEST_LOGGED = 2000


class Entry(Struct, frozen=True):
    """Where one step stands."""

    text: str = ""
    """The latest answer that could be read; `mark` is its mark."""
    mark: Mark | None = None
    tries: int = 0
    """Wrong answers. One that was unreadable, close or under another convention is not counted."""
    hints: int = 0
    outcome: Literal["solved", "revealed", "left"] | None = None
    """None while the step is open. One that is left keeps its answer, and later steps follow it through."""

    @property
    def is_clean(self) -> bool:
        return self.outcome == "solved" and not self.tries and not self.hints

    @property
    def is_lost(self) -> bool:
        nearly = self.outcome == "left" and self.mark is not None and self.mark.credit > 0
        return not (self.outcome == "solved" or nearly) or self.tries + self.hints >= _TOO_MUCH_HELP


class Attempt:
    """Show `problem.statement()`, then ask `current` until the attempt is `finished`, when it rates itself.

    Every action is on `current`, and is saved before it returns. Nothing is saved until the first one.
    """

    def __init__(
        self, store: Store, problem: Problem, *, stepwise: bool = False, example: Problem | None = None
    ) -> None:
        self.id = f"attempt:{uuid4().hex}"
        self.problem = problem
        self.example = example
        """A problem with other numbers, whose solution the student should be shown first."""
        self.stepwise = stepwise
        self.rating: Rating | None = None
        self.review: int | None = None
        """The id of the review that finishing saved."""
        self._store = store
        self._entries: Mapping[str, Entry] = {}
        self._asked_for_steps = False
        self._begun = False
        self._shown_at = store.now()

    @classmethod
    def reopen(cls, store: Store, attempt_id: str) -> "Attempt":
        began, *events = store.events(attempt_id)
        assert isinstance(began, Began)
        problem = from_code(began.code) if began.code else solve(began.kind, **began.options or {})
        attempt = cls(store, problem, stepwise=began.stepwise)
        attempt.id, attempt._begun = attempt_id, True
        for event in events:
            if isinstance(event, Finished):
                attempt.rating = event.rating
            elif isinstance(event, Helped) and event.help == "steps":
                attempt.stepwise = attempt._asked_for_steps = True
            elif isinstance(event, Helped):
                attempt._entries = attempt._helped(event)
            elif isinstance(event, Answered) and event.step in problem.work.steps:
                attempt._entries = attempt._marked(event.step, event.text)[0]
        return attempt

    @property
    def asked(self) -> Sequence[Step]:
        """The steps that the student is asked for: the working if `stepwise`, or else the parts alone."""
        return self.problem.walkthrough if self.stepwise else self.problem.parts

    @property
    def finished(self) -> bool:
        return self.rating is not None

    @property
    def current(self) -> Step | None:
        """The step to answer now. None once the attempt is finished."""
        return None if self.finished else self._open_step(self._entries)

    def entry(self, step: Step) -> Entry:
        return self._entries.get(step.id, Entry())

    def hints(self, step: Step) -> Sequence[Document]:
        """The hints that have been given for a step. Once it is revealed, the last is its worked result."""
        entry = self.entry(step)
        if entry.outcome == "revealed":
            return self.problem.hints(step)
        return self.problem.hints(step)[: entry.hints] if entry.hints else []

    def preview(self, text: str) -> Preview:
        """How the text would be read as the current step's answer. It is neither marked nor saved."""
        step = self.current
        return self.problem.preview(step.id, {**self._answers(), step.id: text}) if step else Preview("")

    def answer(self, text: str) -> Mark:
        """Mark an answer. If it is accepted, `current` moves on."""
        step = self._step()
        entries, mark = self._marked(step.id, text)
        self._save(entries, [answered(step.id, text, mark)])
        return mark

    def hint(self) -> None:
        """Give the next hint. When only the result is left to give, that reveals the step."""
        step = self._step()
        last = self.entry(step).hints + 1 >= len(self.problem.hints(step))
        self._help(Helped(step.id, "reveal" if last else "hint"))

    def reveal(self) -> None:
        """Give the step's result, and move on."""
        self._help(Helped(self._step().id, "reveal"))

    def move_on(self) -> None:
        """Go on from the student's own answer though it was not accepted. With no answer, reveal the step."""
        step = self._step()
        self._help(Helped(step.id, "move on" if self.entry(step).mark else "reveal"))

    def show_steps(self) -> None:
        """Ask for the rest of the working step by step. It counts as help."""
        if not self.stepwise and not self.finished:
            self._save(self._entries, [Helped("", "steps")])
            self.stepwise = self._asked_for_steps = True

    def give_up(self) -> None:
        """Reveal all that is left, and finish."""
        if step := self.current:
            left = self.asked[self.asked.index(step) :]
            revealed = {step.id: replace(self.entry(step), outcome="revealed") for step in left}
            self._save({**self._entries, **revealed}, [Helped(step.id, "reveal") for step in left])

    def _step(self) -> Step:
        assert self.current, "the attempt is finished"
        return self.current

    def _open_step(self, entries: Mapping[str, Entry]) -> Step | None:
        """The step after the last that is settled, so that asking for the steps never goes backwards."""
        following = None
        for step in reversed(self.asked):
            if entries.get(step.id, Entry()).outcome:
                break
            following = step
        return following

    def _answers(self) -> dict[str, str]:
        steps = self.problem.work.steps
        return {
            id: unquoted(steps[id].display) if entry.outcome == "revealed" else entry.text
            for id, entry in self._entries.items()
            if id in steps and (entry.mark or entry.outcome)
        }

    def _marked(self, id: str, text: str) -> tuple[Mapping[str, Entry], Mark]:
        mark = self.problem.check({**self._answers(), id: text})[id]
        if mark.verdict is Verdict.UNREADABLE:
            return self._entries, mark
        before = self._entries.get(id, Entry())
        tries = before.tries + mark.verdict.costs_attempt
        entry = Entry(text, mark, tries, before.hints, "solved" if mark.verdict.accepted else None)
        return {**self._entries, id: entry}, mark

    def _helped(self, event: Helped) -> Mapping[str, Entry]:
        entry = self._entries.get(event.step, Entry())
        if event.help == "hint":
            entry = replace(entry, hints=entry.hints + 1)
        else:
            entry = replace(entry, outcome="revealed" if event.help == "reveal" else "left")
        return {**self._entries, event.step: entry}

    def _help(self, event: Helped) -> None:
        self._save(self._helped(event), [event])

    def _save(self, entries: Mapping[str, Entry], events: Sequence[Event]) -> None:
        """The attempt changes only once the store has, so a failed save can be tried again."""
        store, problem = self._store, self.problem
        rating = None if self._open_step(entries) else self._rating(entries)
        with store.saving():
            store.record(self.id, *([] if self._begun else [began(problem, self.stepwise)]), *events)
            review = finish(store, self.id, problem, rating, store.now() - self._shown_at) if rating else None
        self._entries, self.rating, self.review, self._begun = entries, rating, review, True

    def _rating(self, entries: Mapping[str, Entry]) -> Rating:
        """Again if a part, or over a third of the working, was lost; Hard after any help or wrong try."""
        lost = {id for id, entry in entries.items() if entry.is_lost}
        if 3 * len(lost) > len(entries) or any(part.id in lost for part in self.problem.parts):
            return Rating.AGAIN
        if self._asked_for_steps or not all(entry.is_clean for entry in entries.values()):
            return Rating.HARD
        return Rating.EASY if self.problem.level is Level.HARD and not self.stepwise else Rating.GOOD


def began(problem: Problem, stepwise: bool) -> Began:
    return Began(problem.kind, problem.code, None if problem.code else problem.options(), stepwise)


def answered(step: str, text: str, mark: Mark) -> Answered:
    slip = (mark.slip.id, mark.slip.name) if mark.slip else ()
    return Answered(step, text[:_LONGEST_LOGGED], mark.verdict.value, *slip)


def finish(store: Store, attempt_id: str, problem: Problem, rating: Rating, seconds: float | None) -> int:
    store.record(attempt_id, Finished(rating))
    return rate(store, kind_item(problem.kind, problem.inputs.topic), rating, seconds)
