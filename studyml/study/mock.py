"""Sitting a mock exam. Its whole state is read back from the log, so a closed terminal loses nothing."""

from collections.abc import Collection, Mapping
from uuid import uuid4

from msgspec import convert

from studyml.cards import faces
from studyml.cards.card import Card
from studyml.errors import InputError
from studyml.marking.verdicts import Mark, Verdict
from studyml.problems.generate import from_code
from studyml.problems.problem import Problem
from studyml.study.attempt import answered, began, finish
from studyml.study.events import Edited, Event, HandedIn, PaperSet, Sat, SelfMarked
from studyml.study.items import card_item
from studyml.study.memory import Rating
from studyml.study.method_marks import awarded
from studyml.study.rating import rate
from studyml.study.scores import Score, score_of
from studyml.study.store import Store

ANSWER = "answer"
"""The one field of a choice or long-answer question. A numerical question's fields are its steps' ids."""

LONGEST_ANSWER = 50_000
_SAVE_SECONDS = 5
_ASLEEP_SECONDS = 300


class Mock:
    """One paper. Questions are numbered from 0, and each has a `type` and `marks`.

    Call `tick()` about once a second while the paper is on show, and `pause()` on leaving it. Nothing says
    whether an answer is right until `hand_in()`.
    """

    def __init__(self, store: Store, mock_id: str) -> None:
        paper, *events = store.events(mock_id)
        assert isinstance(paper, PaperSet)
        self.id = mock_id
        self.minutes = paper.minutes
        self.questions = paper.questions
        self.position = 0
        self._store = store
        self._paper = paper
        self._events: list[Event] = []
        self._answers: list[dict[str, str]] = [{} for _ in paper.questions]
        self._points: dict[int, tuple[int, ...]] = {}
        self._problems: dict[int, Problem] = {}
        self._elapsed = self._saved_elapsed = 0.0
        self._ticked_at: float | None = None
        self.handed_in = False
        self._apply(events)
        self.position = next((event.position for event in reversed(events) if isinstance(event, Sat)), 0)

    @classmethod
    def begin(cls, store: Store, paper: PaperSet) -> "Mock":
        mock_id = f"mock:{uuid4().hex}"
        store.record(mock_id, paper)
        return cls(store, mock_id)

    def card(self, number: int) -> Card:
        """A choice or long-answer question's card, as it was when the paper was set."""
        return convert(self.questions[number].card, Card)

    def options(self, number: int) -> list[faces.Option]:
        return faces.options(self.card(number), self.id)

    def problem(self, number: int) -> Problem:
        """A numerical question. Its `parts` carry the marks, and its `walkthrough` earns method marks."""
        if number not in self._problems:
            self._problems[number] = from_code(self.questions[number].code or "")
        return self._problems[number]

    def answers(self, number: int) -> Mapping[str, str]:
        """What has been typed, by field. Blank fields are left out."""
        return {field: text for field, text in self._answers[number].items() if text.strip()}

    def is_partly_answered(self, number: int) -> bool:
        """Whether a numerical question has been begun, but has a part left blank."""
        answers = self.answers(number)
        is_begun = bool(answers) and self.questions[number].type == "numerical"
        return is_begun and any(part.id not in answers for part in self.problem(number).parts)

    def written(self, number: int, field: str = ANSWER) -> str:
        return self._answers[number].get(field, "")

    def chosen(self, number: int) -> int | None:
        """The place in `options` of the one that is chosen."""
        return int(text) if (text := self.answers(number).get(ANSWER)) else None

    def write(self, number: int, text: str, field: str = ANSWER) -> None:
        """Save a field as it now stands. It is cheap enough to call on every key."""
        if len(text) > LONGEST_ANSWER:
            raise InputError(f"An answer can have {LONGEST_ANSWER:,} characters at most. Shorten it.")
        with self._store.saving():
            self._catch_up()
            if not self.handed_in and text != (before := self.written(number, field)):
                self._store.record(self.id, _edit(number, field, before, text))
        self._catch_up()

    def choose(self, number: int, option: int | None) -> None:
        self.write(number, "" if option is None else str(option))

    def go(self, number: int) -> None:
        """Turn to a question, or to the nearest that there is."""
        self.position = min(max(number, 0), len(self.questions) - 1)
        self._save_place()

    @property
    def seconds_left(self) -> float:
        return max(self.minutes * 60 - self._elapsed, 0)

    def tick(self) -> None:
        """Run the timer on, and hand the paper in if time is up. The first tick starts it.

        A gap of more than five minutes between ticks is a computer that slept, and is not counted.
        """
        now, before = self._store.now(), self._ticked_at
        self._ticked_at = now
        if self.handed_in:
            return
        if before is not None and 0 < now - before <= _ASLEEP_SECONDS:
            self._elapsed += now - before
        if not self.seconds_left:
            self.hand_in()
        elif self._elapsed - self._saved_elapsed >= _SAVE_SECONDS:
            self._save_place()

    def pause(self) -> None:
        """Stop the timer until the next `tick()`."""
        self.tick()
        self._save_place()
        self._ticked_at = None

    def unreadable(self, number: int) -> dict[str, str]:
        """Why any of a question's answers cannot be read, by field, so that they can be retyped in time."""
        marks = self._marks(number).items()
        return {field: mark.message for field, mark in marks if mark.verdict is Verdict.UNREADABLE}

    def hand_in(self) -> None:
        """Mark the paper. What was answered counts as a review, and its slips join the student's own."""
        numbers = range(len(self.questions))
        with self._store.saving():
            self._catch_up()
            if not self.handed_in:
                scores = tuple(self._mark(number) for number in numbers)
                self._store.record(self.id, Sat(0, self._elapsed), HandedIn(scores))
        self._catch_up()

    @property
    def score(self) -> Score | None:
        """The result, in all and by question. None until the paper is handed in."""
        return score_of(self._paper, self._events)

    def marks(self, number: int) -> dict[str, Mark]:
        """The verdict on each typed step of a numerical question. Empty until the paper is handed in."""
        return self._marks(number) if self.handed_in else {}

    def part_scores(self, number: int) -> dict[str, float]:
        """What each part of a numerical question earned, out of `problem.marks(part)`."""
        return awarded(self.problem(number), self.marks(number))

    def points_made(self, number: int) -> tuple[int, ...]:
        return self._points.get(number, ())

    def self_mark(self, number: int, points: Collection[int]) -> None:
        """Mark a long answer by the places of the card's `points` that it made.

        The first marking counts as a review of the card. Marking it again changes only the score.
        """
        assert self.handed_in
        card, out_of = self.card(number), self.questions[number].marks
        made = tuple(point for point in range(len(card.points) or 1) if point in points)
        score = round(2 * out_of * len(made) / (len(card.points) or 1)) / 2
        with self._store.saving():
            self._catch_up()
            if number not in self._points:
                rate(self._store, card_item(card), _rating(score / out_of), None)
            self._store.record(self.id, SelfMarked(number, made, score))
        self._catch_up()

    def _marks(self, number: int) -> dict[str, Mark]:
        answers = self.answers(number)
        return self.problem(number).check(answers) if answers and self.questions[number].code else {}

    def _mark(self, number: int) -> float | None:
        question = self.questions[number]
        if not self.answers(number):
            return 0
        if question.type == "essay":
            return None
        if (chosen := self.chosen(number) if question.type == "choice" else None) is not None:
            right = self.options(number)[chosen].right
            rate(self._store, card_item(self.card(number)), _rating(right), None)
            return question.marks * right
        problem, marks, typed = self.problem(number), self._marks(number), self.answers(number)
        score = sum(awarded(problem, marks).values())
        attempt_id = f"attempt:{uuid4().hex}"
        answers = [answered(id, typed[id], marks[id]) for id in problem.work.steps if id in marks]
        self._store.record(attempt_id, began(problem, stepwise=True), *answers)
        finish(self._store, attempt_id, problem, _rating(score / question.marks), None)
        return score

    def _save_place(self) -> None:
        if not self.handed_in:
            self._store.record(self.id, Sat(self.position, self._elapsed))
            self._catch_up()

    def _catch_up(self) -> None:
        """Take in what has been saved since, by this copy or by another."""
        self._apply(self._store.events(self.id, skip=1 + len(self._events)))

    def _apply(self, events: list[Event]) -> None:
        self._events += events
        for event in events:
            match event:
                case Edited(number, field, start, end, text):
                    before = self.written(number, field)
                    self._answers[number][field] = before[:start] + text + before[end:]
                case Sat(elapsed=elapsed):
                    self._elapsed, self._saved_elapsed = max(self._elapsed, elapsed), elapsed
                case HandedIn():
                    self.handed_in = True
                case SelfMarked(number, points):
                    self._points[number] = points


def _edit(number: int, field: str, before: str, after: str) -> Edited:
    start = _shared(before, after)
    same_end = _shared(before[start:][::-1], after[start:][::-1])
    return Edited(number, field, start, len(before) - same_end, after[start : len(after) - same_end])


def _shared(one: str, other: str) -> int:
    """The length of the start that two texts have in common."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((place for place, (a, b) in pairs if a != b), min(len(one), len(other)))


def _rating(share: float) -> Rating:
    return Rating.GOOD if share >= 0.8 else Rating.HARD if share >= 0.5 else Rating.AGAIN
