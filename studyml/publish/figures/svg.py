"""A small SVG writer: black ink on white, in the body font of the page."""

from collections.abc import Sequence
from functools import lru_cache
from html import escape
from typing import Literal

from msgspec import Struct
from rich.cells import cell_len

from studyml.publish.literal import printable
from studyml.working.figures import Point

FONT_SIZE = 13
LEADING = 16
WIDEST = 620
"""The width of a page's text, in SVG pixels. A wider drawing is scaled down."""

_FONTS = "Libertinus Serif, Times New Roman, Times, serif"


@lru_cache(maxsize=1024)
def text_width(text: str) -> float:
    """A little over the width of the text's longest line. SVG has no way to measure it."""
    return FONT_SIZE * max(sum(map(_ems, line)) for line in text.split("\n"))


def _ems(character: str) -> float:
    if character in "MW→…%@":
        return 1
    return 0.72 if character.isupper() or character in "mw=≤≥<>+−&" else 0.5 * cell_len(character)


class Lettering(Struct, frozen=True):
    """One line of text, centred vertically on (x, y). Upright text is centred, and reads upwards."""

    x: float
    y: float
    text: str
    anchor: Literal["start", "middle", "end", "upright"]


class Drawing:
    """Shapes in the order that they are painted, and lettering on top. It grows to hold them."""

    def __init__(self) -> None:
        self._shapes: list[str] = []
        self.lettering: list[Lettering] = []
        self._extent: list[Point] = []

    def path(self, points: Sequence[Point], *, width: float = 1, dashes: str = "", ink: str = "#000") -> None:
        pattern = f' stroke-dasharray="{dashes}"' if dashes else ""
        paint = f'fill="none" stroke="{ink}" stroke-width="{width}"{pattern}'
        self._add(f'<polyline points="{_pairs(points)}" {paint}/>', points)

    def strokes(self, ends: Sequence[tuple[Point, Point]], *, width: float = 1, ink: str = "#000") -> None:
        """Separate straight lines, such as ticks, as one shape."""
        moves = "".join([f"M{_pairs(pair)}" for pair in ends])
        shape = f'<path d="{moves}" fill="none" stroke="{ink}" stroke-width="{width}"/>'
        self._add(shape, [end for pair in ends for end in pair])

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
            self.lettering.append(Lettering(x, y, line, anchor))
            self._extent += [(left, y - LEADING / 2), (left + width, y + LEADING / 2)]

    def tag(self, at: Point, text: str) -> None:
        """Text on a patch of white, to label a line that it lies across."""
        if text:
            self.box(at, (text_width(text) + 2, LEADING * (text.count("\n") + 1) - 2), edge="none")
            self.text(at, text)

    def upright_text(self, at: Point, text: str) -> None:
        """Text that reads upwards, centred on `at`."""
        x, y = at
        half = text_width(text) / 2
        self.lettering.append(Lettering(x, y, printable(text).replace("\n", " "), "upright"))
        self._extent += [(x - LEADING / 2, y - half), (x + LEADING / 2, y + half)]

    def left_axis(self, top: float, bottom: float, ticks: Sequence[tuple[float, str]], title: str) -> None:
        """A vertical axis at x = 0, given each tick's height on the drawing."""
        self.strokes([((0, top), (0, bottom)), *(((-4, y), (0, y)) for y, _ in ticks)])
        for y, label in ticks:
            self.text((-7, y), label, "end")
        widest = max((text_width(label) for _, label in ticks), default=0)
        self.upright_text((-widest - 20, (top + bottom) / 2), title)

    def bounds(self) -> tuple[int, int, int, int]:
        """Left, top, width and height."""
        xs, ys = zip(*self._extent or [(0, 0)], strict=True)
        left, top = round(min(xs)) - 3, round(min(ys)) - 3
        return left, top, round(max(xs)) + 3 - left, round(max(ys)) + 3 - top

    def svg(self, lettered: bool = True) -> str:
        left, top, width, height = self.bounds()
        size = f'width="{width}" height="{height}"'
        elements = [*self._shapes, *map(_text_element, self.lettering if lettered else ())]
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="{left} {top} {width} {height}" '
            f'font-family="{_FONTS}" font-size="{FONT_SIZE}" stroke-linejoin="round">'
            f'<rect x="{left}" y="{top}" {size} fill="#fff"/>{"".join(elements)}</svg>'
        )

    def _add(self, shape: str, extent: Sequence[Point]) -> None:
        self._shapes.append(shape)
        self._extent += extent


def _text_element(line: Lettering) -> str:
    drop = 0.32 * FONT_SIZE
    if line.anchor == "upright":
        place = f'transform="translate({line.x + drop:.1f} {line.y:.1f}) rotate(-90)" text-anchor="middle"'
    else:
        place = f'x="{line.x:.1f}" y="{line.y + drop:.1f}" text-anchor="{line.anchor}"'
    return f"<text {place}>{escape(line.text)}</text>"


def _pairs(points: Sequence[Point]) -> str:
    return " ".join([f"{x:.1f},{y:.1f}" for x, y in points])
