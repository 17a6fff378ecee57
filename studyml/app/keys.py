"""Key bindings. One declaration serves the key bar, the help screen and the command palette."""

from collections.abc import Iterator

from textual.binding import Binding, BindingType
from textual.dom import DOMNode

_NAMES = {
    "question_mark": "?",
    "escape": "Esc",
    "pageup": "PgUp",
    "pagedown": "PgDn",
    "up": "↑",
    "down": "↓",
    "left": "←",
    "right": "→",
}


def bindings(*keys: Binding) -> list[BindingType]:
    return list(keys)


def key(keys: str, action: str, label: str, help: str, shown_as: str | None = None) -> Binding:
    """With no `label` it stays off the key bar, and with no `help` off the help screen."""
    return Binding(keys, action, label, show=bool(label), tooltip=help, key_display=shown_as)


def digits(action: str, label: str, help: str, most: int = 9) -> Iterator[Binding]:
    """The keys from 1 to `most`, each calling the action with its own number."""
    yield key("1", f"{action}(1)", label, help, f"1–{most}")
    for number in range(2, most + 1):
        yield key(str(number), f"{action}({number})", "", "")


def scrolling(help: str) -> Iterator[Binding]:
    """PgUp and PgDn, for a page's `reader`."""
    yield key("pagedown", "turn(1)", "More", help, "PgDn")
    yield key("pageup", "turn(-1)", "", "Scroll back")


def arrows(action: str, help: str, label: str = "") -> Iterator[Binding]:
    yield key("down", f"{action}(1)", label, help, "↑↓")
    yield key("up", f"{action}(-1)", "", "")


def spelt(binding: Binding) -> str:
    """A binding's keys as they are printed on a keyboard."""
    names = (_NAMES.get(name, name.title() if name[1:] else name) for name in binding.key.split(","))
    return binding.key_display or ", ".join(names)


def explained(node: DOMNode) -> list[Binding]:
    """The bindings that have help, a screen's own before those that it inherits."""
    found: dict[str, Binding] = {}
    for owner in type(node).__mro__:
        for binding in vars(owner).get("BINDINGS", ()):
            if owner.__module__.startswith("studyml") and binding.tooltip:
                found.setdefault(binding.action, binding)
    return list(found.values())
