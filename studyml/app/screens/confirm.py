"""Asking before something that cannot be taken back."""

from studyml.app.keys import bindings, key
from studyml.app.screens.reading import Reading


class Confirm(Reading):
    """This cannot be taken back, so it waits for a yes."""

    BINDINGS = bindings(
        key("y", "dismiss(True)", "Yes", "Yes"),
        key("n", "dismiss(False)", "No", "No"),
    )

    def offers(self, action: str) -> bool:
        """Enter turns the pages of an exam, and one too many must not be a yes."""
        return action != "go_on"
