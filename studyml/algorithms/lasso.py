"""The lasso fit: soft thresholding, within coordinate descent if the features are correlated."""

import math
from collections.abc import Sequence
from fractions import Fraction

from studyml.algorithms import least_squares, normal_equations
from studyml.algorithms.linear_model import Model, Sample, id_of, subscripted
from studyml.algorithms.regularisation import OLD_INTERCEPT, Objective
from studyml.algorithms.vectors import dot, summed
from studyml.errors import InputError
from studyml.maths.expression import Num, maximum, minimum, named, total
from studyml.working.steps import Slip
from studyml.working.work import Work

_MOST_SWEEPS = 20_000
_SETTLED = 1e-13

PAST_ZERO = Slip(
    "past-zero", "a weight shrunk past zero", "The threshold can take a weight to zero, but never beyond it."
)
UNSHRUNK = Slip(
    "unshrunk",
    "a surviving weight left unshrunk",
    "Soft thresholding moves every weight towards zero, even one that stays in the model.",
)
AWAY_FROM_ZERO = Slip(
    "away-from-zero",
    "the threshold subtracted from a negative sum",
    "Shrinking is towards zero, so the threshold is added to a negative sum.",
)


def lasso(work: Work, sample: Sample, objective: Objective) -> Model:
    centred = objective.intercept != "none"
    if len(sample.features) > 1:
        return _lasso_by_coordinates(work, sample, objective)
    sums = least_squares.sums_of_squares(work, sample, centred=centred)
    work.stage("Soft thresholding")
    slope = _shrunk(work, "slope", "w", sums.sxy, sums.sxx, _threshold(work, objective, len(sample.ys)))
    stale = slope != sums.sxy / (sums.sxx or 1) and sums.x_mean and work.slip(OLD_INTERCEPT)
    return Model(least_squares.intercept(work, sums, sums.sxy / sums.sxx if stale else slope), [slope])


def _lasso_by_coordinates(work: Work, sample: Sample, objective: Objective) -> Model:
    """Each weight is the soft threshold of what the others leave unexplained."""
    count, centred = len(sample.features), objective.intercept != "none"
    raw = [*(sample.column(j) for j in range(count)), sample.ys]
    *xs, ys = [least_squares.deviations(column) if centred else column for column in raw]
    gram = [[dot(a, b) for b in (*xs, ys)] for a in xs]
    work.stage("Sums of squares and products")
    work.table(
        ["", *(f"${x}$" for x in subscripted("x", count)), "$y$"],
        ([f"${x}$", *row] for x, row in zip(subscripted("x", count), gram, strict=True)),
        "Each $S$ adds up the products of two columns" + ("' deviations from their means" if centred else ""),
    )
    work.stage("Soft thresholding")
    threshold = _threshold(work, objective, len(ys))
    overlaps = [[k for k in range(count) if k != j and gram[j][k]] for j in range(count)]
    settled = _coordinate_descent(work, gram, float(threshold)) if any(overlaps) else []
    if not settled:
        work.say("The features' products add up to 0, so each weight can be found on its own.")
    weights = []
    for j, symbol in enumerate(subscripted("w", count)):
        pull = work.given(gram[j][-1], f"S_{{{j + 1}y}}")
        if shared := [named(gram[j][k]) * settled[k] for k in overlaps[j] if settled[k]]:
            pull = work.step(
                f"rho{j + 1}",
                pull - total(shared),
                label=rf"The partial sum $\rho_{{{j + 1}}}$",
                why="Take from the feature's sum with $y$ what the other weights already explain.",
                symbol=rf"\rho_{{{j + 1}}}",
                formula=rf"S_{{{j + 1}y}} - \sum_{{k \ne {j + 1}}} S_{{{j + 1}k}} w_k",
            )
        spread = work.given(gram[j][j], f"S_{{{j + 1}{j + 1}}}")
        weights.append(_shrunk(work, id_of(symbol), symbol, pull, spread, threshold))
    if not centred:
        return Model(None, weights)
    *x_means, y_mean = (named(summed(column) / len(ys)) for column in raw)
    intercept = work.step(
        "intercept",
        y_mean - dot(weights, x_means),
        label="The intercept $b$",
        why="The fit passes through the point of means.",
        symbol="b",
        formula=r"\bar{y} - \sum w_j \bar{x}_j",
    )
    return Model(intercept, weights)


def _threshold(work: Work, objective: Objective, rows: int) -> Num:
    return work.step(
        "threshold",
        objective.against_rss(work, rows) / 2,
        label=r"The threshold $t$ that $\lvert S_{xy} \rvert$ must pass",
        why="At $w = 0$ the derivative of RSS is $-2 S_{xy}$. The weight leaves 0 only if that, scaled as in "
        "the cost, outweighs the penalty's derivative, $λ$.",
        symbol="t",
    )


def _shrunk(work: Work, id: str, symbol: str, pull: Num, spread: Num, threshold: Num) -> Num:
    """sign(S) max(|S| − t, 0), over the feature's spread."""
    moved = pull + threshold if pull < 0 else pull - threshold
    kept = minimum([moved, 0]) if pull < 0 else maximum([moved, 0])
    if pull and abs(pull) < threshold and work.slip(PAST_ZERO):
        kept = moved
    if threshold and abs(pull) > threshold and work.slip(UNSHRUNK):
        kept = pull
    if threshold and pull < 0 and work.slip(AWAY_FROM_ZERO):
        kept = pull - threshold
    if not spread:
        work.note(f"The feature of ${symbol}$ is constant, so its weight is 0.")
    return work.step(
        id,
        kept / spread if spread else 0,
        label=f"The lasso {'slope' if id == 'slope' else 'weight'} ${symbol}$",
        why="Move the sum of products towards 0 by $t$, stopping at 0, and divide by the sum of squares.",
        symbol=symbol,
    )


def _coordinate_descent(work: Work, gram: Sequence[Sequence[Num]], threshold: float) -> list[float]:
    sums = [[float(x) for x in row] for row in gram]
    weights = [0.0] * len(sums)
    varying = [j for j, row in enumerate(sums) if row[j]]
    square = [[Fraction(gram[j][k].value) for k in varying] for j in varying]
    if normal_equations.eliminate(square, rounded=True) is None:
        work.note("Some features are combinations of the others, so other weights may cost just as little.")
    for _ in range(_MOST_SWEEPS):
        before = list(weights)
        for j in varying:
            pull = sums[j][-1] - sum(sums[j][k] * weights[k] for k in varying if k != j)
            weights[j] = math.copysign(max(abs(pull) - threshold, 0), pull) / sums[j][j]
        moves = [abs(weights[j] - before[j]) * math.sqrt(sums[j][j]) for j in varying]
        if max(moves) <= _SETTLED * max(abs(weights[j]) * math.sqrt(sums[j][j]) for j in varying):
            work.say(
                "The features are correlated, so there is no formula. Coordinate descent repeats the steps "
                "below from zero until the weights settle; this is its last pass."
            )
            return weights
    raise InputError(
        "The features are so nearly collinear that the weights do not settle. "
        "Drop one with --features, or raise the penalty."
    )
