"""Asking before something that cannot be taken back."""

from studyml.app.keys import bindings, key
from studyml.app.screens.reading import Reading


class Confirm(Reading):
    """This cannot be taken back, so it waits for a yes."""

    BINDINGS = bindings(
        key("y,enter", "go_on", "Yes", "Yes"),
        key("n", "dismiss(False)", "No", "No"),
    )
