"""Numbers and linear combinations as LaTeX, for the equations that solutions write out."""

from collections.abc import Callable, Iterable
from fractions import Fraction

from studyml.maths.decimals import FIGURES, typed
from studyml.maths.expression import Number, num

_MOST_TERMS = 8
_EXACT_FIGURES = 6


def latex(number: Number, figures: int = FIGURES) -> str:
    digits, _, exponent = typed(num(number).value, figures).partition("e")
    return rf"{digits} \times 10^{{{int(exponent)}}}" if exponent else digits


def numeral(number: Number, figures: int = FIGURES) -> str:
    """The same, with thirds and their like kept as fractions."""
    value = num(number).value
    if isinstance(value, Fraction) and value.denominator <= 30 and 10_000 % value.denominator:
        return rf"{'-' * (value < 0)}\frac{{{abs(value.numerator)}}}{{{value.denominator}}}"
    return latex(value, figures)


def combination(terms: Iterable[tuple[Number, str]], figures: int = FIGURES) -> str:
    """2 − 3x + z, from each coefficient and its symbol. A constant's symbol is empty."""
    return _joined(_signed(terms, latex, figures))


def linear_form(coefficients: Iterable[Number], symbols: Iterable[str], figures: int = FIGURES) -> str:
    """The same with simple fractions kept, and the middle of a long one left out."""
    terms = _signed(zip(coefficients, symbols, strict=True), numeral, figures)
    if len(terms) > _MOST_TERMS:
        terms[3:-1] = [r"+ \cdots"]
    return _joined(terms)


def exact_combination(terms: Iterable[tuple[Number, str]]) -> str:
    """The same with every fraction kept, however long."""
    return _joined(_signed(terms, _exact_numeral, _EXACT_FIGURES))


def _exact_numeral(number: Number, figures: int) -> str:
    value = num(number).value
    if isinstance(value, float):
        return latex(value, figures)
    top, bottom = value.as_integer_ratio()
    if bottom == 1:
        return str(top)
    return latex(value, figures) if value < 100 and not 1000 % bottom else rf"\frac{{{top}}}{{{bottom}}}"


def _signed(
    terms: Iterable[tuple[Number, str]], write: Callable[[Number, int], str], figures: int
) -> list[str]:
    return [
        f"{'-' if coefficient < 0 else '+'} {'' if size == 1 and symbol else write(size, figures)} {symbol}"
        for coefficient, symbol in terms
        if (size := abs(num(coefficient)))
    ]


def _joined(terms: list[str]) -> str:
    return " ".join(terms).removeprefix("+ ").strip() or "0"
