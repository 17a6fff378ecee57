"""Reading the LaTeX subset that docs/cards.md describes. Anything else is refused, never guessed at."""

import unicodedata
from collections import deque
from functools import lru_cache

from studyml.maths import latex_subset as subset
from studyml.maths.brackets import Brackets
from studyml.maths.latex_tokens import MOST_NESTED, Group, Token, UnsupportedMaths, tokenise, too_deep
from studyml.maths.notation import (
    Accent,
    Fence,
    Frac,
    Function,
    Matrix,
    Notation,
    Number,
    Operator,
    Root,
    Row,
    Script,
    Space,
    Symbol,
    Word,
    row,
)
from studyml.maths.spacing import is_primes

__all__ = ["UnsupportedMaths", "read_latex"]

_MOST_ENTRIES = 2500


@lru_cache(maxsize=4096)
def read_latex(source: str) -> Notation:
    """The notation for a formula, given without its dollar signs. A quoted label becomes a `Word`."""
    return _Reader(tokenise(source)).read()


class _Reader:
    def __init__(self, tokens: tuple[Token, ...], font: subset.Font = "italic", depth: int = 0) -> None:
        self._tokens = deque(tokens)
        self._font: subset.Font = font
        self._depth = depth
        self._row = Brackets()

    def read(self) -> Notation:
        while self._peek() is not None:
            self._place(self._tokens.popleft())
        if self._row.awaits_right:
            raise UnsupportedMaths(r"\left has no \right")
        return self._row.finish()

    def _peek(self) -> Token | None:
        while self._tokens and isinstance(self._tokens[0], str) and self._tokens[0] in subset.IGNORED:
            self._tokens.popleft()
        return self._tokens[0] if self._tokens else None

    def _skip(self, token: str) -> bool:
        if found := self._peek() == token:
            self._tokens.popleft()
        return found

    def _take(self, after: str) -> Token:
        if self._peek() in (None, "^", "_"):
            raise UnsupportedMaths(f"{after} needs something after it")
        return self._tokens.popleft()

    def _place(self, token: Token) -> None:
        if self._depth + self._row.depth > MOST_NESTED:
            raise too_deep()
        if token in ("^", "_", "'", "′"):
            self._attach(str(token))
        elif token in (r"\left", r"\right"):
            self._place_sized(str(token))
        elif isinstance(token, str) and token in subset.BRACKETS:
            self._place_bracket(token)
        else:
            self._row.items.append(self._run(token))

    def _place_bracket(self, token: str) -> None:
        if token in subset.OPENING:
            self._row.open(subset.BRACKETS[token])
        elif token in subset.CLOSING:
            self._row.close(subset.BRACKETS[token])
        elif token == "|" and self._row.innermost != "|" and self._skip("|"):
            self._row.bar("‖")
        else:
            self._row.bar(subset.BRACKETS[token])

    def _place_sized(self, command: str) -> None:
        token = self._take(command)
        if not isinstance(token, str) or (token != "." and token not in subset.BRACKETS):
            raise UnsupportedMaths(f"{command} needs a bracket after it")
        if command == r"\left":
            self._row.open(subset.BRACKETS.get(token, ""), sized=True)
        elif self._row.awaits_right:
            self._row.close(subset.BRACKETS.get(token, ""), sized=True)
        else:
            raise UnsupportedMaths(r"\right has no \left")

    def _attach(self, mark: str) -> None:
        base = self._row.items.pop() if self._row.items else Row(())
        scripts: dict[str, Notation] = {}
        while True:
            side = "_" if mark == "_" else "^"
            script = self._script(mark, base)
            if side == "^" and is_primes(scripts.get(side)):
                script = row(scripts.pop(side), script)
            if side in scripts:
                raise UnsupportedMaths(f"two {side} in a row need braces")
            scripts[side] = script
            if self._peek() not in ("^", "_", "'", "′"):
                break
            mark = str(self._tokens.popleft())
        self._row.items.append(Script(base, scripts.get("_"), scripts.get("^")))

    def _script(self, mark: str, base: Notation) -> Notation:
        if mark not in "^_":
            return Operator("′")
        # Nobody means x₁0 by x_10, but \log_28 is TeX's way to write log₂ 8.
        if _is_digit(self._peek()) and not isinstance(base, Function):
            return self._run(self._tokens.popleft())
        return self._argument(mark)

    def _run(self, token: Token) -> Notation:
        """The item that starts with this token: digits run together, and so do upright letters."""
        if _is_digit(token) and self._font not in ("bold", "blackboard"):
            text = str(token)
            while self._tokens and (_is_digit(self._tokens[0]) or self._at_separator()):
                part = self._tokens.popleft()
                text += part if isinstance(part, str) else ","
            return Number(text)
        if self._font == "upright" and _is_letter(token):
            text = str(token)
            while self._tokens and _is_letter(self._tokens[0]):
                text += str(self._tokens.popleft())
            return Word(text)
        return self._atom(token)

    def _at_separator(self) -> bool:
        tokens = self._tokens
        return len(tokens) > 1 and tokens[0] in (".", Group((",",))) and _is_digit(tokens[1])

    def _inner(self, tokens: tuple[Token, ...], font: subset.Font | None = None) -> Notation:
        return _Reader(tokens, font or self._font, self._depth + self._row.depth + 1).read()

    def _argument(self, command: str, font: subset.Font | None = None) -> Notation:
        token = self._take(command)
        if isinstance(token, Group) and not token.environment:
            return self._inner(token.tokens, font)
        if font is not None:
            return self._inner((token,), font)
        self._depth += 1
        if self._depth > MOST_NESTED:
            raise too_deep()
        atom = self._atom(token)
        self._depth -= 1
        return atom

    def _atom(self, token: Token) -> Notation:
        if isinstance(token, Word):
            return token
        if isinstance(token, Group):
            return self._matrix(token) if token.environment else self._inner(token.tokens)
        if token.startswith("\\"):
            return self._command(token)
        if token.isalpha() or (token.isdecimal() and self._font in ("bold", "blackboard")):
            return self._letter(token)
        if token.isdecimal():
            return Number(token)
        if token == "&" or not token.isprintable():
            raise UnsupportedMaths(f"{token!r} cannot stand here")
        if token == ":" and self._skip("="):
            return Operator("≔")
        return Space() if token == "~" else Operator(subset.LOOKALIKES.get(token, token))

    def _letter(self, letter: str) -> Notation:
        return Word(letter) if self._font == "upright" else Symbol(letter, self._font)

    def _command(self, command: str) -> Notation:
        name = command[1:]
        if name == "arg" and self._peek() in (r"\max", r"\min"):
            return Function("arg" + str(self._tokens.popleft())[1:])
        if name in subset.CONSTANTS:
            constant = subset.CONSTANTS[name]
            return self._letter(constant.text) if isinstance(constant, Symbol) else constant
        if name in subset.FONTS:
            return self._argument(command, subset.FONTS[name])
        if name in subset.ACCENTS:
            return Accent(self._argument(command), subset.ACCENTS[name])
        if name in subset.TEXTS:
            return Word(_text(self._take(command)))
        return self._construct(command)

    def _construct(self, command: str) -> Notation:
        match command[1:]:
            case "frac" | "tfrac" | "dfrac":
                return Frac(self._argument(command), self._argument(command))
            case "binom" | "tbinom" | "dbinom":
                pair = row(self._argument(command), Operator(","), self._argument(command))
                return row(Symbol("C"), Fence("(", pair, ")"))
            case "sqrt":
                degree = self._degree() if self._skip("[") else None
                return Root(self._argument(command), degree)
            case "operatorname":
                self._skip("*")
                return Function(_text(self._take(command)).replace(" ", ""))
            case "not":
                return _negated(self._argument(command))
        raise UnsupportedMaths(f"{command} is not in the maths subset")

    def _degree(self) -> Notation:
        if "]" not in self._tokens:
            raise UnsupportedMaths(r"\sqrt[ has no ]")
        return self._inner(tuple(iter(self._tokens.popleft, "]")))

    def _matrix(self, group: Group) -> Notation:
        if group.environment not in subset.MATRICES:
            raise UnsupportedMaths(rf"\begin{{{group.environment}}} is not in the maths subset")
        lines = [_split(line, "&") for line in _split(group.tokens, "\\\\") if set(line) - {" "}]
        width = max(map(len, lines), default=0)
        if not 0 < width * len(lines) <= _MOST_ENTRIES:
            raise UnsupportedMaths(rf"\begin{{{group.environment}}} holds 1 to {_MOST_ENTRIES:,} entries")
        padded = (line + [()] * (width - len(line)) for line in lines)
        matrix = Matrix(tuple(tuple(map(self._inner, line)) for line in padded))
        left, right = subset.MATRICES[group.environment]
        return Fence(left, matrix, right) if left else matrix


def _is_digit(token: Token | None) -> bool:
    return isinstance(token, str) and token.isdecimal()


def _is_letter(token: Token) -> bool:
    return isinstance(token, str) and token.isalpha()


def _split(tokens: tuple[Token, ...], separator: str) -> list[tuple[Token, ...]]:
    cuts = [at for at, token in enumerate(tokens) if token == separator]
    return [tokens[start + 1 : end] for start, end in zip([-1, *cuts], [*cuts, len(tokens)], strict=True)]


def _text(token: Token) -> str:
    if isinstance(token, Word):
        return token.text
    if isinstance(token, Group):
        return "".join(map(_text, token.tokens))
    if token in ("~", r"\,", r"\;", "\\ "):
        return " "
    if len(token) > 1 and token[1:] not in tuple("%#&$_{}"):
        raise UnsupportedMaths(rf"{token} cannot stand inside \text")
    return token[-1]


def _negated(relation: Notation) -> Operator:
    if isinstance(relation, Operator):
        struck = unicodedata.normalize("NFC", relation.text + "\N{COMBINING LONG SOLIDUS OVERLAY}")
        if len(struck) == 1:
            return Operator(struck)
    raise UnsupportedMaths(r"\not needs a relation such as = or \in after it")
