"""The figures that say how study is going."""

from collections import Counter
from collections.abc import Sequence
from datetime import date

from msgspec import Struct

from studyml.study.days import Day
from studyml.study.events import PaperSet
from studyml.study.items import Item, by_topic, topic_title
from studyml.study.memory import Rating
from studyml.study.outlook import Outlook
from studyml.study.scores import Score, score_of
from studyml.study.store import Store

_DAYS_SHOWN = 14
_SLIPS_SHOWN = 9
_ATTEMPTS_TO_FORGIVE = 5


class Standing(Struct, frozen=True):
    reviews: int
    recall: float
    """The chance of recalling it today; 0 if it is new."""
    due: date | None
    suspended: bool


class Readiness(Struct, frozen=True):
    topic: str
    title: str
    items: int
    met: int
    due: int
    ready: float
    """The share of the topic's marks that would be recalled tomorrow. An unmet item counts as none."""


class DayOfWork(Struct, frozen=True):
    day: date
    cards: int = 0
    problems: int = 0
    minutes: float = 0


class DayDue(Struct, frozen=True):
    day: date
    items: int


class RecurringSlip(Struct, frozen=True):
    id: str
    name: str
    """Prose, which may hold `$…$` maths."""
    kind: str
    """The kind of problem that drills it."""
    times: int
    last: date


class PastAttempt(Struct, frozen=True):
    id: str
    day: date
    kind: str
    code: str | None
    rating: Rating | None
    """None if it was left unfinished."""


class PastMock(Struct, frozen=True):
    id: str
    day: date
    minutes: int
    score: Score | None
    """None until it is handed in."""


class Progress(Struct, frozen=True):
    """Past attempts and mock exams come newest first; slips come commonest first."""

    reviews: int
    """Ratings of cards, less those that were undone."""
    attempts: int
    """Problems on which the student has answered or asked for help."""
    minutes: float
    streak: int
    """Days of study in a row, up to today or yesterday."""
    ready: float
    """Readiness over the plan's topics, or else over all of them."""
    outlook: Outlook | None
    topics: Sequence[Readiness]
    recent: Sequence[DayOfWork]
    forecast: Sequence[DayDue]
    slips: Sequence[RecurringSlip]
    past_attempts: Sequence[PastAttempt]
    past_mocks: Sequence[PastMock]


def standing(store: Store, item: Item) -> Standing:
    suspended = bool(store.rows("SELECT 1 FROM suspended WHERE key = ?", item.key))
    if not (memory := store.memories().get(item.key)):
        return Standing(0, 0, None, suspended)
    today = store.today()
    return Standing(memory.reviews, memory.recall(today), date.fromordinal(memory.due(today)), suspended)


def progress(store: Store, items: Sequence[Item], outlook: Outlook | None) -> Progress:
    today, memories = store.today(), store.memories()
    rows = store.rows("SELECT day, cards, problems, seconds FROM days WHERE cards + problems > 0")
    work = {
        day: DayOfWork(date.fromordinal(day), cards, problems, seconds / 60)
        for day, cards, problems, seconds in rows
    }
    groups = by_topic(items)
    planned = outlook.plan.topics if outlook and outlook.verdict != "over" else ()
    due = Counter(memory.due(today) for item in items if (memory := memories.get(item.key)))
    attempts = _past_attempts(store)
    return Progress(
        reviews=sum(day.cards for day in work.values()),
        attempts=len(attempts),
        minutes=sum(day.minutes for day in work.values()),
        streak=_streak(set(work), today),
        ready=_readiness(store, "", [item for item in items if not planned or item.topic in planned]).ready,
        outlook=outlook,
        topics=[_readiness(store, topic, group) for topic, group in groups.items()],
        recent=[
            work.get(day, DayOfWork(date.fromordinal(day)))
            for day in range(today + 1 - _DAYS_SHOWN, today + 1)
        ],
        forecast=[DayDue(date.fromordinal(day), due[day]) for day in range(today, today + _DAYS_SHOWN)],
        slips=_slips(store),
        past_attempts=attempts,
        past_mocks=_past_mocks(store),
    )


def _readiness(store: Store, topic: str, items: Sequence[Item]) -> Readiness:
    today, memories = store.today(), store.memories()
    met = [(item, memory) for item in items if (memory := memories.get(item.key))]
    # FSRS takes a failed item to have been learnt again there and then, which giving up does not show.
    recalled = sum(item.seconds * memory.recall(today + 1) for item, memory in met if not memory.failed)
    ready = recalled / sum(item.seconds for item in items) if met else 0
    due = sum(memory.is_due(today) for _, memory in met)
    return Readiness(topic, topic_title(topic), len(items), len(met), due, ready)


def _streak(days: set[Day], today: Day) -> int:
    last = day = today if today in days else today - 1
    while day in days:
        day -= 1
    return last - day


def _slips(store: Store) -> list[RecurringSlip]:
    """A slip drops off the list once several problems of its kind have been finished without it."""
    query = """
        SELECT slip, name, kind, times, day FROM (
            SELECT slip, name, kind, count(*) AS times, day, max(attempts.rowid) AS latest
            FROM slips JOIN attempts ON attempts.id = attempt GROUP BY kind, slip
        ) AS made
        WHERE (SELECT count(rating) FROM attempts WHERE rowid > latest AND kind = made.kind) < ?
        ORDER BY times DESC, latest DESC LIMIT ?"""
    rows = store.rows(query, _ATTEMPTS_TO_FORGIVE, _SLIPS_SHOWN)
    return [
        RecurringSlip(slip, name, kind, times, date.fromordinal(day)) for slip, name, kind, times, day in rows
    ]


def _past_attempts(store: Store) -> list[PastAttempt]:
    return [
        PastAttempt(attempt, date.fromordinal(day), kind, code, Rating(rating) if rating else None)
        for attempt, day, kind, code, rating in store.rows("SELECT * FROM attempts ORDER BY rowid DESC")
    ]


def _past_mocks(store: Store) -> list[PastMock]:
    mocks = []
    for mock, day in store.rows("SELECT id, day FROM mocks ORDER BY rowid DESC"):
        paper, *events = store.events(mock)
        assert isinstance(paper, PaperSet)
        mocks.append(PastMock(mock, date.fromordinal(day), paper.minutes, score_of(paper, events)))
    return mocks
