"""Figures: the shapes as SVG, and the lettering set by Typst, which is slow to read text in an SVG."""

from studyml.publish.figures.draw import as_drawing
from studyml.publish.figures.svg import FONT_SIZE, Lettering
from studyml.publish.typeset.inline import content, string
from studyml.working.figures import Figure

_POINTS_PER_PIXEL = 0.72
_WIDEST, _TALLEST = 470, 600
"""In points."""
_SAME_WIDTH = 0.93
"""At this share of its size, the page's font is as wide as the one that drawings leave room for."""
_FRAME = 600
"""The width of the frame that lettering is aligned in. With one width, equal labels are laid out once."""
_ANCHORS = {"start": ("left", 0), "middle": ("center", 0.5), "end": ("right", 1), "upright": ("center", 0.5)}


def figure_markup(figure: Figure) -> str:
    drawing = as_drawing(figure)
    left, top, width, height = drawing.bounds()
    scale = min(_POINTS_PER_PIXEL, _WIDEST / width, _TALLEST / height)
    lines = (_placed(line, left, top, scale) for line in drawing.lettering if line.text)
    lettering = f"text({FONT_SIZE * _SAME_WIDTH * scale:.2f}pt, {{{'; '.join(['[]', *lines])}}})"
    shapes = f"{string(drawing.svg(lettered=False))}, {width * scale:.1f}pt"
    return f"#picture({shapes}, {lettering}, {_FRAME}pt, {content((figure.caption,))})"


def _placed(line: Lettering, left: float, top: float, scale: float) -> str:
    side, along = _ANCHORS[line.anchor]
    text = f"rotate(-90deg, {string(line.text)})" if line.anchor == "upright" else string(line.text)
    x, y = (line.x - left) * scale - along * _FRAME, (line.y - top) * scale
    return f"place({side} + horizon, dx: {x:.1f}pt, dy: {y:.1f}pt, {text})"
