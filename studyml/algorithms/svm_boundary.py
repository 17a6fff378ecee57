"""An SVM's boundary as a formula to be marked. It is printed without SymPy."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from studyml.algorithms.hyperplane import coordinates
from studyml.algorithms.linear_forms import exact_combination
from studyml.labels import listing
from studyml.maths.expression import Num
from studyml.working.deferred import Deferred
from studyml.working.work import Work


def boundary(work: Work, w: Sequence[Num], constant: Num) -> None:
    names = tuple(f"x{k}" for k in range(1, len(w) + 1))
    values = (*w, constant)
    written = exact_combination(zip(values, [*coordinates(len(w)), ""], strict=True))
    work.expression(
        "boundary",
        Deferred(_score_formula, (values, names), written),
        names,
        up_to="scale",
        coefficients=values,
        label=f"The equation of the boundary, in {listing(names)}",
        why="The boundary is where the score is 0.",
    )


def _score_formula(coefficients: Sequence[Num], names: Sequence[str]) -> Any:
    import sympy

    values = (number.value for number in coefficients)
    *slopes, intercept = (sympy.Rational(x) if isinstance(x, Fraction) else sympy.Float(x, 6) for x in values)
    return sympy.Add(*(slope * sympy.Symbol(x) for slope, x in zip(slopes, names, strict=True)), intercept)
