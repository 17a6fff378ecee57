"""Finding the support vectors of any table, with an active-set method on the dual. It loads NumPy.

A few *active* rows are held on their margin planes. The row that most breaks the optimality conditions has
its multiplier moved until it reaches its plane or a bound, and an active row whose multiplier reaches a bound
on the way is let go. The dual never falls, and it rises without limit only if no hyperplane will do.
"""

import math
from collections.abc import Sequence
from fractions import Fraction

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from studyml.algorithms.svm_support import Optimum
from studyml.errors import InputError

_NOISE = 1e-9
_MOVES_PER_ROW = 50


class Overlap(Struct, frozen=True):
    """Rows whose two classes' convex hulls meet, which proves that no hyperplane separates them."""

    rows: Sequence[int]


def optimum(
    points: Sequence[Sequence[Fraction]], signs: Sequence[int], cap: float = math.inf, absorbed: bool = False
) -> Optimum | Overlap:
    """`cap` is the soft margin's C. An `absorbed` bias is the weight of an extra coordinate, always 1."""
    # Moving the origin onto the data changes only b, and keeps a large offset from swamping the differences.
    origin = [Fraction(0)] * len(points[0]) if absorbed else points[0]
    x = np.array([[float(a - b) for a, b in zip(point, origin, strict=True)] for point in points])
    dual = _Dual(
        np.column_stack([x, np.ones(len(x))]) if absorbed else x, np.array(signs, float), cap, absorbed
    )
    with np.errstate(over="raise"):
        for _ in range(_MOVES_PER_ROW * (len(x) + x.shape[1])):
            if (row := dual.worst_row()) is None:
                return dual.result()
            if overlap := dual.move(row):
                return overlap
    raise InputError("The search for the support vectors did not settle. Put the features on similar scales.")


class _Dual:
    def __init__(self, x: NDArray[np.float64], y: NDArray[np.float64], cap: float, absorbed: bool) -> None:
        self.x, self.y, self.cap, self.absorbed = x, y, cap, absorbed
        self.reach = np.abs(x).max(axis=0)
        self.alpha, self.w = np.zeros(len(x)), np.zeros(x.shape[1])
        self.active = [] if absorbed else [0]

    def bias(self) -> float:
        return 0.0 if self.absorbed else float(self.y[self.active[0]] - self.x[self.active[0]] @ self.w)

    def noise(self) -> float:
        """How far rounding may have moved a score."""
        return _NOISE + 1e-13 * float(self.reach @ np.abs(self.w))

    def worst_row(self) -> int | None:
        """A row with α = 0 must not be inside the margin, nor one with α = C beyond it."""
        shortfall = 1 - self.y * (self.x @ self.w + self.bias())
        violation = np.where(self.alpha > 0, -shortfall, shortfall)
        violation[self.active] = 0
        row = int(violation.argmax())
        return row if violation[row] > self.noise() else None

    def move(self, row: int) -> Overlap | None:
        way = -1 if self.alpha[row] > 0 else 1
        while self.active or self.absorbed:
            moving = [*self.active, row]
            rates, turn = self._direction(row, way)
            rooms = [
                (self.cap - alpha if rate > 0 else alpha) / abs(rate) if rate else math.inf
                for alpha, rate in zip(self.alpha[moving].tolist(), rates.tolist(), strict=True)
            ]
            shortfall = way * (1 - self.y[row] * (self.x[row] @ self.w + self.bias()))
            to_plane = shortfall / (turn @ turn) if turn.any() else math.inf
            step = min(to_plane, *rooms)
            if step == math.inf:
                return Overlap(sorted(i for i, rate in zip(moving, rates, strict=True) if rate))
            self.alpha[moving] += step * rates
            self.w += step * turn
            if step == to_plane:
                break
            stopped = rooms.index(step)
            self.alpha[moving[stopped]] = self.cap if rates[stopped] > 0 else 0
            if moving[stopped] == row:
                return None
            del self.active[stopped]
        self.active.append(row)
        return None

    def _direction(self, row: int, way: int) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """How the multipliers and w change with the row's α, if the active rows stay on their planes."""
        # Measuring from the first active row keeps Σαy at 0.
        anchor, others = (0, self.active) if self.absorbed else (self.x[self.active[0]], self.active[1:])
        push, edges = way * self.y[row] * (self.x[row] - anchor), (self.x[others] - anchor).T
        shares = np.linalg.lstsq(edges, -push, rcond=None)[0]
        turn = push + edges @ shares
        # The subtraction leaves noise along the edges, which would drag the active rows off their planes.
        turn -= edges @ np.linalg.lstsq(edges, turn, rcond=None)[0]
        if len(others) == len(turn) or turn @ turn <= 1e-24 * (push @ push) * (1 + shares @ shares):
            turn[:] = 0
        if not self.absorbed:
            shares = np.append(-way * self.y[row] - shares.sum(), shares)
        rates = np.append(shares * self.y[self.active], way)
        return np.where(np.abs(rates) > 1e-12, rates, 0), turn

    def result(self) -> Optimum:
        alpha = np.where(self.alpha > 1e-12 * self.alpha.max(), self.alpha, 0)
        capped = alpha >= self.cap * (1 - 1e-12)
        free = (alpha > 0) & ~capped
        w = np.where(
            np.abs(self.w) * self.reach > 1e-11 * min(1, alpha.max() * self.reach.max() ** 2), self.w, 0
        )
        b, between = self.bias(), []
        wanted = self.y - self.x @ w
        if not (free.any() or self.absorbed):
            is_floor = (self.y > 0) != capped
            between = [
                int(np.where(is_floor, wanted, -np.inf).argmax()),
                int(np.where(is_floor, np.inf, wanted).argmin()),
            ]
            b = float(wanted[between].mean())
        on_margin = free | (np.abs(wanted - b) <= self.noise())
        held = self.x[on_margin] / np.where(self.reach, self.reach, 1)
        held = held if self.absorbed else held[1:] - held[:1]
        unique = not len(held) or np.linalg.matrix_rank(held, _NOISE) == len(held)
        w = w[:-1] if self.absorbed else w
        free_rows, capped_rows, margin_rows = (
            np.flatnonzero(rows).tolist() for rows in (free, capped, on_margin)
        )
        return Optimum(alpha.tolist(), w.tolist(), free_rows, capped_rows, margin_rows, bool(unique), between)
