"""Putting numbers into a SymPy formula. This module loads SymPy, so import it late."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any

import sympy

from studyml.maths.expression import Num, exp, ln, maximum, minimum, num, product


def worked_out(formula: Any, values: Mapping[Any, Num]) -> Num:
    """The formula worked out as a student would, so that it earns a tolerance."""
    if formula.is_Symbol:
        return values[formula]
    if formula.is_Rational:
        return num(Fraction(formula.p, formula.q))
    if formula in (sympy.E, sympy.pi):
        return num(float(formula))
    if formula.is_Add:
        first, terms = _terms(formula)
        result = worked_out(first, values)
        for taken, term in terms:
            result = result - worked_out(term, values) if taken else result + worked_out(term, values)
        return result
    if formula.is_Mul or formula.is_Pow:
        factors = sympy.Mul.make_args(formula)
        if below := [f.base**-f.exp for f in factors if f.is_Pow and f.exp.is_negative]:
            above = [f for f in factors if not (f.is_Pow and f.exp.is_negative)]
            return product(worked_out(f, values) for f in above) / product(
                worked_out(f, values) for f in below
            )
    if formula.is_Mul and formula.args[0] == -1:
        return -product(worked_out(factor, values) for factor in formula.args[1:])
    operands = [worked_out(operand, values) for operand in formula.args]
    if formula.func not in _OPERATIONS:
        raise ArithmeticError(f"{formula.func} has no value here")
    return _OPERATIONS[formula.func](*operands)


@lru_cache(maxsize=1024)
def _terms(formula: Any) -> tuple[Any, list[tuple[bool, Any]]]:
    """A sum's first term, and each of the others with whether it is taken away. Those come last."""
    first, *rest = sorted(formula.as_ordered_terms(), key=lambda term: term.could_extract_minus_sign())
    return first, [(True, -term) if term.could_extract_minus_sign() else (False, term) for term in rest]


def _tanh(x: Num) -> Num:
    decay = exp(-2 * abs(x))
    return (1 - decay) / (1 + decay) if x > 0 else (decay - 1) / (1 + decay)


_OPERATIONS: dict[Any, Callable[..., Num]] = {
    sympy.Mul: lambda *factors: product(factors),
    sympy.Pow: Num.__pow__,
    sympy.exp: exp,
    sympy.log: ln,
    sympy.tanh: _tanh,
    sympy.Abs: Num.__abs__,
    sympy.Max: lambda *values: maximum(values),
    sympy.Min: lambda *values: minimum(values),
}
