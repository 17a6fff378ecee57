"""Cards as a text file that Anki imports. Each note has a lasting guid, so importing again updates it."""

import csv
import io
import re
from collections.abc import Iterable
from html import escape

from studyml.cards import cloze, faces
from studyml.cards.card import Card
from studyml.cards.markup import Formula, as_maths, markdown
from studyml.publish.html import to_html
from studyml.publish.literal import printable
from studyml.topics import TOPICS
from studyml.working.document import Bullets, Document, Inline, Maths

_HEADER = "#separator:Tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n"
_GAP_END = "\ue020"
_PASSED_ON = re.compile("\ue021([0-9]+)\ue022")


def to_anki(notes: Iterable[Card]) -> str:
    """One note for each card as it was written: Anki makes the cards of a cloze itself."""
    file = io.StringIO()
    file.write(_HEADER)
    writer = csv.writer(file, delimiter="\t", lineterminator="\n", quoting=csv.QUOTE_ALL)
    for card in notes:
        deck = "studyml::" + printable(" ".join(TOPICS.get(card.topic, card.topic).split()))
        tags = printable(" ".join("_".join(tag.split()) for tag in ("studyml", *card.tags)))
        notetype = "Cloze" if card.type == "cloze" else "Basic"
        writer.writerow((card.guid, notetype, deck, *_Fields().of(card), tags))
    return file.getvalue()


class _Fields:
    """Maths that is outside our subset, or has a gap in it, is passed on as typed for Anki's MathJax."""

    def __init__(self) -> None:
        self._passed_on: list[str] = []

    def of(self, card: Card) -> tuple[str, str]:
        if card.type == "cloze":
            text = self._html(markdown(cloze.rewrite(card.cloze, _gap), self._read))
            # Anki ends a gap at the first }} that it meets.
            text = re.sub(f"}}(?=[}}{_GAP_END}])", "} ", text).replace(_GAP_END, "}}")
            return text, self._html(markdown(card.why, self._read))
        front = [*markdown(card.question, self._read)]
        if card.type == "choice":
            front.append(
                Bullets([markdown(option.text, self._read) for option in faces.options(card, "anki")])
            )
        return self._html(front), self._html(faces.back(card, self._read))

    def _read(self, formula: Formula) -> Inline:
        has_gap = _GAP_END in formula.source or cloze.OPENING.search(formula.source)
        if not has_gap and isinstance(maths := as_maths(formula), Maths):
            return maths
        self._passed_on.append(rf"\({escape(printable(' '.join(formula.source.split())), quote=False)}\)")
        return f"\ue021{len(self._passed_on) - 1}\ue022"

    def _html(self, document: Document) -> str:
        typed = dict(enumerate(self._passed_on))
        return _PASSED_ON.sub(lambda found: typed.get(int(found[1]), ""), to_html(document, maths="tex"))


def _gap(gap: cloze.Gap) -> str:
    hint = f"::{gap.hint}" if gap.hint else ""
    return f"{{{{c{gap.number}::{gap.answer}{hint}{_GAP_END}"
