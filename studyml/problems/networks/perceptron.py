from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import product
from typing import Literal

from studyml.algorithms import perceptron, perceptron_result
from studyml.algorithms.hyperplane import Examples
from studyml.maths.expression import num
from studyml.problems.dice import Dice, require
from studyml.problems.kind import Draw, Given, Level, convention, option
from studyml.problems.svm._shared import Story, TwoClasses, Vector, check_lengths, vector, written
from studyml.tables.table import Table
from studyml.working.work import Work

_USUAL_PASSES = 200
_UPDATE = r"w \leftarrow w + \eta"
_WITH_QUERY = ("weights_1", "weights", "net", "prediction")
_GATES = {"AND": "0001", "OR": "0111", "NAND": "1110", "NOR": "1000"}


class Perceptron(TwoClasses):
    """Each row's net input and output, the updates pass by pass, and the weights that training ends on."""

    title = "Perceptron"
    topic = "neural-networks"
    example = "li-three-points --perceptron-rule signed --zero-net mistake"

    rate: Fraction = option("The learning rate η.", default=Fraction(1), least=1e-9, most=1e6)
    weights: tuple[Fraction, ...] = option(
        "The starting weights, one for each feature. Default: 0.", default=()
    )
    bias: Fraction = option("The starting bias. For a threshold θ, give −θ.", default=Fraction(0))
    fixed_bias: bool = option("Never update the bias or threshold.", default=False)
    passes: int | None = option(
        f"The most passes (epochs) to make. Default: until it converges or cycles, up to {_USUAL_PASSES}.",
        default=None,
        least=1,
        most=2000,
    )
    perceptron_rule: perceptron.Coding = convention(
        "The targets and the update.",
        {
            "zero-one": rf"Targets $t$ and outputs $o$ are 1 or 0. The update is ${_UPDATE} (t - o) x$.",
            "plus-minus": rf"Targets $t$ and outputs $o$ are 1 or −1. The update is ${_UPDATE} (t - o) x$.",
            "signed": rf"Targets $t$ and outputs $o$ are 1 or −1. After a mistake, ${_UPDATE} t x$.",
        },
    )
    zero_net: perceptron.AtZero = convention(
        "What a net input of exactly 0 gives.",
        {
            "fires": "The output is 1 when the net input is 0 or more.",
            "silent": "The output is 1 only when the net input is above 0.",
            "mistake": "The output is 1 when the net input is above 0, and exactly 0 is always a mistake.",
        },
    )
    perceptron_order: perceptron.Order = convention(
        "The order of the updates.",
        {
            "cycle": "A pass takes the rows in order, updating after each mistake.",
            "restart": "A pass starts from the top row, and ends with the update for its first mistake.",
            "batch": "A pass judges every row with the same weights, and then adds up their updates.",
        },
    )
    perceptron_bias: Literal["bias", "threshold"] = convention(
        "Whether the unit has a bias or a threshold.",
        {
            "bias": "The bias $b$ is a weight whose input is always 1.",
            "threshold": r"The threshold $\theta$ is a weight whose input is always −1.",
        },
    )

    @cached_property
    def rule(self) -> perceptron.Rule:
        constant = 1 if self.perceptron_bias == "bias" else -1
        return perceptron.Rule(
            self.rate, self.perceptron_rule, self.zero_net, self.perceptron_order, constant, self.fixed_bias
        )

    @cached_property
    def start(self) -> Vector:
        features = len(self.examples.points[0])
        weights = self.weights or vector([0] * features)
        check_lengths("--weights", [weights], features, "one for each feature")
        return self.rule.constant * self.bias, *weights

    def solve(self, work: Work) -> None:
        data, rule, open_ended = self.examples, self.rule, self.passes is None
        outcome = perceptron.train(work, data, self.start, rule, self.passes or _USUAL_PASSES, open_ended)
        weights = perceptron_result.report(work, data, self.start, rule, outcome)
        meaning = perceptron_result.meaning(data, weights, rule, outcome, open_ended)
        if self.query_point:
            verdict = perceptron_result.classify(work, data, weights, rule, self.query_point)
            meaning += f" The query is classed as {verdict}."
        work.conclude(meaning)

    def reading(self) -> str:
        return f"{super().reading()} {self._setting()}"

    def _setting(self) -> str:
        column, classes, low = self.dataset.target, self.examples.classes, self.rule.coded(-1)
        target = (
            f"in the column {column}"
            if classes == ("1", str(low))
            else f"1 where {column} is {classes[0]}, and otherwise {num(low)}"
        )
        return (
            f"The target is {target}.{self.axes()} "
            f"Start from ${self.rule.layout(len(self.start) - 1)}$ = {written(self.start)}, "
            rf"with learning rate $\eta$ = {written(self.rate)}."
            + f" The {self.perceptron_bias} is never updated."
            * self.fixed_bias
        )

    def givens(self) -> Iterable[Given]:
        yield from super().givens()
        yield self._setting()
        if self.passes == 1:
            yield "Train a perceptron for one pass."
        elif self.passes:
            yield f"Train a perceptron until a pass makes no mistake, or for {self.passes} passes at most."
        else:
            yield "Train a perceptron until a pass makes no mistake."
        if self.query_point:
            yield f"Then classify the query {written(self.query_point)}."

    def parts(self, work: Work) -> Sequence[str]:
        return "change", "weights", "mistakes", "prediction"

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        positive: str | None = None
        if dice.chance(level.pick(0.4, 0.3, 0.15)):
            gate = dice.choice(list(_GATES))
            story = f"A perceptron is to learn the {gate} gate."
            points: Sequence[Sequence[int]] = list(product((0, 1), repeat=2))
            signs = [2 * int(bit) - 1 for bit in _GATES[gate]]
            rows = [
                [name, *point, bit] for name, point, bit in zip("ABCD", points, _GATES[gate], strict=True)
            ]
            table = Table.of(["Row", "x1", "x2", gate], rows)
        else:
            scene = dice.story("two-classes", Story)
            points, signs = _separable(dice, level.pick(3, 4, 4), dice.choice(level.pick([2], [2], [2, 3])))
            story, table, positive = scene.story, scene.table(points, signs), scene.classes[0]
        rate = dice.choice(vector([1, Fraction(1, 2), Fraction(1, 5), Fraction(1, 10)]))
        unit = Fraction(1, 10) if rate < 1 else 1
        bias, *weights = (
            Fraction(unit * dice.integer(-5 if rate < 1 else -2, 5 if rate < 1 else 2))
            for _ in range(len(points[0]) + 1)
        )
        passes = level.pick(1, dice.choice([2, 3]), 5)
        data = Examples("ABCD", [vector(point) for point in points], signs)
        mistakes = perceptron.count_mistakes(data, [bias, *weights], perceptron.Rule(rate), passes)
        require(sum(mistakes) >= level.pick(2, 3, 4) and (passes < 3 or not mistakes[-1]))
        require(passes == 1 or mistakes[1])

        row = dice.choice("BC")
        questions: list[Sequence[str]] = level.pick(
            [("net_1_A", f"net_1_{row}", "weights"), (f"net_1_{row}", "weights", "mistakes")],
            [("weights_1", "weights", "mistakes"), (f"net_1_{row}", "weights_1", "weights"), _WITH_QUERY],
            [("weights_1", "weights", "mistakes", "passes"), _WITH_QUERY],
        )
        parts = dice.choice(questions)
        require(positive or "net" not in parts)
        query = tuple(map(str, dice.integers(len(weights), -2, 3))) if "net" in parts else None
        inputs = cls(
            data=table,
            positive=positive,
            rate=rate,
            weights=tuple(weights),
            bias=bias,
            passes=passes,
            query=query,
        )
        return Draw(inputs, story, parts)


def _separable(dice: Dice, count: int, dimensions: int) -> tuple[Sequence[Sequence[int]], list[int]]:
    points = [dice.integers(dimensions, -2, 3) for _ in range(count)]
    normal, offset = dice.integers(dimensions, -1, 2), dice.integer(-1, 2)
    signs = [
        1 if sum(a * x for a, x in zip(normal, point, strict=True)) >= offset else -1 for point in points
    ]
    require(len(set(points)) == count and abs(sum(signs)) <= 1)
    return points, signs
