"""What linear classifiers share: examples of two classes, the score w·x + b, and the line that it draws."""

from collections.abc import Sequence
from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from studyml.algorithms.distance import Point
from studyml.algorithms.linear_forms import linear_form
from studyml.maths.expression import Num, Number, num, total
from studyml.working.figures import Line, Plot, Points
from studyml.working.work import Work

SIDES = ("+1", "-1")


class Examples(Struct, frozen=True):
    names: Sequence[str]
    points: Sequence[Sequence[Fraction]]
    signs: Sequence[int]
    """+1 or −1 for each point."""
    classes: tuple[str, str] = SIDES
    """The names of the positive and the negative class."""
    scatter: Plot | None = None
    """The points, if they lie in a plane."""


def score(w: Point, x: Point, b: Number) -> Num:
    return total([*(num(weight) * value for weight, value in zip(w, x, strict=True)), b])


def side(work: Work, id: str, value: Num, name: str, classes: tuple[str, str] = SIDES) -> str:
    """The class that a score stands for."""
    if not value:
        work.note(f"The score of {name} is 0: it lies on the boundary, so either class will do.")
    return work.decide(
        id,
        classes[value < 0],
        classes,
        tied=() if value else classes[1:],
        label=f"The predicted class of {name}, {classes[0]} or {classes[1]}",
        why="The sign of the score says which side of the boundary the point is on.",
    )


def coordinates(count: int, letter: str = "x") -> list[str]:
    return [f"{letter}_{{{k}}}" for k in range(1, count + 1)]


def equation(w: Point, b: Number) -> str:
    return linear_form([*w, b], [*coordinates(len(w)), ""]) + " = 0"


def show_boundary(
    work: Work, data: Examples, caption: str, w: Point, b: Number, margin: bool, ringed: Sequence[int] = ()
) -> None:
    """The points with the line w·x + b = 0, and with a `margin`, the lines at ±1."""
    if data.scatter is None or not any(w):
        return
    first, second, constant = float(w[0]), float(w[1]), float(b)
    layers = [*data.scatter.layers, Line(first, second, constant, "boundary")]
    if margin:
        layers.append(Line(first, second, constant - 1, "margin", dashed=True))
        layers.append(Line(first, second, constant + 1, dashed=True))
    if ringed:
        rings = [(float(data.points[i][0]), float(data.points[i][1])) for i in ringed]
        layers.append(Points(rings, "support vector", style="ring"))
    work.show(replace(data.scatter, caption=caption, layers=layers))
