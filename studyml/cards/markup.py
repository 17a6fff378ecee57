"""The Markdown and maths of a card as a document. Whatever is outside the subset stays as it was typed."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING, Literal, TypeAlias

from msgspec import Struct

from studyml.labels import unquoted
from studyml.working.document import (
    Block,
    Bullets,
    Code,
    Document,
    Equation,
    Grid,
    Inline,
    Maths,
    Paragraph,
    Styled,
    Text,
)

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token
    from markdown_it.tree import SyntaxTreeNode

# These two make what is between them strong, even in the middle of a word or beside other markup.
STRONG_ON, STRONG_OFF = "\u2e20", "\u2e21"

# Formulas are lifted out before Markdown is read, so that their _, * and | mean nothing to it.
_LIFTED = re.compile(
    r"""
      \$\$ (?P<display>(?:\\.|[^$\\])+) \$\$
    | \\\[ (?P<anki_display>(?:\\[^][]|[^\\])+) \\\]
    | \\\( (?P<anki>(?:\\[^()]|[^\\])+) \\\)
    | \$ (?!\s) (?P<inline>(?:\\.|[^$\\])+) (?<!\s) \$ (?!\d)  # the rule that leaves "$5 and $10" as text
    | (?<=[^\W_]|\)) (?P<literal> \* (?=[^\W_]|\() | \*\* (?=\d) )  # 2*3*4 and x**2 are arithmetic
    | (?<!`) (?P<ticks>`+) (?!`) .+? (?<!`) (?P=ticks) (?!`)
    | \\[\\$`*]
    """,
    re.VERBOSE | re.DOTALL,
)
_PLACEHOLDER = re.compile("\ue010([0-9]+)\ue011")
_NEWLINE = re.compile(r"\r\n?|\n")
_BAR = re.compile(r"(?<!\\)\|")
_STYLES: dict[str, Literal["strong", "emphasis"]] = {"strong": "strong", "em": "emphasis"}
_MOST_NESTED = 16


class Formula(Struct, frozen=True):
    source: str
    typed: str
    """The source with its delimiters."""
    display: bool


ReadFormula: TypeAlias = Callable[[Formula], Inline]


def as_maths(formula: Formula) -> Inline:
    from studyml.maths.latex_reader import UnsupportedMaths, read_latex

    try:
        return Maths(read_latex(formula.source))
    except UnsupportedMaths:
        return unquoted(formula.typed)


def markdown(text: str, read: ReadFormula = as_maths) -> Document:
    """Paragraphs, emphasis, code, lists, tables and maths. `read` says what becomes of each formula."""
    from markdown_it.tree import SyntaxTreeNode

    builder = _Builder(read)
    lines = _NEWLINE.split(builder.lift(text))
    tokens = _parser().parse("\n".join(lines))
    if mended := dict(_overfull(lines, tokens)):
        tokens = _parser().parse("\n".join(mended.get(at, line) for at, line in enumerate(lines)))
    if any(part.level >= _MOST_NESTED for token in tokens for part in (token, *(token.children or ()))):
        return [Paragraph((unquoted(_unmarked(text)),))]
    return builder.blocks(SyntaxTreeNode(tokens))


def overfull_rows(text: str) -> list[str]:
    """The table rows that have more cells than their header, each up to its first formula."""
    lines = _NEWLINE.split(_Builder(as_maths).lift(text))
    rows = _overfull(lines, _parser().parse("\n".join(lines)))
    return [_PLACEHOLDER.split(lines[at])[0].strip() for at, _ in rows]


def _overfull(lines: Sequence[str], tokens: Sequence["Token"]) -> Iterator[tuple[int, str]]:
    """Markdown drops a row's surplus cells. Each such line's index, and the line mended to keep them."""
    width = 0
    for token in tokens:
        if token.type == "thead_open":
            width = 0
        elif token.type == "th_open":
            width += 1
        elif token.type == "tr_open" and width and token.map:
            line = lines[token.map[0]].rstrip()
            cells = _BAR.split(line)
            start, end = not cells[0].strip(), len(cells) - (not cells[-1])
            last = start + width - 1
            if "".join(cells[last + 1 : end]).strip():
                yield token.map[0], "|".join([*cells[:last], r"\|".join(cells[last:end]), ""])


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # No headings, quotations, links or HTML: "# of leaves", "> 0.5" and "E[x](1 − p)" are answers.
    rules = ["list", "table", "fence", "emphasis", "backticks", "escape", "newline"]
    return MarkdownIt("zero", {"maxNesting": 2 * _MOST_NESTED}).enable(rules)


class _Builder:
    def __init__(self, read: ReadFormula) -> None:
        self._read = read
        self._lifted: list[Formula | str] = []

    def lift(self, text: str) -> str:
        return _LIFTED.sub(self._lift, re.sub("[\ue010\ue011]", "\ufffd", text))

    def _lift(self, found: re.Match[str]) -> str:
        if found.lastgroup in (None, "ticks"):
            return found[0]
        if found.lastgroup == "literal":
            self._lifted.append(found[0])
        else:
            source, typed = (_unmarked(part) for part in (found[found.lastgroup or 0], found[0]))
            self._lifted.append(Formula(source, typed, "display" in str(found.lastgroup)))
        return f"\ue010{len(self._lifted) - 1}\ue011"

    def blocks(self, parent: "SyntaxTreeNode") -> list[Block]:
        return [block for node in parent.children for block in self._block(node)]

    def _block(self, node: "SyntaxTreeNode") -> Sequence[Block]:
        match node.type:
            case "fence":
                return [Code(self._as_typed(node.content.rstrip("\n")))]
            case "table":
                header, *rows = (
                    [self._text(cell) for cell in line.children]
                    for part in node.children
                    for line in part.children
                )
                return [Grid(header, rows)]
            case "bullet_list" | "ordered_list":
                return self._list(node)
        text = self._text(node)
        alone = _PLACEHOLDER.fullmatch(node.children[0].content)
        lifted = self._lifted[int(alone[1])] if alone else ""
        if isinstance(lifted, Formula) and lifted.display and text and isinstance(text[0], Maths):
            return [Equation(text[0].notation)]
        return [Paragraph(text)]

    def _list(self, node: "SyntaxTreeNode") -> Sequence[Block]:
        items = [self.blocks(item) for item in node.children]
        if len(items) > 1 and "start" not in node.attrs:
            return [Bullets(items, numbered=node.type == "ordered_list")]
        # "1959. Samuel coined it" and a lone "−" are not lists, and renumbering them would change the answer.
        blocks: list[Block] = []
        for item, content in zip(node.children, items, strict=True):
            marker = item.info + item.markup
            if content and isinstance(content[0], Paragraph):
                blocks += [Paragraph(_marked([f"{marker} ", *content[0].text])), *content[1:]]
            else:
                blocks += [Paragraph((marker,)), *content]
        return blocks

    def _text(self, node: "SyntaxTreeNode") -> Text:
        return _marked(self._inlines(node))

    def _inlines(self, parent: "SyntaxTreeNode") -> Iterator[Inline]:
        for node in parent.children:
            if node.type in _STYLES:
                yield Styled(_STYLES[node.type], _marked(self._inlines(node)))
            elif node.children:
                yield from self._inlines(node)
            elif node.type == "code_inline":
                yield Styled("code", (self._as_typed(node.content),))
            elif node.type in ("softbreak", "hardbreak"):
                yield "\n"
            else:
                for at, part in enumerate(_PLACEHOLDER.split(node.content)):
                    lifted = self._lifted[int(part)] if at % 2 else unquoted(part)
                    yield self._read(lifted) if isinstance(lifted, Formula) else lifted

    def _as_typed(self, code: str) -> str:
        def typed(found: re.Match[str]) -> str:
            lifted = self._lifted[int(found[1])]
            return lifted.typed if isinstance(lifted, Formula) else lifted

        return unquoted(_unmarked(_PLACEHOLDER.sub(typed, code)))


def _unmarked(text: str) -> str:
    return text.replace(STRONG_ON, "").replace(STRONG_OFF, "")


def _marked(inlines: Iterable[Inline]) -> Text:
    """The inlines, with neighbouring strings joined and each marked run made strong."""
    runs: list[list[Inline]] = [[]]
    for inline in inlines:
        for part in re.split(f"([{STRONG_ON}{STRONG_OFF}])", inline) if isinstance(inline, str) else [inline]:
            run = runs[-1]
            if part == STRONG_ON and len(runs) == 1:
                runs.append([])
            elif part == STRONG_OFF and len(runs) == 2:
                runs[0].append(Styled("strong", tuple(runs.pop())))
            elif part in (STRONG_ON, STRONG_OFF, ""):
                continue
            elif isinstance(part, str) and run and isinstance(run[-1], str):
                run[-1] += part
            else:
                run.append(part)
    return tuple(inline for run in runs for inline in run)
