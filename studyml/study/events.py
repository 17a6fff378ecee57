"""What the log holds. These are a file format: a change to one needs a new schema version.

Each event has a subject: an item's key, "plan", or the id of one attempt or one mock exam.
"""

from datetime import date
from typing import Any, Literal, TypeAlias

from msgspec import Struct

from studyml.study.memory import Rating


class _Event(Struct, frozen=True, tag=True, array_like=True):
    """Stored as a JSON array: the class's name, then its fields in order."""


class Reviewed(_Event, frozen=True):
    rating: Rating
    seconds: float
    expected: float
    """The seconds that a typical student would have taken, from which this one's pace is learnt."""


class Undone(_Event, frozen=True):
    review: int
    """The id of the event that is taken back."""


class Suspended(_Event, frozen=True):
    suspended: bool


class Planned(_Event, frozen=True):
    exam: date | None
    """None clears the plan."""
    minutes: int = 0
    topics: tuple[str, ...] = ()


class Began(_Event, frozen=True):
    kind: str
    code: str | None
    options: dict[str, Any] | None
    """The inputs of a problem that has no code."""
    stepwise: bool


class Answered(_Event, frozen=True):
    step: str
    text: str
    verdict: str
    slip: str | None = None
    slip_name: str | None = None


class Helped(_Event, frozen=True):
    step: str
    help: Literal["hint", "reveal", "move on", "steps"]


class Finished(_Event, frozen=True):
    rating: Rating


class Question(Struct, frozen=True):
    """One question of a mock exam. It holds its card, so that editing the deck never changes a paper."""

    type: Literal["choice", "numerical", "essay"]
    marks: int
    code: str | None = None
    card: dict[str, Any] | None = None


class PaperSet(_Event, frozen=True):
    minutes: int
    questions: tuple[Question, ...]


class Edited(_Event, frozen=True):
    """Replaces `answer[start:end]`, so that saving each key of a long answer takes little room."""

    question: int
    field: str
    start: int
    end: int
    text: str


class Sat(_Event, frozen=True):
    position: int
    elapsed: float


class HandedIn(_Event, frozen=True):
    scores: tuple[float | None, ...]
    """Each question's marks; None for a long answer that awaits self-marking."""


class SelfMarked(_Event, frozen=True):
    question: int
    points: tuple[int, ...]
    score: float


Event: TypeAlias = (
    Reviewed
    | Undone
    | Suspended
    | Planned
    | Began
    | Answered
    | Helped
    | Finished
    | PaperSet
    | Edited
    | Sat
    | HandedIn
    | SelfMarked
)
