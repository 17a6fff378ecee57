"""The one door into studying. Screens and commands ask this, and hold no scheduling or marking of their own.

    study = Study.open()
    sitting = study.sitting()
    while item := sitting.next():
        ...  # a card: sitting.rate(rating) or sitting.choose(option); a kind: sitting.attempt()

Whatever changes progress is on the disk when the call returns, or else raises `InputError`. The first
call that needs the cards or the kinds loads them, which is worth doing in a worker thread.
"""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from studyml.errors import InputError
from studyml.study.catalogue import Catalogue
from studyml.study.database import explained
from studyml.study.dates import read_date
from studyml.study.days import Clock, local_time
from studyml.study.events import Planned, Suspended
from studyml.study.items import Item, Only, on_topics
from studyml.study.outlook import MOST_MINUTES, Outlook, outlook
from studyml.study.plan import Plan
from studyml.study.progress import Progress, RecurringSlip, Standing, progress, standing
from studyml.study.sitting import Sitting
from studyml.study.store import Store, progress_file

if TYPE_CHECKING:
    from studyml.problems.problem import Problem
    from studyml.study.attempt import Attempt
    from studyml.study.mock import Mock

_PLAN = "plan"
USUAL_MINUTES = 30


class Study:
    """A student's progress through a catalogue. Give a fixed clock and a seeded `random` to repeat a run."""

    def __init__(self, store: Store, catalogue: Catalogue, random: Random | None = None) -> None:
        self.store = store
        self.catalogue = catalogue
        self._random = random or Random()

    @classmethod
    def open(cls, deck: Path | None = None, *, clock: Clock = local_time, read_only: bool = False) -> Study:
        """The progress in the student's folder; with `deck`, for that file or folder of cards alone.

        A damaged or newer file is an `InputError`, and so, unless `read_only`, is one that cannot be written.
        """
        path = progress_file()
        with explained(path):
            store = Store(None if read_only and not path.exists() else path, clock)
        if not read_only:
            store.check_writable()
        return cls(store, Catalogue(deck))

    def close(self) -> None:
        self.store.close()

    def sitting(self, names: Sequence[str] = (), *, only: Only = None, cram: bool = False) -> Sitting:
        """Today's work: the exam plan's if there is one and no names are given, or else what is due.

        Names are topics; with `only="problems"` they may be areas and kinds too. `cram` asks everything,
        due or not, weakest first: cards once each, and kinds for as long as the student likes.
        """
        items = self.catalogue.select(names, only)
        plan = None if names or self.catalogue.deck_path else self._plan_in_force()
        if plan:
            items = on_topics(items, plan.topics) or items
        return Sitting(self.store, items, self._random, plan=None if cram else plan, cram=cram)

    def standing(self, item: Item) -> Standing:
        """How well one card or kind is known, for browsing."""
        return standing(self.store, item)

    def suspend(self, item: Item, suspended: bool = True) -> None:
        """Keep an item out of sittings, plans and mock exams, or let it back in."""
        self.store.record(item.key, Suspended(suspended))

    def plan(self) -> Plan | None:
        """The plan as it was last set, even if its date has passed."""
        match self.store.events(_PLAN)[-1:]:
            case [Planned(exam=date() as exam, minutes=minutes, topics=topics)]:
                return Plan(exam, minutes, topics)
        return None

    def set_plan(
        self, exam: str | None, minutes: int | None = None, topics: Sequence[str] | None = None
    ) -> None:
        """Plan for an exam on a date as the student typed it. Empty `topics` means all of them.

        None keeps what the present plan has. With no such plan, it is 30 minutes a day on every topic.
        """
        present = self._plan_in_force()
        if exam is not None:
            day = read_date(exam, date.fromordinal(self.store.today()))
        elif present:
            day = present.exam
        else:
            raise InputError("A plan needs the day of the exam, such as --exam '10 February'.")
        present = present or Plan(day, USUAL_MINUTES)
        minutes = present.minutes if minutes is None else minutes
        if not 1 <= minutes <= MOST_MINUTES:
            raise InputError(f"Study time must be from 1 to {MOST_MINUTES} minutes a day.")
        chosen = present.topics if topics is None else self.catalogue.topics(topics)
        self.store.record(_PLAN, Planned(day, minutes, chosen))

    def clear_plan(self) -> None:
        self.store.record(_PLAN, Planned(None))

    def outlook(self) -> Outlook | None:
        """The plan, with whether its time covers its topics. None if no exam is planned."""
        if not (plan := self.plan()):
            return None
        store = self.store
        return outlook(plan, self._active(plan.topics), store.memories(), store.today(), store.pace())

    def attempt(self, problem: Problem, *, stepwise: bool = False) -> Attempt:
        """Work a given problem, such as one from a code or from the student's own table."""
        from studyml.study.attempt import Attempt

        return Attempt(self.store, problem, stepwise=stepwise)

    def drill(self, slip: RecurringSlip) -> Attempt:
        """A new problem in which that slip can be made, step by step."""
        from studyml.study.support import tempting

        return self.attempt(tempting(slip.kind, slip.id, self._random), stepwise=True)

    def reopen_attempt(self, attempt_id: str) -> Attempt:
        """An attempt from `progress().past_attempts`, as it was left. An unfinished one can go on."""
        from studyml.study.attempt import Attempt

        return Attempt.reopen(self.store, attempt_id)

    def new_mock(self, minutes: int = 60, topics: Sequence[str] = ()) -> Mock:
        """Set a paper. With no topics, it is on the plan's, or else on all of them."""
        from studyml.study.mock import Mock
        from studyml.study.paper import compose

        plan = self._plan_in_force()
        items = self._active(self.catalogue.topics(topics) or (plan.topics if plan else ()))
        return Mock.begin(self.store, compose(items, minutes, self._random))

    def unfinished_mock(self) -> Mock | None:
        """The latest paper, if it has not been handed in. Its timer goes on from where it stopped."""
        latest = self.store.rows("SELECT id FROM mocks ORDER BY rowid DESC LIMIT 1")
        mock = self.reopen_mock(latest[0][0]) if latest else None
        return None if mock is None or mock.handed_in else mock

    def reopen_mock(self, mock_id: str) -> Mock:
        """A paper from `progress().past_mocks`."""
        from studyml.study.mock import Mock

        return Mock(self.store, mock_id)

    def progress(self) -> Progress:
        """The figures behind the progress screen and `stats`; `study.report` makes them a document."""
        return progress(self.store, self._active(()), self.outlook())

    def _plan_in_force(self) -> Plan | None:
        plan = self.plan()
        return plan if plan and plan.days_left(self.store.today()) >= 0 else None

    def _active(self, topics: Sequence[str]) -> list[Item]:
        suspended = self.store.suspended()
        return [item for item in on_topics(self.catalogue.items(), topics) if item.key not in suspended]
