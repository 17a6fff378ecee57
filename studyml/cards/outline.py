"""YAML as texts, lists and mappings that know their lines. No scalar is ever a number or a boolean."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

import yaml
from msgspec import Struct

MOST_VALUES = 500_000
_MOST_NESTED = 8
_MOST_BROKEN = 100
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

_QUOTE_IT = "Put the text in single quotes."
_SINGLE_QUOTES = "Use single quotes, which keep backslashes."
_MENDS = {
    "escape": _SINGLE_QUOTES,
    "hexdecimal": _SINGLE_QUOTES,
    "mapping values": "If the text has a colon in it, put it in single quotes.",
    "tab character": "Indent with spaces.",
    "cannot start any token": "Indent with spaces, and put text that starts with a symbol in single quotes.",
    "end of stream": "Close the quotes.",
}
_USUAL_MEND = "Line up the card's fields, and put text that starts with a symbol in single quotes."
_ESCAPES = dict(zip("\a\b\t\n\v\f\r\x1b\x85\u2028\u2029", "abtnvfreNLP", strict=True))
_SWALLOWED = re.compile(r"[\a\b\t\v\f\r\x1b\x85\u2028\u2029][A-Za-z]+|\n(?:u|eq?|eg|abla|ot|otin)(?![a-z])")


class Misread(Exception):
    """What is wrong at a line, with its mend."""

    def __init__(self, line: int, message: str) -> None:
        self.line, self.message = line, message


class Node(Struct, gc=False):
    line: int
    last_line: int
    value: str | list[Node] | dict[str, Node] | Misread
    """A misread value stays in its place, so that it spoils only the card that holds it."""


def read_outline(text: str) -> list[Node]:
    """The top-level nodes. If the YAML is broken, each card is read by itself so that the rest survive."""
    try:
        return list(_Reader(text, 1).roots())
    except Misread as whole:
        nodes = list(_piecemeal(text))
        is_placed = any(isinstance(node.value, Misread) for node in nodes)
        return nodes if is_placed else [*nodes, Node(whole.line, whole.line, whole)]


class TooLong(Exception):
    """More values than any real deck has."""


def _piecemeal(text: str) -> Iterator[Node]:
    first = re.search(r"^( *)-\s", text, re.MULTILINE)
    starts = re.compile(rf"^(?={first[1] if first else ''}-\s|(?:topic|cards):)", re.MULTILINE)
    line, broken, values = 1, 0, 0
    for piece in starts.split(text):
        reader = _Reader(piece, line, values)
        try:
            yield from list(reader.roots())
        except Misread as misread:
            yield Node(misread.line, misread.line, misread)
            broken += 1
        if broken == _MOST_BROKEN:
            yield Node(line, line, Misread(line, "The rest of the file was not read. Mend these first."))
            return
        line, values = line + piece.count("\n"), reader.values


class _Reader:
    def __init__(self, text: str, first_line: int, values: int = 0) -> None:
        self._text = text
        self._first_line = first_line
        self._events: Iterator[Any] = yaml.parse(text, _LOADER)
        self.values = values

    def roots(self) -> Iterator[Node]:
        try:
            for event in self._events:
                if isinstance(event, yaml.NodeEvent):
                    yield self._node(event, 0)
        except yaml.MarkedYAMLError as error:
            raise self._bad_yaml(error) from None
        except yaml.reader.ReaderError as error:
            line = self._first_line + self._text.partition(chr(error.character))[0].count("\n")
            raise Misread(
                line, f"There is a control character, U+{error.character:04X}. Delete it."
            ) from None

    def _bad_yaml(self, error: yaml.MarkedYAMLError) -> Misread:
        problem = error.problem or ""
        # These are noticed only further on, so the place to look is where the text began.
        is_late = "end of stream" in problem or "could not find" in problem
        mark = error.context_mark if is_late else error.problem_mark
        mend = next((mend for cause, mend in _MENDS.items() if cause in problem), _USUAL_MEND)
        return Misread(self._first_line + (mark.line if mark else 0), f"Bad YAML: {problem}. {mend}")

    def _node(self, event: Any, depth: int) -> Node:
        line = self._first_line + event.start_mark.line
        self.values += 1
        if self.values > MOST_VALUES:
            raise TooLong
        if depth > _MOST_NESTED:
            raise Misread(line, f"This is nested more deeply than any card. {_QUOTE_IT}")
        if isinstance(event, yaml.ScalarEvent):
            # A block of text ends at the very start of the line after it.
            end: Any = event.end_mark
            last_line = self._first_line + end.line - (end.column == 0)
            node = Node(
                line, last_line, (event.style == '"' and _swallowed(event.value, line)) or event.value
            )
        elif isinstance(event, yaml.AliasEvent):
            return Node(line, line, Misread(line, f"YAML takes a leading * for an alias. {_QUOTE_IT}"))
        else:
            children = list(self._children(depth + 1))
            value = children if isinstance(event, yaml.SequenceStartEvent) else _mapping(children)
            node = Node(line, children[-1].last_line if children else line, value)
        if event.anchor or event.tag:
            node.value = Misread(line, f"YAML drops a first word that starts with & or !. {_QUOTE_IT}")
        return node

    def _children(self, depth: int) -> Iterator[Node]:
        for event in self._events:
            if isinstance(event, yaml.CollectionEndEvent):
                return
            yield self._node(event, depth)


def _mapping(children: list[Node]) -> dict[str, Node] | Misread:
    fields: dict[str, Node] = {}
    for key, node in zip(children[::2], children[1::2], strict=True):
        if not isinstance(key.value, str):
            return Misread(key.line, f"YAML takes a leading brace or bracket for a list. {_QUOTE_IT}")
        if key.value in fields:
            twice = f"'{key.value[:50]}' is given twice. Remove one, or start a new card with '- '."
            fields[f"{key.value} again"] = Node(key.line, node.last_line, Misread(key.line, twice))
        else:
            node.line = key.line
            fields[key.value] = node
    return fields


def _swallowed(text: str, line: int) -> Misread | None:
    r"""The fault in "$\theta$", where double quotes turn \t into a tab."""
    for found in _SWALLOWED.finditer(text):
        control, rest = found[0][0], found[0][1:]
        in_maths = "$" in text[found.end() :] and text.count("$", 0, found.start()) % 2
        if control not in "\t\n" or in_maths or (control == "\t" and ("$$" in text or r"\(" in text)):
            escape = "\\" + _ESCAPES[control]
            becomes = {"\t": "a tab", "\n": "a line break"}.get(control, "a control character")
            return Misread(
                line, f"In double quotes, the {escape} of {escape}{rest} becomes {becomes}. {_SINGLE_QUOTES}"
            )
    return None
