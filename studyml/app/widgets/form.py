"""The parts of a form: a labelled row, a choice among a few words, and a list of topics to tick."""

from collections.abc import Collection, Iterable, Sequence

from textual.containers import Horizontal
from textual.strip import Strip
from textual.widget import Widget

from studyml.app.keys import bindings, key
from studyml.app.widgets.bars import Bar
from studyml.app.widgets.menu import Menu, Row
from studyml.app.widgets.paint import line, painted, spread
from studyml.errors import InputError
from studyml.study.items import topic_title


class Labelled(Horizontal):
    def __init__(self, label: str, field: Widget) -> None:
        super().__init__(Bar(label), field)


class Choice(Widget, can_focus=True):
    """Its `value` is empty while it is left at the default."""

    BINDINGS = bindings(
        key("right,space", "step(1)", "Change", "", "←→"),
        key("left", "step(-1)", "", ""),
    )

    def __init__(self, choices: Sequence[str]) -> None:
        super().__init__()
        self._choices = ["", *choices]
        self.value = ""

    def fill(self, value: str) -> None:
        self.value = value if value in self._choices else ""
        self.refresh()

    def action_step(self, by: int) -> None:
        self.fill(self._choices[(self._choices.index(self.value) + by) % len(self._choices)])

    def on_click(self) -> None:
        self.action_step(1)

    def render_line(self, y: int) -> Strip:
        chosen = line(self.value or ("default", "quiet"))
        return painted(self, spread(chosen, line(("◂ ▸", "quiet")), self.size.width))


class Topics(Menu[str], can_focus=True):
    BINDINGS = bindings(
        key("space", "tick", "Tick", ""),
        key("a", "tick_all", "All or none", ""),
        key("down", "move(1)", "", ""),
        key("up", "move(-1)", "", ""),
    )

    def __init__(self) -> None:
        super().__init__()
        self.offered: list[str] = []
        self._ticked: set[str] = set()

    @property
    def ticked(self) -> list[str]:
        """In teaching order. When every topic is ticked it is empty, which also takes in any added later."""
        if not self._ticked:
            raise InputError("No topic is ticked. Tick at least one with Space.")
        return [] if self._all else [topic for topic in self.offered if topic in self._ticked]

    def offer(self, topics: Iterable[str], ticked: Collection[str]) -> None:
        self.offered = list(topics)
        self._tick(set(self.offered).intersection(ticked or self.offered))

    def choose(self) -> None:
        self.action_tick()

    def action_move(self, rows: int) -> None:
        if self.cursor + rows < 0:
            self.screen.focus_previous()
        self.move(rows)

    def action_tick(self) -> None:
        self._tick(self._ticked ^ {self.offered[self.cursor]})

    def action_tick_all(self) -> None:
        self._tick(set() if self._all else set(self.offered))

    @property
    def _all(self) -> bool:
        return len(self._ticked) == len(self.offered)

    def _tick(self, ticked: set[str]) -> None:
        self._ticked = ticked
        self.border_title = f" Topics: {len(ticked)} of {len(self.offered)} "
        rows = [
            Row(topic, [("[x] ", "accent") if topic in ticked else ("[ ] ", "quiet"), topic_title(topic)])
            for topic in self.offered
        ]
        self.show(rows, self.cursor)
