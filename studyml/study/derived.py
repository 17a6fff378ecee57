"""The tables that follow from the log. Saving an event and rebuilding from the log both come through here."""

from sqlite3 import Connection

from msgspec import json, structs

from studyml.study import events
from studyml.study.days import Day
from studyml.study.memory import Memory, reviewed

KIND_PREFIX = "kind:"
CARD_PREFIX = "card:"

decode = json.Decoder(events.Event).decode


def append(db: Connection, at: int, day: Day, subject: str, body: str) -> None:
    """Add an encoded event to the log, and bring the tables into step. The caller holds a transaction."""
    match event := decode(body):
        case events.Reviewed():
            _remember(db, subject, reviewed(memory_of(db, subject), event.rating, day))
            _tally(db, subject, day, event, +1)
        case events.Undone():
            _undo(db, subject, event.review)
        case events.Suspended(suspended=True):
            db.execute("INSERT OR IGNORE INTO suspended VALUES (?)", (subject,))
        case events.Suspended():
            db.execute("DELETE FROM suspended WHERE key = ?", (subject,))
        case events.Began():
            db.execute(
                "INSERT INTO attempts VALUES (?, ?, ?, ?, NULL)", (subject, day, event.kind, event.code)
            )
        case events.Answered(slip=str()):
            db.execute("INSERT OR IGNORE INTO slips VALUES (?, ?, ?)", (subject, event.slip, event.slip_name))
        case events.Finished():
            db.execute("UPDATE attempts SET rating = ? WHERE id = ?", (event.rating, subject))
        case events.PaperSet():
            db.execute("INSERT INTO mocks VALUES (?, ?)", (subject, day))
    db.execute("INSERT INTO events VALUES (NULL, ?, ?, ?, ?)", (at, day, subject, body))


def memory_of(db: Connection, key: str) -> Memory | None:
    row = db.execute("SELECT * FROM memories WHERE key = ?", (key,)).fetchone()
    return Memory(*row[1:]) if row else None


def _remember(db: Connection, key: str, memory: Memory) -> None:
    db.execute("REPLACE INTO memories VALUES (?, ?, ?, ?, ?, ?, ?, ?)", (key, *structs.astuple(memory)))


def _tally(db: Connection, key: str, day: Day, review: events.Reviewed, sign: int) -> None:
    problem = key.startswith(KIND_PREFIX)
    db.execute(
        """INSERT INTO days VALUES (?, ?, ?, ?, ?) ON CONFLICT (day) DO UPDATE SET
               cards = cards + excluded.cards, problems = problems + excluded.problems,
               seconds = seconds + excluded.seconds, expected = expected + excluded.expected""",
        (day, sign * (not problem), sign * problem, sign * review.seconds, sign * review.expected),
    )


def _undo(db: Connection, key: str, review_id: int) -> None:
    """Work the memory out again from the item's other reviews."""
    standing: dict[int, tuple[Day, events.Reviewed]] = {}
    for id, day, body in db.execute("SELECT id, day, body FROM events WHERE subject = ? ORDER BY id", (key,)):
        match decode(body):
            case events.Reviewed() as review:
                standing[id] = day, review
            case events.Undone(undone):
                standing.pop(undone, None)
    if review_id not in standing:
        return
    _tally(db, key, *standing.pop(review_id), -1)
    db.execute("DELETE FROM memories WHERE key = ?", (key,))
    memory = None
    for day, review in standing.values():
        memory = reviewed(memory, review.rating, day)
    if memory:
        _remember(db, key, memory)
