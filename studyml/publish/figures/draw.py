"""Any figure, drawn for the terminal or as SVG. Captions are left to the format around it."""

from collections.abc import Callable
from typing import Any

from studyml.publish.figures import bars, dendrogram, network, plot, tree
from studyml.publish.figures.svg import Drawing
from studyml.working.figures import Bars, Dendrogram, Figure, Network, Plot, Tree

_DRAWINGS: dict[type, tuple[Callable[[Any, int], list[str]], Callable[[Any], Drawing]]] = {
    Plot: (plot.as_text, plot.as_drawing),
    Bars: (bars.as_text, bars.as_drawing),
    Tree: (tree.as_text, tree.as_drawing),
    Network: (network.as_text, network.as_drawing),
    Dendrogram: (dendrogram.as_text, dendrogram.as_drawing),
}


def as_text(figure: Figure, width: int) -> list[str]:
    draw, _ = _DRAWINGS[type(figure)]
    return draw(figure, width)


def as_drawing(figure: Figure) -> Drawing:
    _, draw = _DRAWINGS[type(figure)]
    return draw(figure)
