"""What the pages with fields to fill in share."""

from studyml.app.keys import bindings, key
from studyml.app.page import Page
from studyml.errors import InputError


class Form(Page):
    BINDINGS = bindings(
        key("tab", "app.focus_next", "Next field", "Go to the next field. Shift+Tab goes back"),
        key("down", "app.focus_next", "", ""),
        key("up", "app.focus_previous", "", ""),
    )


def minutes_in(text: str) -> int:
    if not (text.strip().isdecimal() and len(text) < 10):
        raise InputError("Give the minutes as a whole number, such as 30.")
    return int(text)
