"""Setting a mock exam's paper: choice questions, then numerical ones, then long answers."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from random import Random

from msgspec import to_builtins

from studyml.errors import InputError
from studyml.study.events import PaperSet, Question
from studyml.study.items import Item, by_topic
from studyml.study.support import drawn

MOST_MINUTES = 360

_MINUTES_A_MARK = 1.5
_CHOICE_SHARE = 0.2
_ESSAY_SHARE = 0.3
_PROBLEMS_A_KIND = 3
# Each problem that is drawn and then does not fit costs time.
_MOST_MISFITS = 4


def check_length(minutes: int) -> None:
    if not 1 <= minutes <= MOST_MINUTES:
        raise InputError(f"A mock exam lasts from 1 to {MOST_MINUTES} minutes.")


def compose(items: Sequence[Item], minutes: int, random: Random) -> PaperSet:
    """A paper that fits the time and is spread over the topics. If one type is scarce, others fill in."""
    check_length(minutes)
    choices, essays = (
        _spread([item for item in items if item.card and item.card.type == type], random)
        for type in ("choice", "essay")
    )
    kinds = _spread([item for item in items if item.kind], random) * _PROBLEMS_A_KIND
    if not (choices or essays or kinds):
        raise InputError(
            "These topics have no choice, numerical or long-answer questions. Choose other topics."
        )

    total = max(round(minutes / _MINUTES_A_MARK), 1)
    long_answers = [_question(item, random) for item in essays]
    shortest = min((question.marks for question in long_answers), default=0)
    room = max(total * _ESSAY_SHARE, shortest if 2 * shortest <= total else 0)
    paper = list(_fitting(long_answers, room, len(essays)))
    room = total - _marks(paper) - min(total * _CHOICE_SHARE, len(choices))
    paper += _fitting((_question(item, random) for item in kinds), room, _MOST_MISFITS)
    paper += _fitting((_question(item, random) for item in choices), total - _marks(paper), 0)
    unused = [question for question in long_answers if question not in paper]
    paper += _fitting(unused, total - _marks(paper), len(essays))
    paper = paper or [_question([*kinds, *essays][0], random)]
    paper.sort(key=lambda question: ("choice", "numerical", "essay").index(question.type))
    return PaperSet(minutes, tuple(paper))


def _spread(items: Sequence[Item], random: Random) -> list[Item]:
    """A random order in which no topic comes twice until every topic has come once."""
    groups = [random.sample(group, len(group)) for group in by_topic(items).values()]
    random.shuffle(groups)
    return [item for turn in zip_longest(*groups) for item in turn if item]


def _fitting(questions: Iterable[Question], room: float, misfits: int) -> Iterator[Question]:
    for question in questions:
        if question.marks <= room:
            room -= question.marks
            yield question
        else:
            misfits -= 1
        if room < 1 or misfits < 0:
            return


def _marks(questions: Iterable[Question]) -> int:
    return sum(question.marks for question in questions)


def _question(item: Item, random: Random) -> Question:
    if item.kind:
        problem = drawn(item.kind, "exam", random)
        return Question("numerical", sum(map(problem.marks, problem.parts)), code=problem.code)
    assert item.card
    if item.card.type == "choice":
        return Question("choice", 1, card=to_builtins(item.card))
    return Question("essay", item.card.marks or len(item.card.points) or 1, card=to_builtins(item.card))
