"""Backpropagation on one example: a forward pass, the error terms, and one step down the gradient.

Weights are numbered unit by unit from the first hidden one, and so are biases.
"""

from collections.abc import Collection, Sequence
from fractions import Fraction
from math import isclose

from msgspec import Struct
from msgspec.structs import replace

from studyml.algorithms.distance import Point
from studyml.algorithms.network import LOSSES, Activation, Layer, Loss, activate, forward, loss_of, symbol
from studyml.algorithms.updates import in_full
from studyml.algorithms.vectors import dot
from studyml.labels import joined
from studyml.maths.expression import Num, Number, either, named, product
from studyml.working.steps import Cell, Slip
from studyml.working.work import Work

_SLOPES: dict[Activation, str] = {
    "sigmoid": "A sigmoid's slope is its output times one minus its output.",
    "tanh": "The slope of tanh is one minus the square of its output.",
    "relu": "A ReLU's slope is 1 if its output is positive, and otherwise 0.",
    "linear": "A linear unit's slope is 1.",
}

NO_SLOPE = Slip(
    "no-slope",
    "error terms without the activation's derivative",
    "The chain rule passes through each unit's activation, so multiply by its slope there.",
)
NEW_WEIGHTS = Slip(
    "new-weights",
    "errors sent back through weights that were already updated",
    "Find every error term with the weights of the forward pass, and only then change any.",
)
UPHILL = Slip(
    "uphill",
    "a step up the gradient",
    "The gradient points towards a larger loss, so each weight moves the opposite way.",
)


class Training(Struct, frozen=True):
    rate: Fraction
    loss: Loss = "half-sum"
    downhill: bool = True
    """Whether δ is −∂E/∂net, or ∂E/∂net."""
    fixed_biases: bool = False


def backpropagate(
    work: Work, x: Point, targets: Point, layers: Sequence[Layer], training: Training, worked: Collection[int]
) -> None:
    """`worked` numbers the weights whose updates are written out."""
    work.stage("The forward pass")
    signals = [[named(value, f"x_{{{k}}}") for k, value in enumerate(x, start=1)]]
    for layer in layers:
        signals.append(forward(work, layer, signals[-1]))
    why = "Compare the outputs with their targets."
    error = loss_of(signals[-1], targets, training.loss)
    error = work.step("loss", error, label="The loss $E$", why=why, symbol="E", formula=LOSSES[training.loss])

    work.stage("The error terms")
    deltas = [_output_deltas(work, layers[-1], signals[-1], targets, training)]
    if len(layers) > 1:
        deltas.insert(0, _hidden_deltas(work, layers[0], layers[1], signals[1], deltas[0], training))

    work.stage("The updates")
    descent = _Descent(work, training, worked)
    stepped = [descent.layer(*each) for each in zip(layers, signals, deltas, strict=False)]
    work.table(["Weight", "Old", "Gradient", "Change", "New"], descent.table)

    _loss_after(work, signals, stepped, targets, training.loss, error)


def _loss_after(
    work: Work,
    signals: Sequence[Sequence[Num]],
    layers: Sequence[Layer],
    targets: Point,
    loss: Loss,
    old: Num,
) -> None:
    """`signals` and the `old` loss are from before the step, and `layers` from after it."""
    work.stage("The loss after the step")
    outputs = signals[0]
    for layer in layers:
        outputs = [named(activate(net, layer.activation)) for net in layer.nets(outputs)]
    figures = joined(map(in_full, signals[-1], outputs))
    work.say(f"Run the forward pass again with the new weights. The new outputs: {figures}.")
    new = loss_of(outputs, targets, loss)
    label, why = "The loss with the new weights", "Compare the new outputs with the targets."
    work.step("loss_after", new, was=old, label=label, why=why, symbol="E'", formula=LOSSES[loss])
    overshot = "The step overshot: the rate is too high."
    if new != old:
        ending = "Training repeats such steps." if new < old else overshot
        work.conclude(f"One step takes the loss from {in_full(new, old)} to {in_full(old, new)}. {ending}")
    elif all(isclose(a, b, rel_tol=1e-9) for a, b in zip(outputs, signals[-1], strict=True)):
        work.conclude(f"The loss stays at {old}: no update is large enough to change the output.")
    else:
        work.conclude(f"The output moves, but the loss stays at {old}. {overshot}")


def _times_slope(work: Work, blame: Num, output: Num, activation: Activation) -> Num:
    if activation == "linear" or (activation == "relu" and output > 0) or work.slip(NO_SLOPE):
        return blame
    if activation == "relu":
        return 0 * blame
    return output * (1 - output) * blame if activation == "sigmoid" else (1 - output**2) * blame


def _delta(work: Work, unit: str, value: Num, why: str, formula: str = "") -> Num:
    name = symbol(unit)
    label, delta = rf"The error term $\delta$ of ${name}$", rf"\delta({name})"
    return work.step(f"delta_{unit}", value, label=label, why=why, symbol=delta, formula=formula)


def _output_deltas(
    work: Work, layer: Layer, outputs: Sequence[Num], targets: Point, training: Training
) -> list[Num]:
    factor = {"sum": Fraction(2), "mean": Fraction(2, len(outputs))}.get(training.loss, 1)
    deltas = []
    for k, (unit, o) in enumerate(zip(layer.units, outputs, strict=True)):
        t = work.given(targets[k], f"t_{{{k + 1}}}")
        miss = t - o if training.downhill else o - t
        if training.loss == "cross-entropy":
            value, why = miss, "With cross-entropy, the sigmoid's slope cancels and only the miss is left."
        else:
            value = _times_slope(work, miss if factor == 1 else factor * miss, o, layer.activation)
            why = f"Multiply the loss's slope by the activation's. {_SLOPES[layer.activation]}"
        deltas.append(_delta(work, unit, value, why))
    return deltas


def _hidden_deltas(
    work: Work, layer: Layer, above: Layer, outputs: Sequence[Num], later: Sequence[Num], training: Training
) -> list[Num]:
    why = (
        "A hidden unit has no target. It takes the error terms of the units that it feeds, each times the "
        "old weight between them, and multiplies their sum by its own slope."
    )
    why += (
        f" {_SLOPES[layer.activation]}"
        if layer.activation != above.activation or training.loss == "cross-entropy"
        else ""
    )
    first = len(layer.weights) * len(layer.weights[0]) + 1
    deltas = []
    for j, (unit, h) in enumerate(zip(layer.units, outputs, strict=True)):
        links = [named(row[j], f"w_{{{first + k * len(row) + j}}}") for k, row in enumerate(above.weights)]
        if h and work.slip(NEW_WEIGHTS):
            rate = training.rate if training.downhill else -training.rate
            links = [w + rate * delta * h for w, delta in zip(links, later, strict=True)]
        deltas.append(_delta(work, unit, _times_slope(work, dot(links, later), h, layer.activation), why))
    return deltas


class _Descent:
    def __init__(self, work: Work, training: Training, worked: Collection[int]) -> None:
        self.work, self.training, self.worked = work, training, worked
        self.table: list[list[Cell]] = []
        self._counts = {"w": 0, "b": 0}
        self._rate = work.given(training.rate, r"\eta")

    def layer(self, layer: Layer, inputs: Sequence[Num], deltas: Sequence[Num]) -> Layer:
        weights = [
            [self._step("w", w, delta, x) for w, x in zip(row, inputs, strict=True)]
            for row, delta in zip(layer.weights, deltas, strict=True)
        ]
        if self.training.fixed_biases:
            return replace(layer, weights=weights)
        biases = [self._step("b", b, delta) for b, delta in zip(layer.biases, deltas, strict=False)]
        return replace(layer, weights=weights, biases=biases)

    def _step(self, letter: str, old: Number, error_term: Num, *carried: Num) -> Num:
        """From the error term of the unit that a weight feeds and, unless it is a bias, its input."""
        work, downhill = self.work, self.training.downhill
        push = product([error_term, *carried])
        self._counts[letter] += 1
        id = f"{letter}{self._counts[letter]}"
        name = symbol(id)
        with work.quietly(letter == "b" or self._counts[letter] not in self.worked):
            gradient = work.step(
                f"gradient_{id}",
                -push if downhill and push else push,
                label=rf"The gradient $\partial E / \partial {name}$",
                why=f"A weight's gradient is {'minus ' * downhill}the error term of the unit that it feeds, "
                "times the input that it carries. A bias carries 1.",
                symbol=rf"\frac{{\partial E}}{{\partial {name}}}",
            )
            ascent = self._rate * gradient
            change = ascent if not ascent or work.slip(UPHILL) else -ascent
            if work.is_replay:
                # Many go straight from their δ to ηδx, whatever they wrote for the gradient.
                stride = product([self._rate, error_term, *carried])
                change = either(change, stride if downhill != work.slip(UPHILL) else -stride)
            why = "Step against the gradient, by the learning rate."
            delta = rf"\Delta {name}"
            change = work.step(f"change_{id}", change, label=f"The change ${delta}$", why=why, symbol=delta)
            new = work.step(
                f"new_{id}",
                named(old, name) + change,
                was=old,
                label=f"The new value of ${name}$",
                why="Add the change to the old value, and keep enough figures to show it.",
                symbol=f"{name}'",
            )
        self.table.append([f"${name}$", old, gradient, change, in_full(old, new)])
        return new
