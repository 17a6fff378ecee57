"""The part that each item plays in a row, from which every printer decides its spacing."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from studyml.maths import vocabulary
from studyml.maths.notation import (
    Accent,
    Fence,
    Frac,
    Function,
    Matrix,
    Notation,
    Operator,
    Root,
    Row,
    Script,
    Space,
    Word,
)

Role: TypeAlias = Literal[
    "operand", "function", "big", "prefix", "postfix", "binary", "slash", "relation", "comma", "space"
]

_CHARACTERS: dict[Role, str] = {
    "relation": "".join(vocabulary.RELATIONS.values()) + "=:≉≢⊄⊈⇏≁",
    "binary": "".join(vocabulary.BINARY.values()) + "+−",
    "big": "".join(vocabulary.BIG.values()),
    "prefix": "".join(vocabulary.PREFIXES.values()) + "([{⟨⌊⌈",
    "postfix": "!%′°.)]}⟩⌋⌉",
    "slash": "/",
    "comma": ",;",
}
_ROLES = {character: role for role, characters in _CHARACTERS.items() for character in characters}


def items_of(notation: Notation) -> list[Notation]:
    """What stands side by side at the top level, however the rows are nested."""
    if not isinstance(notation, Row):
        return [notation]
    if Row not in map(type, notation.items):
        return list(notation.items)
    return [part for item in notation.items for part in items_of(item)]


def nucleus(notation: Notation) -> Notation:
    """An item without its scripts."""
    return nucleus(notation.base) if isinstance(notation, Script) else notation


def roles(items: Sequence[Notation]) -> list[Role]:
    """Each item's role. A binary operator with nothing on its left, as in −x, is a prefix."""
    found: list[Role] = []
    after_operand = False
    for item in items:
        role = _role(item)
        found.append("prefix" if role == "binary" and not after_operand else role)
        if role != "space" or item == Space(wide=True):
            after_operand = role in ("operand", "postfix")
    return found


def _role(item: Notation) -> Role:
    match nucleus(item):
        case Operator(text):
            return _ROLES.get(text, "operand")
        case Function():
            return "function"
        case Space():
            return "space"
    return "operand"


def words_touch(left: Notation, right: Notation) -> bool:
    """Whether a word would run into its neighbour in an implied product, as in "2 bits"."""
    first, second = nucleus(left), nucleus(right)
    if not (isinstance(first, Word) or isinstance(second, Word)):
        return False
    if _role(first) not in ("operand", "postfix") or _role(second) != "operand":
        return False
    if isinstance(second, Word):
        return second.text[:1].isalnum() and not (isinstance(first, Word) and first.text.endswith(" "))
    return isinstance(first, Word) and first.text[-1:].isalnum() and not isinstance(second, Fence)


def is_tall(notation: Notation) -> bool:
    """Whether brackets around this must grow."""
    match notation:
        case Frac() | Matrix():
            return True
        case Row(items):
            return any(map(is_tall, items))
        case Script(body) | Root(body) | Accent(body) | Fence(_, body):
            return is_tall(body)
    return _role(notation) == "big"


def is_cases(notation: Notation) -> bool:
    """Whether this is a definition by cases: a grid with a brace on its left alone."""
    match notation:
        case Fence("{", Matrix(), ""):
            return True
    return False


def is_primes(notation: Notation | None) -> bool:
    return notation is not None and set(items_of(notation)) == {Operator("′")}
