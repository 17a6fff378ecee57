"""The eigenvalues of a covariance matrix, largest first, and its unit eigenvectors."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal, TypeAlias

from studyml.maths.expression import Num, Number, either, named, num, sqrt, total
from studyml.working.steps import Slip
from studyml.working.work import Work

Matrix: TypeAlias = Sequence[Sequence[Num]]
Vector: TypeAlias = tuple[Num, ...]
Sign: TypeAlias = Literal["first", "largest"]

MOST_EXACT_FEATURES = 4
_PRINTED_COMPONENTS = 3
_NOISE = 1e-13
_LONGEST_EXACT_DENOMINATOR = 10_000

SMALLER_FIRST = Slip(
    "smaller-eigenvalue",
    "the eigenvector of the smaller eigenvalue",
    "The first component is the direction of most variance, so it goes with the largest eigenvalue.",
)
NOT_NORMALISED = Slip(
    "not-normalised", "an eigenvector that is not of unit length", "Divide the eigenvector by its length."
)
SECOND_ROW_NOT_NORMALISED = Slip("not-normalised-second-row", NOT_NORMALISED.name, NOT_NORMALISED.why)
DIAGONAL = Slip(
    "diagonal",
    "the variances taken as the eigenvalues",
    "The determinant has the covariance in it too: it is $S_{11} S_{22} - S_{12}^2$.",
)
DIAGONAL_OTHER_ROW = Slip("diagonal-other-row", DIAGONAL.name, DIAGONAL.why)


def eigenpairs(work: Work, matrix: Matrix, sign: Sign) -> tuple[list[Num], list[Vector]]:
    values, vectors = (_two_by_two if len(matrix) == 2 else _larger)(work, matrix, sign)
    if repeated := [i for i in range(1, len(values)) if are_equal(values[i - 1], values[i])]:
        work.note(
            f"Eigenvalues {repeated[0]} and {repeated[0] + 1} are equal, so their components are not unique: "
            "any two perpendicular directions in the same plane would do."
        )
    return values, vectors


def are_equal(one: Num, other: Num) -> bool:
    return abs(float(one) - float(other)) <= 1e-9 * abs(float(one))


def _two_by_two(work: Work, matrix: Matrix, sign: Sign) -> tuple[list[Num], list[Vector]]:
    (a, b), (_, c) = matrix
    work.stage("Eigenvalues")
    work.say(r"For two features, $\det(S - \lambda I) = 0$ is the quadratic $\lambda^2 - T\lambda + D = 0$.")
    trace = work.step(
        "trace", a + c, label="The trace of the matrix", why="The trace is the total variance.", symbol="T"
    )
    determinant = work.step(
        "determinant",
        a * c if b and (work.slip(DIAGONAL) or work.slip(DIAGONAL_OTHER_ROW)) else a * c - b**2,
        label="The determinant of the matrix",
        why="Multiply the diagonal entries, and subtract the product of the other two.",
        symbol="D",
    )
    root = sqrt(trace**2 - 4 * determinant)
    why = "Solve the quadratic. The larger root comes first."
    first = _eigenvalue(work, 1, (trace + root) / 2, why)
    # The subtraction loses its digits when one eigenvalue dwarfs the other.
    dwarfed = float(determinant) < 1e-6 * float(first) ** 2
    smaller = determinant / first if dwarfed else either((trace - root) / 2, trace - first)
    values = [first, _eigenvalue(work, 2, smaller, "The eigenvalues multiply to $D$." if dwarfed else why)]

    work.stage("Eigenvectors")
    if not b:
        work.note("The covariance is 0, so the components are the original axes.")
        axes = [(1, 0), (0, 1)] if a >= c else [(0, 1), (1, 0)]
        why = "With no covariance, take the axes in order of their variance."
        return values, [_component(work, i, axis, why) for i, axis in enumerate(axes, start=1)]
    solved_for = values[1] if work.slip(SMALLER_FIRST) else values[0]
    x, y = _first_component(work, matrix, solved_for, sign)
    why = "The second component is at right angles to the first: swap its entries, and negate one."
    turned = (-y, x) if _sign_of((-y, x), sign) > 0 else (y, -x)
    return values, [(x, y), _component(work, 2, [named(entry) for entry in turned], why)]


def _first_component(work: Work, matrix: Matrix, value: Num, sign: Sign) -> Vector:
    (a, b), (_, c) = matrix
    # Either row of (S − λI)v = 0 gives the direction. The one with the larger difference keeps more digits.
    rows = [
        ((b, value - a), r"(S_{12}, \lambda_1 - S_{11})"),
        ((value - c, b), r"(\lambda_1 - S_{22}, S_{12})"),
    ]
    takes_first = abs(value - a) >= abs(value - c)
    if value in (a, c) and work.slip(DIAGONAL_OTHER_ROW):
        takes_first = not takes_first  # A variance is no eigenvalue, so the rows disagree.
    (shown, formula), (other, _) = rows if takes_first else rows[::-1]
    # The other row, scaled to share the entry S₁₂, parts from this one after a wrong eigenvalue.
    small = other[1] if other[0] is b else other[0]
    direction = work.vector(
        "direction",
        [x if x is b or not small else either(x, b**2 / small) for x in shown],
        up_to="scale",
        exact=True,
        label="An eigenvector of the largest eigenvalue, of any length",
        why=r"One row of $(S - \lambda_1 I)v = 0$ fixes the ratio of the two entries.",
        symbol="v",
        formula=formula,
    )
    if work.slip(NOT_NORMALISED):
        unit = list(rows[0][0])
    elif work.slip(SECOND_ROW_NOT_NORMALISED):
        unit = list(rows[1][0])
    else:
        length = work.step(
            "length",
            sqrt(total(x**2 for x in direction)),
            label="The length of that eigenvector",
            why="A component has unit length, so find the length to divide by.",
            symbol=r"\lVert v \rVert",
        )
        unit = _signed([x / length for x in direction], sign)
        # Students also use the other row, or set either entry to 1.
        routes = [other, *([x / pivot for x in row] for row in (shown, other) for pivot in row if pivot)]
        others = zip(*(_signed(_of_unit_length(route), sign) for route in routes), strict=True)
        unit = [either(x, *(y for y in ys if y == x)) for x, ys in zip(unit, others, strict=True)]
    return _component(work, 1, unit, "Scale the eigenvector to length 1. Its opposite would do just as well.")


def _of_unit_length(vector: Sequence[Num]) -> list[Num]:
    length = sqrt(total(x**2 for x in vector))
    return [x / length for x in vector]


def _larger(work: Work, matrix: Matrix, sign: Sign) -> tuple[list[Num], list[Vector]]:
    import numpy as np

    found, columns = np.linalg.eigh(np.array([[float(entry) for entry in row] for row in matrix]))
    found = np.where(found > _NOISE * found[-1], found, 0)[::-1].tolist()
    columns = np.where(abs(columns) > 100 * _NOISE, columns, 0).T[::-1].tolist()
    small = len(matrix) <= MOST_EXACT_FEATURES
    work.stage("Eigenvalues")
    if not (small and _say_exactly(work, matrix)):
        work.say("The roots are found numerically.")
    values = []
    for i, (value, column) in work.each(enumerate(zip(found, columns, strict=True), 1), MOST_EXACT_FEATURES):
        # λ = vᵀSv, which carries the rounding of a student's covariances into the tolerance.
        terms = (
            x * y * s for x, row in zip(column, matrix, strict=True) for y, s in zip(column, row, strict=True)
        )
        number = either(value, total(terms)) if small and value else num(value)
        values.append(
            _eigenvalue(work, i, number, r"The eigenvalues are the roots of $\det(S - \lambda I) = 0$.")
        )
    work.stage("Eigenvectors")
    why = r"For each eigenvalue, solve $(S - \lambda I)v = 0$ and scale $v$ to length 1."
    vectors = [
        _component(work, i, [named(x) for x in _signed(list(map(num, column)), sign)], why)
        for i, column in work.each(enumerate(columns, start=1), _PRINTED_COMPONENTS)
    ]
    return values, vectors


def _say_exactly(work: Work, matrix: Matrix) -> bool:
    """Give SymPy's characteristic equation, and its eigenpairs if they need no more than square roots."""
    entries = [entry.value for row in matrix for entry in row]
    if not all(isinstance(x, Fraction) and x.denominator <= _LONGEST_EXACT_DENOMINATOR for x in entries):
        return False
    import sympy

    from studyml.maths.cas import latex

    exact = sympy.Matrix(len(matrix), len(matrix), [sympy.Rational(x) for x in entries])
    if not exact.is_symmetric():  # A student's own matrix may not be, and can then have complex roots.
        return False
    polynomial = exact.charpoly(sympy.Symbol("lambda"))
    work.say(f"The characteristic equation is ${latex(polynomial.as_expr())} = 0$.")
    if any(factor.degree() > 2 for factor, _ in polynomial.factor_list()[1]):
        return False
    rows = [
        [f"${latex(value)}$", f"$({', '.join(latex(sympy.radsimp(x).expand()) for x in vector)})$"]
        for value, _, vectors in sorted(exact.eigenvects(), key=lambda pair: -float(pair[0]))
        for vector in vectors
    ]
    work.table(["Exact eigenvalue", "An eigenvector"], rows)
    return True


def _eigenvalue(work: Work, i: int, value: Num, why: str) -> Num:
    label = "The largest eigenvalue" if i == 1 else f"Eigenvalue {i}, counting from the largest"
    return work.step(f"eigenvalue_{i}", value, exact=True, label=label, why=why, symbol=rf"\lambda_{{{i}}}")


def _component(work: Work, i: int, entries: Sequence[Number], why: str) -> Vector:
    label = f"Principal component {i}, as a unit vector"
    return work.vector(
        f"pc_{i}", entries, up_to="sign", exact=True, label=label, why=why, symbol=f"u_{{{i}}}"
    )


def _signed(vector: list[Num], sign: Sign) -> list[Num]:
    return vector if _sign_of(vector, sign) > 0 else [-x for x in vector]


def _sign_of(vector: Sequence[Num], sign: Sign) -> float:
    """The entry that the convention makes positive."""
    entries = [float(x) for x in vector]
    return next(filter(None, entries), 1) if sign == "first" else max(entries, key=lambda x: round(abs(x), 9))
