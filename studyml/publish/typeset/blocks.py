"""A document's blocks, one after another."""

from studyml.publish.typeset.equations import equation_markup
from studyml.publish.typeset.figures import figure_markup
from studyml.publish.typeset.inline import array, breakable, content, flag
from studyml.publish.typeset.tables import table_markup
from studyml.working.document import Block, Bullets, Code, Document, Equation, Grid, Heading, Paragraph

_LONG_PARAGRAPH = 1000
"""In characters of source."""
_MOST_LINES = 8


def markup(document: Document) -> str:
    """A content block."""
    return "[" + "\n\n".join(map(_block, document, [*document[1:], None])) + "]"


def _block(block: Block, following: Block | None) -> str:
    match block:
        case Paragraph():
            return _paragraph(block, following)
        case Equation():
            return equation_markup(block)
        case Heading(text):
            return f"#subhead(bold({content(text)}))"
        case Grid():
            return table_markup(block)
        case Bullets(items, numbered):
            return f"#{'enum' if numbered else 'list'}(indent: 0.6em, ..{array(map(markup, items))})"
        case Code(source):
            return f"#raw(block: true, {breakable(source.expandtabs(4).rstrip())})"
    return figure_markup(block)


def _paragraph(paragraph: Paragraph, following: Block | None) -> str:
    """It stays on the page of the table, figure or formula that it leads to."""
    text = content(paragraph.text)
    leads = following is not None and not isinstance(following, (Paragraph, Heading))
    is_long = len(text) > _LONG_PARAGRAPH or text.count(r"\n") > _MOST_LINES
    if paragraph.role == "note":
        return f"#note(sticky: {flag(leads)}, breakable: {flag(is_long)}, {text})"
    if paragraph.role == "conclusion":
        text = f"bold({text})"
    return f"#lead-in(breakable: {flag(is_long)}, {text})" if leads else f"#{text}"
