"""Random inputs for PCA that can be worked with a calculator."""

from fractions import Fraction
from itertools import accumulate

from studyml.problems.dice import Dice, require


def correlated_points(dice: Dice, count: int) -> tuple[list[tuple[int, int]], int]:
    """Points with a whole mean, and the row of one that is well away from it."""
    across = _deviations(dice, count, 4)
    slope = dice.choice([1, 1, -1])
    up = [slope * x + noise for x, noise in zip(across, _deviations(dice, count, 3), strict=True)]
    xx, xy, yy = (sum(map(int.__mul__, u, v)) for u, v in ((across, across), (across, up), (up, up)))
    require(xx != yy and xx + yy <= 30 * (count - 1) and 0.25 * xx * yy < xy * xy < 0.8 * xx * yy)
    x, y = (dice.integer(1, 5) - min(column) for column in (across, up))
    points = [(x + right, y + rise) for right, rise in zip(across, up, strict=True)]
    require(len(set(points)) == count)
    return points, dice.choice([i for i, right in enumerate(across) if abs(right) > 1] or [0])


def covariance(dice: Dice) -> tuple[tuple[Fraction, ...], ...]:
    """The smaller eigenvalue on the diagonal, plus a multiple of vvᵀ, has whole eigenvalues."""
    p, q = dice.choice([(1, 1), (2, 1), (1, 2), (3, 1), (1, 3), (3, 2), (2, 3)])
    q *= dice.choice([1, -1])
    least, scale = dice.integer(1, 9), Fraction(dice.integer(1, 3))
    return (least + scale * p * p, scale * p * q), (scale * p * q, least + scale * q * q)


def eigenvalues(dice: Dice) -> tuple[tuple[Fraction, ...], Fraction]:
    """Eigenvalues in any order, and a share to keep that no running total comes close to."""
    ranges = [(40, 90), (15, 39), (6, 14), (3, 5), (1, 2)][: dice.integer(4, 5)]
    values = [Fraction(dice.integer(*bounds), 10) for bounds in ranges]
    keep = dice.decimal("0.8", "0.95", "0.05")
    require(all(abs(running / sum(values) - keep) > 0.005 for running in accumulate(values)))
    return tuple(dice.shuffled(values)), keep


def _deviations(dice: Dice, count: int, most: int) -> list[int]:
    """Whole numbers that add up to 0, so that the mean is whole."""
    return dice.shuffled([part - most for part in dice.split(count * most, count, least=0)])
