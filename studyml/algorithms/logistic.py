"""Logistic regression with given weights: probabilities, the boundary, the log-loss and one update."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal, TypeAlias

from studyml.algorithms.gradient_descent import NO_FEATURE, downhill, partial
from studyml.algorithms.linear_model import NO_INTERCEPT, Model, Sample, id_of, subscripted
from studyml.algorithms.sigmoid import sigmoid
from studyml.algorithms.vectors import dot, summed
from studyml.maths.expression import Num, Number, either, exp, ln, log, named, num, total
from studyml.working.steps import Slip
from studyml.working.work import Work

Pooling: TypeAlias = Literal["mean", "sum"]
Base: TypeAlias = Literal["e", "2"]

_SURE = 6
"""Beyond this score, a probability rounded to three figures says nothing of its complement."""
_GREATEST_EXPONENT = 700
"""A little above this, a power of e is too large for a float."""

EXPONENT_SIGN = Slip(
    "exponent-sign",
    "$e^z$ in place of $e^{-z}$",
    "That gives the probability of class 0. A higher score must give a higher probability of class 1.",
)
BASE_TEN = Slip("base-ten", "logarithms to base 10", "The calculator's log key is base 10. Use ln.")
ALWAYS_LN_P = Slip(
    "always-ln-p",
    r"$-\ln p$ used for an example of class 0",
    "The loss takes the probability of the true class, which for class 0 is $1 - p$.",
)
INVERTED_ODDS = Slip(
    "inverted-odds", "the odds against class 1", "The odds of class 1 have $p$ on top, and $1 - p$ below."
)
WEIGHT_AS_RATIO = Slip(
    "weight-as-ratio",
    "the weight itself given as the odds ratio",
    "The weight is added to the log-odds, so the odds are multiplied by $e$ to that power.",
)


def probability(work: Work, model: Model, point: Sequence[Number], row: int | None = None) -> tuple[Num, Num]:
    """The score and the probability of class 1, for the new case or for a numbered row."""
    id, whose, mark = (f"_{row}", f"row {row}", f"_{{{row}}}") if row else ("", "the new case", "")
    if model.intercept and work.slip(NO_INTERCEPT):
        model = Model(None, model.weights)
    z = work.step(
        f"score{id}",
        model.at(list(map(work.given, point, subscripted("x", len(point))))),
        label=f"The score $z$ of {whose}",
        why="The score is linear in the features. It is the log-odds of class 1.",
        symbol=f"z{mark}",
    )
    read = -z if z and work.slip(EXPONENT_SIGN) else z
    p = work.step(
        f"probability{id}",
        sigmoid(read) if abs(z) > _SURE else either(sigmoid(read), exp(read) / (1 + exp(read))),
        label=f"The probability $p$ of class 1 for {whose}",
        why="The sigmoid squeezes the score to between 0 and 1.",
        symbol=f"p{mark}",
    )
    return z, p


def classify(work: Work, z: Num, p: Num, threshold: Fraction, tie: str) -> str:
    """The odds, and then the class."""
    sure = abs(z) > _SURE
    if z < _GREATEST_EXPONENT:
        odds = exp(z) if sure else either(p / (1 - p), exp(z))
        work.step(
            "odds",
            (1 - p) / p if z and not sure and work.slip(INVERTED_ODDS) else odds,
            label="The odds of class 1 for the new case",
            why="The odds compare the chance of class 1 with the chance of class 0. They also equal $e^z$.",
            symbol=r"\text{odds}",
        )
    if p == threshold:
        work.note(f"The probability is exactly at the threshold, so the tie rule gives class {tie}.")
    return work.decide(
        "class",
        tie if p == threshold else "1" if p > threshold else "0",
        ["0", "1"],
        label="The predicted class, 0 or 1",
        why=f"Predict class 1 when $p$ is above the threshold, {num(threshold)}.",
    )


def chance(p: Num) -> str:
    """A probability for a sentence. The sigmoid never reaches 0 or 1, though its rounded value may."""
    return "over 0.999" if p > 0.999 else f"{p}" if p else "almost 0"


def odds_ratio(work: Work, weight: Num, name: str) -> Num | None:
    if abs(weight) >= _GREATEST_EXPONENT:
        return None
    return work.step(
        "odds_ratio",
        weight if work.slip(WEIGHT_AS_RATIO) else exp(weight),
        label=f"The factor by which one more unit of {name} multiplies the odds",
        why="One more unit adds the feature's weight to the log-odds.",
        symbol=r"\text{odds ratio}",
    )


def crossing(
    work: Work, model: Model, point: Sequence[Number], index: int, name: str, threshold: Fraction
) -> Num | None:
    """The value of one feature at which p reaches the threshold, with the others held at `point`."""
    xs, weight = subscripted("x", len(point)), model.weights[index]
    if not weight:
        work.note(f"{name} has weight 0, so changing it cannot move a case across the boundary.")
        return None
    others = [w * work.given(point[j], xs[j]) for j, w in enumerate(model.weights) if j != index]
    rest = total([*([] if model.intercept is None else [model.intercept]), *others])
    held = ", with the rest of the new case unchanged" if others else ""
    return work.step(
        "boundary",
        _short_of(threshold, rest) / weight,
        label=f"The value of {name} at which $p$ = {num(threshold)}{held}",
        why=f"On the boundary the score is {_score_at(threshold)}. Solve for ${xs[index]}$.",
        symbol=xs[index],
    )


def boundary_line(work: Work, bias: Num, weights: Sequence[Num], threshold: Fraction) -> Model:
    """The boundary between the classes as x₂ = c + m x₁."""
    why = f"On the boundary the score $b + w_1 x_1 + w_2 x_2$ is {_score_at(threshold)}. Solve for $x_2$."
    slope = work.step(
        "boundary_slope",
        -weights[0] / weights[1],
        label="The slope $m$ of the decision boundary $x_2 = m x_1 + c$",
        why=why,
        symbol="m",
    )
    intercept = work.step(
        "boundary_intercept",
        _short_of(threshold, bias) / weights[1],
        label="The intercept $c$ of the decision boundary $x_2 = m x_1 + c$",
        why=why,
        symbol="c",
    )
    return Model(intercept, [slope])


def log_loss(
    work: Work, ys: Sequence[Num], scored: Sequence[tuple[Num, Num]], pooling: Pooling, base: Base
) -> Num:
    """The cross-entropy of rows with these scores and probabilities."""
    losses = [_surprise(work, y, z, p, base) for y, (z, p) in zip(ys, scored, strict=True)]
    logarithm = r"\ln" if base == "e" else r"\log_2"
    formula, loss = rf"[y {logarithm} p + (1 - y) {logarithm}(1 - p)]", losses[0]
    if len(losses) > 1:
        rows = ([num(i + 1), ys[i], *scored[i], losses[i]] for i in range(len(ys)))
        work.table(["Row", "$y$", "$z$", "$p$", "Loss"], rows)
        loss = summed([named(each) for each in losses])
        loss = loss / len(losses) if pooling == "mean" else loss
        formula = (r"\frac{1}{n}" if pooling == "mean" else "") + rf" \sum {formula}"
    return work.step(
        "loss",
        loss,
        label="The log-loss (cross-entropy) $J$",
        why="An example costs minus the logarithm of the probability that the model gave to its true class.",
        symbol="J",
        formula=f"-{formula}",
    )


def update(
    work: Work,
    sample: Sample,
    parameters: Sequence[Num],
    probabilities: Sequence[Num],
    rate: Fraction,
    pooling: Pooling,
    penalty: Fraction,
) -> Model:
    """One step of gradient descent from the bias and then the weights."""
    count, rows = len(sample.features), len(sample.ys)
    symbols, features = ["b", *subscripted("w", count)], ["", *subscripted("x", count)]
    errors = [p - y for p, y in zip(probabilities, sample.ys, strict=True)]
    averages = rows > 1 and pooling == "mean"
    prefix = (r"\frac{1}{n}" if averages else "") + (r" \sum" if rows > 1 else "")
    gradients = []
    for j, symbol in enumerate(symbols):
        added = summed(errors) if not j or work.slip(NO_FEATURE) else dot(errors, sample.column(j - 1))
        gradient, penalised = added / rows if averages else added, bool(j and penalty)
        gradients.append(
            work.step(
                f"d{id_of(symbol)}",
                gradient + penalty * parameters[j] if penalised else gradient,
                label=f"The gradient ${partial(symbol)}$",
                why="The sigmoid's derivative cancels against the logarithm's, leaving the error $p - y$ "
                "times what the parameter multiplies.",
                symbol=partial(symbol),
                formula=(f"{prefix} (p - y) {features[j]}" if prefix or j else "p - y")
                + (f" + λ {symbol}" if penalised else ""),
            )
        )
    bias, *weights = (
        work.step(
            f"new_{id_of(symbol)}",
            downhill(work, value, gradient, rate),
            label=f"${symbol}$ after the update",
            why="Step against the gradient. All the parameters move at once.",
            symbol=f"{symbol}'",
        )
        for symbol, value, gradient in zip(symbols, parameters, gradients, strict=True)
    )
    return Model(bias, weights)


def _surprise(work: Work, y: Num, z: Num, p: Num, base: Base) -> Num:
    positive = bool(y) or (bool(z) and work.slip(ALWAYS_LN_P))
    if abs(z) > _SURE:
        # 1 − p has lost its digits, so use ln(1 + e^−m) = ln(1 + e^m) − m, for the margin m.
        margin = z if positive else -z
        tail = exp(-abs(margin))
        small = ln(1 + tail) if tail > 1e-8 else tail
        nats = small if margin > 0 else abs(margin) + small
        return named(nats if base == "e" else nats / ln(2))
    of_truth = p if positive else 1 - p
    if work.slip(BASE_TEN):
        return -log(of_truth, 10)
    return -(ln(of_truth) if base == "e" else log(of_truth, 2))


def _short_of(threshold: Fraction, score: Num) -> Num:
    """How far a score is below the one that gives the threshold."""
    return -score if threshold == Fraction(1, 2) else ln(num(threshold) / (1 - num(threshold))) - score


def _score_at(threshold: Fraction) -> str:
    return "0" if threshold == Fraction(1, 2) else r"the log-odds $\ln(p/(1 - p))$"
