"""Principal component analysis: the covariance matrix, the variance that each component keeps, and scores."""

import math
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate, combinations_with_replacement
from operator import mul
from typing import Literal, TypeAlias

from studyml.algorithms.distance import MOST_WORKED_POINTS, Point, centroid
from studyml.algorithms.eigenpairs import Matrix, Vector
from studyml.maths.expression import Num, Number, either, named, num, sqrt, total
from studyml.working.steps import Slip
from studyml.working.work import Work

Divisor: TypeAlias = Literal["n-1", "n", "none"]
Columns: TypeAlias = Sequence[Sequence[Number]]

_MOST_WORKED_FEATURES = 6
_NOISE = 1e-13

UNCENTRED = Slip(
    "uncentred", "the raw point projected", "Subtract the mean from the point before you project it."
)
FROM_ROOTS = Slip(
    "ratio-of-roots",
    "shares formed from the square roots of the eigenvalues",
    "An eigenvalue is a variance already. Divide it by the sum of the eigenvalues.",
)
NOT_ACCUMULATED = Slip(
    "not-accumulated",
    "the last component's share alone",
    "Add the shares of all the components up to that one.",
)


def is_small(points: Sequence[Point]) -> bool:
    return len(points) <= MOST_WORKED_POINTS and len(points[0]) <= _MOST_WORKED_FEATURES


def centre(work: Work, points: Sequence[Point]) -> tuple[Vector, Columns]:
    """The mean, and each feature's deviations from it."""
    why = "PCA works on the deviations from each feature's mean."
    means = work.vector("mean", centroid(points), label="The mean of each feature", why=why, symbol=r"\mu")
    columns = zip(zip(*points, strict=True), means, strict=True)
    if is_small(points):
        return means, [[named(num(x) - mean) for x in column] for column, mean in columns]
    # The mean of a constant column can be a hair off it, which would pass for variance.
    return means, [
        [float(x) - float(mean) for x in column]
        if any(x != column[0] for x in column)
        else [0.0] * len(column)
        for column, mean in columns
    ]


def standardise(work: Work, deviations: Columns, divisor: Divisor) -> tuple[Vector, Columns]:
    count = len(deviations[0]) - (divisor != "n")
    spreads = work.vector(
        "sd",
        [sqrt(_dot(column, column) / count) for column in deviations],
        label="The standard deviation of each feature",
        why="Dividing each feature by its standard deviation stops its units from deciding the components.",
        symbol="s",
    )
    return spreads, [
        [x / float(spread) if isinstance(x, float) else named(x / spread) for x in column]
        for column, spread in zip(deviations, spreads, strict=True)
    ]


def covariance(work: Work, features: Sequence[str], deviations: Columns, divisor: Divisor) -> Matrix:
    count = len(deviations[0]) - (divisor == "n-1")
    divide = "" if divisor == "none" else f", and divide by ${divisor.replace('-', ' - ')}$"
    entries: dict[tuple[int, int], Num] = {}
    for i, j in work.each(combinations_with_replacement(range(len(features)), 2), 3):
        products = _dot(deviations[i], deviations[j])
        entries[i, j] = entries[j, i] = work.step(
            f"var_{features[i]}" if i == j else f"cov_{features[i]}_{features[j]}",
            products if divisor == "none" else products / count,
            label=_entry_label(features[i], features[j], divisor),
            why=f"Multiply the two features' deviations row by row, add the products{divide}. "
            "For a variance, both are the same feature.",
            symbol=f"S_{{{i + 1}{',' if len(features) > 9 else ''}{j + 1}}}",
        )
    order = range(len(features))
    with work.quietly(len(features) > _MOST_WORKED_FEATURES):
        return work.matrix(
            "covariance",
            [[named(entries[i, j]) for j in order] for i in order],
            label=f"The {'scatter' if divisor == 'none' else 'covariance'} matrix",
            why="The matrix is symmetric, with each feature's own entry on the diagonal.",
            symbol="S",
        )


def correlations(work: Work, matrix: Matrix) -> Matrix:
    """The covariances that the features would have, once standardised."""
    work.stage("Standardise the features")
    return work.matrix(
        "correlation",
        [
            [1 if i == j else entry / sqrt(row[i] * matrix[j][j]) for j, entry in enumerate(row)]
            for i, row in enumerate(matrix)
        ],
        label="The covariance matrix of the standardised features",
        why="Divide each covariance by both features' standard deviations. The results are correlations.",
        symbol="S",
    )


def _entry_label(one: str, other: str, divisor: Divisor) -> str:
    if divisor == "none":
        return f"The scatter of {one}" + (f" with {other}" if other != one else "")
    return f"The variance of {one}" if one == other else f"The covariance of {one} and {other}"


def _dot(one: Sequence[Number], other: Sequence[Number]) -> Num:
    if isinstance(one[0], float):
        products = list(map(mul, one, other))
        value = math.fsum(products)
        return num(value if abs(value) > _NOISE * sum(map(abs, products)) else 0)
    if one is other:
        return total(num(x) ** 2 for x in one)
    return total(named(x) * y for x, y in zip(one, other, strict=True))


def explained(work: Work, eigenvalues: Sequence[Num], keep: Fraction | None, components: int) -> str:
    """Each component's share of the variance. Returns what to conclude."""
    work.stage("Explained variance")
    parts = [sqrt(value) for value in eigenvalues] if work.slip(FROM_ROOTS) else eigenvalues
    whole = total(parts)
    shares = [
        work.step(
            f"explained_{i}",
            part / whole,
            label=f"The share of the variance that component {i} explains",
            why="An eigenvalue is the variance along its component, so divide it by their total.",
            symbol=f"r_{{{i}}}",
        )
        for i, part in work.each(enumerate(parts, start=1))
    ]
    running = list(accumulate(shares))
    rows = zip(range(1, len(shares) + 1), eigenvalues, shares, running, strict=True)
    work.table(["Component", "Eigenvalue", "Share", "Running total"], rows)
    if components > 1:
        kept = either(total(shares[:components]), total(parts[:components]) / whole)
        work.step(
            "kept",
            shares[components - 1] if work.slip(NOT_ACCUMULATED) else kept,
            label=f"The share of the variance that the first {components} components keep together",
            why="The components are uncorrelated, so their shares add.",
            symbol=f"R_{{{components}}}",
        )
    if keep is not None:
        enough = next((i for i, share in enumerate(running, start=1) if share >= keep), len(running))
        components = int(
            work.count(
                "needed",
                enough,
                label=f"The fewest components that keep at least {num(100 * keep)}% of the variance",
                why="Go down the running total until it reaches the target.",
            )
        )
    first = "the first component" if components == 1 else f"the first {components} components"
    share = running[min(components, len(running)) - 1]
    if components >= len(running):
        return f"All {len(running)} components together keep all the variance: PCA then only turns the axes."
    return f"Replacing the {len(running)} features by {first} keeps {100 * share}% of the variance."


def scores(
    work: Work,
    names: Sequence[str],
    rows: Sequence[Point],
    pairs: Sequence[tuple[Vector, Num | None]],
    focus: int,
) -> None:
    """Project the prepared rows on each component, dividing by its variance's root if that is given."""
    work.stage("Scores")
    small = is_small(rows)
    columns = []
    for number, (component, variance) in work.each(enumerate(pairs, start=1)):
        direction = component if small else [float(x) for x in component]
        found = [
            _dot(row, direction) if variance is None else _dot(row, direction) / sqrt(variance)
            for row in rows
        ]
        whitened = "" if variance is None else ", and divide by the root of its eigenvalue"
        why = f"Take the dot product of the point's deviations with the component{whitened}."
        found[focus] = work.step(
            f"score_{number}_{names[focus]}",
            found[focus],
            up_to="sign",
            label=f"The score of point {names[focus]} on component {number}",
            why=why,
            symbol=f"z_{{{number}}}({names[focus]})",
        )
        with work.quietly():
            label = f"Every point's score on component {number}, in the table's order"
            columns.append(work.vector(f"scores_{number}", found, up_to="sign", label=label, why=why))
    header = ["Point", *(f"$z_{{{number}}}$" for number in range(1, len(pairs) + 1))]
    work.table(header, [[f"{name}", *row] for name, *row in zip(names, *columns, strict=True)])
