"""Scatter plots and curves."""

import math
from collections.abc import Iterable
from itertools import groupby

from rich.cells import cell_len

from studyml.publish.figures.axes import shortened
from studyml.publish.figures.canvas import Canvas, ruler
from studyml.publish.figures.frame import Frame, Series, Stroke
from studyml.publish.figures.svg import LEADING, Drawing, text_width
from studyml.publish.spans import GLUE, wrap_plain
from studyml.working.figures import Plot, Point

_GLYPHS = {"marker": "●△■◇○▲□◆▼▽", "centre": "✚✖★", "ring": "◌"}
_PENS = {False: ("", "*", "+", "#", "o"), True: ("", "·", ":", "~")}
_WIDEST_CANVAS = 64

# Sides (none for a circle), the angle of the first corner in degrees, and the fill: as in _GLYPHS.
_SHAPES = (
    (0, 0, "#000"),
    (3, -90, "#fff"),
    (4, 45, "#000"),
    (4, 0, "#fff"),
    (0, 0, "#fff"),
    (3, -90, "#000"),
    (4, 45, "#fff"),
    (4, 0, "#000"),
    (3, 90, "#000"),
    (3, 90, "#fff"),
)
_DASHES = {False: ("", "9 3 2 3", "12 4", "9 3 2 3 2 3", "2 2"), True: ("5 4", "1.5 3", "3 7", "7 2")}
_CROWD = 150


def as_text(plot: Plot, width: int) -> list[str]:
    rows = max(8, min(16, width // 4))
    # The tick labels take room from the canvas, whose shape can in turn change the ticks.
    margin = 0
    while True:
        frame = Frame(plot, max(min(width - margin - 3, _WIDEST_CANVAS), 4), rows, stretch=2)
        y_ticks = {round(y): label for y, label in frame.y_ticks(int(frame.height) // 2)}
        widest = max(map(len, y_ticks.values()), default=0)
        if widest <= margin:
            break
        margin = widest
    canvas = _painted(frame)
    axis, labels = ruler(canvas.width, [(round(x), label) for x, label in frame.x_ticks(digit=1)])
    indent = " " * (margin + 2)
    return [
        shortened(plot.y_label, width),
        *(
            f"{y_ticks.get(row, ''):>{margin}} {'┤' if row in y_ticks else '│'}{line}"
            for row, line in enumerate(canvas.lines())
        ),
        f"{'':{margin}} └{axis}",
        indent + labels,
        indent + " " * ((canvas.width - cell_len(plot.x_label)) // 2) + shortened(plot.x_label, canvas.width),
        *_text_legend(frame, width),
    ]


def _painted(frame: Frame) -> Canvas:
    canvas = Canvas(int(frame.width) + 1, int(frame.height) + 1)
    for stroke in frame.strokes():
        canvas.stroke(stroke.path, stroke.dashed, _pen(stroke))
    for series in frame.series():
        for column, row in {(round(x), round(y)) for x, y in series.places}:
            if series.style != "ring" or canvas.has_room(column, row, 1):
                canvas.write(column, row, _glyph(series))
            for offset, bracket in ((-1, "("), (1, ")")) if series.style == "ring" else ():
                if canvas.has_room(column + offset, row, 1):
                    canvas.write(column + offset, row, bracket)
    for (x, y), name in frame.names().items():
        size = cell_len(name)
        for right, down in ((1, 0), (-size, 0), (2, 0), (-size - 1, 0), (0, -1), (0, 1)):
            if canvas.has_room(round(x) + right, round(y) + down, size + (right > 0)):
                canvas.write(round(x) + right, round(y) + down, name)
                break
    return canvas


def _glyph(series: Series) -> str:
    glyphs = _GLYPHS[series.style]
    return glyphs[series.marker % len(glyphs)]


def _pen(stroke: Stroke) -> str:
    pens = _PENS[stroke.dashed]
    return pens[stroke.pen % len(pens)]


def _text_legend(frame: Frame, width: int) -> list[str]:
    keys = [("( )" if series.style == "ring" else _glyph(series), series.legend) for series in frame.series()]
    for stroke in frame.strokes():
        mark = _pen(stroke) or "⠒"
        keys.append((f"{mark} {mark}" if stroke.dashed else mark * 3, stroke.legend))
    entries = dict.fromkeys(
        f"{key} {shortened(legend, 60)}".replace(" ", GLUE) for key, legend in keys if legend
    )
    return wrap_plain("   ".join(entries), width) if entries else []


def as_drawing(plot: Plot) -> Drawing:
    frame, drawing = Frame(plot, 300, 200), Drawing()
    x_ticks, y_ticks = frame.x_ticks(digit=6), frame.y_ticks(int(frame.height) // 22)
    right, bottom = frame.width, frame.height
    grid = [*(((x, 0), (x, bottom)) for x, _ in x_ticks), *(((0, y), (right, y)) for y, _ in y_ticks)]
    drawing.strokes(grid, width=0.5, ink="#ddd")
    drawing.strokes([((0, bottom), (right, bottom)), *(((x, bottom), (x, bottom + 4)) for x, _ in x_ticks)])
    for x, label in x_ticks:
        drawing.text((x, bottom + 14), label)
    drawing.text((right / 2, bottom + 32), shortened(plot.x_label, 50))
    drawing.left_axis(0, bottom, y_ticks, shortened(plot.y_label, 36))
    for stroke in frame.strokes():
        _draw_stroke(drawing, stroke, [at for at, _ in groupby(_on_pixels(stroke.path))])
    all_series = frame.series()
    size = 3.6 if sum(len(series.places) for series in all_series) <= _CROWD else 1.8
    for series in all_series:
        # In a crowd, one marker stands for all the points that it would overlap.
        cells = _on_pixels(series.places, 5 if len(series.places) > _CROWD else 0.25)
        for at in dict(zip(cells, series.places, strict=True)).values():
            _draw_marker(drawing, series, at, size)
    _draw_names(drawing, frame)
    _draw_legend(drawing, frame)
    return drawing


def _on_pixels(places: Iterable[Point], pixel: float = 0.25) -> Iterable[Point]:
    return ((round(x / pixel) * pixel, round(y / pixel) * pixel) for x, y in places)


def _draw_stroke(drawing: Drawing, stroke: Stroke, path: list[Point]) -> None:
    dashes = _DASHES[stroke.dashed]
    drawing.path(path, width=0.9 if stroke.dashed else 1.4, dashes=dashes[stroke.pen % len(dashes)])


def _draw_marker(drawing: Drawing, series: Series, at: Point, size: float) -> None:
    if series.style == "ring":
        drawing.circle(at, size + 4.5 + 2.5 * series.marker)
    elif series.style == "centre":
        points, turn = ((4, 0), (4, 45), (5, -90))[series.marker % 3]
        drawing.polygon(_corners(at, [8, 2.6] * points, turn), "#000" if series.marker % 2 else "#999")
    else:
        sides, turn, fill = _SHAPES[series.marker % len(_SHAPES)]
        if sides:
            drawing.polygon(_corners(at, [size * 1.3] * sides, turn), fill)
        else:
            drawing.circle(at, size * 0.9, fill)


def _corners(centre: Point, radii: list[float], turn: float) -> list[Point]:
    angles = (math.radians(turn + 360 * corner / len(radii)) for corner in range(len(radii)))
    return [
        (centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle))
        for radius, angle in zip(radii, angles, strict=True)
    ]


def _draw_names(drawing: Drawing, frame: Frame) -> None:
    """Write each name on the side of its point that is clearest of markers, other names and the axes."""
    names = frame.names()
    taken = [(at, 6.0) for series in frame.series() for at in series.places[:_CROWD]]
    for (x, y), name in names.items():
        half = text_width(name) / 2
        reach = half + 7
        sides = [(reach, -8), (-reach, -8), (reach, 9), (-reach, 9), (0, -15), (0, 16), (reach + 4, 0)]
        places = [(x + right, y + down) for right, down in sides]
        clashes = [
            sum(abs(px - ox) < half + other and abs(py - oy) < 12 for (ox, oy), other in taken)
            + (px < half or py > frame.height - 6)
            for px, py in places
        ]
        best = places[clashes.index(min(clashes))]
        taken.append((best, half))
        drawing.text(best, name)


def _draw_legend(drawing: Drawing, frame: Frame) -> None:
    layers: list[Series | Stroke] = [*frame.series(), *frame.strokes()]
    keyed = {(type(layer), layer.legend): layer for layer in layers if layer.legend}
    for number, layer in enumerate(keyed.values()):
        x, y = frame.width + 34, 10 + number * (LEADING + 4)
        if isinstance(layer, Series):
            _draw_marker(drawing, layer, (x, y), 3.6)
        else:
            _draw_stroke(drawing, layer, [(x - 13, y), (x + 13, y)])
        drawing.text((x + 19, y), shortened(layer.legend, 36), "start")
