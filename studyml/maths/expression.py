"""Numbers that compute at once and remember their operands."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import TypeAlias

from msgspec import Struct

from studyml.maths.arithmetic import Value, apply, as_float, exactly, less, same

_LONGEST_CHAIN = 8


class Num(Struct, eq=False):
    """A value, with the operation and operands that gave it. Comparisons ignore floating-point noise."""

    value: Value
    op: str = "value"
    args: tuple[Num, ...] = ()
    symbol: str = ""

    @property
    def undefined(self) -> bool:
        return isinstance(self.value, float) and math.isnan(self.value)

    def _with(self, op: str, other: Number) -> Num:
        """`compute`, for the commonest case."""
        if not isinstance(other, Num):
            other = num(other)
        return Num(apply(op, (self.value, other.value)), op, (self, other))

    def _chain(self, op: str, other: Number) -> Num:
        """a + b + c is one sum of three terms, as it is on paper."""
        if self.op == op and len(self.args) < _LONGEST_CHAIN:
            return compute(op, *self.args, other)
        return self._with(op, other)

    def __add__(self, other: Number) -> Num:
        return self._chain("add", other)

    def __radd__(self, other: Number) -> Num:
        return num(other)._with("add", self)

    def __sub__(self, other: Number) -> Num:
        return self._with("sub", other)

    def __rsub__(self, other: Number) -> Num:
        return num(other)._with("sub", self)

    def __mul__(self, other: Number) -> Num:
        return self._chain("mul", other)

    def __rmul__(self, other: Number) -> Num:
        return num(other)._with("mul", self)

    def __truediv__(self, other: Number) -> Num:
        return self._with("div", other)

    def __rtruediv__(self, other: Number) -> Num:
        return num(other)._with("div", self)

    def __pow__(self, other: Number) -> Num:
        return self._with("pow", other)

    def __neg__(self) -> Num:
        return compute("neg", self)

    def __abs__(self) -> Num:
        return compute("abs", self)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, (Num, int, float, Fraction)) and same(self.value, _value(other))

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __lt__(self, other: Number) -> bool:
        return less(self.value, _value(other))

    def __gt__(self, other: Number) -> bool:
        return less(_value(other), self.value)

    def __le__(self, other: Number) -> bool:
        return not less(_value(other), self.value)

    def __ge__(self, other: Number) -> bool:
        return not less(self.value, _value(other))

    def __bool__(self) -> bool:
        return bool(self.value)

    def __float__(self) -> float:
        return as_float(self.value)

    def __int__(self) -> int:
        return round(self.value)

    def __format__(self, spec: str) -> str:
        """As a solution shows it, so that `f"{gain}"` can stand in a sentence."""
        from studyml.maths.decimals import shown

        return format(float(self), spec) if spec else shown(self.value)

    def __repr__(self) -> str:
        return f"Num({self.value}, {self.op!r})"


Number: TypeAlias = Num | Fraction | int | float


def num(number: Number) -> Num:
    if isinstance(number, Num):
        return number
    return Num(exactly(number) if isinstance(number, int) else number)


def _value(number: Number) -> Value:
    if isinstance(number, Num):
        return number.value
    return exactly(number) if isinstance(number, int) else number


def compute(op: str, *operands: Number) -> Num:
    args, values = [], []
    for operand in operands:
        arg = operand if isinstance(operand, Num) else num(operand)
        args.append(arg)
        values.append(arg.value)
    return Num(apply(op, values), op, tuple(args))


def named(number: Number, symbol: str = "") -> Num:
    """The same number, which later working shows as `symbol` and as its value, not as its own working."""
    inner = num(number)
    return Num(inner.value, "named", (inner,), symbol)


PI = named(math.pi, r"\pi")
"""Working never quotes its value, since a calculator has a key for it."""


def either(shown: Number, *other_routes: Number) -> Num:
    """A number that students also reach by other routes, and so with other rounding errors."""
    routes = tuple(map(num, (shown, *other_routes)))
    return Num(routes[0].value, "either", routes)


def about(value: Value, slack: float) -> Num:
    """A number known only to within `slack`."""
    return compute("about", value, slack)


def ratio(part: Number, whole: Number) -> Num:
    """A fraction that stays unreduced on the page (4/14). Nothing out of nothing is undefined."""
    return num(part)._with("ratio", whole)


def total(terms: Iterable[Number]) -> Num:
    return _fold("add", list(terms) or [0])


def product(factors: Iterable[Number]) -> Num:
    return _fold("mul", list(factors) or [1])


def mean(numbers: Iterable[Number]) -> Num:
    terms = list(numbers)
    return total(terms) / len(terms)


def minimum(numbers: Iterable[Number]) -> Num:
    return _fold("min", list(numbers))


def maximum(numbers: Iterable[Number]) -> Num:
    return _fold("max", list(numbers))


def sqrt(number: Number) -> Num:
    return compute("sqrt", number)


def exp(number: Number) -> Num:
    return compute("exp", number)


def ln(number: Number) -> Num:
    return compute("ln", number)


def log(number: Number, base: int) -> Num:
    return compute("log", number, base)


def _fold(op: str, operands: list[Number]) -> Num:
    return num(operands[0]) if len(operands) == 1 else compute(op, *operands)


def history(numbers: Iterable[Num], known: Iterable[int] = ()) -> list[Num]:
    """Every number that went into these, once each, operands before their results.

    Numbers whose ids are `known` are left out, with the working that only they use.
    """
    ordered: list[Num] = []
    seen = set(known)
    stack: list[tuple[Num | None, Iterator[Num]]] = [(None, reversed(list(numbers)))]
    while stack:
        for node in stack[-1][1]:
            if id(node) not in seen:
                seen.add(id(node))
                if node.args:
                    stack.append((node, reversed(node.args)))
                    break
                ordered.append(node)
        else:
            if (done := stack.pop()[0]) is not None:
                ordered.append(done)
    return ordered
