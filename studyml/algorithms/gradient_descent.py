"""Gradient descent on the squared error of a linear model, by the batch or a row at a time."""

from collections.abc import Sequence
from fractions import Fraction

from studyml.algorithms.linear_model import SCALES, Model, Sample, SquaredLoss, divisor, id_of, subscripted
from studyml.algorithms.vectors import dot, summed
from studyml.maths.expression import Num, either, named, num, ratio
from studyml.working.figures import Curve, Plot, Points
from studyml.working.steps import Cell, Slip
from studyml.working.work import Work

_WORKED_UPDATES = 3
_MOST_HAND_UPDATES = 12
"""Later updates are a computer's, so they inherit no tolerance for rounding."""
_FACTORS = {"mean": r"\frac{2}{n}", "half-mean": r"\frac{1}{n}", "half-sum": "", "sum": "2"}

UPHILL = Slip("uphill", "the gradient added", "The gradient points uphill, so subtract it to lower the loss.")
NO_RATE = Slip("no-rate", "a step without the learning rate", "Multiply the gradient by $η$ first.")
NO_FEATURE = Slip(
    "no-feature",
    "a weight's gradient without its $x$",
    "By the chain rule, each error is multiplied by the feature that the weight multiplies.",
)
NOT_SIMULTANEOUS = Slip(
    "not-simultaneous",
    "the new intercept used in a weight's gradient",
    "Work out every gradient from the old values, and only then update them all.",
)


def descend(
    work: Work, sample: Sample, model: Model, loss: SquaredLoss, rate: Fraction, rounds: int, *, by_row: bool
) -> tuple[Model, str]:
    """The last model, and a sentence on how it went. A round is one update, or one for each row."""
    work.stage("The loss at the start")
    symbols = ["b", *subscripted("w", len(model.weights))]
    losses = [_loss(work, sample, model, loss, 0)]
    trail: list[list[Cell]] = [[0, *_parameters(model), losses[0]]]
    batches = [[i] for i in range(len(sample.ys))] if by_row else [list(range(len(sample.ys)))]
    for round_ in range(1, rounds + 1):
        for batch in batches:
            update = len(trail)
            with work.quietly(update > _WORKED_UPDATES):
                work.stage(f"Update {update}" + (f", from row {batch[0] + 1}" if by_row else ""))
                rows, ys = [sample.rows[i] for i in batch], [sample.ys[i] for i in batch]
                model = _update(work, rows, ys, model, loss, rate, update)
            if update >= _MOST_HAND_UPDATES:
                intercept, *weights = map(work.given, (p.value for p in _parameters(model)), symbols)
                model = Model(intercept, weights)
            trail.append([update, *_parameters(model), ""])
        with work.quietly(len(trail) > _WORKED_UPDATES + 1 and round_ < rounds):
            if len(trail) > _WORKED_UPDATES + 1:
                work.stage("The loss at the end" if round_ == rounds else f"The loss after round {round_}")
            losses.append(_loss(work, sample, model, loss, round_))
        trail[-1][-1] = losses[-1]
    work.stage("The descent")
    work.table(["Update", *(f"${symbol}$" for symbol in symbols), "$J$"], trail)
    if rounds > 2:
        curve = [(float(round_), float(value)) for round_, value in enumerate(losses)]
        work.show(Plot("The loss after each round", [Curve(curve), Points(curve[-1:])], "Round", "Loss"))
    return model, _progress(losses, by_row)


def downhill(work: Work, value: Num, gradient: Num, rate: Fraction) -> Num:
    """θ − η ∂J/∂θ."""
    step = gradient if rate != 1 and work.slip(NO_RATE) else work.given(rate, "η") * gradient
    return value + step if work.slip(UPHILL) else value - step


def partial(symbol: str, of: str = "J") -> str:
    return rf"\frac{{\partial {of}}}{{\partial {symbol}}}"


def _update(
    work: Work,
    rows: Sequence[Sequence[Num]],
    ys: Sequence[Num],
    model: Model,
    loss: SquaredLoss,
    rate: Fraction,
    update: int,
) -> Model:
    symbols, features = ["b", *subscripted("w", len(rows[0]))], ["", *subscripted("x", len(rows[0]))]
    old, errors = _parameters(model), _errors(model, rows, ys)
    if len(rows) == 1:
        errors = [
            work.step(
                f"error_{update}",
                model.at(list(map(work.given, rows[0], features[1:]))) - work.given(ys[0], "y"),
                label=rf"The error $\hat{{y}} - y$ in update {update}",
                why="Predict this row with the latest values, and subtract its target.",
                symbol="e",
            )
        ]
    factor = rf"{_FACTORS[loss]} \sum" if len(rows) > 1 else "" if "half" in loss else "2"
    gradients: list[Num] = []
    for j, symbol in enumerate(symbols):
        if j == 1 and gradients[0] and work.slip(NOT_SIMULTANEOUS):
            errors = _errors(Model(old[0] - rate * gradients[0], model.weights), rows, ys)
        plain = not j or work.slip(NO_FEATURE)
        added = summed(errors) if plain else dot(errors, [row[j - 1] for row in rows])
        gradients.append(
            work.step(
                f"d{id_of(symbol)}_{update}",
                either(_scaled(added, loss, len(rows)), _from_the_mean(added, loss, len(rows))),
                label=f"The gradient ${partial(symbol)}$ in update {update}",
                why=r"By the chain rule, each error $e = \hat{y} - y$ is multiplied by what the parameter "
                "multiplies: 1 for the intercept, and its feature for a weight.",
                symbol=partial(symbol),
                formula=f"{factor} e {features[j]}",
            )
        )
    intercept, *weights = (
        work.step(
            f"{id_of(symbol)}_{update}",
            downhill(work, value, gradient, rate),
            label=f"${symbol}$ after update {update}",
            why="Step against the gradient. All the parameters move at once.",
            symbol=rf"{symbol}^{{({update})}}",
        )
        for symbol, value, gradient in zip(symbols, old, gradients, strict=True)
    )
    return Model(intercept, weights)


def _from_the_mean(added: Num, loss: SquaredLoss, rows: int) -> Num:
    return added / rows * Fraction(2 * rows, divisor(loss, rows))


def _scaled(added: Num, loss: SquaredLoss, rows: int) -> Num:
    """The sum, times the factor that differentiating the loss leaves. 2/n stays unreduced, to be seen."""
    twice, averages = "half" not in loss, "mean" in loss and rows > 1
    if twice:
        return (ratio(2, rows) if averages else 2) * added
    return added / rows if averages else added


def _loss(work: Work, sample: Sample, model: Model, loss: SquaredLoss, round_: int) -> Num:
    guesses = [named(model.at(row)) for row in sample.rows]
    errors = [named(guess - y) for guess, y in zip(guesses, sample.ys, strict=True)]
    if round_ <= _WORKED_UPDATES:
        work.table(
            [
                *(f"${x}$" for x in subscripted("x", len(model.weights))),
                "$y$",
                r"$\hat{y}$",
                r"$e = \hat{y} - y$",
            ],
            ([*row, *rest] for row, *rest in zip(sample.rows, sample.ys, guesses, errors, strict=True)),
            rf"With $\hat{{y}} = {model.written()}$",
        )
    squares, over = dot(errors, errors), divisor(loss, len(errors))
    return work.step(
        f"loss_{round_}",
        squares if over == 1 else squares / over,
        label="The loss $J$ on the whole table " + (f"after round {round_}" if round_ else "at the start"),
        why="The loss comes from the squares of all the rows' errors.",
        symbol=f"J_{{{round_}}}",
        formula=rf"{SCALES[loss]} \sum e^2",
    )


def _errors(model: Model, rows: Sequence[Sequence[Num]], ys: Sequence[Num]) -> list[Num]:
    return [named(model.at(row) - y) for row, y in zip(rows, ys, strict=True)]


def _parameters(model: Model) -> list[Num]:
    return [num(0) if model.intercept is None else model.intercept, *model.weights]


def _progress(losses: Sequence[Num], by_row: bool) -> str:
    first, before, last = losses[0], losses[-2], losses[-1]
    if last > first or (last > before and not by_row):
        return (
            f"The loss rose from {min(first, before)} to {last}: the steps overshoot, so take a smaller rate."
        )
    return f"The loss fell from {first} to {last}." if last < first else f"The loss is still {last}."
