"""Choosing a topic to cram."""

from collections.abc import Sequence

from studyml.app.keys import bindings, key
from studyml.app.screens.finder import Entry, Finder
from studyml.app.screens.review import Review
from studyml.app.widgets.readiness import topic_row
from studyml.app.widgets.sheet import Passage
from studyml.problems.registry import load
from studyml.study.items import topic_title
from studyml.tables.numerals import counted


class Cram(Finder[str]):
    """Cramming asks everything on a topic, due or not, weakest first: each card once, and problems for as
    long as you like. It all counts towards your progress.
    """

    BINDINGS = bindings(key("enter", "open", "Cram", "Cram the topic under the cursor"))

    def __init__(self) -> None:
        super().__init__("Cram a topic", "Search for a topic")

    def entries(self) -> Sequence[Entry[str]]:
        return [(topic_row(topic), f"{topic.title} {topic.topic}") for topic in self.study.progress().topics]

    def preview(self, value: str) -> list[Passage]:
        items = self.study.catalogue.select([value])
        kinds = [item.kind for item in items if item.kind]
        problems = f" Problems: {'; '.join(load(kind).title for kind in kinds)}." if kinds else ""
        contents = f"{counted(len(items) - len(kinds), 'card')}.{problems}"
        return [Passage(topic_title(value), "strong"), Passage(contents, tight=True)]

    async def open(self, value: str) -> None:
        self.app.push_screen(Review([value], cram=True), lambda _: self.load())
