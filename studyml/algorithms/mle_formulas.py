"""The formulas of maximum likelihood. SymPy derives them, and is loaded by the first that is wanted."""

import math
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cache
from typing import Any, TypeAlias

from studyml.algorithms.likelihoods import MODELS, ModelName
from studyml.maths.arithmetic import Value
from studyml.maths.expression import Num
from studyml.working.deferred import Deferred, made

General: TypeAlias = Callable[[ModelName], Any]
"""A model's formula in θ and the letters n, S, v, a and b."""

_LARGEST_POWER = 1000
_MOST_NODES = 60


@cache
def log_likelihood(name: ModelName) -> Any:
    import sympy

    return MODELS[name].log_likelihood(_theta(), *sympy.symbols("n S v"), sympy.log)


@cache
def log_posterior(name: ModelName) -> Any:
    import sympy

    prior = MODELS[name].prior
    assert prior is not None
    return log_likelihood(name) + prior.log_density(_theta(), *sympy.symbols("a b"), sympy.log)


def likelihood_slope(name: ModelName) -> Any:
    return _term_by_term(log_likelihood(name))


def posterior_slope(name: ModelName) -> Any:
    return _term_by_term(log_posterior(name))


@cache
def slope_without_chain_rule(name: ModelName) -> Any:
    import sympy

    tails = sympy.log(1 - _theta())
    return log_likelihood(name).xreplace({tails: -tails}).diff(_theta())


def with_numbers(general: General, name: ModelName, known: Mapping[str, Num]) -> Deferred:
    return Deferred(_with_numbers, (general, name, {letter: x.value for letter, x in known.items()}))


def quoting(text: str, name: ModelName, *formulas: General) -> Deferred:
    """The text, with each {} replaced by the LaTeX of a formula."""
    return Deferred(_quoting, (text, name, *formulas))


def derivative(formula: Any) -> Any:
    """Of a student's own log-likelihood."""
    return _tame(made(formula)).diff(_theta())


def root(slope: Any) -> Fraction:
    """Where a student's own derivative is zero. Cleared of fractions, it must be linear in θ."""
    line = _tame(made(slope)).together().as_numer_denom()[0].as_poly(_theta())
    if line is None or line.degree() != 1:
        raise ValueError("The equation is not linear.")
    gradient, constant = line.all_coeffs()
    if not (zero := (-constant / gradient).cancel()).is_Rational:
        raise ValueError("The root is not a fraction.")
    return Fraction(zero.p, zero.q)


def _theta() -> Any:
    import sympy

    return sympy.Symbol("θ")


@cache
def _term_by_term(objective: Any) -> Any:
    import sympy

    return sympy.Add(*(sympy.factor_terms(term.diff(_theta())) for term in sympy.Add.make_args(objective)))


def _tame(formula: Any) -> Any:
    """A student's formula, if it is small enough for SymPy to work on at once."""
    import sympy

    nodes = list(sympy.preorder_traversal(formula))
    powers = [node.exp for node in nodes if node.is_Pow]
    if len(nodes) > _MOST_NODES or not all(power.is_Rational for power in powers):
        raise ValueError("The formula is too involved to follow.")
    if math.prod(max(abs(power.p), 1) for power in powers) > _LARGEST_POWER:
        raise ValueError("The formula's powers are too high to follow.")
    return formula.doit()


def _with_numbers(general: General, name: ModelName, known: Mapping[str, Value]) -> Any:
    import sympy

    exact = {sympy.Symbol(letter): sympy.Rational(Fraction(str(value))) for letter, value in known.items()}
    return general(name).xreplace(exact)


def _quoting(text: str, name: ModelName, *formulas: General) -> str:
    from studyml.maths import cas

    return text.format(*(cas.latex(general(name)) for general in formulas))
