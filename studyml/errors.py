"""The one error that users are meant to see."""

from collections.abc import Iterable

from studyml.labels import unquoted

_MOST_LISTED = 12


class InputError(ValueError):
    """Something that the user gave cannot be used. The message names the cause and the mend."""

    def __init__(self, message: str) -> None:
        super().__init__(unquoted(message))


def unknown(what: str, name: str, known: Iterable[str], see: str = "") -> InputError:
    """The error for a name that is not among `known`, with the likeliest mend."""
    from difflib import get_close_matches

    names = {option.casefold(): option for option in known}
    if near := get_close_matches(name.casefold()[:100], names, n=1):
        mend = f"Did you mean '{names[near[0]]}'?"
    elif see:
        mend = f"See `{see}`."
    elif not names:
        mend = "There are none to choose from."
    else:
        more = ", …" if len(names) > _MOST_LISTED else "."
        mend = f"Choose from: {', '.join(list(names.values())[:_MOST_LISTED])}{more}"
    return InputError(f"There is no {what} '{name[:100]}'. {mend}")
