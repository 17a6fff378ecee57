"""The command palette."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from textual.screen import Screen

from studyml.app.keys import bindings, explained, key, spelt
from studyml.app.places import PLACES
from studyml.app.screens.finder import Entry, Finder
from studyml.app.screens.review import Review
from studyml.app.widgets.menu import Row
from studyml.app.widgets.sheet import Passage
from studyml.problems.registry import load
from studyml.study.items import Only, by_topic, topic_title

if TYPE_CHECKING:
    from studyml.app.application import StudyApp


class _Command(NamedTuple):
    title: str
    about: str
    run: Callable[[], Awaitable[object]]
    keys: str = ""


class Palette(Finder[_Command]):
    """Everything that can be done from the screen that you came from, and a way to any other."""

    BINDINGS = bindings(key("enter", "open", "Run", "Run the command under the cursor"))

    def __init__(self, beneath: Screen[Any]) -> None:
        super().__init__("Commands", "Search for a command, a kind of problem or a topic")
        app = beneath.app
        live = {active.binding.action for active in beneath.active_bindings.values()}
        self._help = partial(app.run_action, "help", beneath)
        self._own = [
            _Command(
                binding.description,
                binding.tooltip,
                partial(app.run_action, binding.action, beneath),
                spelt(binding),
            )
            for binding in explained(beneath)
            if binding.action in live
            and binding.show
            and "enter" not in binding.key
            and binding.action != "help"
            and not binding.key_display
            and "." not in binding.action
        ]

    def entries(self) -> Sequence[Entry[_Command]]:
        app, catalogue = self.host, self.study.catalogue
        commands = [
            *self._own,
            _Command("Home", "Today's plan", app.go_home),
            *(
                _Command(place.title, place.about, partial(app.action_go, name))
                for name, place in PLACES.items()
            ),
            _Command("Help", "The keys of the screen that you were on", self._help, "?, F1"),
            _Command("Theme", "Switch between light and dark", partial(app.run_action, "switch_theme")),
            _Command("Quit", "Your answers are already saved", app.action_quit, "Ctrl+Q"),
            *(
                _Command(
                    f"Practise {load(item.kind).title}", item.kind, partial(_cram, app, item.kind, "problems")
                )
                for item in catalogue.kinds
                if item.kind
            ),
            *(
                _Command(f"Cram {topic_title(topic)}", topic, partial(_cram, app, topic, None))
                for topic in by_topic(catalogue.items())
            ),
        ]
        return [
            (
                Row(c, [(f"{c.title:10}  ", "strong"), (c.about, "quiet")], [(c.keys, "accent")]),
                f"{c.title} {c.about}",
            )
            for c in commands
        ]

    def preview(self, value: _Command) -> list[Passage]:
        return []

    async def open(self, value: _Command) -> None:
        self.host.call_later(_run, self.host, value)
        self.dismiss(True)


async def _run(app: "StudyApp", command: _Command) -> None:
    with app.reporting():
        await command.run()


async def _cram(app: "StudyApp", name: str, only: Only) -> None:
    await app.go_home()
    await app.push_screen(Review([name], only=only, cram=True))
