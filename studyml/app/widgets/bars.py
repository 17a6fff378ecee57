"""One-line widgets: a bar of text, and the bar of keys at the foot of every screen."""

from collections.abc import Sequence

from rich.style import Style
from rich.text import Text
from textual.binding import Binding
from textual.events import Click
from textual.strip import Strip
from textual.widget import Widget

from studyml.app.keys import spelt
from studyml.app.widgets.paint import Piece, line, painted, spread


def button(key: str, *pieces: Piece) -> Text:
    """Text for a bar, which presses a key when it is clicked."""
    text = line(*pieces)
    text.stylize(Style.from_meta({"key": key}))
    return text


class Bar(Widget):
    ALLOW_SELECT = False

    def __init__(self, *left: Piece, id: str | None = None) -> None:
        super().__init__(id=id)
        self._left, self._right = line(*left), Text()

    def show(self, left: Text | None = None, right: Text | None = None) -> None:
        """Change either end, or both."""
        self._left = self._left if left is None else left
        self._right = self._right if right is None else right
        self.refresh()

    def render_line(self, y: int) -> Strip:
        return painted(self, spread(self._left, self._right, self.size.width))

    def on_click(self, click: Click) -> None:
        if key := click.style.meta.get("key"):
            self.app.simulate_key(key)


class KeyBar(Bar):
    """The keys that work just now, as many as fit. The way back and help always do."""

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, lambda _: self.refresh())

    def render_line(self, y: int) -> Strip:
        bindings: dict[str, Binding] = {}
        for active in self.screen.active_bindings.values():
            if active.binding.show:
                bindings.setdefault(active.binding.action, active.binding)
        always = _listed([bindings.pop(action) for action in ("back", "help") if action in bindings])
        rest = sorted(
            bindings.values(), key=lambda binding: binding.key not in ("enter", "space", "pagedown")
        )
        while rest and _listed(rest).cell_len + always.cell_len + 2 > self.size.width:
            rest.pop()
        rest.sort(key=lambda binding: binding.key == "pagedown")
        return painted(self, spread(_listed(rest), always, self.size.width))


def _listed(bindings: Sequence[Binding]) -> Text:
    return Text("  ").join(
        button(binding.key, (spelt(binding).replace("Ctrl+", "^"), "accent"), f" {binding.description}")
        for binding in bindings
    )
