"""Readiness by topic, as a row with a meter for each."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from textual.strip import Strip
from textual.widget import Widget

from studyml.app.widgets.menu import Row
from studyml.app.widgets.paint import meter, painted

if TYPE_CHECKING:
    from studyml.study import progress


def topic_row(topic: progress.Readiness) -> Row[str]:
    met = f"{topic.met}/{topic.items} met  "
    return Row(topic.topic, [topic.title], [(met, "quiet"), *meter(topic.ready, 12), f" {topic.ready:4.0%}"])


class Readiness(Widget):
    def __init__(self) -> None:
        super().__init__(id="readiness")
        self._rows: list[Row[str]] = []

    def show(self, topics: Sequence[progress.Readiness]) -> None:
        self._rows = [Row("", [("Readiness", "accent")]), *map(topic_row, topics)]
        self.refresh()

    def render_line(self, y: int) -> Strip:
        row = self._rows[y] if y < len(self._rows) else Row("", [])
        if y == self.size.height - 1 < len(self._rows) - 1:
            row = Row("", [(f"and {len(self._rows) - y} more, under Progress", "quiet")])
        return painted(self, row.at(self.size.width))
