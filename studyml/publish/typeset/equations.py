"""Chains of equations: on one line, aligned on their relations, or wrapped."""

from studyml.maths.notation import Operator, row
from studyml.publish.breaking import breadth, chain_breadth, packed
from studyml.publish.typeset.inline import (
    BESIDE_LEFT,
    LINE,
    SURE_TO_FIT,
    WIDEST_LEFT,
    flag,
    maths,
    unbroken,
    wrapping,
)
from studyml.working.document import Equation

_LONG_CHAIN = 6 * LINE


def equation_markup(equation: Equation) -> str:
    """Typst's own display equations are much the quickest to set, but they cannot wrap."""
    left, whole = equation.left, chain_breadth(equation)
    if whole <= SURE_TO_FIT:
        sides = (part for relation, side in equation.lines for part in (Operator(relation), side))
        return f"#indented($ {maths(row(left, *sides))} $)"
    lines, is_long = packed(equation.lines, BESIDE_LEFT), whole > _LONG_CHAIN
    if not lines:
        return f"#displayed(long: {flag(is_long)})[{wrapping(left, '14cm')}]"
    if not is_long and breadth(left) + max(breadth(side) for _, side in lines) <= SURE_TO_FIT:
        aligned = r" \ ".join(f"& {maths(row(Operator(relation), side))}" for relation, side in lines)
        return f"#aligned($ {maths(left)}{aligned} $)"
    hanging = "".join(
        f"({unbroken(Operator(relation), False)}, room => [{wrapping(side, 'room')}]), "
        for relation, side in lines
    )
    if breadth(left) > WIDEST_LEFT:
        return f"#lead-in[{equation_markup(Equation(left))}]\n#chain(h(1em), {hanging}long: {flag(is_long)})"
    return f"#chain({unbroken(left, True)}, {hanging}long: {flag(is_long)})"
