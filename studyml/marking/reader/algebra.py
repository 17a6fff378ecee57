"""A typed formula as a SymPy expression, built node by node from our own parse.

Nothing is left to SymPy to evaluate, since it would work out `(9x)^99999999` in full.
"""

import math
import re
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

import sympy

from studyml.marking.reader.arithmetic import evaluate
from studyml.marking.reader.parser import E, Name, Operation, Tree, parse
from studyml.marking.reader.text import masked, sides
from studyml.marking.reader.tokens import Dialect, Names, Numeral
from studyml.marking.typed import Expected, Formula, Reading, Unreadable

# What is left of `dL/dw` or `∇L(w)` has no such sign; `x1 + x9` is one side of an equation, with a typo.
_ARITHMETIC = re.compile(r"^\d|.[+*].|.-(?![a-z]{3})")
_NAMED_E = re.compile(r"e|E(?:\(.*\))?")
"""An error function, as in `E(w) =`, and not Euler's number."""
_SUM, _PRODUCT, _POWER, _ATOM = range(4)


def read_formula(text: str, expected: Expected) -> Reading:
    dialect = Dialect(Names((*expected.options, *expected.defined), are_symbols=True))
    *earlier, last = sides(text)
    trees = [parse(last, dialect, expected.log_base)]
    for side in reversed(earlier):
        if side in expected.defined or (_NAMED_E.fullmatch(side) and side[0] not in expected.options):
            continue
        try:
            trees.insert(0, parse(side, dialect, expected.log_base))
        except Unreadable:
            if _ARITHMETIC.search(masked(side)):
                raise
    if len(trees) != 2:
        return Reading(Formula(_expression(trees[-1], expected.defined)), _written(trees[-1]))
    left, right = trees
    difference = Operation("+", (left, Operation("negative", (right,))))
    return Reading(
        Formula(_expression(difference, expected.defined)), f"{_written(left)} = {_written(right)}"
    )


def _expression(tree: Tree, defined: Mapping[str, Any]) -> Any:
    if isinstance(tree, Name):
        return defined.get(tree.name, sympy.Symbol(str.__str__(tree.name)))
    if isinstance(tree, Numeral) or _is_constant(tree):
        value = evaluate(tree, {}).value
        if math.isnan(value):
            raise Unreadable("That divides by zero.")
        if isinstance(tree, Numeral):
            return sympy.Rational(tree.value)
        if isinstance(value, Fraction):
            return sympy.Rational(value)
    return _applied(tree.operator, *(_expression(operand, defined) for operand in tree.operands))


def _is_constant(tree: Tree) -> bool:
    return all(map(_is_constant, tree.operands)) if isinstance(tree, Operation) else isinstance(tree, Numeral)


def _applied(operator: str, *operands: Any) -> Any:
    match operator, operands:
        case "e" | "pi", ():
            return sympy.E if operator == "e" else sympy.pi
        case "negative" | "%", (operand,):
            return _applied("*", sympy.Rational(1, 100) if operator == "%" else sympy.S.NegativeOne, operand)
        case "reciprocal" | "sqrt", (operand,):
            return _applied("^", operand, sympy.S.Half if operator == "sqrt" else sympy.S.NegativeOne)
        case "^", (sympy.E, exponent):
            return _applied("exp", exponent)
        case "log", (operand, sympy.E):
            return _applied("ln", operand)
        case "log", (operand, base):
            return _applied("*", _applied("ln", operand), _applied("reciprocal", _applied("ln", base)))
        case "sigmoid", (operand,):
            return _applied(
                "reciprocal", _applied("+", sympy.S.One, _applied("exp", _applied("negative", operand)))
            )
    return _CLASSES[operator](*operands, evaluate=False)


_CLASSES = {
    "+": sympy.Add,
    "*": sympy.Mul,
    "^": sympy.Pow,
    "ln": sympy.log,
    "exp": sympy.exp,
    "abs": sympy.Abs,
    "min": sympy.Min,
    "max": sympy.Max,
    "tanh": sympy.tanh,
}


def _written(tree: Tree, within: int = _SUM) -> str:
    """The tree with every product and grouping made plain."""
    text, binding = _written_and_binding(tree)
    return f"({text})" if binding < within else text


def _written_and_binding(tree: Tree) -> tuple[str, int]:
    match tree:
        case Name(name):
            return str.__str__(name), _ATOM
        case Numeral(value):
            return f"{float(value):.15g}", _ATOM
        case Operation("+", terms):
            return " + ".join(_written(term, _PRODUCT) for term in terms).replace("+ -", "- "), _SUM
        case Operation("*", (first, *factors)):
            text, divided = _written(first, _PRODUCT), False
            for factor in factors:
                if isinstance(factor, Operation) and factor.operator == "reciprocal":
                    text, divided = f"{text}/{_written(factor.operands[0], _POWER)}", True
                else:
                    text, divided = f"{f'({text})' if divided else text}·{_written(factor, _POWER)}", False
            return text, _PRODUCT
        case Operation("negative", (operand,)):
            text = _written(operand, _PRODUCT)
            return f"-({text})" if text.startswith("-") else f"-{text}", _PRODUCT
        case Operation("%", (operand,)):
            return f"{_written(operand, _ATOM)}%", _POWER
        case Operation("^", (base, exponent)):
            return f"{_written(base, _ATOM)}^{_written(exponent, _ATOM)}", _POWER
        case Operation("log", (operand, base)) if base == E or isinstance(base, Numeral):
            return f"{'ln' if base == E else f'log_{_written(base)}'}({_written(operand)})", _ATOM
        case Operation(name, operands):
            return (f"{name}({', '.join(map(_written, operands))})" if operands else name), _ATOM
