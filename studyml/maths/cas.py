"""The bridge to SymPy. Importing this module costs more than the rest of a command, so do it late."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

import sympy
from sympy.printing.latex import LatexPrinter

from studyml.maths.arithmetic import as_fraction
from studyml.maths.expression import Num
from studyml.maths.latex_reader import read_latex
from studyml.maths.notation import Notation

_LONGEST_FORM = 28

_OPERATIONS: dict[str, Callable[..., Any]] = {
    "add": sympy.Add,
    "sub": lambda a, b: a - b,
    "mul": sympy.Mul,
    "div": lambda a, b: a / b,
    "neg": lambda a: -a,
    "abs": sympy.Abs,
    "pow": sympy.Pow,
    "sqrt": sympy.sqrt,
    "ln": sympy.log,
    "exp": sympy.exp,
    "named": lambda a: a,
}


class _Printer(LatexPrinter):  # type: ignore[misc]
    def _as_ordered_terms(self, expr: Any, order: str | None = None) -> list[Any]:
        """y − p, as people write it, and not −p + y."""
        terms = list(super()._as_ordered_terms(expr, order))
        first = next((i for i, term in enumerate(terms) if not term.could_extract_minus_sign()), 0)
        return [terms.pop(first), *terms]


@lru_cache(maxsize=4096)
def latex(expression: Any) -> str:
    """Printing is slow, and marking runs a derivation again for each slip."""
    return str(_Printer({"ln_notation": True}).doprint(expression))


def notation(expression: Any) -> Notation:
    return read_latex(latex(expression))


def exact_form(number: Num) -> Notation | None:
    """A short closed form of the number, such as √2 + √3, if it has one. Its working must be shallow."""
    expression = _symbolic(number)
    if expression is None:
        return None
    forms = (expression, sympy.expand_log(expression))
    shortest = min(forms, key=lambda form: len(str(form)))
    return notation(shortest) if len(str(shortest)) <= _LONGEST_FORM else None


def _symbolic(number: Num) -> Any:
    if (rational := as_fraction(number.value)) is not None:
        return sympy.Rational(rational.numerator, rational.denominator)
    if number.op == "either":
        return _symbolic(number.args[0])
    if number.op not in _OPERATIONS:
        return None
    operands = [_symbolic(arg) for arg in number.args]
    return None if any(operand is None for operand in operands) else _OPERATIONS[number.op](*operands)
