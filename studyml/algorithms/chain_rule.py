"""The gradient of a loss by the chain rule. This module loads SymPy, so import it late."""

import math
from collections.abc import Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from typing import Any, TypeAlias

import sympy
from msgspec import Struct

from studyml.algorithms.gradient_descent import downhill, partial
from studyml.algorithms.substitution import worked_out
from studyml.labels import joined, listing
from studyml.maths.cas import latex
from studyml.maths.expression import Num, either, product, total
from studyml.working.steps import Slip
from studyml.working.work import Work

Chain: TypeAlias = Mapping[Any, Any]
"""Each quantity's formula: the loss first, and every other after those that use it."""

_CORNERS = (sympy.Abs, sympy.Max, sympy.Min)
_MOST_TIDIED_OPERATIONS = 40
_HIGHEST_TIDIED_POWER = 4
_GREATEST_POWER = 1000

NO_INNER = Slip(
    "no-inner",
    "the innermost derivative left out",
    "The chain runs all the way to the parameter: multiply by the derivative of the last link too.",
)
NO_MIDDLE = Slip(
    "no-middle",
    "a middle link of the chain left out",
    "Every function between the loss and the parameter, such as an activation, contributes its derivative.",
)
LOST_SIGN = Slip(
    "lost-sign",
    "the inner minus sign lost",
    "Differentiating a bracket such as $y - p$ with respect to $p$ brings out a factor of −1.",
)
NO_PENALTY = Slip(
    "no-penalty",
    "the direct term left out",
    "The parameter also appears in the loss itself, as in a penalty, and that term has a derivative too.",
)


class Gradient(Struct, frozen=True):
    formula: Any
    """In terms of the chain's own quantities, where that is shorter."""
    terms: Sequence[Sequence[Any]] = ()
    """The links that were multiplied along each route, unless the formula is a student's own."""


def gradients(work: Work, chain: Chain, parameters: Sequence[Any]) -> dict[Any, Gradient]:
    loss = next(iter(chain))
    routes = {parameter: _routes(chain, loss, parameter) for parameter in parameters}
    links = dict.fromkeys(link for found in routes.values() for route in found for link in pairwise(route))
    work.stage("Differentiate each link" if len(chain) > 1 else "Differentiate")
    work.say(f"The {'chain' if len(chain) > 1 else 'loss'} is {written(chain)}.")
    local = {link: _link(work, chain, *link) for link in links} if len(chain) > 1 else {}
    if local:
        work.stage("Multiply along the chain")
    if any(formula.has(*_CORNERS) for formula in chain.values()):
        work.note(
            r"The loss has no derivative at its corner. Elsewhere, $\lvert u \rvert / u$ is the sign of $u$."
        )
    found = {}
    for parameter, its_routes in routes.items():
        gradient = _along(work, its_routes, local) if local else Gradient(_derivative(chain[loss], parameter))
        short = gradient.formula
        key, inputs = expanded(chain, short), names(inputs_of(chain))
        terms = joined((_product(route) for route in its_routes), " + ")
        answer = work.expression(
            f"gradient_{parameter}",
            key,
            inputs,
            defined={symbol.name: expanded(chain, symbol) for symbol in list(chain)[1:]},
            label=f"The gradient ${_partial(loss, parameter)}$, as a formula",
            why="Multiply the derivatives along each route from the loss to the parameter, and add."
            if local
            else "Differentiate term by term, holding everything else constant.",
            symbol=_partial(loss, parameter),
            formula=(terms if key == short else f"{terms} = {latex(short)}") if local else "",
        )
        found[parameter] = gradient if answer == key else Gradient(_followed(answer))
    return found


def evaluate(
    work: Work, chain: Chain, found: Mapping[Any, Gradient], at: Mapping[str, Fraction], rate: Fraction | None
) -> dict[Any, Num]:
    """The gradients at a point, and with a rate, one step of descent from it."""
    loss, *between = chain
    work.stage("At the given point")
    values = {symbol: work.given(at[symbol.name], latex(symbol)) for symbol in inputs_of(chain)}
    for symbol in reversed(between):
        values[symbol] = work.step(
            f"value_{symbol}",
            worked_out(chain[symbol], values),
            label=f"The value of ${latex(symbol)}$",
            why="Work forwards through the chain first.",
            symbol=latex(symbol),
            formula=_defined(chain[symbol]),
        )
    # A derivative's formula can have a value where the loss has none: 1/w, for ln w at w = −1.
    with suppress(OverflowError):
        worked_out(chain[loss], values)
    slopes = {
        parameter: work.step(
            f"slope_{parameter}",
            _slope(gradient, values),
            label=f"The value of ${_partial(loss, parameter)}$ at the given point",
            why="Put the numbers into the gradient.",
            symbol=_partial(loss, parameter),
            formula=latex(gradient.formula),
        )
        for parameter, gradient in found.items()
    }
    if rate is None:
        return slopes
    for parameter, slope in slopes.items():
        work.step(
            f"new_{parameter}",
            downhill(work, values[parameter], slope, rate),
            label=f"${latex(parameter)}$ after one step of gradient descent",
            why="Step against the gradient.",
            symbol=f"{{{latex(parameter)}}}'",
        )
    return slopes


def written(chain: Chain) -> str:
    return listing(f"${latex(symbol)} = {_defined(formula)}$" for symbol, formula in chain.items())


def letter(name: str) -> str:
    return f"${latex(sympy.Symbol(name))}$"


def inputs_of(chain: Chain) -> set[Any]:
    return {symbol for formula in chain.values() for symbol in formula.free_symbols} - set(chain)


def names(symbols: set[Any]) -> list[str]:
    return sorted(symbol.name for symbol in symbols)


def expanded(chain: Chain, formula: Any) -> Any:
    """In terms of the inputs alone."""
    for symbol, definition in chain.items():
        formula = _replaced(formula, symbol, definition)
    return formula


@lru_cache(maxsize=4096)
def _replaced(formula: Any, symbol: Any, definition: Any) -> Any:
    return formula.xreplace({symbol: definition})


@lru_cache(maxsize=1024)
def sigmoid_argument(formula: Any) -> Any:
    """z, if the formula is 1/(1 + e^−z)."""
    if formula.is_Pow and formula.exp == -1 and isinstance(decay := formula.base - 1, sympy.exp):
        return -decay.args[0]
    return None


def _routes(chain: Chain, start: Any, parameter: Any) -> list[tuple[Any, ...]]:
    used = chain[start].free_symbols
    routes = [(start, *rest) for link in chain if link in used for rest in _routes(chain, link, parameter)]
    return [*routes, (start, parameter)] if parameter in used else routes


def _link(work: Work, chain: Chain, outer: Any, inner: Any) -> Any:
    """One link's derivative, in terms of its own output where that is how it is remembered."""
    formula = chain[outer]
    key = short = _derivative(formula, inner)
    if (z := sigmoid_argument(formula)) is not None:
        short = outer * (1 - outer) * _derivative(z, inner)
    elif isinstance(formula, sympy.tanh | sympy.exp):
        short = key.xreplace({formula: outer})
    if _subtracts(formula, inner) and work.slip(LOST_SIGN):
        key, short = -key, -short
    inputs = names(formula.free_symbols)
    symbol = _link_symbol(outer, inner, direct=outer == next(iter(chain)) and inner not in chain)
    answer = work.expression(
        f"d{outer}_d{inner}",
        key,
        inputs,
        defined={outer.name: formula},
        label=f"The partial derivative ${symbol}$, in terms of {listing(map(letter, inputs))}",
        why="Differentiate one formula at a time, holding its other letters constant.",
        symbol=symbol,
        formula="" if short == key else latex(short),
    )
    return short if answer == key else _followed(answer)


def _along(work: Work, routes: Sequence[tuple[Any, ...]], local: Mapping[tuple[Any, Any], Any]) -> Gradient:
    terms = []
    for route in routes:
        factors = [local[link] for link in pairwise(route)]
        if len(factors) == 1 and len(routes) > 1 and work.slip(NO_PENALTY):
            continue
        if len(factors) > 2 and factors[1] != 1 and work.slip(NO_MIDDLE):
            del factors[1]
        if len(factors) > 1 and factors[-1] != 1 and work.slip(NO_INNER):
            del factors[-1]
        terms.append(factors)
    formula = sympy.Add(*(_tidy(sympy.Mul(*factors)) for factors in terms))
    direct = any(len(route) == 2 for route in routes)
    return Gradient(formula if direct else _tidy(formula), terms)


def _slope(gradient: Gradient, values: Mapping[Any, Num]) -> Num:
    """Students also put the numbers into each link, and only then multiply."""
    slope = worked_out(gradient.formula, values)
    if gradient.terms:
        with suppress(ArithmeticError):
            links = ([worked_out(_as_remembered(link), values) for link in term] for term in gradient.terms)
            return either(slope, total(map(product, links)))
    return slope


@lru_cache(maxsize=1024)
def _as_remembered(link: Any) -> Any:
    """1 − σ(z) for e^−z/(1 + e^−z), which is the same but rounds worse."""
    for factor in link.args if link.is_Mul else ():
        if (z := sigmoid_argument(factor)) is not None and sympy.exp(-z) in link.args:
            return sympy.Mul(*(f for f in link.args if f not in (factor, sympy.exp(-z))), 1 - factor)
    return link


def _followed(answer: Any) -> Any:
    """A student's own formula, unless working with it would set SymPy a power such as 9^99999999."""
    nodes = list(sympy.preorder_traversal(answer))
    powers = [node.exp for node in nodes if node.is_Pow]
    hidden = any(isinstance(node, sympy.exp) and node.has(sympy.log) for node in nodes)
    if hidden or not all(power.is_Rational for power in powers):
        raise OverflowError("the formula may hide a great power")
    if math.prod(max(1, abs(power)) for power in powers) > _GREATEST_POWER:
        raise OverflowError("the formula holds a great power")
    return answer


@lru_cache(maxsize=1024)
def _subtracts(formula: Any, symbol: Any) -> bool:
    """Whether the symbol comes once, in a bracket such as (y − p) that is raised to a power."""
    brackets = (power.base for power in formula.atoms(sympy.Pow) if power.base.is_Add)
    return formula.count(symbol) == 1 and any(-symbol in bracket.args for bracket in brackets)


@lru_cache(maxsize=1024)
def _derivative(formula: Any, symbol: Any) -> Any:
    """SymPy's symbols are complex, for which |u| has no derivative, so corners are written as √(u²)."""
    if not formula.has(*_CORNERS):
        return _tidy(formula.diff(symbol))

    def smooth(u: Any) -> Any:
        return sympy.sqrt(u**2)

    def pick(sign: int, first: Any, *rest: Any) -> Any:
        for other in rest:
            first = (first + other + sign * smooth(first - other)) / 2
        return first

    formula = formula.replace(sympy.Abs, smooth)
    formula = formula.replace(sympy.Max, lambda *u: pick(1, *u)).replace(sympy.Min, lambda *u: pick(-1, *u))
    return formula.diff(symbol).replace(
        lambda e: e.is_Pow and e.exp == sympy.S.Half and e.base.is_Pow and e.base.exp == 2,
        lambda e: sympy.Abs(e.base.base, evaluate=False),
    )


@lru_cache(maxsize=1024)
def _tidy(formula: Any) -> Any:
    """Factorised, if that is quick and makes it much shorter."""
    powers = [power.exp for power in formula.atoms(sympy.Pow)]
    simple = all(power.is_Integer and abs(power) <= _HIGHEST_TIDIED_POWER for power in powers)
    letters = [node for node in sympy.preorder_traversal(formula) if node.is_Symbol]
    # Nothing can cancel or be collected unless some letter comes twice.
    if not simple or len(set(letters)) == len(letters) or formula.atoms(sympy.Function):
        return formula
    if (size := formula.count_ops()) > _MOST_TIDIED_OPERATIONS:
        return formula
    factorised = sympy.factor(formula)
    return factorised if factorised.count_ops() < size - 2 else formula


@lru_cache(maxsize=1024)
def _defined(formula: Any) -> str:
    z = sigmoid_argument(formula)
    return latex(formula) if z is None else rf"\frac{{1}}{{1 + e^{{{latex(-z)}}}}}"


def _partial(outer: Any, inner: Any) -> str:
    return partial(latex(inner), of=latex(outer))


def _product(route: Sequence[Any]) -> str:
    return joined((_link_symbol(*link, direct=len(route) == 2) for link in pairwise(route)), r" \cdot ")


def _link_symbol(outer: Any, inner: Any, *, direct: bool) -> str:
    """A link from the loss straight to a parameter is only a part of the gradient of the same name."""
    return rf"\left({_partial(outer, inner)}\right)_{{\text{{direct}}}}" if direct else _partial(outer, inner)
