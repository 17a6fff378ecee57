"""The layout of a plot: its axes, and each layer as places within them."""

import math
from collections.abc import Iterator

from msgspec import Struct

from studyml.publish.figures.axes import Axis, shortened
from studyml.working.figures import Circle, Curve, Line, Plot, Point, Points

_MOST_NAMED = 40
_LONGEST_NAME = 16
_CIRCLE_SIDES = 72
_FURTHEST_LINE = 3


class Stroke(Struct, frozen=True):
    path: list[Point]
    legend: str
    dashed: bool
    pen: int
    """Tells apart strokes that have different legends but are both solid or both dashed."""


class Series(Struct, frozen=True):
    places: list[Point]
    legend: str
    style: str
    marker: int
    """Tells apart series of the same style."""


class Frame:
    """A plot scaled to `width` × `height`, measured from the top left.

    `stretch` is how many times taller than wide one unit of the drawing is.
    """

    x: Axis
    y: Axis

    def __init__(self, plot: Plot, width: float, height: float, stretch: float = 1) -> None:
        self._plot, self.width, self.height = plot, width, height
        extent = list(filter(_finite, _extent(plot)))
        self._fit(extent)
        self._fit(
            extent + [at for layer in plot.layers if isinstance(layer, Line) for at in self._reach(layer)]
        )
        if plot.equal_scales:
            scale = max(self.x.span / width, self.y.span / (height * stretch))
            self.width = min(width, math.ceil(max(self.x.span / scale, width * 0.6)))
            self.height = min(height, math.ceil(max(self.y.span / scale / stretch, height * 0.4)))
            self.x, self.y = self.x.widened(scale * self.width), self.y.widened(scale * self.height * stretch)

    def place(self, point: Point) -> Point:
        return self.x.share(point[0]) * self.width, (1 - self.y.share(point[1])) * self.height

    def x_ticks(self, digit: float) -> list[tuple[float, str]]:
        """As many ticks as leave room for their labels, given the width of one digit."""
        digits = self.width / digit
        longest = max((len(label) for _, label in self.x.ticks(int(digits / 6))), default=0)
        ticks = self.x.ticks(int(digits / max(longest + 2, 6)))
        return [(self.place((x, 0))[0], label) for x, label in ticks]

    def y_ticks(self, most: int) -> list[tuple[float, str]]:
        return [(self.place((0, y))[1], label) for y, label in self.y.ticks(most)]

    def series(self) -> list[Series]:
        """The layers of points. Centres and rings come last, so that they are drawn on top."""
        found: list[Series] = []
        for style in ("marker", "centre", "ring"):
            layers = [layer for layer in self._points() if layer.style == style]
            for marker, layer in enumerate(layers):
                places = [self.place(point) for point in layer.points if _finite(point)]
                found.append(Series(places, layer.legend, style, marker))
        return found

    def names(self) -> dict[Point, str]:
        """The name to write at each place, or none at all when they would crowd the plot."""
        named: dict[Point, list[str]] = {}
        for layer in self._points():
            for point, name in zip(layer.points, layer.names, strict=False):
                if name and _finite(point):
                    named.setdefault(self.place(point), []).append(name)
        if len(named) > _MOST_NAMED:
            return {}
        return {at: shortened(", ".join(dict.fromkeys(names)), _LONGEST_NAME) for at, names in named.items()}

    def strokes(self) -> list[Stroke]:
        found = []
        pens: dict[bool, dict[str, int]] = {False: {}, True: {}}
        for layer in self._plot.layers:
            if isinstance(layer, Circle):
                found.append(Stroke([self.place(point) for point in _circumference(layer)], "", True, 0))
            elif not isinstance(layer, Points):
                points = self._across(layer) if isinstance(layer, Line) else layer.points
                taken = pens[layer.dashed]
                pen = taken.setdefault(layer.legend, len(taken)) if layer.legend else 0
                path = [self.place(point) for point in points if _finite(point)]
                found.append(Stroke(path, layer.legend, layer.dashed, pen))
        return [stroke for stroke in found if stroke.path]

    def _fit(self, extent: list[Point]) -> None:
        self.x, self.y = Axis.around([x for x, _ in extent]), Axis.around([y for _, y in extent])

    def _reach(self, line: Line) -> list[Point]:
        """The nearest point of a line that misses the frame, unless showing it would squash all the rest."""
        x, y = (self.x.low + self.x.high) / 2, (self.y.low + self.y.high) / 2
        across, up = line.a * self.x.span, line.b * self.y.span
        if self._across(line) or not (steepness := math.hypot(across, up)):
            return []
        frames = (line.a * x + line.b * y + line.c) / steepness
        nearest = x - frames * across / steepness * self.x.span, y - frames * up / steepness * self.y.span
        return [nearest] if abs(frames) <= _FURTHEST_LINE else []

    def _points(self) -> list[Points]:
        return [layer for layer in self._plot.layers if isinstance(layer, Points)]

    def _across(self, line: Line) -> list[Point]:
        """Where a line enters and leaves the frame."""
        crossings = []
        if line.b:
            crossings += [(x, -(line.a * x + line.c) / line.b) for x in (self.x.low, self.x.high)]
        if line.a:
            crossings += [(-(line.b * y + line.c) / line.a, y) for y in (self.y.low, self.y.high)]
        slack = 0.5 + 1e-9
        inside = [
            (x, y)
            for x, y in crossings
            if max(abs(self.x.share(x) - 0.5), abs(self.y.share(y) - 0.5)) <= slack
        ]
        return sorted(inside)


def _finite(point: Point) -> bool:
    return abs(point[0]) < 1e300 and abs(point[1]) < 1e300


def _extent(plot: Plot) -> Iterator[Point]:
    for layer in plot.layers:
        if isinstance(layer, Points | Curve):
            yield from layer.points
        elif isinstance(layer, Circle):
            yield from _circumference(layer)


def _circumference(circle: Circle) -> list[Point]:
    x, y = circle.centre
    angles = (math.tau * side / _CIRCLE_SIDES for side in range(_CIRCLE_SIDES + 1))
    return [(x + circle.radius * math.cos(angle), y + circle.radius * math.sin(angle)) for angle in angles]
