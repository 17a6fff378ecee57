"""A kind of problem, as lists and previews show it."""

from inspect import cleandoc

from studyml.app.widgets.menu import Row
from studyml.app.widgets.sheet import Passage
from studyml.problems import registry
from studyml.study.items import topic_title
from studyml.study.progress import Standing
from studyml.tables.numerals import counted


def kind_entries() -> list[tuple[Row[str], str]]:
    """Every kind's row in teaching order, with the text to search it by."""
    kinds = {id: registry.load(id) for id in registry.select(())}
    return [
        (Row(id, [kind.title], [(topic_title(kind.topic), "quiet")]), searchable(id))
        for id, kind in kinds.items()
    ]


def searchable(id: str) -> str:
    kind = registry.load(id)
    return f"{kind.title} {id} {kind.topic} {topic_title(kind.topic)} {kind.__doc__}"


def about(id: str) -> list[Passage]:
    kind = registry.load(id)
    summary = " ".join(cleandoc(kind.__doc__ or "").split())
    return [Passage(f"{kind.title} · {id}", "strong"), Passage(summary, tight=True)]


def how_known(standing: Standing) -> Passage:
    if standing.suspended:
        return Passage("Suspended.", "near")
    if not standing.due:
        return Passage("Not met yet.", "quiet")
    due = f"{standing.due.day} {standing.due:%B %Y}"
    return Passage(
        f"{counted(standing.reviews, 'review')}. Recall is {standing.recall:.0%}; due on {due}.", "quiet"
    )
