"""Documents as HTML fragments that need no style sheet, for web pages, notebooks, Moodle and Anki."""

import re
from base64 import b64encode
from collections.abc import Sequence
from html import escape
from typing import Literal, TypeAlias

from studyml.maths.latex import to_latex
from studyml.maths.mathml import to_mathml
from studyml.maths.notation import Notation
from studyml.publish.breaking import breadth, pieces
from studyml.publish.columns import levelled, numeric_columns
from studyml.publish.figures.draw import as_drawing
from studyml.publish.literal import printable
from studyml.working.document import (
    Block,
    Bullets,
    Code,
    Document,
    Equation,
    Grid,
    Heading,
    Maths,
    Paragraph,
    Styled,
    Text,
)
from studyml.working.figures import Figure

MathsFormat: TypeAlias = Literal["mathml", "tex"]

_TAGS = {"strong": "strong", "emphasis": "em", "code": "code"}
_UNBROKEN = 20
_WIDEST_PIECE = 64
_SCROLLING = 'style="overflow-x:auto;overflow-y:hidden;margin:.75em 0"'
_DELIMITER = re.compile(r"[\\$]")


def to_html(document: Document, maths: MathsFormat = "mathml") -> str:
    r"""A fragment. Browsers draw MathML unaided; "tex" writes `\( \)` for a page that runs MathJax."""
    return "\n".join(_block(block, maths) for block in document)


def inline_html(text: Text, maths: MathsFormat = "mathml") -> str:
    """A run of text, with no paragraph around it."""
    parts = []
    for inline in text:
        if isinstance(inline, Styled):
            tag = _TAGS[inline.style]
            parts.append(f"<{tag}>{inline_html(inline.text, maths)}</{tag}>")
        elif isinstance(inline, Maths):
            parts.append(_formula(inline.notation, maths, display=False))
        else:
            # MathJax, which notebooks run too, does not see a delimiter that is split across elements.
            literal = _DELIMITER.sub(r"<span>\g<0></span>", escape(printable(inline), quote=False))
            parts.append(literal.replace("\n", "<br>"))
    return "".join(parts)


def item_html(item: Document, maths: MathsFormat = "mathml") -> str:
    """A list item or an option. A lone paragraph is left bare."""
    match item:
        case [Paragraph(text, "body")]:
            return inline_html(text, maths)
    return to_html(item, maths)


def _figure_uri(figure: Figure) -> str:
    """The figure as an image's address. Unlike inline SVG, an image survives editors and sanitisers."""
    return "data:image/svg+xml;base64," + b64encode(as_drawing(figure).svg().encode()).decode()


def _block(block: Block, maths: MathsFormat) -> str:
    match block:
        case Heading(text):
            return f"<h3>{inline_html(text, maths)}</h3>"
        case Paragraph(text, "note"):
            style = "border-left:2px solid #999;padding-left:.7em"
            return f'<p style="{style}">{inline_html(text, maths)}</p>'
        case Paragraph(text, "conclusion"):
            return f"<p><strong>{inline_html(text, maths)}</strong></p>"
        case Paragraph(text):
            return f"<p>{inline_html(text, maths)}</p>"
        case Equation():
            return _equation(block, maths)
        case Grid():
            return _table(block, maths)
        case Bullets(items, numbered):
            tag = "ol" if numbered else "ul"
            return f"<{tag}>{''.join(f'<li>{item_html(item, maths)}</li>' for item in items)}</{tag}>"
        case Code(source):
            return f"<pre {_SCROLLING}><code>{escape(printable(source.expandtabs(4)))}</code></pre>"
    alt = escape(printable(block.caption))
    image = f'<img src="{_figure_uri(block)}" alt="{alt}" style="max-width:100%">'
    caption = f"<figcaption><em>{inline_html((block.caption,))}</em></figcaption>"
    return f'<figure style="margin:1em 0;text-align:center">{image}{caption}</figure>'


def _formula(notation: Notation, maths: MathsFormat, display: bool) -> str:
    """A long formula is set as several, since a line can break only between them."""
    parts = pieces(notation, _WIDEST_PIECE) if breadth(notation) > _UNBROKEN else [notation]
    if maths == "tex":
        size = r"\displaystyle " if display else ""
        return "<wbr>".join(rf"\({size}{escape(printable(to_latex(part)), quote=False)}\)" for part in parts)
    opening = '<math displaystyle="true"' if display else "<math"
    return "<wbr>".join(printable(to_mathml(part)).replace("<math", opening, 1) for part in parts)


def _equation(equation: Equation, maths: MathsFormat) -> str:
    """The left side, and beside it (or beneath it, on a narrow screen) a column of relations and sides."""
    rows = "".join(
        f"<span>{escape(relation)}</span><span>{_formula(side, maths, display=True)}</span>"
        for relation, side in equation.lines
    )
    flex = "display:flex;flex-wrap:wrap;align-items:baseline;gap:.4em;padding:.25em 0 .25em 1em"
    grid = "display:grid;grid-template-columns:auto 1fr;align-items:baseline;gap:.5em .4em;flex:1 1 12em"
    left = f"<span>{_formula(equation.left, maths, display=True)}</span>"
    right = f'<div style="{grid}">{rows}</div>' if rows else ""
    return f'<div class="equation" {_SCROLLING}><div style="{flex}">{left}{right}</div></div>'


def _table(grid: Grid, maths: MathsFormat) -> str:
    aligns = ["right" if numeric else "left" for numeric in numeric_columns(grid)]

    def row(tag: str, cells: Sequence[Text], rule: str = "") -> str:
        entries = (
            f'<{tag} style="text-align:{align};padding:.15em .6em{rule}">{inline_html(cell, maths)}</{tag}>'
            for cell, align in zip(map(levelled, cells), aligns, strict=True)
        )
        return f"<tr>{''.join(entries)}</tr>"

    head = row("th", grid.header, ";border-bottom:1px solid") if any(map(any, grid.header)) else ""
    body = "".join(row("td", cells) for cells in grid.rows)
    caption = f'<div style="text-align:center"><em>{inline_html(grid.caption, maths)}</em></div>'
    style = "border-collapse:collapse;margin:.25em auto;border-top:2px solid;border-bottom:2px solid"
    table = f'<table style="{style}"><thead>{head}</thead><tbody>{body}</tbody></table>'
    return f"<div {_SCROLLING}>{caption if grid.caption else ''}{table}</div>"
