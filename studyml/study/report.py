"""Progress as a document, so that the app and `studyml stats` show the same. Each section stands alone."""

from collections.abc import Iterable, Sequence
from datetime import date

from studyml.study.progress import Progress
from studyml.tables.numerals import counted
from studyml.working.document import Document, Grid, Heading, Paragraph, Text
from studyml.working.figures import Bar, Bars
from studyml.working.prose import prose

_LATEST = 5


def report(progress: Progress) -> Document:
    sections = (summary, readiness, recent_work, forecast, slips, history)
    return [block for section in sections for block in section(progress)]


def summary(progress: Progress) -> Document:
    work = (
        f"{counted(progress.reviews, 'card review')} and {counted(progress.attempts, 'problem')} "
        f"in {counted(round(progress.minutes), 'minute')}."
    )
    streak = f" {progress.streak} days in a row." if progress.streak > 1 else ""
    lines = [work + streak]
    if outlook := progress.outlook:
        lines.append(f"{outlook.headline} {outlook.sentence}")
    return [Heading((f"{progress.ready:.0%} ready",)), *(Paragraph((line,)) for line in lines)]


def readiness(progress: Progress) -> Document:
    rows = [
        (topic.title, f"{topic.met}/{topic.items}", str(topic.due), f"{topic.ready:.0%}")
        for topic in progress.topics
    ]
    return [
        Heading(("Readiness by topic",)),
        _grid(("Topic", "Met", "Due", "Ready"), rows),
        Paragraph(("Ready is the share of a topic that you would be expected to recall tomorrow.",), "note"),
    ]


def recent_work(progress: Progress) -> Document:
    bars = [Bar(_short(day.day), day.cards + day.problems) for day in progress.recent]
    return _chart("Recent work", "Cards and problems answered", bars)


def forecast(progress: Progress) -> Document:
    bars = [Bar(_short(day.day), day.items) for day in progress.forecast]
    return _chart("Coming up", "Cards and problems falling due", bars)


def slips(progress: Progress) -> Document:
    rows = [(prose(slip.name), slip.kind, str(slip.times), _short(slip.last)) for slip in progress.slips]
    return _table("Your slips", ("Slip", "Drill it with", "Times", "Last"), rows)


def history(progress: Progress) -> Document:
    attempts = [
        (_short(past.day), past.code or past.kind, past.rating.name.title() if past.rating else "Unfinished")
        for past in progress.past_attempts[:_LATEST]
    ]
    mocks = [
        (_short(past.day), str(past.minutes), str(past.score or "Not handed in"))
        for past in progress.past_mocks[:_LATEST]
    ]
    return [
        *_table("Latest problems", ("Day", "Problem", "Rating"), attempts),
        *_table("Latest mock exams", ("Day", "Minutes", "Marks"), mocks),
    ]


def _chart(heading: str, caption: str, bars: Sequence[Bar]) -> Document:
    return [Heading((heading,)), Bars(caption, bars)] if any(bar.value for bar in bars) else []


def _table(heading: str, header: Sequence[str], rows: Sequence[Sequence[str | Text]]) -> Document:
    return [Heading((heading,)), _grid(header, rows)] if rows else []


def _grid(header: Sequence[str], rows: Iterable[Sequence[str | Text]]) -> Grid:
    cells = [[(cell,) if isinstance(cell, str) else cell for cell in row] for row in rows]
    return Grid([(cell,) for cell in header], cells)


def _short(day: date) -> str:
    return f"{day:%a} {day.day} {day:%b}"
