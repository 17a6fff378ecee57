from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Any

from msgspec import Struct

from studyml.errors import InputError, unknown
from studyml.labels import listing
from studyml.maths.expression import Num
from studyml.problems.dice import Dice, require
from studyml.problems.given import in_full
from studyml.problems.kind import Draw, Given, Kind, Level, option
from studyml.tables.numerals import read_number, write_number
from studyml.working.work import Work

_USUAL_PARAMETERS = ("w", "b", "theta", "beta")


class Loss(Struct, frozen=True):
    story: str
    forms: list[str]
    where: str
    parameters: list[str]
    grids: dict[str, list[str]]
    """Each input's lowest value, highest value and spacing."""


class DeriveGradient(Kind):
    """The gradient of a loss by the chain rule, as a formula; its value at a point, and one update."""

    title = "Deriving a gradient"
    topic = "optimisation"
    example = "--loss '(y - p)^2' --where 'p = sigmoid(z); z = w*x + b' --at w=0.5,b=0,x=2,y=1"
    symbolic = True

    loss: str = option("The loss of one example, such as '(y - w*x - b)^2'.")
    where: str = option("What its other letters stand for: 'p = sigmoid(z); z = w*x + b'.", default="")
    parameters: tuple[str, ...] = option("What to differentiate by. Default: each w, b, θ and β.", default=())
    at: tuple[str, ...] = option("A point at which to evaluate the gradient, as w=1,x=2.", default=())
    rate: Fraction | None = option("Make one update from there, at this rate.", default=None, least=1e-12)

    @cached_property
    def _read(self) -> tuple[Mapping[Any, Any], list[Any]]:
        """The chain of formulas, and the parameters among its inputs."""
        from studyml.algorithms.chain_rule import inputs_of
        from studyml.problems.regression._losses import plain_name, read_chain, unnested

        chain = read_chain(self.loss, self.where)
        inputs = {symbol.name: symbol for symbol in inputs_of(chain)}
        usual = sorted(name for name in inputs if name.rstrip("0123456789") in _USUAL_PARAMETERS)
        chosen = tuple(dict.fromkeys(map(plain_name, self.parameters))) or tuple(usual)
        if not chosen:
            raise InputError(f"Name the parameters with --parameters, from {listing(sorted(inputs))}.")
        for name in chosen:
            if name not in inputs:
                raise unknown("parameter", name, sorted(inputs))
        return chain if len(chain) > 1 else unnested(chain, chosen), [inputs[name] for name in chosen]

    @cached_property
    def _point(self) -> dict[str, Fraction]:
        from studyml.algorithms.chain_rule import inputs_of, names
        from studyml.problems.regression._losses import plain_name

        needed, point = names(inputs_of(self._read[0])), {}
        for item in self.at:
            name, _, text = plain_name(item).partition("=")
            if (value := read_number(text.strip())) is None or name.strip() in point:
                raise InputError(f"--at takes one number for each letter, as in w=0.5, not '{item[:40]}'.")
            if name.strip() not in needed:
                raise unknown("letter", name.strip(), needed)
            point[name.strip()] = value
        if lacking := [name for name in needed if name not in point]:
            raise InputError(f"Give --at a value for {listing(lacking)}, as in {lacking[0]}=2.")
        return point

    def solve(self, work: Work) -> None:
        from studyml.algorithms import chain_rule

        chain, parameters = self._read
        found = chain_rule.gradients(work, chain, parameters)
        if not self.at and not self.rate:
            work.conclude("Gradient descent subtracts the rate times its gradient from each parameter.")
            return
        try:
            slopes = chain_rule.evaluate(work, chain, found, self._point, self.rate)
        except ArithmeticError as error:
            raise InputError(
                "The gradient has no value at that point: it is a corner, or outside the loss's domain, or "
                "too far out. Give --at another."
            ) from error
        moves = listing(
            f"{_move(slope)} {chain_rule.letter(symbol.name)}" for symbol, slope in slopes.items()
        )
        reason = "points uphill" if any(slopes.values()) else "is zero"
        work.conclude(f"The gradient {reason}, so from this point gradient descent {moves}.")

    def givens(self) -> Iterable[Given]:
        from studyml.algorithms.chain_rule import letter, written

        loss, *rest = self._read[0].items()
        where = f", where {written(dict(rest))}" if rest else ""
        yield f"The loss is {written(dict([loss]))}{where}."
        if self.at:
            values = listing(f"{letter(name)} = {in_full(x)}" for name, x in self._point.items())
            rate = f" The learning rate is $η$ = {in_full(self.rate)}." if self.rate else ""
            yield f"The given point is {values}.{rate}"
        yield "Type a formula as in 3*a*(c - d)^2, with ln, exp, sigmoid, tanh, abs and lambda as needed."

    def parts(self, work: Work) -> Sequence[str]:
        return "gradient_*", "slope_*", "new_*"

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        family = dice.story(f"regression-losses-{level}", Loss)
        point = {name: dice.decimal(*grid) for name, grid in family.grids.items()}
        require(all(point.get(name) != 0 for name in family.parameters))
        first, *others = family.parameters
        asked = dice.choice(level.pick(["slope"], ["slope", "both", "new"], ["slope", "both"]))
        parameters = (first, dice.choice(others)) if asked == "both" and others else (first,)
        inputs = cls(
            loss=dice.choice(family.forms),
            where=family.where,
            parameters=parameters,
            at=tuple(f"{name}={write_number(value)}" for name, value in point.items()),
            rate=Fraction(dice.choice(["0.1", "0.2", "0.5"])) if asked == "new" else None,
        )
        work = Work()
        inputs.solve(work)
        require(all(0.02 < abs(work.steps[f"slope_{name}"].value) < 200 for name in parameters))
        return Draw(inputs, family.story, ("gradient_*", f"slope_{first}", "new_*"))


def _move(slope: Num) -> str:
    return "lowers" if slope > 0 else "raises" if slope < 0 else "does not change"
