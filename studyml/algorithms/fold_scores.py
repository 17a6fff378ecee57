"""Turning the results of the folds into one estimate."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal, TypeAlias

from studyml.algorithms.dispersion import Spread, variance
from studyml.algorithms.percentages import percentage
from studyml.maths.expression import Num, mean, named, num, ratio, sqrt, total
from studyml.working.figures import Bar, Bars
from studyml.working.steps import Cell, Slip
from studyml.working.work import Work

Overall: TypeAlias = Literal["mean", "pooled"]

_MOST_LISTED = 16

NO_ROOT = Slip(
    "no-root", "the variance given as the standard deviation", "Take the square root of the variance."
)
BEST_FOLD = Slip(
    "best-fold",
    "the score of the best fold",
    "The best fold is partly luck. The estimate is the mean over all of them.",
)
ERRORS_PER_FOLD = Slip(
    "errors-per-fold",
    "the mean number of mistakes in a fold",
    "An error rate is the mistakes out of the rows that were tested.",
)
NOT_LEFT_OUT = Slip(
    "not-left-out",
    "the held-out value included in its own prediction",
    "That gives the training error. Each prediction must be the mean of the other values.",
)


def summary(work: Work, scores: Sequence[Fraction], rival: Sequence[Fraction], spread: Spread) -> None:
    """The mean and spread of a model's scores. With a `rival`'s scores, the models are A and B."""
    work.stage("Combine the folds' scores")
    of = " of model A" if rival else ""
    centre = _mean(work, "mean", f"The cross-validation score{of}", scores, r"\bar{x}")
    over = "k - 1" if spread == "sample" else "k"
    squared = variance(scores, centre, spread)
    sd = work.step(
        "sd",
        squared if work.slip(NO_ROOT) else sqrt(squared),
        label=f"The standard deviation of the fold scores{of}",
        why="The spread shows how much the score depends on which rows were held out.",
        symbol="s",
        formula=rf"\sqrt{{\frac{{\sum (x - \bar{{x}})^2}}{{{over}}}}}",
    )
    if not rival:
        work.show(Bars("Score in each fold", [Bar(f"Fold {i}", float(x)) for i, x in enumerate(scores, 1)]))
        work.conclude(
            f"On unseen data, expect a score of about {centre}. Folds vary around that by about {sd}."
        )
        return
    other = _mean(work, "mean_B", "The cross-validation score of model B", rival, r"\bar{x}_B")
    best = work.choose(
        "higher",
        {"A": centre, "B": other},
        label="The model with the higher cross-validation score, A or B",
        why="Compare the means, not single folds.",
    )
    gap = abs(centre - other)
    lead = f"Model {best} scores {gap} more" if gap else "The models score the same"
    work.conclude(f"{lead} on average. For comparison, model A's folds have a standard deviation of {sd}.")


def _mean(work: Work, id: str, label: str, scores: Sequence[Fraction], symbol: str) -> Num:
    value = num(max(scores)) if work.slip(BEST_FOLD) else mean(scores)
    why = "The estimate is the mean of the scores on the held-out folds."
    return work.step(id, value, label=label, why=why, symbol=symbol, formula=r"\frac{\sum x}{k}")


def error_rate(work: Work, mistakes: Sequence[int], sizes: Sequence[Num], overall: Overall) -> None:
    work.stage("Combine the folds' errors")
    per_fold = max(sizes) > 1 and work.slip(ERRORS_PER_FOLD)
    rates = [
        work.step(
            f"error_{i + 1}",
            mistakes[i] if per_fold else ratio(mistakes[i], named(sizes[i])),
            label=f"The error rate in fold {i + 1}",
            why="A fold's error rate is its mistakes out of its rows.",
            symbol=f"e_{{{i + 1}}}",
        )
        for i in work.each(range(len(sizes)))
    ]
    rows: list[list[Cell]] = [[i, *row] for i, row in enumerate(zip(sizes, mistakes, rates, strict=True), 1)]
    work.table(["Fold", "Rows", "Mistakes", "Error rate"], rows)
    pooled = overall == "pooled" and not per_fold
    error = work.step(
        "error",
        ratio(total(mistakes), sum(map(int, sizes))) if pooled else mean(rates),
        label="The cross-validation error rate",
        why="Divide all the mistakes by all the rows." if pooled else "Average the folds' error rates.",
        symbol="E",
        formula=r"\frac{\sum \text{mistakes}}{n}" if pooled else r"\frac{\sum e_i}{k}",
    )
    work.conclude(f"Expect the model to get about {percentage(error)} of unseen rows wrong.")


def leave_one_out(work: Work, values: Sequence[Fraction]) -> None:
    """The squared error of a model that predicts the mean of its training values."""
    work.stage("Predict each value from the others")
    whole, peeks = sum(values), work.slip(NOT_LEFT_OUT)
    squares: list[Num] = []
    rows: list[list[Cell]] = []
    for i, y in enumerate(work.each(values)):
        listed = len(values) <= _MOST_LISTED
        others = total([*values[:i], *values[i + 1 :]]) if listed else num(whole) - y
        prediction = work.step(
            f"prediction_{i + 1}",
            num(whole) / len(values) if peeks else others / (len(values) - 1),
            label=f"The prediction for row {i + 1} when it is held out",
            why="The model is fitted without the held-out row, so it predicts the mean of the others.",
            symbol=rf"\hat{{y}}_{{{i + 1}}}",
        )
        squares.append((y - prediction) ** 2)
        rows.append([i + 1, y, prediction, squares[-1]])
    work.table(["Held out", "$y$", r"$\hat{y}$", r"$(y - \hat{y})^2$"], rows)
    mse = work.step(
        "mse",
        mean(squares),
        label="The leave-one-out mean squared error",
        why="Average the squared errors of the held-out rows.",
        symbol=r"\mathrm{MSE}",
        formula=r"\frac{\sum (y - \hat{y})^2}{n}",
    )
    work.conclude(f"No row helped to predict itself, so {mse} estimates the squared error on unseen data.")
