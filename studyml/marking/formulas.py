"""Whether two formulas are the same function, judged at fixed sample points.

`simplify` can take minutes and still miss an identity. Decimal arithmetic takes bounded time on any tower
of powers, and raises outside a formula's real domain, so that such a point is passed over.
"""

import decimal
import operator
import random
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from functools import reduce
from typing import Any, TypeAlias

import sympy

Point: TypeAlias = Mapping[str, Decimal]
Operations: TypeAlias = dict[Any, Callable[..., Decimal]]
Polynomial: TypeAlias = dict[tuple[str, ...], Decimal]
"""Coefficients by monomial, which is its symbols' names in order: x²y is ("x", "x", "y")."""

_DIGITS = 40
_TRAPS = [decimal.InvalidOperation, decimal.DivisionByZero, decimal.Overflow, decimal.Underflow]
_CONTEXT = decimal.Context(prec=_DIGITS, traps=_TRAPS)
_AGREEMENT = Decimal("1e-12")
"""Loose enough for a key that holds floats."""
_ROUNDING = Decimal("0.0101")
"""How far the ratio of two coefficients can move when each is rounded to three figures."""
_RANGES = ((0.02, 0.98), (0.05, 20.0), (0.02, 0.4), (1.0, 10.0), (0.001, 1000.0))
_POINTS_IN_EACH_RANGE = 6
_FEWEST_POINTS = 3
_MOST_EXCUSED = 8
_MOST_TERMS = 200
_HIGHEST_POWER = 8


def same_formula(a: Any, b: Any, up_to_scale: bool = False) -> bool:
    """Whether `a` and `b` agree wherever both are defined; or are in proportion, allowing for rounding."""
    if a == b:
        return True
    with decimal.localcontext(_CONTEXT):
        try:
            return _in_proportion(a, b) if up_to_scale else _equal(a, b)
        except ArithmeticError:
            return False


def linear_coefficients(formula: Any, symbols: Sequence[str]) -> list[Fraction]:
    """Each symbol's coefficient and then the constant; or nothing, if the formula is not linear in them."""
    monomials = [*((symbol,) for symbol in symbols), ()]
    with decimal.localcontext(_CONTEXT), suppress(ArithmeticError, _NotPolynomial):
        terms = _significant(_polynomial(formula))
        if terms.keys() <= set(monomials):
            return [Fraction(float(terms.get(monomial, 0))) for monomial in monomials]
    return []


def _equal(a: Any, b: Any) -> bool:
    agreed = excused = 0
    for point, left, right in _samples(a, b):
        gap = abs(left - right)
        if gap <= _AGREEMENT * abs(right):
            agreed += 1
        elif _loses_a_term(a, point) or _loses_a_term(b, point):
            excused += 1
            if excused > _MOST_EXCUSED:
                return False
        elif _is_noise(a, b, point, gap):
            agreed += 1
        else:
            return False
    return agreed >= _FEWEST_POINTS


def _loses_a_term(formula: Any, point: Point) -> bool:
    """Far out, a sum swallows its small term, and 1 − σ(x) comes to zero at any precision."""
    try:
        _value(formula, point, _OPERATIONS | {sympy.Add: _sum_of_like_sizes})
    except decimal.Inexact:
        return True
    return False


def _sum_of_like_sizes(*terms: Decimal) -> Decimal:
    exponents = [term.adjusted() for term in terms if term] or [0]
    if max(exponents) - min(exponents) > _DIGITS // 2:
        raise decimal.Inexact
    return _OPERATIONS[sympy.Add](*terms)


def _is_noise(a: Any, b: Any, point: Point, gap: Decimal) -> bool:
    """A gap that comes from cancellation shrinks when more digits are carried."""
    with decimal.localcontext(prec=2 * _DIGITS):
        return abs(_value(a, point) - _value(b, point)) < _AGREEMENT * gap


def _in_proportion(a: Any, b: Any) -> bool:
    try:
        left, right = _significant(_polynomial(a)), _significant(_polynomial(b))
    except _NotPolynomial:
        return _values_in_proportion(a, b)
    if left.keys() != right.keys():
        return False
    ratios = [left[monomial] / right[monomial] for monomial in left]
    return not ratios or max(ratios) - min(ratios) <= _ROUNDING * min(map(abs, ratios))


def _values_in_proportion(a: Any, b: Any) -> bool:
    """Each value may be out by the rounding of its terms, which matters where they nearly cancel."""
    low, high, agreed = Decimal("-Infinity"), Decimal("Infinity"), 0
    for point, left, right in _samples(a, b):
        if left and right:
            ratio = left / right
            spread = max(_size(a, point) / abs(left), _size(b, point) / abs(right))
            doubt = abs(ratio) * spread * _ROUNDING / 2
            low, high, agreed = max(low, ratio - doubt), min(high, ratio + doubt), agreed + 1
        if low > high or bool(left) != bool(right):
            return False
    return agreed >= _FEWEST_POINTS and low * high > 0


def _size(formula: Any, point: Point) -> Decimal:
    if formula.is_Add or formula.is_Mul:
        return _OPERATIONS[formula.func](*(_size(term, point) for term in formula.args))
    return abs(_value(formula, point))


def _samples(a: Any, b: Any) -> Iterator[tuple[Point, Decimal, Decimal]]:
    """Points where both formulas are defined, with their values.

    Symbols are positive, so that √(σ²) is σ, unless a formula is about signs (|w| is not w) or needs them.
    """
    symbols = sorted({symbol.name for symbol in a.free_symbols | b.free_symbols})
    about_signs = any(formula.has(sympy.Abs, sympy.Max, sympy.Min, sympy.sign) for formula in (a, b))
    found = 0
    for signed in (False, True):
        if signed and found >= _FEWEST_POINTS and not about_signs:
            return
        for point in _points(symbols, signed):
            with suppress(ArithmeticError):
                yield point, _value(a, point), _value(b, point)
                found += 1


def _points(symbols: list[str], signed: bool) -> Iterator[Point]:
    stream = random.Random(0)
    for low, high in _RANGES * _POINTS_IN_EACH_RANGE:
        point = {}
        for symbol in symbols:
            size = low * (high / low) ** stream.random()
            point[symbol] = Decimal(f"{-size if signed and stream.random() < 0.5 else size:.9g}")
        yield point


def _power(base: Decimal, exponent: Decimal) -> Decimal:
    # A square root is many times quicker than a general power.
    return base.sqrt() if exponent == Decimal("0.5") else base**exponent


def _log(x: Decimal, base: Decimal | None = None) -> Decimal:
    return x.ln() if base is None else x.ln() / base.ln()


def _tanh(x: Decimal) -> Decimal:
    decay = (-2 * min(abs(x), Decimal(1000))).exp()
    return ((1 - decay) / (1 + decay)).copy_sign(x)


_OPERATIONS: Operations = {
    sympy.Add: lambda *terms: reduce(operator.add, terms),
    sympy.Mul: lambda *factors: reduce(operator.mul, factors),
    sympy.Pow: _power,
    sympy.exp: Decimal.exp,
    sympy.log: _log,
    sympy.tanh: _tanh,
    sympy.Abs: abs,
    sympy.Min: lambda *values: min(values),
    sympy.Max: lambda *values: max(values),
}


def _value(formula: Any, point: Point, operations: Operations = _OPERATIONS) -> Decimal:
    if formula.is_Symbol:
        return point[formula.name]
    if formula.is_Rational:
        return Decimal(formula.p) / Decimal(formula.q)
    operands = [_value(operand, point, operations) for operand in formula.args]
    if formula.func in operations:
        value = operations[formula.func](*operands)
    else:  # π, a float, or a function that only a key can hold.
        number = formula.func(*(sympy.Float(str(operand)) for operand in operands)) if operands else formula
        value = Decimal(str(number.evalf(decimal.getcontext().prec)))
    if not value.is_finite():
        raise ArithmeticError
    return value


class _NotPolynomial(Exception):
    """Or not one that is short enough to multiply out."""


def _polynomial(formula: Any) -> Polynomial:
    if formula.is_Symbol:
        return {(formula.name,): Decimal(1)}
    if not formula.free_symbols:
        return {(): _value(formula, {})}
    if formula.is_Add:
        total: Polynomial = defaultdict(Decimal)
        for term in formula.args:
            for monomial, coefficient in _polynomial(term).items():
                total[monomial] += coefficient
        return total
    if formula.is_Mul:
        return _product([_polynomial(factor) for factor in formula.args])
    if formula.is_Pow and formula.exp.is_Integer and 0 <= formula.exp.p <= _HIGHEST_POWER:
        return _product([_polynomial(formula.base)] * formula.exp.p)
    raise _NotPolynomial


def _product(factors: list[Polynomial]) -> Polynomial:
    product: Polynomial = {(): Decimal(1)}
    for factor in factors:
        if len(product) * len(factor) > _MOST_TERMS or max(map(len, product)) > _HIGHEST_POWER:
            raise _NotPolynomial
        so_far, product = product, defaultdict(Decimal)
        for left, first in so_far.items():
            for right, second in factor.items():
                product[tuple(sorted(left + right))] += first * second
    return product


def _significant(polynomial: Polynomial) -> Polynomial:
    """Without the terms that cancelled."""
    floor = max(map(abs, polynomial.values())) * _AGREEMENT
    return {monomial: coefficient for monomial, coefficient in polynomial.items() if abs(coefficient) > floor}
