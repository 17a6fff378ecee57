"""An SVM's multipliers, exactly, from the equations that its support vectors satisfy."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from studyml.algorithms.hyperplane import Examples
from studyml.algorithms.linear_forms import linear_form, numeral
from studyml.working.work import Work

_FIGURES = 9
"""Rounding a coefficient would change the solution."""


def multipliers(
    work: Work,
    data: Examples,
    unknown: Sequence[int],
    known: Mapping[int, Fraction],
    absorbed: bool,
    bias: int,
) -> dict[int, Fraction]:
    """Solve f(x) = y at the `unknown` rows. `bias` is the sign with which b enters f."""
    rows, y = sorted([*unknown, *known]), data.signs
    gram = {
        (i, j): sum((a * b for a, b in zip(data.points[i], data.points[j], strict=True)), Fraction(absorbed))
        for i in unknown
        for j in rows
    }
    work.table(
        ["", *(data.names[j] for j in rows)],
        [[data.names[i], *(gram[i, j] for j in rows)] for i in unknown],
        "Dot products of the support vectors" + (", each with a 1 appended" if absorbed else ""),
    )
    # An equation is its coefficients of the unknown multipliers, and then its right-hand side.
    planes: list[list[Fraction]] = [
        [
            *(y[j] * gram[i, j] for j in unknown),
            Fraction(y[i] - sum(a * y[j] * gram[i, j] for j, a in known.items())),
        ]
        for i in unknown
    ]
    names = [data.names[i] for i in unknown]
    symbols = [rf"\alpha_{{{int(name) if name.isdecimal() and name[0] != '0' else name}}}" for name in names]
    work.say(
        r"Since $w = \sum \alpha_j y_j x_j$, a support vector on its margin plane has "
        rf"$\sum_j \alpha_j y_j (x_j \cdot x_i) {'' if absorbed else '+ b' if bias > 0 else '- b'} = y_i$."
        + (" The terms whose multiplier is $C$ go to the right-hand side." if known else "")
    )
    if absorbed:
        _show(work, names, planes, symbols)
        return dict(zip(unknown, _solved(planes), strict=True))

    balance = [*(Fraction(y[j]) for j in unknown), Fraction(-sum(a * y[j] for j, a in known.items()))]
    with_bias = [[*plane[:-1], Fraction(bias), plane[-1]] for plane in planes]
    with_bias.append([*balance[:-1], Fraction(0), balance[-1]])
    _show(work, [*names, r"$\sum \alpha_j y_j = 0$"], with_bias, [*symbols, "b"])
    if len(unknown) > 1:
        work.say(
            "Subtract the first equation from the others to remove $b$, "
            f"and use the last to remove ${symbols[0]}$."
        )
        differences = [_less(plane, 1, planes[0]) for plane in planes[1:]]
        reduced = [_less(row, row[0] / balance[0], balance) for row in differences]
        upright = [row if next(filter(None, row), 0) > 0 else [-a for a in row] for row in reduced]
        _show(work, names[1:], upright, symbols)
    return dict(zip(unknown, _solved(with_bias)[:-1], strict=True))


def _less(row: Sequence[Fraction], times: Fraction | int, other: Sequence[Fraction]) -> list[Fraction]:
    return [a - times * b for a, b in zip(row, other, strict=True)]


def _show(
    work: Work, sources: Sequence[str], equations: Sequence[Sequence[Fraction]], symbols: list[str]
) -> None:
    written = [
        f"${linear_form(row[:-1], symbols, _FIGURES)} = {numeral(row[-1], _FIGURES)}$" for row in equations
    ]
    work.table(["From", "Equation"], zip(sources, written, strict=True))


def _solved(equations: Sequence[Sequence[Fraction]]) -> list[Fraction]:
    import sympy

    system = sympy.Matrix([[sympy.Rational(a.numerator, a.denominator) for a in row] for row in equations])
    echelon, pivots = system.rref()
    if pivots != tuple(range(len(equations))):
        raise ArithmeticError("these support vectors do not fix the multipliers")
    return [Fraction(int(value.p), int(value.q)) for value in echelon[:, -1]]
