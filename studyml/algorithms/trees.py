"""The shape that every tree shares: splits, the subtrees that they make, and growing one from the top."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import TypeAlias

from msgspec import Struct

from studyml.algorithms.splits import Groups
from studyml.algorithms.stumps import Column, Row, Test
from studyml.labels import Label, joined, unquoted
from studyml.working.figures import Node

Rows: TypeAlias = Sequence[int]
Columns: TypeAlias = Mapping[str, Column]

LEFT, RIGHT = "left", "right"


class Fork(Struct, frozen=True):
    """Two branches: the rows that pass a test go left."""

    test: Test

    @property
    def feature(self) -> str:
        return self.test.feature

    @property
    def name(self) -> Label:
        return self.test.name

    @property
    def branches(self) -> Sequence[str]:
        return LEFT, RIGHT

    @property
    def tag(self) -> str:
        """How a step's id names it: `x_2.5`."""
        return f"{self.feature}_{self.test.cut}"

    def branch_of(self, value: Fraction | str) -> str | None:
        return LEFT if self.test.holds(value) else RIGHT

    def edge(self, branch: str) -> Label:
        signs = "=≠" if isinstance(self.test.value, str) else "≤>"
        return Label(signs[branch == RIGHT] + " " + self.test.cut)

    def condition(self, branch: str) -> str:
        return f"{self.feature} {self.edge(branch)}"


class Fan(Struct, frozen=True):
    """A branch for each value of an attribute, or for each group of its values."""

    feature: str
    groups: Groups

    @property
    def name(self) -> str:
        return self.feature

    @property
    def branches(self) -> Sequence[str]:
        return list(self.groups)

    @property
    def tag(self) -> str:
        return self.feature

    def branch_of(self, value: Fraction | str) -> str | None:
        return next((branch for branch, values in self.groups.items() if value in values), None)

    def edge(self, branch: str) -> str:
        return branch

    def condition(self, branch: str) -> str:
        return f"{self.feature} = {branch}"


Split: TypeAlias = Fork | Fan


class Place(Struct, frozen=True):
    """Where a node is: the branches that lead to it, what they say of its rows, and which tree it is in."""

    turns: tuple[str, ...] = ()
    conditions: tuple[str, ...] = ()
    tree: int = 0
    at_root: str = ""
    """How labels end at the root, if they need to say that they are there."""

    def below(self, split: Split, branch: str) -> Place:
        return Place((*self.turns, branch), (*self.conditions, split.condition(branch)), self.tree)

    def id(self, name: str) -> str:
        """A step's id here, such as `Sunny_entropy` or `left_leaf_2`."""
        return "_".join([*self.turns, name, *([str(self.tree)] if self.tree else [])])

    @property
    def path(self) -> str:
        return joined(self.turns, "–")

    @property
    def where(self) -> str:
        """The end of a step's label. It names no threshold, since that may be an answer."""
        branch = f" in the {self.path} branch" if self.turns else self.at_root
        return f"{branch} {'of' if branch else 'in'} tree {self.tree}" if self.tree else branch

    @property
    def subscript(self) -> str:
        return f"_{{{Label(unquoted(self.path) or 'root')}}}"

    @property
    def rule(self) -> str:
        return joined(self.conditions, " and ") or "every row"


class Subtree(Struct, frozen=True):
    place: Place
    rows: Rows
    split: Split | None = None
    children: Mapping[str, Subtree] = {}

    def nodes(self) -> Iterator[Subtree]:
        yield self
        for child in self.children.values():
            yield from child.nodes()

    def leaves(self) -> list[Subtree]:
        return [node for node in self.nodes() if node.split is None]

    def path(self, query: Row) -> list[Subtree]:
        """The nodes that a row passes through. It stops early at a node with no branch for its value."""
        branch = self.split.branch_of(query[self.split.feature]) if self.split else None
        return [self] if branch is None else [self, *self.children[branch].path(query)]

    def drawn(self, leaf_text: Callable[[Subtree], str]) -> Node:
        if self.split is None:
            return Node(unquoted(leaf_text(self)))
        edge = self.split.edge
        return Node(self.split.feature, [(edge(b), c.drawn(leaf_text)) for b, c in self.children.items()])


def divide(split: Split, columns: Columns, rows: Rows) -> dict[str, list[int]]:
    """The rows that go down each branch."""
    column = columns[split.feature]
    parts: dict[str, list[int]] = {branch: [] for branch in split.branches}
    for row in rows:
        if (branch := split.branch_of(column[row])) is not None:
            parts[branch].append(row)
    return parts


def grow(
    columns: Columns, node: Subtree, depth: int, best_split: Callable[[Subtree], Split | None]
) -> Subtree:
    """Split the node, and then each of its branches, until no split is offered or the depth runs out."""
    split = best_split(node) if depth and len(node.rows) > 1 else None
    if split is None:
        return node
    children = {
        branch: grow(columns, Subtree(node.place.below(split, branch), rows), depth - 1, best_split)
        for branch, rows in divide(split, columns, node.rows).items()
    }
    return Subtree(node.place, node.rows, split, children)


def is_numeric(column: Column) -> bool:
    return isinstance(column[0], Fraction)


def varying(columns: Columns, rows: Rows) -> list[str]:
    """The features that can still split these rows."""
    return [name for name, column in columns.items() if any(column[row] != column[rows[0]] for row in rows)]
