from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import count
from typing import Literal

from msgspec import Struct

from studyml.algorithms import backprop
from studyml.algorithms.network import LOSSES, Activation, Layer, Loss, symbol
from studyml.errors import InputError
from studyml.maths.expression import num
from studyml.problems.dice import Dice, require
from studyml.problems.kind import Draw, Given, Kind, Level, convention, option
from studyml.problems.svm._shared import Vector, check_lengths, vector, written
from studyml.working.figures import Network
from studyml.working.steps import Tabulation
from studyml.working.work import Work

_MOST_UNITS = 20
_SLOPE = r"\partial E / \partial \text{net}"
_ACTIVATIONS = {
    "sigmoid": r"the sigmoid, $1/(1 + e^{-\text{net}})$",
    "tanh": "tanh",
    "relu": r"ReLU, $\max(0, \text{net})$, whose slope at 0 is taken as 0",
    "linear": "no activation",
}


class _Story(Struct, frozen=True):
    story: str


class Backprop(Kind):
    """A network's forward pass, its error terms, and each weight's gradient, change and new value."""

    title = "Backpropagation"
    topic = "neural-networks"
    example = (
        '--inputs 0.05,0.1 --targets 0.01,0.99 --hidden-weights "0.15,0.2; 0.25,0.3" --hidden-biases 0.35 '
        '--output-weights "0.4,0.45; 0.5,0.55" --output-biases 0.6 --rate 0.5 --fixed-biases'
    )

    inputs: tuple[Fraction, ...] = option("The example's inputs.")
    targets: tuple[Fraction, ...] = option("Its target for each output unit.")
    hidden_weights: tuple[tuple[Fraction, ...], ...] = option(
        "A row for each hidden unit: 0.1,0.2; 0.3,0.4. Default: no hidden layer.", default=()
    )
    hidden_biases: tuple[Fraction, ...] = option(
        "One for each hidden unit, or one value for all.", default=()
    )
    output_weights: tuple[tuple[Fraction, ...], ...] = option("A row for each output unit.")
    output_biases: tuple[Fraction, ...] = option(
        "One for each output unit, or one value for all.", default=()
    )
    rate: Fraction = option("The learning rate η.", least=1e-9, most=1e6)
    activation: Activation = option("The hidden units' activation.", default="sigmoid")
    output_activation: Activation = option("The output units' activation.", default="sigmoid")
    fixed_biases: bool = option("Leave the biases as they are.", default=False)
    worked: tuple[int, ...] = option(
        "The numbers of the weights to write out in full. Default: each layer's first.", default=(), least=1
    )
    network_loss: Loss = convention(
        "The loss on one example.",
        {
            name: f"The loss is $E = {latex}$, over the {'$n$ ' * (name == 'mean')}output units."
            for name, latex in LOSSES.items()
        },
    )
    error_term: Literal["downhill", "gradient"] = convention(
        "The sign of a unit's error term.",
        {
            "downhill": rf"A unit's error term is $\delta = -{_SLOPE}$, signed as $t - o$ at an output.",
            "gradient": rf"A unit's error term is $\delta = {_SLOPE}$, signed as $o - t$ at an output.",
        },
    )

    @cached_property
    def layers(self) -> list[Layer]:
        if max(map(len, (self.inputs, self.hidden_weights, self.output_weights))) > _MOST_UNITS:
            raise InputError(f"A layer can have at most {_MOST_UNITS} units.")
        check_lengths(
            "--targets", [self.targets], len(self.output_weights), "one for each row of --output-weights"
        )
        if self.network_loss == "cross-entropy" and (
            self.output_activation != "sigmoid" or not all(0 <= t <= 1 for t in self.targets)
        ):
            raise InputError(
                "Cross-entropy needs sigmoid outputs and targets from 0 to 1. Choose another --network-loss."
            )
        feeding = len(self.hidden_weights or self.inputs)
        hidden = _layer("hidden", self.hidden_weights, self.hidden_biases, self.activation, len(self.inputs))
        output = _layer("output", self.output_weights, self.output_biases, self.output_activation, feeding)
        return [hidden, output] if self.hidden_weights else [output]

    @cached_property
    def links(self) -> list[tuple[str, str, str, Fraction]]:
        """Each weight's name, source, destination and value."""
        sources = [f"x{k}" for k in range(1, len(self.inputs) + 1)]
        links, numbers = [], count(1)
        for layer, rows in zip(
            self.layers, filter(None, (self.hidden_weights, self.output_weights)), strict=True
        ):
            for unit, row in zip(layer.units, rows, strict=True):
                links += [
                    (f"w{next(numbers)}", source, unit, w) for source, w in zip(sources, row, strict=True)
                ]
            sources = layer.units
        return links

    def _worked(self) -> Sequence[int]:
        if max(self.worked, default=0) > len(self.links):
            raise InputError(f"--worked takes the numbers of weights, from 1 to {len(self.links)}.")
        return self.worked or (1, len(self.inputs) * len(self.hidden_weights) + 1)

    def solve(self, work: Work) -> None:
        training = backprop.Training(
            self.rate, self.network_loss, self.error_term == "downhill", self.fixed_biases
        )
        backprop.backpropagate(work, self.inputs, self.targets, self.layers, training, self._worked())

    def reading(self) -> str:
        return (
            "The weights are numbered row by row, the hidden layer's first, and so are the biases. "
            "Each unit has a bias of its own, if its layer has any."
        )

    def givens(self) -> Iterable[Given]:
        layers = self.layers
        columns = [[f"x{k}" for k in range(1, len(self.inputs) + 1)], *(layer.units for layer in layers)]
        yield Network("The network", columns, [(source, unit, name) for name, source, unit, _ in self.links])
        rows = [
            [f"${symbol(name)}$", f"${symbol(a)}$", f"${symbol(b)}$", written(w)]
            for name, a, b, w in self.links
        ]
        biases = [(unit, b) for layer in layers for unit, b in zip(layer.units, layer.biases, strict=False)]
        rows += [
            [f"$b_{{{k}}}$", "bias", f"${symbol(unit)}$", written(Fraction(num(b).value))]
            for k, (unit, b) in enumerate(biases, start=1)
        ]
        yield Tabulation(["Weight", "From", "To", "Value"], rows)
        uses = [
            f"each {'hidden' if layer.letter == 'h' else 'output'} unit uses {_ACTIVATIONS[layer.activation]}"
            for layer in layers
        ]
        alike = len({layer.activation for layer in layers}) == 1
        units = (
            f"Every unit uses {_ACTIVATIONS[self.output_activation]}" if alike else f"Here {'; '.join(uses)}"
        )
        extra = (
            "There are no biases"
            if not biases
            else "The biases stay fixed"
            if self.fixed_biases
            else "The biases are updated too"
        )
        yield (
            f"{units}. {extra}. Take one step of gradient descent, with learning rate "
            rf"$\eta$ = {written(self.rate)}, on the example $x$ = {written(self.inputs)} with "
            f"$t$ = {written(self.targets if len(self.targets) > 1 else self.targets[0])}."
        )

    def parts(self, work: Work) -> Sequence[str]:
        return *self.layers[-1].units, "loss", "delta_*", *(f"change_w{k}" for k in self._worked())

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        story = dice.story("networks", _Story).story
        width, hidden, outputs = level.pick((dice.integer(2, 3), 0, 1), (2, 2, 1), (2, 2, 2))
        feeding, biased = hidden or width, dice.chance(level.pick(0.6, 0.4, 0.3))

        def row(length: int) -> Vector:
            return tuple(dice.choice([1, 1, -1]) * dice.decimal("0.2", "0.7", "0.1") for _ in range(length))

        unit, output = dice.integer(0, feeding - 1), dice.integer(0, outputs - 1)
        inner = unit * width + dice.integer(1, width)
        outer = width * hidden + output * feeding + dice.integer(1, feeding)
        inputs = cls(
            inputs=tuple(dice.decimal("0.4", "1", "0.1") for _ in range(width)),
            targets=vector(dice.sample([0, 1], outputs)),
            hidden_weights=tuple(row(width) for _ in range(hidden)),
            hidden_biases=row(hidden) if biased else (),
            output_weights=tuple(row(feeding) for _ in range(outputs)),
            output_biases=row(outputs) if biased else (),
            rate=dice.choice([Fraction(1, 2), Fraction(4, 5), Fraction(9, 10), Fraction(1)]),
            activation="relu" if hidden and dice.chance(0.15) else "sigmoid",
            worked=(inner, outer) if hidden else (outer,),
        )
        # The two outputs miss in opposite ways, so like weights would cancel and leave only rounding error.
        require(outputs == 1 or inputs.output_weights[0][unit] * inputs.output_weights[1][unit] < 0)
        if inputs.activation == "relu":
            # A unit that is off would make its error term and its changes trivially 0.
            require(all(net >= 0.3 for net in inputs.layers[0].nets(inputs.inputs)))
        h, o = f"h{unit + 1}", f"o{output + 1}"
        questions = level.pick(
            [("o1", "delta_o1", f"change_w{outer}"), ("net_o1", "o1", "loss", f"gradient_w{outer}")],
            [
                (h, o, f"delta_{o}", f"delta_{h}", f"change_w{inner}"),
                (o, f"delta_{o}", f"change_w{inner}", f"change_w{outer}", f"new_w{outer}"),
                (o, "loss", f"gradient_w{inner}", f"gradient_w{outer}"),
            ],
            [
                ("loss", "delta_o*", f"delta_{h}", f"change_w{inner}"),
                ("o1", "o2", f"gradient_w{inner}", f"change_w{outer}", f"new_w{outer}"),
            ],
        )
        return Draw(inputs, story, dice.choice(questions))


def _layer(
    name: str, weights: Sequence[Vector], biases: Vector, activation: Activation, inputs: int
) -> Layer:
    check_lengths(f"Each row of --{name}-weights", weights, inputs, "one for each unit that feeds it")
    if biases and (not weights or len(biases) not in (1, len(weights))):
        raise InputError(f"--{name}-biases needs one value, or one for each row of --{name}-weights.")
    return Layer(name[0], weights, biases * len(weights) if len(biases) == 1 else biases, activation)
