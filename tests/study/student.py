"""A clock that tests move by hand, and a `Study` over made-up items."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from random import Random

from studyml.study.catalogue import Catalogue
from studyml.study.items import Item
from studyml.study.memory import Rating
from studyml.study.session import Study
from studyml.study.store import Store
from studyml.topics import TOPICS


class Clock:
    def __init__(self, moment=datetime(2027, 1, 4, 9, tzinfo=UTC)):
        self.moment = moment

    def __call__(self):
        return self.moment

    def advance(self, **span):
        self.moment += timedelta(**span)

    def next_morning(self, days=1):
        self.moment = self.moment.replace(hour=9, minute=0, second=0) + timedelta(days=days)


def plain_items(count, topics=5):
    names = list(TOPICS)[:topics]
    return [Item(f"card:{number}", names[number % topics], 12) for number in range(count)]


def study_of(cards, kinds=(), path=None, clock=None):
    catalogue = Catalogue()
    catalogue.cards, catalogue.kinds = cards, kinds
    return Study(Store(path, clock or Clock()), catalogue, Random(0))


def work_through(sitting, clock, rating=Rating.GOOD, seconds=24):
    """Give every item in a sitting the same rating, and return them in the order asked."""
    asked = []
    while item := sitting.next():
        clock.advance(seconds=seconds)
        sitting.rate(rating)
        asked.append(item)
    return asked


def tables(path):
    """Every row of every table in a progress file."""
    with closing(sqlite3.connect(path)) as db:
        names = [name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        return {name: db.execute(f"SELECT * FROM {name}").fetchall() for name in names}
