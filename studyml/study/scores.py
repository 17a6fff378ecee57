"""The marks that a mock exam earned, as they were given when it was handed in and self-marked."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from studyml.study.events import Event, HandedIn, PaperSet, SelfMarked


class Score(Struct, frozen=True):
    earned: float
    out_of: int
    by_question: Sequence[float | None]
    """None is a long answer that awaits self-marking."""

    @property
    def unmarked(self) -> int:
        return self.by_question.count(None)

    def __str__(self) -> str:
        waiting = f", with {self.unmarked} to self-mark" if self.unmarked else ""
        return f"{self.earned:g} of {self.out_of} ({self.earned / self.out_of:.0%}){waiting}"


def score_of(paper: PaperSet, events: Iterable[Event]) -> Score | None:
    """None if the paper has not been handed in."""
    scores: list[float | None] = []
    for event in events:
        if isinstance(event, HandedIn):
            scores = list(event.scores)
        elif isinstance(event, SelfMarked):
            scores[event.question] = event.score
    out_of = sum(question.marks for question in paper.questions)
    return Score(sum(score or 0 for score in scores), out_of, scores) if scores else None
