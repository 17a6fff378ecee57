"""Reading a tree's shape from text such as `A(B(D E) C)`."""

import re
from collections.abc import Iterator

from studyml.algorithms.pruning import Branching
from studyml.errors import InputError
from studyml.labels import Label

_MOST_NODES = 127
_MEND = "Put each node's children in brackets after its name, as in A(B(D E) C)."


def read_outline(text: str) -> Branching:
    tokens = re.findall(r"[()]|[^\s(),;]+", text)
    names = [token for token in tokens if token not in "()"]
    if len(names) > _MOST_NODES:
        raise InputError(f"--tree takes at most {_MOST_NODES} nodes.")
    if len({name.casefold() for name in names}) < len(names):
        raise InputError("--tree uses a name twice. Give every node its own.")
    unread = tokens[::-1]
    root = _node(unread)
    if unread or not root.children:
        raise InputError(f"--tree needs one root, with a split beneath it. {_MEND}")
    return root


def as_written(tree: Branching) -> Iterator[Label]:
    """The nodes' names, in the order of the text."""
    yield tree.name
    for child in tree.children:
        yield from as_written(child)


def _node(unread: list[str]) -> Branching:
    if not unread or unread[-1] in "()":
        raise InputError(f"--tree lacks a name or a closing bracket. {_MEND}")
    name, children = Label(unread.pop()), []
    if unread[-1:] == ["("]:
        unread.pop()
        while unread[-1:] != [")"]:
            children.append(_node(unread))
        unread.pop()
        if len(children) < 2:
            raise InputError(f"A split has at least two branches, but '{name}' has {len(children)}. {_MEND}")
    return Branching(name, tuple(children))
