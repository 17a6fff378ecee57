"""What gradient boosting and XGBoost share: a first guess, the residuals that it leaves, and small steps.

The model's score F is the prediction itself under squared loss, and its log-odds under logistic loss.
"""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Literal, TypeAlias

from msgspec import Struct

from studyml.algorithms.regression_tree import average, sum_of
from studyml.algorithms.stumps import Placing
from studyml.algorithms.trees import Columns, Place, Rows, Subtree
from studyml.maths.expression import Num, exp, ln, named, num, ratio, total
from studyml.working.steps import Slip
from studyml.working.work import Work

FirstGuess: TypeAlias = Literal["mean", "half", "zero"]

_GIVEN = "The question gives the first prediction."

REVERSED_RESIDUAL = Slip(
    "reversed-residual",
    "residuals taken as prediction minus actual",
    "A residual is actual minus prediction, so that adding it moves the prediction towards the truth.",
)
NO_RATE = Slip(
    "no-rate",
    "a step without the learning rate",
    "Multiply each leaf's value by the learning rate before adding it.",
)
ROWS_AS_COVER = Slip(
    "rows-as-cover",
    "the number of rows in the denominator, as in regression",
    "With logistic loss each row counts for $p(1 - p)$, not for 1.",
)
ADDED_TO_PROBABILITY = Slip(
    "added-to-probability",
    "a leaf added to the probability",
    "Leaves are in log-odds. Add them to the log-odds, and only then apply the sigmoid.",
)


class Training(Struct, frozen=True):
    names: Sequence[str]
    columns: Columns
    targets: Sequence[Num]
    """Under logistic loss, 1 for the positive class and 0 for the other."""
    logistic: bool
    rate: Fraction
    depth: int
    placing: Placing = "midpoint"

    def prediction(self, score: Num) -> Num:
        return 1 / (1 + exp(-score)) if self.logistic else score


def starting_score(work: Work, data: Training, guess: FirstGuess, base: Fraction | None) -> Num:
    """`base` is a first prediction that the question gives. A zero score is a probability of one half."""
    work.stage("The first prediction")
    if base is None and guess != "mean":
        base = Fraction(1, 2) if guess == "half" or data.logistic else Fraction(0)
    if not data.logistic:
        why = "The constant with the least squared error is the mean." if base is None else _GIVEN
        value = average(data.targets) if base is None else base
        return work.step("start", value, label="The starting prediction", why=why, symbol="F_0")
    positives = sum(map(bool, data.targets))
    odds = ratio(positives, len(data.targets) - positives) if base is None else base / (1 - num(base))
    source = (
        "$p$ is the positive class's share of the rows" if base is None else "$p$ is the first prediction"
    )
    why = rf"Trees add to the log-odds, $\ln \frac{{p}}{{1 - p}}$. At the start, {source}."
    return work.step("start", ln(odds), label="The starting log-odds", why=why, symbol="F_0")


def predictions(data: Training, scores: Sequence[Num]) -> list[Num]:
    """Rows that share a score share its prediction, which is worked out once."""
    shared = {_origin(score): score for score in scores}
    found = {key: named(data.prediction(score)) for key, score in shared.items()}
    return [found[_origin(score)] for score in scores]


def _origin(score: Num) -> int:
    """Tells scores apart by their working, beneath the name that a vector gives each entry."""
    return id(score.args[0] if score.op == "named" else score)


def residuals(work: Work, id: str, data: Training, predicted: Sequence[Num], which: str) -> Sequence[Num]:
    is_reversed = work.slip(REVERSED_RESIDUAL)
    result = work.vector(
        id,
        [p - y if is_reversed else y - p for y, p in zip(data.targets, predicted, strict=True)],
        label=f"The residuals that {which} is fitted to, in row order",
        why="A residual is what the model still misses. It is the negative gradient of "
        + ("the log-loss, with $p = 1/(1 + e^{-F})$." if data.logistic else r"$\frac{1}{2}(y - F)^2$."),
        symbol="r",
        formula="y - p" if data.logistic else "y - F",
    )
    header = ["Row", "$y$", "$p$" if data.logistic else "$F$", "Residual"]
    work.table(header, zip(data.names, data.targets, predicted, result, strict=True))
    return result


def cover(work: Work, data: Training, predicted: Sequence[Num], rows: Rows) -> Num:
    """The sum of the rows' Hessians: 1 each under squared loss, and p(1 − p) under logistic loss."""
    if not data.logistic or work.slip(ROWS_AS_COVER):
        return num(len(rows))
    first = predicted[rows[0]]
    if len(rows) > 1 and all(predicted[row] is first for row in rows):
        return len(rows) * first * (1 - first)
    return sum_of([predicted[row] * (1 - predicted[row]) for row in rows])


def step_from(work: Work, data: Training, leaf: Num) -> Num:
    return leaf if data.rate == 1 or work.slip(NO_RATE) else work.given(data.rate, r"\eta") * leaf


def update(
    work: Work, data: Training, scores: Sequence[Num], tree: Subtree, values: Mapping[Place, Num]
) -> Sequence[Num]:
    """Move each row's score a little way along its leaf."""
    reached = {row: values[leaf.place] for leaf in tree.leaves() for row in leaf.rows}
    leaves = [reached[row] for row in range(len(scores))]
    steps = {id(value): step_from(work, data, value) for value in values.values()}
    keys = [(_origin(score), id(leaf)) for score, leaf in zip(scores, leaves, strict=True)]
    moved = {key: score + steps[key[1]] for key, score in dict(zip(keys, scores, strict=True)).items()}
    after = f"after round {tree.place.tree}" if tree.place.tree else "after the tree is added"
    updated = work.vector(
        tree.place.id("scores" if data.logistic else "predictions"),
        [moved[key] for key in keys],
        label=f"The {'log-odds' if data.logistic else 'predictions'} {after}, in row order",
        why="Each row moves by its leaf's value, scaled by the learning rate so that no tree does too much.",
        symbol=r"F_{\text{new}}",
        formula=r"F + \eta w",
    )
    columns = [scores, leaves, updated, *([predictions(data, updated)] if data.logistic else [])]
    header = ["Row", "$y$", "Old $F$", "Leaf", "New $F$", "New $p$"][: len(columns) + 2]
    work.table(header, zip(data.names, data.targets, *columns, strict=True))
    return updated


def predict(work: Work, data: Training, start: Num, leaves: Sequence[Num]) -> Num:
    """A query's prediction, from the leaf that it reaches in each tree."""
    steps = [step_from(work, data, leaf) for leaf in leaves]
    score = work.step(
        "log_odds" if data.logistic else "prediction",
        total([start, *steps]),
        label=f"The {'log-odds' if data.logistic else 'prediction'} for the query",
        why="Add to the starting value the leaf that the query reaches in each tree, scaled by the rate.",
        symbol="F",
        formula=r"F_0 + \eta \sum w_m" if len(leaves) > 1 else r"F_0 + \eta w",
    )
    if not data.logistic:
        return score
    is_misplaced = work.slip(ADDED_TO_PROBABILITY)
    return work.step(
        "prediction",
        total([data.prediction(start), *steps]) if is_misplaced else data.prediction(score),
        label="The query's probability of the class with $y = 1$",
        why="The sigmoid turns log-odds into a probability.",
        symbol="p",
    )
