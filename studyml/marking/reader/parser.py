"""The one grammar behind numbers and formulas.

Where textbooks leave precedence open, it follows what a student most likely means:

    1/2x, 1/2 ln 4    a fraction of two numerals is a coefficient       (1/2)x, (1/2) ln 4
    n/2ln x, n/2(a)   as is a numeral divisor before ln or a bracket    (n/2) ln x, (n/2)a
    y/2x, 1/np        any other unspaced product is all the divisor     y/(2x), 1/(np)
    log2 3/5, ln 2x   a bare argument takes in a fraction or a product  log2(3/5), ln(2x)
    ln 4 / 2, √3/2    but not across a space, nor under a root          (ln 4)/2, (√3)/2
    e^-wx, x^2y       only an exponent of e runs on                     e^(-wx), (x^2)y
"""

from __future__ import annotations

import math
from fractions import Fraction
from typing import TypeAlias

from msgspec import Struct

from studyml.marking.reader.text import BRACKETS, quoted
from studyml.marking.reader.tokens import Dialect, Numeral, Token, tokenise
from studyml.marking.typed import Unreadable

DEEPEST = 30


class Name(Struct, frozen=True):
    name: str


class Operation(Struct, frozen=True):
    """`+`, `*`, `^`, `%`, `negative`, `reciprocal`, a constant or a function; `log` takes its base second."""

    operator: str
    operands: tuple[Tree, ...] = ()


Tree: TypeAlias = Numeral | Name | Operation
E = Operation("e")
_BASES: dict[str, Tree] = {"ln": E, "lg": Numeral(Fraction(2))}


def parse(text: str, dialect: Dialect, log_base: float | None) -> Tree:
    parser = _Parser(tokenise(text, dialect), dialect.contrary, log_base)
    tree = parser.sum()
    if parser.next.kind != "end":
        raise parser.surprise()
    return tree


def _joined(operator: str, operands: list[Tree]) -> Tree:
    return operands[0] if len(operands) == 1 else Operation(operator, tuple(operands))


def _is_numeral(tree: Tree) -> bool:
    match tree:
        case Operation("negative", (operand,)):
            return _is_numeral(operand)
    return isinstance(tree, Numeral)


class _Parser:
    def __init__(self, tokens: list[Token], contrary: bool, log_base: float | None) -> None:
        self.tokens, self.contrary = tokens, contrary
        self.log_base: Tree = E if log_base is None or log_base == math.e else Numeral(Fraction(log_base))
        self.position = self.depth = 0
        self.closers = [""]

    @property
    def next(self) -> Token:
        return self.tokens[self.position]

    def take(self, *signs: str) -> str | None:
        token = self.next
        if token.kind != "sign" or token.text not in signs:
            return None
        self.position += 1
        return token.text

    def surprise(self) -> Unreadable:
        if self.next.kind != "end":
            return Unreadable(f"{quoted(self.next.text)} is out of place.")
        return Unreadable("A bracket is still open." if self.closers[-1] else "The expression is unfinished.")

    def sum(self) -> Tree:
        terms = [self.product()]
        while sign := self.take("+", "-"):
            term = self.product()
            terms.append(term if sign == "+" else Operation("negative", (term,)))
        return _joined("+", terms)

    def product(self) -> Tree:
        factors = [self.signed()]
        while True:
            if self.take("/"):
                factors.append(Operation("reciprocal", (self.divisor(factors[-1]),)))
            elif self.take("*") or self.factor_follows():
                factors.append(self.signed())
            else:
                return _joined("*", factors)

    def divisor(self, dividend: Tree) -> Tree:
        first = self.signed()
        stands_apart = self.next.text in BRACKETS or (
            self.next.kind == "function" and self.next.text != "sqrt"
        )
        is_coefficient = _is_numeral(first) and (stands_apart or _is_numeral(dividend))
        return self.run_on(first, functions=True) if is_coefficient == self.contrary else first

    def factor_follows(self) -> bool:
        token, previous = self.next, self.tokens[self.position - 1]
        if token.kind == "numeral":
            return previous.kind == "sign" and previous.text != "%"
        if token.kind == "sign":
            return token.text in BRACKETS or (token.text == "|" and self.closers[-1] != "|")
        return token.kind != "end"

    def run_on(self, first: Tree, *, functions: bool = False, brackets: bool = True) -> Tree:
        """`first` times the factors that follow it with no space or sign."""
        factors = [first]
        while self.factor_follows() and not self.next.spaced:
            if (self.next.kind == "function" and not functions) or (
                self.next.kind == "sign" and not brackets
            ):
                break
            factors.append(self.signed())
        return _joined("*", factors)

    def signed(self) -> Tree:
        # Every recursion passes through here.
        self.depth += 1
        if self.depth > DEEPEST:
            raise Unreadable("The expression is nested too deeply.")
        sign = self.take("+", "-")
        tree = self.signed() if sign else self.power()
        self.depth -= 1
        return Operation("negative", (tree,)) if sign == "-" else tree

    def power(self) -> Tree:
        tree = self.atom()
        if self.take("^"):
            runs_on = tree == E and self.next.text not in BRACKETS
            exponent = self.signed()
            if runs_on:
                exponent = (self.contrary and self.fraction(exponent)) or self.run_on(
                    exponent, brackets=False
                )
            tree = Operation("^", (tree, exponent))
        return Operation("%", (tree,)) if self.take("%") else tree

    def atom(self) -> Tree:
        if opener := self.take(*BRACKETS, "|"):
            (inside,) = self.bracketed(opener, most=1)
            return Operation("abs", (inside,)) if opener == "|" else inside
        token = self.next
        if token.kind in ("sign", "end"):
            raise self.surprise()
        self.position += 1
        if token.kind == "function":
            return self.call(token)
        return token.numeral or (Name(token.text) if token.kind == "name" else Operation(token.text))

    def bracketed(self, opener: str, most: int) -> list[Tree]:
        self.closers.append(BRACKETS.get(opener, opener))
        items = [self.sum()]
        while len(items) < most and self.take(",", ";"):
            items.append(self.sum())
        if not self.take(self.closers[-1]):
            raise self.surprise()
        self.closers.pop()
        return items

    def call(self, function: Token) -> Tree:
        name = function.text
        exponent = self.signed() if self.take("^") else None  # tanh²(x)
        if exponent is not None and not isinstance(exponent, Numeral):
            raise Unreadable(f"Put the power after the brackets of {name}.")
        base = function.numeral or _BASES.get(name)
        most = len(self.tokens) if name in ("min", "max") else 2 if name == "log" and not base else 1
        opener = self.take(*BRACKETS)
        operands = self.bracketed(opener, most) if opener else [self.bare_argument(name)]
        if name in ("log", "ln", "lg"):
            name, operands = "log", [*operands, base or self.log_base][:2]
        elif name in ("min", "max") and len(operands) < 2:
            raise Unreadable(f"{name} needs two or more values in brackets.")
        tree = Operation(name, tuple(operands))
        return tree if exponent is None else Operation("^", (tree, exponent))

    def bare_argument(self, function: str) -> Tree:
        first = self.signed()
        if function == "sqrt":
            return first
        return (self.next.spaced == self.contrary and self.fraction(first)) or self.run_on(first)

    def fraction(self, numerator: Tree) -> Tree | None:
        """`numerator` over what follows, if both are numerals."""
        if (
            self.next.text != "/"
            or self.tokens[self.position + 1].kind != "numeral"
            or not _is_numeral(numerator)
        ):
            return None
        self.position += 1
        return Operation("*", (numerator, Operation("reciprocal", (self.signed(),))))
