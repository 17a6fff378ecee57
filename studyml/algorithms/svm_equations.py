"""An SVM's multipliers, exactly, from the equations that its support vectors satisfy."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import TypeAlias

from studyml.algorithms.hyperplane import Examples
from studyml.algorithms.linear_forms import linear_form, numeral
from studyml.working.work import Work

Gram: TypeAlias = Mapping[tuple[int, int], Fraction]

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
    rows = sorted([*unknown, *known])
    gram = dot_products(data, unknown, rows, absorbed)
    work.table(
        ["", *(data.names[j] for j in rows)],
        [[data.names[i], *(gram[i, j] for j in rows)] for i in unknown],
        "Dot products of the support vectors" + (", each with a 1 appended" if absorbed else ""),
    )
    system = equations(data, gram, unknown, known, absorbed, bias)
    names = [data.names[i] for i in unknown]
    symbols = [rf"\alpha_{{{int(name) if name.isdecimal() and name[0] != '0' else name}}}" for name in names]
    work.say(
        r"Since $w = \sum \alpha_j y_j x_j$, a support vector on its margin plane has "
        rf"$\sum_j \alpha_j y_j (x_j \cdot x_i) {'' if absorbed else '+ b' if bias > 0 else '- b'} = y_i$."
        + (" The terms whose multiplier is $C$ go to the right-hand side." if known else "")
    )
    if absorbed:
        _show(work, names, system, symbols)
    else:
        _show(work, [*names, r"$\sum \alpha_j y_j = 0$"], system, [*symbols, "b"])
    if not absorbed and len(unknown) > 1:
        work.say(
            "Subtract the first equation from the others to remove $b$, "
            f"and use the last to remove ${symbols[0]}$."
        )
        first, *planes, balance = ([*row[:-2], row[-1]] for row in system)
        differences = [_less(plane, 1, first) for plane in planes]
        reduced = [_less(row, row[0] / balance[0], balance) for row in differences]
        upright = [row if next(filter(None, row), 0) > 0 else [-a for a in row] for row in reduced]
        _show(work, names[1:], upright, symbols)
    if not (solution := solved(system)):
        raise ArithmeticError("these support vectors do not fix the multipliers")
    return dict(zip(unknown, solution[: len(unknown)], strict=True))


def dot_products(data: Examples, rows: Sequence[int], columns: Sequence[int], absorbed: bool) -> Gram:
    return {(i, j): exact_dot(data.points[i], data.points[j]) + absorbed for i in rows for j in columns}


def exact_dot(a: Sequence[Fraction], b: Sequence[Fraction]) -> Fraction:
    return sum((x * y for x, y in zip(a, b, strict=True)), Fraction(0))


def equations(
    data: Examples,
    gram: Gram,
    unknown: Sequence[int],
    known: Mapping[int, Fraction],
    absorbed: bool,
    bias: int = 1,
) -> list[list[Fraction]]:
    """Each is its coefficients of the unknown multipliers and of a free b, and then its right-hand side."""
    y = data.signs
    planes = [
        [
            *(y[j] * gram[i, j] for j in unknown),
            *([] if absorbed else [Fraction(bias)]),
            Fraction(y[i] - sum(a * y[j] * gram[i, j] for j, a in known.items())),
        ]
        for i in unknown
    ]
    balance = [*(y[j] for j in unknown), 0, -sum(a * y[j] for j, a in known.items())]
    return planes if absorbed else [*planes, list(map(Fraction, balance))]


def solved(system: Sequence[list[Fraction]]) -> list[Fraction] | None:
    """None if it is singular. Unlike a sum of squares, this system can need its rows exchanged."""
    rows = list(system)
    for i in range(len(rows)):
        rows[i:] = sorted(rows[i:], key=lambda row: not row[i])
        if not (pivot := rows[i])[i]:
            return None
        rows = [_less(row, row[i] / pivot[i], pivot) if row[i] and row is not pivot else row for row in rows]
    return [row[-1] / row[i] for i, row in enumerate(rows)]


def _less(row: Sequence[Fraction], times: Fraction | int, other: Sequence[Fraction]) -> list[Fraction]:
    return [a - times * b if b else a for a, b in zip(row, other, strict=True)]


def _show(
    work: Work, sources: Sequence[str], system: Sequence[Sequence[Fraction]], symbols: list[str]
) -> None:
    written = [
        f"${linear_form(row[:-1], symbols, _FIGURES)} = {numeral(row[-1], _FIGURES)}$" for row in system
    ]
    work.table(["From", "Equation"], zip(sources, written, strict=True))
