"""An SVM's boundary as a formula to be marked. It is printed without SymPy."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from studyml.algorithms.hyperplane import coordinates
from studyml.algorithms.linear_forms import exact_combination
from studyml.labels import listing
from studyml.maths.arithmetic import Value
from studyml.maths.expression import Num
from studyml.working.deferred import Deferred
from studyml.working.work import Work


def boundary(work: Work, w: Sequence[Num], constant: Num) -> None:
    names = tuple(f"x{k}" for k in range(1, len(w) + 1))
    values = tuple(map(_as_written, (*w, constant)))
    written = exact_combination(zip(values, [*coordinates(len(w)), ""], strict=True))
    work.expression(
        "boundary",
        Deferred(_score_formula, (values, names), written),
        names,
        up_to="scale",
        label=f"The equation of the boundary, in {listing(names)}",
        why="The boundary is where the score is 0.",
    )


def _as_written(number: Num) -> Value:
    """A student copies their own roundings of w and b into the equation, and a formula earns no tolerance."""
    if number.op == "named":
        return _as_written(number.args[0])
    if number.op == "neg":
        return -_as_written(number.args[0])
    # A bare number beside the working is a rounding of it.
    return number.args[-1].value if number.op == "either" and not number.args[-1].args else number.value


def _score_formula(values: Sequence[Value], names: Sequence[str]) -> Any:
    import sympy

    *slopes, intercept = (sympy.Rational(x) if isinstance(x, Fraction) else sympy.Float(x, 6) for x in values)
    return sympy.Add(*(slope * sympy.Symbol(x) for slope, x in zip(slopes, names, strict=True)), intercept)
