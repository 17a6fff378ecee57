"""A sitting: its cards are shown here, and its problems on the problem screen."""

from collections.abc import Sequence
from typing import Literal

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Vertical

from studyml.app import card_text
from studyml.app.keys import arrows, bindings, digits, key, scrolling
from studyml.app.page import Page
from studyml.app.widgets.bars import Bar, button
from studyml.app.widgets.paint import line
from studyml.app.widgets.sheet import Passage
from studyml.app.worker import work
from studyml.cards.card import Card
from studyml.errors import InputError
from studyml.study.items import Item, Only, topic_title
from studyml.study.memory import Rating
from studyml.tables.numerals import counted

_Phase = Literal["waiting", "front", "back", "answered", "done"]


class Review(Page):
    """Try to recall the answer before you show it, and then say how that went. Again is for a card that you
    forgot, and brings it back in this sitting. Hard, Good and Easy put it off for the time that they show,
    though an exam plan may bring it back sooner.

    A choice card rates itself from the option that you pick.
    """

    BINDINGS = bindings(
        key("space,enter", "flip", "Show answer", "Show the answer"),
        key("space,enter", "rate(3)", "", "Once it is shown, rate it Good"),
        key("space,enter", "next", "Next", ""),
        key("enter", "finish", "Done", ""),
        *digits("rate", "Rate", "Rate it Again, Hard, Good or Easy", most=4),
        *digits("choose", "Choose", "Pick an option of a choice card"),
        key("c", "cram", "Keep going", "When nothing more is due, go on with what you know least"),
        key("u,ctrl+z", "undo", "Undo", "Take back the last rating or suspension"),
        key("p", "practise", "Practise", "Work problems of the kind that this card is about"),
        key("s", "suspend", "Suspend", "Keep this card out of your studies. Browse lets it back in"),
        *scrolling("Scroll a long card"),
        *arrows("scroll", "Scroll by a line"),
    )

    def __init__(self, names: Sequence[str] = (), *, only: Only = None, cram: bool = False) -> None:
        self._name_of_work = "Practice" if only == "problems" else "Cram" if cram else "Review"
        super().__init__(self._name_of_work)
        self._names, self._only, self._cram = names, only, cram
        self._ratings = Bar(id="ratings")
        self._phase: _Phase = "waiting"
        self._card: Card | None = None

    def body(self) -> ComposeResult:
        yield Vertical(self.reader, self._ratings, classes="column")

    async def load(self) -> None:
        self._sitting = await work(lambda: self.study.sitting(self._names, only=self._only, cram=self._cram))
        if self._only == "cards" and (faults := self.study.catalogue.deck.faults):
            self.host.say(f"Your decks have {counted(len(faults), 'fault')}. The first:\n{faults[0]}")
        await self.action_next()

    def offers(self, action: str) -> bool:
        phase, card = self._phase, self._card
        return {
            "flip": phase == "front",
            "choose": phase == "front" and bool(card and card.type == "choice"),
            "rate": phase == "back",
            "next": phase == "answered",
            "finish": phase == "done",
            "cram": phase == "done" and not self._cram,
            "undo": phase != "waiting" and self._sitting.can_undo,
            "practise": bool(card and card.kind),
            "suspend": bool(card),
        }.get(action, True)

    async def action_next(self) -> None:
        await self._show(await work(self._sitting.next))

    async def action_flip(self) -> None:
        assert self._card
        passages = await work(card_text.both_sides, self._card)
        self._enter("back", passages, _rating_buttons(await work(self._sitting.intervals)), len(passages) - 1)

    async def action_rate(self, rating: int) -> None:
        await work(self._sitting.rate, Rating(rating))
        await self.action_next()

    async def action_choose(self, number: int) -> None:
        options = self._sitting.options()
        if self._card and number <= len(options):
            right = await work(self._sitting.choose, number - 1)
            verdict = line(
                ("✓ Right.", "right") if right else ("✗ Not right. It will come back soon.", "wrong")
            )
            self._enter(
                "answered", card_text.front(self._card) + card_text.marked(options, number - 1), verdict
            )

    async def action_undo(self) -> None:
        await self._show(await work(self._sitting.undo), "Taken back.")

    async def action_suspend(self) -> None:
        await work(self._sitting.suspend)
        await self._show(
            await work(self._sitting.next), "Suspended the last card. Press u to take that back."
        )

    async def action_practise(self) -> None:
        assert self._card and self._card.kind
        await self.app.push_screen(Review([self._card.kind], only="problems", cram=True))

    def action_finish(self) -> None:
        self.dismiss(True)

    async def action_cram(self) -> None:
        await self.app.switch_screen(Review(self._names, only=self._only, cram=True))

    async def _show(self, item: Item | None, note: str = "") -> None:
        left = await work(self._sitting.remaining)
        counts = f"{left.new:,} new · {left.reviews:,} to review · {left.again:,} again" if item else ""
        topic = f" · {topic_title(item.topic)}" if item else ""
        self.heading.show(line((self._name_of_work, "strong"), topic), line((counts, "quiet")))
        self._card = item.card if item else None
        if self._card:
            options = self._sitting.options() if self._card.type == "choice" else []
            self._enter(
                "front", card_text.front(self._card) + card_text.unmarked(options), line((note, "quiet"))
            )
        elif item:
            await self._set_problem()
        else:
            self._enter("done", self._farewell(), line((note, "quiet")))

    async def _set_problem(self) -> None:
        from studyml.app.screens.problem import ProblemScreen

        self._enter("waiting", [Passage("Setting a problem…", "quiet")], line())
        try:
            attempt = await work(self._sitting.attempt)
        except InputError as error:
            self._enter("answered", [Passage(str(error), "wrong", ("✗ ", "wrong"))], line())
        else:
            if self in self.app.screen_stack:
                self.app.push_screen(ProblemScreen(attempt, more=True), self._after_problem)

    async def _after_problem(self, go_on: bool | None) -> None:
        with self.host.reporting():
            if go_on:
                await self.action_next()
                return
        self.action_back()

    def _farewell(self) -> list[Passage]:
        done = self._sitting.done
        title = f"✓ Done: {counted(done, 'answer')} in this sitting." if done else "✓ Nothing is due."
        more = "That is all of it." if self._cram else "Come back tomorrow, or press c to keep going."
        return [Passage(title, "right"), Passage(more)]

    def _enter(self, phase: _Phase, passages: list[Passage], foot: Text, keep: int | None = None) -> None:
        self._phase = phase
        self.reader.show(passages, keep)
        self._ratings.show(foot)
        self.refresh_bindings()


def _rating_buttons(intervals: dict[Rating, int]) -> Text:
    return Text("    ").join(
        button(
            str(rating.value),
            (f"{rating.value} ", "accent"),
            (rating.name.title(), "strong"),
            (f" {_span(days)}", "quiet"),
        )
        for rating, days in intervals.items()
    )


def _span(days: int) -> str:
    if days >= 365:
        return f"{days / 365:.1f} years"
    if days >= 60:
        return f"{days / 30.4:.1f} months"
    return counted(days, "day") if days else "soon"
