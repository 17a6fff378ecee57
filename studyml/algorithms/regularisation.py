"""Least squares with a price on the size of the weights: the cost, and the ridge fit."""

from fractions import Fraction
from typing import Literal, TypeAlias

from msgspec import Struct

from studyml.algorithms import least_squares, normal_equations
from studyml.algorithms.linear_model import (
    SCALES,
    Model,
    Sample,
    SquaredLoss,
    divisor,
)
from studyml.algorithms.regression_metrics import residual_sum, residuals
from studyml.errors import InputError
from studyml.maths.expression import Num, num, total
from studyml.working.steps import Slip
from studyml.working.work import Work

Intercept: TypeAlias = Literal["unpenalised", "penalised", "none"]

NO_PENALTY = Slip(
    "no-penalty", "the ordinary least-squares fit", "The penalty changes the best weights, so bring in $λ$."
)
ONE_PLUS_LAMBDA = Slip(
    "one-plus-lambda",
    "the ordinary slope divided by $1 + λ$",
    "That shortcut holds only when $S_{xx} = 1$. Add the penalty to $S_{xx}$ itself.",
)
OLD_INTERCEPT = Slip(
    "old-intercept",
    "the intercept of the unpenalised line",
    "The line still passes through the means, so work out $b$ again from the shrunken slope.",
)
SQUARED_TOTAL = Slip(
    "squared-total", "the weights added and then squared", "Square each weight first, and then add."
)
SIGNED_WEIGHTS = Slip(
    "signed-weights", "weights added with their signs", "The lasso adds the weights' absolute values."
)
INTERCEPT_PENALISED = Slip(
    "intercept-penalised", "the intercept included in the penalty", "Only the weights are penalised here."
)


class Objective(Struct, frozen=True):
    """RSS, scaled as `loss` says, plus λ Σ|w|^power. With `scales_penalty`, the scale covers both."""

    power: Literal[1, 2]
    strength: Fraction
    loss: SquaredLoss
    intercept: Intercept
    scales_penalty: bool = False

    def against_rss(self, work: Work, rows: int) -> Num:
        """The strength that gives the same fit when RSS is left unscaled."""
        strength, n = work.given(self.strength, "λ"), work.given(rows, "n")
        if self.scales_penalty or self.loss == "sum":
            return strength
        return {"mean": n, "half-mean": 2 * n, "half-sum": num(2)}[self.loss] * strength


def ridge(work: Work, sample: Sample, objective: Objective) -> Model:
    """Setting the gradient to zero gives the normal equations, with the penalty added on the diagonal."""
    strength = objective.against_rss(work, len(sample.ys))
    if len(sample.features) == 1 and objective.intercept != "penalised":
        return _ridge_line(work, sample, objective, strength)
    has_intercept = objective.intercept != "none"
    work.stage("The normal equations")
    matrix, vector = normal_equations.form(work, sample, intercept=has_intercept)
    work.stage("Add the penalty, and solve")
    spared = objective.intercept == "unpenalised"
    work.say(
        f"The penalty adds {strength} to each entry on the diagonal of $X^T X$"
        + (" but the first, which belongs to the intercept." if spared else ".")
    )
    if not (strength and work.slip(NO_PENALTY)):
        matrix = [
            [x + strength if i == j and (i or not spared) else x for j, x in enumerate(row)]
            for i, row in enumerate(matrix)
        ]
    model = normal_equations.solve(work, matrix, vector, intercept=has_intercept)
    return normal_equations.coefficients(work, model) if len(model.weights) > 1 else model


def _ridge_line(work: Work, sample: Sample, objective: Objective, strength: Num) -> Model:
    sums = least_squares.sums_of_squares(work, sample, centred=objective.intercept != "none")
    if not sums.sxx and not strength:
        raise InputError(f"'{sample.features[0]}' is constant, so there is no slope. Give a penalty above 0.")
    work.stage("The shrunken fit")
    slope = sums.sxy / (sums.sxx + strength)
    shrinks = bool(strength and sums.sxy and sums.sxx)
    if shrinks and work.slip(NO_PENALTY):
        slope = sums.sxy / sums.sxx
    if shrinks and work.slip(ONE_PLUS_LAMBDA):
        slope = sums.sxy / sums.sxx / (1 + objective.strength)
    slope = work.step(
        "slope",
        slope,
        label="The ridge slope $w$",
        why="Setting the cost's derivative to zero adds the penalty to the ordinary slope's denominator.",
        symbol="w",
    )
    stale = shrinks and sums.x_mean and work.slip(OLD_INTERCEPT)
    return Model(least_squares.intercept(work, sums, sums.sxy / sums.sxx if stale else slope), [slope])


def cost(work: Work, sample: Sample, model: Model, objective: Objective) -> Num:
    work.stage("The cost")
    rss = residual_sum(work, residuals(work, sample.ys, [model.at(row) for row in sample.rows]))
    charged = list(model.weights)
    if model.intercept and (objective.intercept == "penalised" or work.slip(INTERCEPT_PENALISED)):
        charged.insert(0, model.intercept)
    if objective.power == 1:
        signed = min(charged) < 0 and work.slip(SIGNED_WEIGHTS)
        size = total(w if signed else abs(w) for w in charged)
    else:
        pooled = sum(map(bool, charged)) > 1 and work.slip(SQUARED_TOTAL)
        size = total(charged) ** 2 if pooled else total(w**2 for w in charged)
    penalty = work.step(
        "penalty",
        work.given(objective.strength, "λ") * size,
        label="The penalty term $P$",
        why=f"The penalty is $λ$ times the sum of the {'sizes' if objective.power == 1 else 'squares'} "
        "of the weights.",
        symbol="P",
    )
    scale, over = SCALES[objective.loss], divisor(objective.loss, len(sample.ys))
    return work.step(
        "cost",
        (rss + penalty) / over if objective.scales_penalty else (rss / over if scale else rss) + penalty,
        label="The cost $J$",
        why="The cost weighs the misses against the size of the weights.",
        symbol="J",
        formula=scale + (r"(\mathrm{RSS} + P)" if objective.scales_penalty else r" \mathrm{RSS} + P"),
    )
