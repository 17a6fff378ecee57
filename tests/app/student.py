"""A student at the keyboard of a headless app, on a small course whose problems never change."""

import asyncio
import re
from contextlib import asynccontextmanager, contextmanager
from functools import wraps
from pathlib import Path
from random import Random

from msgspec import to_builtins
from textual.events import Key
from textual.keys import _character_to_key

from studyml.app.application import StudyApp
from studyml.app.screens.problem import ProblemScreen
from studyml.app.worker import work
from studyml.problems.generate import solve
from studyml.study.catalogue import Catalogue
from studyml.study.events import PaperSet, Question
from studyml.study.mock import Mock
from studyml.study.session import Study
from studyml.study.store import Store, progress_file
from tests.study.student import Clock

DECK = Path(__file__).with_name("deck.yaml")
SMALL, LARGE = (80, 24), (140, 40)
OPTIONS = {
    "bayes": {"priors": "0.01,0.99", "likelihoods": "0.9,0.08"},
    "entropy": {"counts": "9,5"},
    "info-gain": {"data": "play-tennis"},
}


def problem(kind):
    return solve(kind, **OPTIONS[kind])


def new_study(deck=DECK, kinds=True):
    catalogue = Catalogue()
    catalogue.deck = Catalogue(deck).deck
    if not kinds:
        catalogue.kinds = []
    return Study(Store(progress_file(), Clock()), catalogue, Random(0))


def new_mock(study):
    """A choice, a numerical and a long-answer question."""
    cards = {card.type: to_builtins(card) for card in study.catalogue.deck.cards}
    entropy = problem("entropy")
    questions = (
        Question("choice", 1, card=cards["choice"]),
        Question("numerical", sum(map(entropy.marks, entropy.parts)), code="entropy"),
        Question("essay", 4, card=cards["essay"]),
    )
    study.store.record("mock:test", PaperSet(10, questions))
    return Mock(study.store, "mock:test")


def on_problem(study, kind="info-gain", stepwise=False):
    return lambda app: app.push_screen(ProblemScreen(study.attempt(problem(kind), stepwise=stepwise)))


@contextmanager
def refusing_to_save(study):
    """SQLite then fails as it does in a read-only folder."""
    study.store.rows("PRAGMA query_only = ON")
    yield
    study.store.rows("PRAGMA query_only = OFF")


def in_a_loop(test):
    @wraps(test)
    def run(*arguments, **fixtures):
        asyncio.run(asyncio.wait_for(test(*arguments, **fixtures), 120))

    return run


@asynccontextmanager
async def sitting_at(study, begin=None, size=SMALL):
    app = StudyApp(lambda: study, begin)
    async with app.run_test(size=size, notifications=True) as pilot:
        student = Student(app, pilot)
        await student.wait()
        yield student


class Student:
    def __init__(self, app, pilot):
        self.app, self.pilot = app, pilot

    async def press(self, *keys):
        for key in keys:
            self.app.post_message(Key(key, None) if key[1:] else _key_for(key))
            await self.wait()

    async def type(self, text):
        """All at once, as the quickest typist would. A newline is Enter, and \\b is Backspace."""
        for character in text:
            self.app.post_message(_key_for(character))
        await self.wait()

    async def click(self, text):
        y, row = next((y, row) for y, row in enumerate(self.sight.splitlines()) if text in row)
        await self.pilot.click(offset=(row.index(text), y))
        await self.wait()

    async def resize(self, size):
        await self.pilot.resize_terminal(*size)
        await self.wait()

    async def wait(self):
        """Until no job is running, no message is waiting and the screen is drawn."""
        calm, rounds = 0, 0
        while calm < 3:
            rounds += 1
            assert rounds < 1000, f"The app never settles:\n{self.sight}"
            await work(int)
            await self.pilot.pause(0)
            screen = self.app.screen
            screen._on_timer_update()  # The next frame, without the wait for it.
            nodes = [self.app, *screen.walk_children(with_self=True)]
            busy = any(node.message_queue_size for node in nodes) or screen._callbacks
            calm = 0 if busy or any(worker.is_running for worker in self.app.workers) else calm + 1

    @property
    def page(self):
        return type(self.app.screen).__name__

    @property
    def sight(self):
        """The screen as plain text."""
        return "".join(f"{strip.text.rstrip()}\n" for strip in self.app.screen._compositor.render_strips())

    def option(self, text):
        """The key that picks an option."""
        return re.search(rf"(\d)  {text}", self.sight)[1]

    def sees(self, text):
        return text in " ".join(self.sight.split())


def _key_for(character):
    if name := {"\n": "enter", "\b": "backspace"}.get(character):
        return Key(name, None)
    return Key(character if character.isalnum() else _character_to_key(character), character)
