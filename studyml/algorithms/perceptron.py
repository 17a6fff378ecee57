"""The perceptron: after each mistake, move the weights towards the row's class.

The bias is the first weight, on an input that is always 1; a threshold is the same on an input of −1.
"""

import math
from collections.abc import Sequence
from fractions import Fraction
from operator import mul
from typing import Literal, TypeAlias

from msgspec import Struct

from studyml.algorithms.hyperplane import Examples, coordinates
from studyml.algorithms.updates import updated_vector
from studyml.algorithms.vectors import dot
from studyml.maths.expression import Num, Number, num
from studyml.working.steps import Cell, Slip
from studyml.working.work import Work

Coding: TypeAlias = Literal["zero-one", "plus-minus", "signed"]
AtZero: TypeAlias = Literal["fires", "silent", "mistake"]
Order: TypeAlias = Literal["cycle", "restart", "batch"]
Weights: TypeAlias = tuple[Num, ...]

_MOST_WORKED_VISITS = 120
_MOST_PRINTED_ROWS = 5
_THETA = r"\theta"

FROZEN_BIAS = Slip(
    "frozen-bias",
    "a bias or threshold that was never updated",
    "It is a weight like the others, on an input that never changes, so it moves with every update.",
)
REVERSED = Slip(
    "reversed",
    "updates made the wrong way, as with $o - t$",
    "A missed positive row is added to the weights, and a missed negative row is subtracted.",
)
NO_RATE = Slip("no-rate", "updates with the learning rate left out", r"Multiply each change by $\eta$.")


class Rule(Struct, frozen=True):
    rate: Fraction
    coding: Coding = "zero-one"
    at_zero: AtZero = "fires"
    order: Order = "cycle"
    constant: int = 1
    """The first weight's input: 1 for a bias, −1 for a threshold."""
    fixed_bias: bool = False

    def output(self, net: Num | int, sign: int) -> int:
        """+1 or −1, for a row whose class is `sign`."""
        if net:
            return 1 if net > 0 else -1
        return {"fires": 1, "silent": -1, "mistake": -sign}[self.at_zero]

    def coded(self, sign: int) -> int:
        return max(sign, 0) if self.coding == "zero-one" else sign

    def error(self, sign: int) -> int:
        """What multiplies ηx after a mistake on a row whose class is `sign`."""
        return 2 * sign if self.coding == "plus-minus" else sign

    def layout(self, features: int) -> str:
        names = coordinates(features, "w")
        names[2:-1] = [r"\ldots"] if features > 4 else names[2:-1]
        return f"({', '.join(['b' if self.constant > 0 else _THETA, *names])})"


class Outcome(Struct, frozen=True):
    weights: Weights
    mistakes: Sequence[Sequence[int]]
    """The rows that each pass got wrong."""
    cycles: bool
    """Whether a pass with mistakes ended on weights that had been seen before."""

    @property
    def converged(self) -> bool:
        return not self.mistakes[-1]


def train(
    work: Work, data: Examples, start: Sequence[Number], rule: Rule, passes: int, stop_on_cycle: bool
) -> Outcome:
    learner = _Learner(work, data, rule)
    weights = tuple(map(num, start))
    seen = {tuple(w.value for w in weights)}
    mistakes: list[list[int]] = []
    summary: list[list[Cell]] = []
    cycles = False
    for t in range(1, passes + 1):
        if t * len(data.points) <= _MOST_WORKED_VISITS:
            weights, wrong = learner.worked_pass(weights, t, alone=passes == 1)
        else:
            weights, wrong = learner.quick_pass(weights)
            summary.append([t, len(wrong), weights])
        mistakes.append(wrong)
        state = tuple(w.value for w in weights)
        cycles |= bool(wrong) and state in seen
        seen.add(state)
        if not wrong or (cycles and stop_on_cycle):
            break
    if summary:
        work.stage("The passes" if len(summary) == len(mistakes) else "The later passes")
        work.say(f"Each mistake adds ${learner.change}$ to the weights. There are too many rows to list.")
        work.table(["Pass", "Mistakes", f"${learner.layout}$ after it"], summary)
    return Outcome(weights, mistakes, cycles)


def count_mistakes(data: Examples, start: Sequence[Number], rule: Rule, passes: int) -> list[int]:
    """How many mistakes each pass makes, with no working."""
    learner, weights, counts = _Learner(Work(), data, rule), tuple(map(num, start)), []
    for _ in range(passes):
        weights, wrong = learner.quick_pass(weights)
        counts.append(len(wrong))
    return counts


class _Learner:
    def __init__(self, work: Work, data: Examples, rule: Rule) -> None:
        self.work, self.data, self.rule = work, data, rule
        self.inputs = [(Fraction(rule.constant), *point) for point in data.points]
        self.layout = rule.layout(len(data.points[0]))
        self.change = r"\eta t x" if rule.coding == "signed" else r"\eta (t - o) x"
        self.rate = Fraction(1) if rule.rate != 1 and work.slip(NO_RATE) else rule.rate
        self.way = -1 if work.slip(REVERSED) else 1
        self.frozen = rule.fixed_bias or work.slip(FROZEN_BIAS)
        self._whole_inputs: list[list[int]] = []
        self._denominator = 1

    def worked_pass(self, start: Weights, t: int, alone: bool) -> tuple[Weights, list[int]]:
        """Pass `t`, which may be the only one."""
        work, rule = self.work, self.rule
        work.stage(f"Pass {t}")
        weights, wrong = start, []
        table: list[list[Cell]] = []
        for i, (name, sign) in enumerate(zip(self.data.names, self.data.signs, strict=True)):
            with work.quietly(t > 1 or i >= _MOST_PRINTED_ROWS):
                net = work.step(
                    f"net_{t}_{name}",
                    dot(start if rule.order == "batch" else weights, self.inputs[i]),
                    label=f"The net input of row {name} in pass {t}",
                    why=f"Write the weights as $w = {self.layout}$ and put {num(rule.constant)} in front "
                    r"of each row's inputs, so that the net input is $w \cdot x$.",
                    symbol=rf"\text{{net}}_{{{name}}}",
                )
                output = rule.output(net, sign)
                if output != sign:
                    wrong.append(i)
                    weights = self._update(weights, i, t)
            shown: Cell = "–" if not net and rule.at_zero == "mistake" else rule.coded(output)
            after: Cell = "no change" if output == sign else weights
            table.append([name, self.data.points[i], rule.coded(sign), net, shown, after])
            if wrong and rule.order == "restart":
                break
        heading = "Running total" if rule.order == "batch" else f"${self.layout}$"
        work.table(["Row", "Inputs", "$t$", "net", "$o$", heading], table)
        with work.quietly(t > 1 or alone):
            label = f"The weights ${self.layout}$ after pass {t}"
            why = "The weights at the end of one pass are where the next one starts."
            return updated_vector(
                work, f"weights_{t}", start, weights, label=label, why=why, symbol="w"
            ), wrong

    def _update(self, weights: Weights, i: int, t: int) -> Weights:
        name, error = self.data.names[i], self.way * self.rule.error(self.data.signs[i])
        step = num(self.rate) * error
        moved = [w + step * x for w, x in zip(weights, self.inputs[i], strict=True)]
        return updated_vector(
            self.work,
            f"weights_{t}_{name}",
            weights,
            [weights[0], *moved[1:]] if self.frozen else moved,
            label=f"The weights ${self.layout}$ after row {name} of pass {t}",
            why="A row that is classified rightly changes nothing. After a mistake, move the weights "
            "towards the row if it is positive, and away from it if not.",
            symbol=r"w_{\text{new}}",
            formula=f"w + {self.change}",
        )

    def quick_pass(self, start: Weights) -> tuple[Weights, list[int]]:
        """The same pass with no working, scaled to whole numbers so that a net input of 0 is exact."""
        if not self._whole_inputs:
            self._denominator = math.lcm(*{x.denominator for row in self.inputs for x in row})
            self._whole_inputs = [[int(x * self._denominator) for x in row] for row in self.inputs]
        exact = [Fraction(w.value) for w in start]
        step = self.way * self.rate / self._denominator
        scale = math.lcm(step.denominator, *(w.denominator for w in exact))
        first = weights = [int(w * scale) for w in exact]
        stride, rule, wrong = int(step * scale), self.rule, []
        for i, (x, sign) in enumerate(zip(self._whole_inputs, self.data.signs, strict=True)):
            if rule.output(sum(map(mul, first if rule.order == "batch" else weights, x)), sign) != sign:
                wrong.append(i)
                push = stride * rule.error(sign)
                weights = [w + push * value for w, value in zip(weights, x, strict=True)]
                weights[0] = first[0] if self.frozen else weights[0]
                if rule.order == "restart":
                    break
        return tuple(num(Fraction(w, scale)) for w in weights), wrong
