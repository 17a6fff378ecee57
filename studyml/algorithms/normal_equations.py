"""Least squares with any number of features: XᵀXθ = Xᵀy, solved by exact elimination."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import TypeAlias

from studyml.algorithms.linear_forms import combination, latex
from studyml.algorithms.linear_model import Model, Sample, id_of, subscripted
from studyml.algorithms.vectors import MOST_WORKED_ROWS, dot, summed
from studyml.errors import InputError
from studyml.maths.expression import Num, named, num, total
from studyml.working.steps import Slip
from studyml.working.work import Work

Equations: TypeAlias = list[list[Fraction]]
"""Each row is the coefficients, and then the right-hand side."""

_LEAST_PIVOT = {True: 1e-11, False: 1e-20}
"""As a share of its diagonal entry, by whether the sums were rounded. Below it, floats lose the answer."""
_LARGEST_WHOLE = 100_000
_EQUATION_FIGURES = 6
_MOST_WRITTEN_UNKNOWNS = 5

SQUARED_SUM = Slip(
    "squared-sum",
    r"$(\sum x)^2$ in place of $\sum x^2$",
    "On the diagonal of $X^T X$, square each value first and then add.",
)
ONE_AT_A_TIME = Slip(
    "one-at-a-time",
    "a separate line fitted to each feature",
    "Correlated features share the credit for $y$, so their weights must be solved for together.",
)


def form(
    work: Work, sample: Sample, weights: Sequence[Num] | None = None, *, intercept: bool = True
) -> tuple[Sequence[Sequence[Num]], Sequence[Num]]:
    """XᵀX and Xᵀy; or XᵀKX and XᵀKy, where K holds the rows' weights."""
    columns = [sample.column(j) for j in range(len(sample.features))]
    columns = [[num(1)] * len(sample.ys), *columns] if intercept else columns
    size, k = len(columns), "K" if weights else ""
    upper = {
        (i, j): _product_sum(columns[i], columns[j], weights) for i in range(size) for j in range(i, size)
    }
    if not weights and work.slip(SQUARED_SUM):
        upper |= {(j, j): summed(columns[j]) ** 2 for j in range(intercept, size)}
    order = "a column of ones for $b$ and then the features" if intercept else "the features"
    matrix = work.matrix(
        "xtx",
        ([named(upper[min(i, j), max(i, j)]) for j in range(size)] for i in range(size)),
        label=f"The matrix $X^T {k} X$",
        why=f"$X$ holds {order}. Each entry multiplies two of its columns, row by row, and adds"
        + (", with every row scaled by its weight." if weights else "."),
        symbol=f"X^T {k} X",
    )
    vector = work.vector(
        "xty",
        (_product_sum(column, sample.ys, weights) for column in columns),
        label=f"The vector $X^T {k} y$",
        why="Do the same with each column of $X$ and the targets.",
        symbol=f"X^T {k} y",
    )
    return matrix, vector


def solve(
    work: Work, matrix: Sequence[Sequence[Num]], vector: Sequence[Num], *, intercept: bool = True
) -> Model:
    weights = subscripted("w", len(vector) - intercept)
    unknowns = ["b", *weights] if intercept else weights
    equations = [
        [Fraction(x.value) for x in (*row, right)] for row, right in zip(matrix, vector, strict=True)
    ]
    _write(work, "Written out, the equations are:", equations, unknowns)
    if intercept and (apart := _uncorrelated(equations)) != equations and work.slip(ONE_AT_A_TIME):
        equations = apart
    rounded = any(isinstance(x.value, float) for row in matrix for x in row)
    triangle = eliminate(equations, rounded=rounded)
    if triangle is None:
        raise InputError(
            "No one fit is best: a feature is constant or is (all but) a combination of the others, or too "
            "few rows count. Drop a feature with --features, add rows, or use ridge with a penalty above 0."
        )
    if triangle != equations:
        triangle = [row if row in equations else _in_whole_numbers(row) for row in triangle]
        advice = "Eliminate each unknown from the equations below it. Clear fractions, but do not round."
        _write(work, advice, triangle, unknowns)
    found: dict[int, Num] = {}
    for i in reversed(range(len(unknowns))):
        row, symbol = triangle[i], unknowns[i]
        known = [row[j] * found[j] for j in sorted(found) if row[j]]
        role = {"b": "intercept", "w": "slope"}.get(symbol)
        found[i] = work.step(
            role or id_of(symbol),
            (row[-1] - total(known) if known else num(row[-1])) / row[i],
            label=f"The {role or 'weight'} ${symbol}$",
            why="Solve the last equation, and substitute back into those above it.",
            symbol=symbol,
        )
    return Model(found[0] if intercept else None, [found[i] for i in range(intercept, len(unknowns))])


def coefficients(work: Work, model: Model) -> Model:
    """The solution gathered in its usual order, since substitution finds it backwards."""
    first = [] if model.intercept is None else [model.intercept]
    symbols = ["b"] * len(first) + subscripted("w", len(model.weights))
    gathered = work.vector(
        "coefficients",
        map(named, [*first, *model.weights]),
        label=f"The coefficients $({', '.join(symbols)})$",
        why="These values satisfy all the equations at once.",
        symbol="θ",
    )
    found = list(map(work.given, gathered, symbols))
    return Model(found[0] if first else None, found[len(first) :])


def eliminate(equations: Equations, *, rounded: bool) -> Equations | None:
    """The triangular system, or None if it is singular. A sum of squares never needs its rows exchanged."""
    rows = [list(row) for row in equations]
    for i, pivot in enumerate(rows):
        if abs(pivot[i]) <= Fraction(_LEAST_PIVOT[rounded]) * abs(equations[i][i]):
            return None
        for row in rows[i + 1 :]:
            times = row[i] / pivot[i]
            row[:] = [x - times * p for x, p in zip(row, pivot, strict=True)]
    return rows


def _product_sum(left: Sequence[Num], right: Sequence[Num], weights: Sequence[Num] | None) -> Num:
    """Exact however long the fractions grow, since elimination magnifies any rounding."""
    terms = [[a.value, b.value] for a, b in zip(left, right, strict=True)]
    if weights:
        terms = [[Fraction(k.value), *term] for k, term in zip(weights, terms, strict=True)]
    exact = sum((math.prod(term[1:], start=term[0]) for term in terms), start=Fraction(0))
    if len(terms) > MOST_WORKED_ROWS:
        return named(exact)
    working = dot([k * x for k, x in zip(weights, left, strict=True)] if weights else left, right)
    return Num(exact, "named", (working,))


def _uncorrelated(equations: Equations) -> Equations:
    """The equations as they would be if no feature varied with another."""
    sums, size = equations[0], len(equations)
    return [
        [sums[i] * sums[j] / sums[0] if i and 0 < j < size and i != j else x for j, x in enumerate(row)]
        for i, row in enumerate(equations)
    ]


def _in_whole_numbers(row: list[Fraction]) -> list[Fraction]:
    scale = math.lcm(*(x.denominator for x in row))
    return [x * scale for x in row] if max(map(abs, row)) * scale < _LARGEST_WHOLE else row


def _write(work: Work, lead: str, equations: Equations, unknowns: Sequence[str]) -> None:
    with work.quietly(len(unknowns) > _MOST_WRITTEN_UNKNOWNS):
        work.say(lead)
        for *row, right in equations:
            left = combination(zip(row, unknowns, strict=True), _EQUATION_FIGURES)
            work.say(f"${left} = {latex(right, _EQUATION_FIGURES)}$")
