"""Browsing and searching the cards and kinds."""

from collections.abc import Sequence

from studyml.app import card_text, kind_text
from studyml.app.keys import bindings, key
from studyml.app.screens.finder import Entry, Finder
from studyml.app.screens.reading import Reading
from studyml.app.screens.review import Review
from studyml.app.widgets.menu import Row
from studyml.app.widgets.paint import Piece
from studyml.app.widgets.sheet import Passage
from studyml.app.worker import work
from studyml.problems.registry import load
from studyml.study.items import Item, by_topic, topic_title


class Browse(Finder[Item]):
    """A search finds the cards and kinds that have all of its words, in the question, the answer or the
    topic. These words work too: problem, recall, cloze, choice, essay, suspended.
    """

    BINDINGS = bindings(
        key("enter", "open", "Open", "Read the card, or practise the kind"),
        key("ctrl+s", "suspend", "Suspend or restore", "Keep it out of your studies, or let it back in"),
    )

    def __init__(self) -> None:
        super().__init__("Browse", "Search every card and kind", brief=False)

    def entries(self) -> Sequence[Entry[Item]]:
        suspended = self.study.store.suspended()
        items = (item for group in by_topic(self.study.catalogue.items()).values() for item in group)
        return [_entry(item, item.key in suspended) for item in items]

    def preview(self, value: Item) -> list[Passage]:
        text = card_text.both_sides(value.card) if value.card else kind_text.about(value.kind or "")
        standing = kind_text.how_known(self.study.standing(value))
        return [*text, Passage(topic_title(value.topic), "quiet"), standing._replace(tight=True)]

    async def open(self, value: Item) -> None:
        if value.kind:
            await self.app.push_screen(Review([value.kind], only="problems", cram=True))
        else:
            await self.app.push_screen(Reading("Card", await work(self.preview, value)))

    async def action_suspend(self) -> None:
        if item := self.menu.value:
            await work(lambda: self.study.suspend(item, not self.study.standing(item).suspended))
            await self.load()


def _entry(item: Item, suspended: bool) -> Entry[Item]:
    label = "suspended" if suspended else item.card.type if item.card else "problem"
    right: list[Piece] = [(label, "near" if suspended else "quiet")]
    if not (card := item.card):
        kind = item.kind or ""
        return Row(item, [load(kind).title], right), f"{kind_text.searchable(kind)} problem {label}"
    words = (card.question, card.cloze, card.answer, card.why, *card.points, *card.tags, card.id, card.type)
    return Row(item, lambda: [card_text.one_line(card)], right), " ".join(
        (*words, topic_title(item.topic), item.topic, label)
    )
