"""Help on a screen: its docstring, which is written for the student, and its keys."""

from inspect import cleandoc

from studyml.app.keys import bindings, explained, key, spelt
from studyml.app.page import Page
from studyml.app.screens.reading import Reading
from studyml.app.widgets.sheet import Passage


class Help(Reading):
    BINDINGS = bindings(key("question_mark,f1", "back", "", ""))

    def __init__(self, page: Page) -> None:
        listed = [
            b for b in explained(page) + explained(page.app) if b.action != "back" or page.offers("back")
        ]
        width = max(len(spelt(binding)) for binding in listed) + 2
        keys = [Passage(b.tooltip, "", (spelt(b).ljust(width), "accent"), tight=True) for b in listed]
        about = [Passage(" ".join(text.split())) for text in cleandoc(page.__doc__ or "").split("\n\n")]
        super().__init__("Help", [*keys, *about])

    def offers(self, action: str) -> bool:
        return action != "go_on"
