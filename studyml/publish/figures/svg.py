"""A small SVG writer: black ink on white, in the body font of the page."""

from collections.abc import Sequence
from html import escape
from typing import Literal

from rich.cells import cell_len

from studyml.publish.literal import printable
from studyml.working.figures import Point

FONT_SIZE = 13
LEADING = 16
WIDEST = 620
"""The width of a page's text, in SVG pixels. A wider drawing is scaled down."""

_FONTS = "Libertinus Serif, Times New Roman, Times, serif"


def text_width(text: str) -> float:
    """A little over the width of the text's longest line. SVG has no way to measure it."""
    return FONT_SIZE * max(sum(map(_ems, line)) for line in text.split("\n"))


def _ems(character: str) -> float:
    if character in "MW→…%@":
        return 1
    return 0.72 if character.isupper() or character in "mw=≤≥<>+−&" else 0.5 * cell_len(character)


class Drawing:
    """Shapes in the order that they are painted. The picture grows to hold whatever is drawn."""

    def __init__(self) -> None:
        self._shapes: list[str] = []
        self._xs: list[float] = []
        self._ys: list[float] = []

    def path(self, points: Sequence[Point], *, width: float = 1, dashes: str = "", ink: str = "#000") -> None:
        pattern = f' stroke-dasharray="{dashes}"' if dashes else ""
        paint = f'fill="none" stroke="{ink}" stroke-width="{width}"{pattern}'
        self._add(f'<polyline points="{_pairs(points)}" {paint}/>', points)

    def polygon(self, points: Sequence[Point], fill: str) -> None:
        self._add(f'<polygon points="{_pairs(points)}" fill="{fill}" stroke="#000"/>', points)

    def circle(self, centre: Point, radius: float, fill: str = "none") -> None:
        x, y = centre
        shape = f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius:.1f}" fill="{fill}" stroke="#000"/>'
        self._add(shape, [(x - radius, y - radius), (x + radius, y + radius)])

    def box(
        self, centre: Point, size: Point, *, fill: str = "#fff", corner: float = 0, edge: str = "#000"
    ) -> None:
        width, height = size
        x, y = centre[0] - width / 2, centre[1] - height / 2
        place = f'x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}" rx="{corner:.1f}"'
        self._add(f'<rect {place} fill="{fill}" stroke="{edge}"/>', [(x, y), (x + width, y + height)])

    def text(self, at: Point, text: str, anchor: Literal["start", "middle", "end"] = "middle") -> None:
        """Write lines of text, centred vertically on `at`."""
        lines = printable(text).split("\n")
        for number, line in enumerate(lines):
            x, y = at[0], at[1] + (number - (len(lines) - 1) / 2) * LEADING
            width = text_width(line)
            left = x - width * {"start": 0, "middle": 0.5, "end": 1}[anchor]
            place = f'x="{x:.1f}" y="{y + 0.32 * FONT_SIZE:.1f}" text-anchor="{anchor}"'
            corners = [(left, y - LEADING / 2), (left + width, y + LEADING / 2)]
            self._add(f"<text {place}>{escape(line)}</text>", corners)

    def tag(self, at: Point, text: str) -> None:
        """Text on a patch of white, to label a line that it lies across."""
        if text:
            self.box(at, (text_width(text) + 2, LEADING * (text.count("\n") + 1) - 2), edge="none")
            self.text(at, text)

    def upright_text(self, at: Point, text: str) -> None:
        """Text that reads upwards, centred on `at`."""
        x, y = at
        half = text_width(text) / 2
        place = f'transform="translate({x + 0.32 * FONT_SIZE:.1f} {y:.1f}) rotate(-90)" text-anchor="middle"'
        corners = [(x - LEADING / 2, y - half), (x + LEADING / 2, y + half)]
        self._add(f"<text {place}>{escape(printable(text))}</text>", corners)

    def left_axis(self, top: float, bottom: float, ticks: Sequence[tuple[float, str]], title: str) -> None:
        """A vertical axis at x = 0, given each tick's height on the drawing."""
        self.path([(0, top), (0, bottom)])
        for y, label in ticks:
            self.path([(-4, y), (0, y)])
            self.text((-7, y), label, "end")
        widest = max((text_width(label) for _, label in ticks), default=0)
        self.upright_text((-widest - 20, (top + bottom) / 2), title)

    def finished(self) -> str:
        left, top = min(self._xs, default=0) - 3, min(self._ys, default=0) - 3
        width, height = max(self._xs, default=0) + 3 - left, max(self._ys, default=0) + 3 - top
        size = f'width="{width:.0f}" height="{height:.0f}"'
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="{left:.0f} {top:.0f} {width:.0f} '
            f'{height:.0f}" font-family="{_FONTS}" font-size="{FONT_SIZE}" stroke-linejoin="round">'
            f'<rect x="{left:.0f}" y="{top:.0f}" {size} fill="#fff"/>{"".join(self._shapes)}</svg>'
        )

    def _add(self, shape: str, extent: Sequence[Point]) -> None:
        self._shapes.append(shape)
        self._xs += (x for x, _ in extent)
        self._ys += (y for _, y in extent)


def _pairs(points: Sequence[Point]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
