"""Figures as plain data. Their text is shown as it stands, with no maths or markup."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, TypeAlias

from msgspec import Struct

Point: TypeAlias = tuple[float, float]


class Points(Struct, frozen=True):
    """One series of a plot. Each series gets a marker shape of its own, so that no colour is needed."""

    points: Sequence[Point]
    legend: str = ""
    names: Sequence[str] = ()
    style: Literal["marker", "centre", "ring"] = "marker"
    """A centre stands out (a centroid, a query); a ring goes around points already drawn."""


class Curve(Struct, frozen=True):
    """Straight segments through the points, in order."""

    points: Sequence[Point]
    legend: str = ""
    dashed: bool = False


class Line(Struct, frozen=True):
    """The line ax + by + c = 0, drawn right across the plot."""

    a: float
    b: float
    c: float
    legend: str = ""
    dashed: bool = False


class Circle(Struct, frozen=True):
    centre: Point
    radius: float


class Plot(Struct, frozen=True):
    """A scatter plot, curves, or both."""

    caption: str
    layers: Sequence[Points | Curve | Line | Circle]
    x_label: str = "x"
    y_label: str = "y"
    equal_scales: bool = False


class Bar(Struct, frozen=True):
    label: str
    value: float
    group: str = ""


class Bars(Struct, frozen=True):
    """Horizontal bars from zero, each with its value. Groups are told apart by their fill."""

    caption: str
    bars: Sequence[Bar]


class Node(Struct, frozen=True):
    text: str
    branches: Sequence[tuple[str, Node]] = ()
    """Each branch's label, with the node that it leads to."""


class Tree(Struct, frozen=True):
    caption: str
    root: Node


class Network(Struct, frozen=True):
    """Named nodes in layers from left to right, with arrows given as (from, to, label)."""

    caption: str
    layers: Sequence[Sequence[str]]
    arrows: Sequence[tuple[str, str, str]]


class Merge(Struct, frozen=True):
    left: Merge | str
    right: Merge | str
    height: float


class Dendrogram(Struct, frozen=True):
    caption: str
    root: Merge
    cut: float | None = None


Figure: TypeAlias = Plot | Bars | Tree | Network | Dendrogram
