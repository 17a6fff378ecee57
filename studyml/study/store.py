"""The student's progress: an append-only log of events, and what follows from it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from threading import RLock
from typing import Any

from msgspec import json

from studyml.home import home
from studyml.study import database, derived
from studyml.study.days import Clock, Day, local_time, study_day
from studyml.study.events import Event
from studyml.study.memory import Memory

_PACE_DAYS = 14
_PACE_PRIOR_SECONDS = 300
_FASTEST = 0.25


def progress_file() -> Path:
    return home() / "progress.sqlite"


class Store:
    """One open progress file, which any thread and any number of processes may share.

    Once `record` returns, the event is on the disk. If it cannot be saved, that is an `InputError`.
    """

    def __init__(self, path: Path | None, clock: Clock = local_time) -> None:
        self.path = path
        self.clock = clock
        self._db = database.connect(path)
        self._lock = RLock()
        self._memories: dict[str, Memory] = {}
        self._memories_as_of: int | None = None
        self._stale: set[str] = set()

    def close(self) -> None:
        with self._lock:
            self._db.close()

    def today(self) -> Day:
        return study_day(self.clock())

    def now(self) -> float:
        """Seconds on a scale that time zones and summer time do not move."""
        return self.clock().timestamp()

    def check_writable(self) -> None:
        """Try a write and take it back, to report a full disk or a read-only folder before work is done."""
        with self.saving():
            self._db.execute(f"PRAGMA user_version = {database.VERSION}")
            self._db.rollback()

    @contextmanager
    def saving(self) -> Iterator[None]:
        """Save all of the events recorded inside, or none. No other copy writes meanwhile."""
        with self._lock, database.explained(self.path):
            if self._db.in_transaction:
                yield
                return
            try:
                with database.transaction(self._db):
                    yield
            except BaseException:
                self._memories_as_of = None
                raise

    def record(self, subject: str, *events: Event) -> int:
        """Save events, and return the id of the last."""
        moment = self.clock()
        with self.saving():
            self._stale.add(subject)
            for event in events:
                body = json.encode(event).decode()
                derived.append(self._db, int(moment.timestamp()), study_day(moment), subject, body)
            return int(self.rows("SELECT max(id) FROM events")[0][0])

    def rows(self, query: str, *values: object) -> list[Any]:
        with self._lock, database.explained(self.path):
            return self._db.execute(query, values).fetchall()

    def events(self, subject: str, skip: int = 0) -> list[Event]:
        """A subject's events, oldest first, less the first `skip` of them."""
        query = "SELECT body FROM events WHERE subject = ? ORDER BY id LIMIT -1 OFFSET ?"
        with database.explained(self.path):
            return [derived.decode(body) for (body,) in self.rows(query, subject, skip)]

    def outside_changes(self) -> int:
        """A number that changes whenever another copy has saved something."""
        return int(self.rows("PRAGMA data_version")[0][0])

    def memories(self) -> Mapping[str, Memory]:
        """The memory of every item that has been met, by key."""
        with self._lock, database.explained(self.path):
            if (version := self.outside_changes()) != self._memories_as_of:
                self._memories = {row[0]: Memory(*row[1:]) for row in self.rows("SELECT * FROM memories")}
                self._memories_as_of = version
                self._stale.clear()
            for key in self._stale:
                if memory := derived.memory_of(self._db, key):
                    self._memories[key] = memory
                else:
                    self._memories.pop(key, None)
            self._stale.clear()
            return self._memories

    def suspended(self) -> set[str]:
        return {key for (key,) in self.rows("SELECT key FROM suspended")}

    def seconds_today(self) -> float:
        return float(self.rows("SELECT total(seconds) FROM days WHERE day = ?", self.today())[0][0])

    def pace(self) -> float:
        """The time that this student has lately taken, as a multiple of a typical student's."""
        query = "SELECT total(seconds), total(expected) FROM (SELECT * FROM days ORDER BY day DESC LIMIT ?)"
        [(seconds, expected)] = self.rows(query, _PACE_DAYS)
        return max(float(seconds + _PACE_PRIOR_SECONDS) / float(expected + _PACE_PRIOR_SECONDS), _FASTEST)
