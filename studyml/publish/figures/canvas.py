"""A grid of terminal cells to draw on. Braille patterns give each cell 2 × 4 dots."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from rich.cells import cell_len

from studyml.working.figures import Point

_BRAILLE = 0x2800
_DOTS = ((0x01, 0x02, 0x04, 0x40), (0x08, 0x10, 0x20, 0x80))
_DASH = 3


class Canvas:
    """Places are (column, row) from the top left, with whole numbers at the centres of cells."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self._text: dict[tuple[int, int], str] = {}
        self._pen: dict[tuple[int, int], str] = {}
        self._dots: dict[tuple[int, int], int] = {}

    def write(self, column: int, row: int, text: str) -> None:
        """Write over whatever is there."""
        last = column
        for character in text:
            if size := cell_len(character):
                self._text[column, row] = character
                if size == 2:
                    self._text[column + 1, row] = ""
                last, column = column, column + size
            else:
                self._text[last, row] = self._text.get((last, row), "") + character

    def has_room(self, column: int, row: int, length: int) -> bool:
        inside = 0 <= column <= self.width - length and 0 <= row < self.height
        return inside and not any((column + step, row) in self._text for step in range(length))

    def stroke(self, path: Sequence[Point], dashed: bool = False, pen: str = "") -> None:
        """Draw beneath any text, in braille dots or else with the character `pen`."""
        for number, (x, y) in enumerate(_dots_along(path)):
            if dashed and number // _DASH % 2:
                continue
            cell = (x // 2, y // 4)
            if pen:
                self._pen[cell] = pen
            else:
                self._dots[cell] = self._dots.get(cell, 0) | _DOTS[x % 2][y % 4]

    def lines(self) -> list[str]:
        cells = {cell: chr(_BRAILLE + dots) for cell, dots in self._dots.items()} | self._pen | self._text
        return [
            "".join(cells.get((column, row), " ") for column in range(self.width)).rstrip()
            for row in range(self.height)
        ]


def ruler(width: int, ticks: Sequence[tuple[int, str]]) -> list[str]:
    """A horizontal axis and its labels, given each tick's column."""
    canvas = Canvas(width, 2)
    canvas.write(0, 0, "─" * width)
    for column, label in ticks:
        canvas.write(column, 0, "┬")
        start = min(max(column - len(label) // 2, 0), width - len(label))
        if canvas.has_room(max(start - 1, 0), 1, len(label)):
            canvas.write(start, 1, label)
    return canvas.lines()


def _dots_along(path: Sequence[Point]) -> Iterator[tuple[int, int]]:
    last = None
    for (x0, y0), (x1, y1) in pairwise((2 * x + 0.5, 4 * y + 1.5) for x, y in path):
        steps = int(max(abs(x1 - x0), abs(y1 - y0))) + 1
        for step in range(steps + 1):
            dot = (round(x0 + (x1 - x0) * step / steps), round(y0 + (y1 - y0) * step / steps))
            if dot != last:
                yield dot
            last = dot
