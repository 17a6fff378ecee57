"""A feed-forward network: its layers, the forward pass and the loss."""

from collections.abc import Iterator, Sequence
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from studyml.algorithms.distance import Point
from studyml.algorithms.hyperplane import score
from studyml.algorithms.sigmoid import sigmoid
from studyml.algorithms.vectors import dot
from studyml.errors import InputError
from studyml.maths.expression import Num, Number, exp, ln, maximum, mean, num, ratio, total
from studyml.working.steps import Slip
from studyml.working.work import Work

Activation: TypeAlias = Literal["sigmoid", "tanh", "relu", "linear"]
Loss: TypeAlias = Literal["half-sum", "sum", "mean", "cross-entropy"]

LOSSES: dict[Loss, str] = {
    "half-sum": r"\frac{1}{2} \sum (t - o)^2",
    "sum": r"\sum (t - o)^2",
    "mean": r"\frac{1}{n} \sum (t - o)^2",
    "cross-entropy": r"-\sum (t \ln o + (1 - t) \ln(1 - o))",
}

NO_BIAS = Slip(
    "no-bias", "net inputs with the biases left out", "Add each unit's bias before its activation."
)


class Layer(Struct, frozen=True):
    letter: str
    """Its units are h1, h2, … or o1, o2, …"""
    weights: Sequence[Sequence[Number]]
    """A row for each unit."""
    biases: Sequence[Number]
    """One for each unit, or none."""
    activation: Activation

    @property
    def units(self) -> list[str]:
        return [f"{self.letter}{k}" for k in range(1, len(self.weights) + 1)]

    def nets(self, inputs: Point) -> Iterator[Num]:
        for k, row in enumerate(self.weights):
            yield score(row, inputs, self.biases[k]) if self.biases else dot(row, inputs)


def symbol(name: str) -> str:
    """LaTeX for a name such as h1 or w12."""
    return f"{name[0]}_{{{name[1:]}}}"


def activate(net: Num, activation: Activation) -> Num:
    if activation == "tanh":
        return (exp(net) - exp(-net)) / (exp(net) + exp(-net)) if abs(net) < 20 else num(1 if net > 0 else -1)
    return sigmoid(net) if activation == "sigmoid" else maximum([0, net]) if activation == "relu" else net


def forward(work: Work, layer: Layer, inputs: Point) -> list[Num]:
    if any(layer.biases) and work.slip(NO_BIAS):
        layer = replace(layer, biases=())
    outputs = []
    for unit, net in work.each(zip(layer.units, layer.nets(inputs), strict=True), worked=3):
        name = symbol(unit)
        net = work.step(
            f"net_{unit}",
            net,
            label=f"The net input of ${name}$",
            why="Weigh the unit's inputs and add them up" + (", with its bias." if layer.biases else "."),
            symbol=rf"\text{{net}}({name})",
            formula=r"\sum w \cdot \text{input}" + " + b" * bool(layer.biases),
        )
        value, why = activate(net, layer.activation), "Pass the net input through the activation."
        outputs.append(work.step(unit, value, label=f"The output of ${name}$", why=why, symbol=name))
    if len(outputs) > 3:
        work.table(["Unit", "Output"], zip(layer.units, outputs, strict=True))
    return outputs


def loss_of(outputs: Sequence[Num], targets: Point, loss: Loss) -> Num:
    pairs = [(num(t), o) for t, o in zip(targets, outputs, strict=True)]
    if loss == "cross-entropy":
        shares = [(share, p) for t, o in pairs for share, p in ((t, o), (1 - t, 1 - o)) if share]
        if not all(p for _, p in shares):
            raise InputError(
                "An output is too near 0 or 1 for its cross-entropy to be found. "
                "Use smaller inputs, weights or rate."
            )
        return -total(ln(p) if share == 1 else share * ln(p) for share, p in shares)
    squares = [(t - o) ** 2 for t, o in pairs]
    if loss == "mean":
        return mean(squares)
    return ratio(1, 2) * total(squares) if loss == "half-sum" else total(squares)
