"""Axes with round ticks, and the short numbers and names written on figures."""

import math

from msgspec import Struct
from rich.cells import cell_len, set_cell_size

from studyml.maths.decimals import shown
from studyml.publish.literal import printable


class Axis(Struct, frozen=True):
    low: float
    high: float
    whole: bool = False
    """Whether it counts something, and so has no ticks between whole numbers."""

    @classmethod
    def around(cls, values: list[float], margin: float = 0.06) -> "Axis":
        low, high = min(values, default=0.0), max(values, default=1.0)
        if math.isclose(low, high, rel_tol=1e-9, abs_tol=1e-300):
            spare = abs(low) / 2 if abs(low) > 1e-300 else 1.0
        else:
            spare = (high - low) * margin
        return cls(low - spare, high + spare, all(value % 1 == 0 for value in values))

    @property
    def span(self) -> float:
        return self.high - self.low

    def share(self, value: float) -> float:
        """How far along the axis a value lies, from 0 to 1."""
        return (value - self.low) / self.span

    def widened(self, span: float) -> "Axis":
        spare = (span - self.span) / 2
        return Axis(self.low - spare, self.high + spare, self.whole)

    def ticks(self, most: int) -> list[tuple[float, str]]:
        """Multiples of 1, 2 or 5 times a power of ten, with at most `most` gaps between them."""
        rough = max(self.span / max(most, 2), self.whole)
        power = math.floor(math.log10(rough))
        step = next(size * 10.0**power for size in (1, 2, 5, 10) if size * 10.0**power >= rough * 0.999)
        multiples = range(math.ceil(self.low / step - 1e-9), math.floor(self.high / step + 1e-9) + 1)
        return [(n * step, _minus(f"{n * step:.{max(6, len(str(n)) + 1)}g}")) for n in multiples]


def figures(value: float) -> str:
    """A value as the working shows it."""
    return _minus(str(value)) if math.isinf(value) else shown(value)


def shortened(name: str, width: int) -> str:
    """A name on one line, with an ellipsis if it is wider than `width`."""
    name = printable(name).replace("\n", " ")
    return name if cell_len(name) <= width else set_cell_size(name, max(width - 1, 0)).rstrip() + "…"


def _minus(number: str) -> str:
    return (
        number.replace("e+0", "e")
        .replace("e+", "e")
        .replace("e-0", "e-")
        .replace("-", "−")
        .replace("inf", "∞")
    )
