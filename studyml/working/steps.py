"""What an algorithm leaves on its `Work`."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any, Literal, TypeAlias

from msgspec import Struct

from studyml.maths.decimals import FIGURES, typed
from studyml.maths.expression import Num, Number
from studyml.working.deferred import Deferred, made
from studyml.working.figures import Figure
from studyml.working.shapes import Shape

UpTo: TypeAlias = Literal["sign", "scale"] | None
Cell: TypeAlias = str | Number | Sequence[Number]
NOTHING: Mapping[str, Any] = MappingProxyType({})


class Slip(Struct, frozen=True):
    """A mistake that students make. `name` completes "This matches …"; `why` says what is wrong with it."""

    id: str
    name: str
    why: str


class Step(Struct, frozen=True, eq=False, kw_only=True):
    """A named result. Its value is, by shape, a `Num`, tuples of them, labels, or a formula for `made`."""

    id: str
    shape: Shape
    value: Any
    label: str
    why: str
    symbol: str = ""
    formula: str | Deferred = ""
    unit: str = ""
    figures: int = FIGURES
    exact: bool = False
    change: float = 0.0
    """For an updated number, how far it moved."""
    up_to: UpTo = None
    options: tuple[str, ...] = ()
    defined: Mapping[str, Any] = NOTHING
    """For a formula: names that the question defines, each as an expression in the options."""
    coefficients: tuple[Num, ...] = ()
    """For a linear equation: one for each option, and then the constant."""
    tied: tuple[Any, ...] = ()
    """Other values that are just as right."""
    scores: Mapping[str, Num] = NOTHING
    """What a choice compared."""
    quiet: bool = False

    @property
    def numbers(self) -> list[Num]:
        """The entries of a numeric step, row by row."""
        if isinstance(self.value, Num):
            return [self.value]
        match self.shape:
            case Shape.VECTOR:
                return list(self.value)
            case Shape.MATRIX:
                return [entry for row in self.value for entry in row]
        return []

    @property
    def data(self) -> Any:
        """The value as JSON holds it: a number, a string, or a list of those."""
        if self.shape is Shape.COUNT:
            return int(self.value)
        return str(made(self.value)) if self.shape is Shape.FORMULA else self._plain(self.value)

    @property
    def display(self) -> str:
        """The key as a student would type it."""
        match self.shape:
            case Shape.NUMBER:
                return typed(self.value.value, self.figures)
            case Shape.VECTOR:
                return f"({self._typed(self.value)})"
            case Shape.MATRIX:
                return "[" + ", ".join(f"[{self._typed(row)}]" for row in self.value) + "]"
            case Shape.SEQUENCE:
                return ", ".join(self.data)
            case Shape.SET:
                return "{" + ", ".join(self.data) + "}"
            case Shape.PARTITION:
                return " ".join("{" + ", ".join(group) + "}" for group in self.data) or "{}"
        return str(self.data)

    def _typed(self, entries: Sequence[Num]) -> str:
        return ", ".join(typed(entry.value, self.figures) for entry in entries)

    def _plain(self, value: Any) -> Any:
        if isinstance(value, Num):
            return "undefined" if value.undefined else float(value)
        if isinstance(value, str):
            return str(value)
        return [self._plain(item) for item in value]


class Stage(Struct, frozen=True):
    """The start of a numbered step of the solution."""

    title: str
    quiet: bool = False


class Remark(Struct, frozen=True):
    text: str | Deferred
    role: Literal["body", "note", "conclusion"]
    quiet: bool = False


class Tabulation(Struct, frozen=True):
    """A table. Text cells are prose; numbers, and tuples of them, are shown as working shows them."""

    header: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    caption: str = ""
    quiet: bool = False


class Drawing(Struct, frozen=True):
    figure: Figure
    quiet: bool = False


Entry: TypeAlias = Step | Stage | Remark | Tabulation | Drawing
