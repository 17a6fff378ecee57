"""Where the home screen and the command palette can lead."""

from typing import NamedTuple


class Place(NamedTuple):
    key: str
    title: str
    about: str
    module: str
    """In `screens`. It holds a screen of the same name."""


PLACES = {
    "today": Place("space", "Study", "Today's cards and problems", "review"),
    "cram": Place("c", "Cram", "All of one topic, due or not", "cram"),
    "practice": Place("p", "Practise", "Problems with new numbers", "practice"),
    "solve": Place("s", "Solve", "Your own table or numbers", "solve"),
    "mock": Place("m", "Mock exam", "A timed, marked paper", "new_exam"),
    "plan": Place("e", "Exam plan", "The date, topics and daily time", "plan"),
    "progress": Place("g", "Progress", "Readiness, slips and past work", "progress"),
    "browse": Place("b", "Browse", "Search every card and kind", "browse"),
}
