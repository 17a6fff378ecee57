"""A typed loss as a chain of SymPy formulas. This module loads SymPy, so import it late.

The text goes through the answer reader, which runs nothing and works nothing out.
"""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import count
from typing import Any

import sympy

from studyml.algorithms.chain_rule import Chain, inputs_of, sigmoid_argument
from studyml.errors import InputError
from studyml.marking.reading import read
from studyml.marking.typed import Expected, Formula, Unreadable
from studyml.working.shapes import Shape

_LONGEST_TEXT = 300
_MOST_LINKS = 8
_MOST_OPERATIONS = 150
_LARGEST_POWER = 20
_MOST_BITS = 100

_SPELT = "alpha beta gamma delta epsilon theta eta lambda mu rho sigma tau phi omega"
_GREEK = dict(zip("αβγδεθηλμρστφω", _SPELT.split(), strict=True))
_FUNCTION = r"sigmoid|sqrt|tanh|exp|abs|min|max|log(?:_?\d+)?|ln|lg"
_NAME = rf"(?:{'|'.join(_GREEK.values())}|[a-z]hat|[A-Za-z])(?:_?\d+)?"
_WORD = re.compile(rf"(?i:{_FUNCTION})|pi|({_NAME})")
_LONG_WORD = re.compile(r"[A-Za-z]{3,}|\^T")


def plain_name(text: str) -> str:
    """θ₁ and theta_1 as theta1. The loss is of one example, so x_i is x."""
    spelt = (
        text.strip().replace("_hat", "hat").translate(str.maketrans(_GREEK | {"ŷ": "yhat", "\u0302": "hat"}))
    )
    return re.sub(r"(?<!log)_(?=\d)|_i\b", "", spelt.translate(str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789")))


@lru_cache(maxsize=256)
def read_chain(loss: str, where: str) -> Chain:
    """`loss` is a formula or `J = formula`, and `where` is `name = formula` items parted by semicolons."""
    if len(loss) + len(where) > _LONGEST_TEXT:
        raise InputError(f"--loss and --where take at most {_LONGEST_TEXT} characters between them.")
    heading, _, body = plain_name(loss).rpartition("=")
    texts = {heading.partition("(")[0].strip() or "L": body}
    for item in filter(str.strip, plain_name(where).split(";")):
        name, equals, body = item.partition("=")
        if not equals or "=" in body or name.strip() in texts:
            raise InputError("Give each name once in --where, as in 'p = sigmoid(z); z = w*x + b'.")
        texts[name.strip()] = body
    for name in texts:
        if not re.fullmatch(_NAME, name) or name == "e":
            raise InputError(f"'{name}' cannot be a name. Use one letter other than e, such as z or a1.")
    if len(texts) > _MOST_LINKS:
        raise InputError(f"--where takes at most {_MOST_LINKS - 1} names.")
    chain = _in_order({sympy.Symbol(name): _formula(text) for name, text in texts.items()})
    whole: dict[Any, Any] = {}
    for symbol in reversed(list(chain)):
        whole[symbol] = _evaluated(chain[symbol], whole)
    if not inputs_of(chain):
        raise InputError("The loss is a constant. Give a formula with a parameter, such as (y - w*x)^2.")
    return chain


@lru_cache(maxsize=256)
def _formula(text: str) -> Any:
    spaced = _WORD.sub(lambda word: " " if len(word[0]) > 1 else word[0], text)
    if word := _LONG_WORD.search(spaced):
        raise InputError(
            f"'{word[0]}' is not known here. Name each quantity by a letter, and put * between them. The "
            "functions are ln, exp, sqrt, abs, min, max, sigmoid and tanh; give the loss of one example."
        )
    if call := re.search(r"(?<![A-Za-z])(sigma|[fgh])\(", text):
        raise InputError(f"'{call[1]}(' could be a function or a product. Write sigmoid(…), or put in a *.")
    symbols = tuple(dict.fromkeys(name for name in _WORD.findall(text) if name not in ("", "e")))
    try:
        formula = read(text, Expected(Shape.FORMULA, options=symbols)).value
    except Unreadable as fault:
        raise InputError(f"'{text.strip()[:60]}' cannot be read. {fault}") from None
    assert isinstance(formula, Formula)
    return _evaluated(formula.expression, {})


def _evaluated(formula: Any, known: Mapping[Any, Any]) -> Any:
    """The formula in SymPy's own form, built a node at a time so that 9^9^9 is refused and not worked out."""
    if not formula.args:
        return known.get(formula, formula)
    operands = [_evaluated(operand, known) for operand in formula.args]
    is_power = formula.is_Pow or (isinstance(formula, sympy.exp) and operands[0].has(sympy.log))
    if is_power and any(abs(number) > _LARGEST_POWER for number in operands[-1].atoms(sympy.Rational)):
        raise InputError(f"The numbers in a power must be at most {_LARGEST_POWER}.")
    try:
        # Worked out, |e^w| would come back in terms of the real part of w.
        keeps = isinstance(formula, sympy.Abs) and operands[0].free_symbols
        result = sympy.Abs(*operands, evaluate=False) if keeps else formula.func(*operands)
    except ValueError:
        result = sympy.nan
    return _checked(result)


@lru_cache(maxsize=1024)
def _checked(result: Any) -> Any:
    if result.has(sympy.nan, sympy.zoo, sympy.oo, -sympy.oo, sympy.I):
        raise InputError("The loss divides by zero, or takes a logarithm or root that does not exist.")
    sizes = (max(abs(number.p), number.q).bit_length() for number in result.atoms(sympy.Rational))
    if max(sizes, default=0) > _MOST_BITS or result.count_ops() > _MOST_OPERATIONS:
        raise InputError(
            "The loss is too large to work through. Give a shorter formula, with smaller numbers."
        )
    return result


def _in_order(formulas: dict[Any, Any]) -> dict[Any, Any]:
    """The loss first, and every name after all that use it."""
    waiting = dict(formulas)
    ordered: dict[Any, Any] = {}
    while waiting:
        ready = [name for name in waiting if not any(formula.has(name) for formula in waiting.values())]
        if not ready:
            raise InputError(
                "A name is defined in terms of itself. Define each from the inputs or the others."
            )
        name = ready[0]
        if name != next(iter(formulas)) and not any(formula.has(name) for formula in ordered.values()):
            raise InputError(
                f"The loss does not use '{name}'. Take it out of --where, or check its spelling."
            )
        ordered[name] = waiting.pop(name)
    return ordered


def unnested(chain: Chain, parameters: Sequence[str]) -> Chain:
    """A loss given in one piece, with a name for each bracket that holds a parameter."""
    ((loss, whole),) = chain.items()
    taken = {symbol.name.lower() for symbol in (loss, *whole.free_symbols)}
    fresh = (sympy.Symbol(name) for i in count(1) if (name := f"u{i}") not in taken)
    links: dict[Any, Any] = {}

    def link(formula: Any) -> Any:
        if formula.is_Atom or not {symbol.name for symbol in formula.free_symbols} & set(parameters):
            return formula
        formula = opened(formula)
        if formula.is_Add and not formula.free_symbols - set(links.values()):
            return formula  # 1 − u needs no name of its own.
        return links.get(formula) or links.setdefault(formula, next(fresh))

    def opened(formula: Any) -> Any:
        if (z := sigmoid_argument(formula)) is not None:
            return 1 / (1 + sympy.exp(-link(z)))
        if formula.is_Add or formula.is_Mul:
            parts = (opened(part) if sigmoid_argument(part) is None else link(part) for part in formula.args)
            return formula.func(*parts)
        return formula.func(*map(link, formula.args)) if formula.args else formula

    outer = opened(whole)
    if len(links) >= _MOST_LINKS:
        return chain
    return {loss: outer} | {symbol: formula for formula, symbol in reversed(links.items())}
