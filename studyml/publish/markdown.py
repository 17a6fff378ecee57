"""Documents as Markdown, with `$` maths and pipe tables."""

import re
from collections.abc import Sequence

from studyml.maths.latex import to_latex
from studyml.maths.notation import Notation
from studyml.publish.columns import numeric_columns
from studyml.publish.figures.draw import as_text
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
from studyml.working.prose import plain

_MARKUP = re.compile(r"[\\`*_\[\]<>|$&#~]")
_BLOCK_MARKER = re.compile(r"^(\d*)((?<=\d)[.)](?= |$)|(?<!\d)[-+=])")
_FIGURE_WIDTH = 76


def to_markdown(document: Document) -> str:
    return "\n\n".join(map(_block, document)) + "\n"


def inline_markdown(text: Text) -> str:
    """A run of text on one line."""
    parts: list[str] = []
    for inline in text:
        if isinstance(inline, Maths):
            part = f"${_latex(inline.notation)}$"
        elif isinstance(inline, Styled):
            part = _styled(inline)
        else:
            part = _MARKUP.sub(r"\\\g<0>", printable(inline)).replace("\n", "<br>")
        # Readers take a dollar sign that touches a digit or another formula for money.
        if parts and part and re.fullmatch(r"\$[\d$]|\d\$", parts[-1][-1:] + part[0]):
            parts.append("<!---->")
        parts.append(part)
    return "".join(parts)


def _block(block: Block) -> str:
    match block:
        case Heading(text):
            return f"### {inline_markdown(text)}"
        case Paragraph(text, "conclusion"):
            return _styled(Styled("strong", text)).strip()
        case Paragraph(text, role):
            line = _BLOCK_MARKER.sub(r"\1\\\2", inline_markdown(text).strip())
            return f"> {line}" if role == "note" else line
        case Equation():
            return _equation(block)
        case Grid():
            return _table(block)
        case Bullets(items, numbered):
            return "\n".join(_item(f"{n}. " if numbered else "- ", item) for n, item in enumerate(items, 1))
        case Code(source):
            return _fenced(printable(source.expandtabs(4)).rstrip("\n"))
    # Markdown has no way to hold an image in the file that every reader shows, so figures are typed.
    return _caption((block.caption,)) + _fenced("\n".join(as_text(block, _FIGURE_WIDTH)))


def _latex(notation: Notation) -> str:
    return printable(to_latex(notation)).strip() or "{}"


def _styled(styled: Styled) -> str:
    if styled.style == "code":
        code = printable(plain(styled.text)).replace("\n", " ")
        ticks = _ticks(code, 1)
        return f"{ticks} {code} {ticks}" if "`" in code else f"`{code}`"
    inner, stars = inline_markdown(styled.text), "**" if styled.style == "strong" else "*"
    return inner.replace(inner.strip(), f"{stars}{inner.strip()}{stars}", 1) if inner.strip() else inner


def _ticks(code: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", code))])


def _fenced(code: str) -> str:
    ticks = _ticks(code, 3)
    return f"{ticks}text\n{code}\n{ticks}"


def _caption(text: Text) -> str:
    return _styled(Styled("emphasis", text)).strip() + "\n\n" if any(text) else ""


def _item(marker: str, item: Document) -> str:
    return marker + re.sub(r"\n(?=.)", "\n" + " " * len(marker), to_markdown(item).rstrip("\n"))


def _equation(equation: Equation) -> str:
    sides = [
        ("\\approx " if relation == "≈" else f"{relation} ") + _latex(side)
        for relation, side in equation.lines
    ]
    if len(sides) < 2:
        return "$$\n" + " ".join([_latex(equation.left), *sides]) + "\n$$"
    chain = " \\\\\n".join(f"&{side}" for side in sides)
    return f"$$\n\\begin{{aligned}}\n{_latex(equation.left)} {chain}\n\\end{{aligned}}\n$$"


def _table(grid: Grid) -> str:
    rules = ["--:" if numeric else ":--" for numeric in numeric_columns(grid)]

    def row(cells: Sequence[Text]) -> str:
        # A bar ends a cell even inside maths or code.
        entries = (re.sub(r"(?<!\\)\|", r"\\|", inline_markdown(cell)) for cell in cells)
        return f"| {' | '.join(entries)} |"

    lines = [row(grid.header or [()] * len(rules)), f"| {' | '.join(rules)} |", *map(row, grid.rows)]
    return _caption(grid.caption) + "\n".join(lines)
