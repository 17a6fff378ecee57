"""Notation as one line of Unicode. Brackets are added wherever losing the layout would change the meaning."""

import re
import unicodedata
from collections.abc import Sequence
from typing import assert_never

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
)
from studyml.maths.spacing import Role, is_cases, items_of, nucleus, roles, words_touch
from studyml.maths.vocabulary import styled_letter

_LOWERED = dict(zip("0123456789+−=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", strict=True))
_RAISED = dict(
    zip(
        "0123456789+−=()abcdefghijklmnoprstuvwxyzABDEGHIJKLMNOPRTUVW⊤′∗⋆∘†",
        "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁⱽᵂᵀ′**°†",
        strict=True,
    )
)
_COMBINING = {"hat": "\u0302", "bar": "\u0304", "tilde": "\u0303", "vec": "\u20d7", "dot": "\u0307"}
# Terminal fonts draw the letters and the ASCII bar better than their mathematical twins.
_PLAINER = {"∑": "Σ", "∏": "Π", "∣": "|", "∥": "‖"}
_ROOTS = {"2": "√", "3": "∛", "4": "∜"}
_OPEN_ENDED = re.compile(r"[_^][^\s_^]*$")


def to_unicode(notation: Notation) -> str:
    return "".join(breaks(notation))


def breaks(notation: Notation) -> list[str]:
    """The line in pieces, cut before each top-level operator or relation and after each comma.

    Joined, they are `to_unicode(notation)`. Each piece but the last ends in the space that a wrap drops.
    """
    items = items_of(notation)
    parts = roles(items)
    texts = [_in_row(items, parts, at) for at in range(len(items))]
    pieces = texts[:1] or [""]
    for at in range(1, len(items)):
        touching = not (texts[at - 1].endswith(" ") or texts[at].startswith(" "))
        if touching and _is_spaced(items[at - 1], parts[at - 1], texts[at - 1], items[at], parts[at]):
            pieces[-1] += " "
        if parts[at] in ("binary", "relation") or parts[at - 1] == "comma":
            pieces.append("")
        pieces[-1] += texts[at]
    return pieces


def _is_spaced(left: Notation, left_role: Role, left_text: str, right: Notation, right_role: Role) -> bool:
    if right_role in ("comma", "postfix"):
        return False
    if left_role in ("binary", "relation", "comma", "big") or right_role in ("binary", "relation"):
        return True
    if "slash" in (left_role, right_role):
        return False
    is_bracketed = isinstance(right, Frac) or (isinstance(right, Fence) and right.left in ("(", "["))
    if isinstance(left, Script) and _OPEN_ENDED.search(left_text):
        return "^" in left_text or not is_bracketed
    if left_role == "prefix":
        return False
    if left_role == "function":
        return not is_bracketed
    if right_role != "operand":
        return True
    is_open_root = isinstance(left, Root) and not left_text.startswith("(")
    return is_open_root or words_touch(left, right) or _digits_touch(left_text, right)


def _digits_touch(left_text: str, right: Notation) -> bool:
    return isinstance(nucleus(right), Number) and left_text[-1:].isdigit()


def _in_row(items: Sequence[Notation], parts: Sequence[Role], at: int) -> str:
    """An item's text, bracketed if a neighbour could be read as part of it."""
    item, text = items[at], _item(items[at])
    if not isinstance(item, Frac | Root):
        return text
    before, after = (_neighbour(items, parts, at, step) for step in (-1, 1))
    if isinstance(item, Root):
        is_exposed = after in ("operand", "postfix") and not text.endswith(")")
    else:
        is_divisor = before == "slash" or (at > 0 and items[at - 1] == Operator("÷"))
        is_exposed = is_divisor or before in ("operand", "postfix", "function")
        is_exposed = is_exposed or after not in (None, "binary", "relation", "comma")
    return f"({text})" if is_exposed else text


def _neighbour(items: Sequence[Notation], parts: Sequence[Role], at: int, step: int) -> Role | None:
    """The role of what could bind to an item. A wide space, a full stop or running text binds to nothing."""
    at += step
    while 0 <= at < len(items) and items[at] == Space():
        at += step
    if not 0 <= at < len(items) or parts[at] == "space" or items[at] == Operator("."):
        return None
    item = items[at]
    is_running_text = isinstance(item, Word) and item.text != item.text.strip()
    return None if is_running_text else parts[at]


def _item(notation: Notation) -> str:
    match notation:
        case Symbol(text, font):
            return text if font == "bold" else styled_letter(notation)
        case Number(text) | Word(text) | Function(text):
            return text
        case Operator(text):
            return _PLAINER.get(text, text)
        case Space(wide):
            return "   " if wide else " "
        case Row():
            return to_unicode(notation)
        case Frac(Row((Symbol("d"), Symbol())) as top, Row((Symbol("d"), Symbol())) as bottom):
            return f"{to_unicode(top)}/{to_unicode(bottom)}"
        case Frac(top, bottom):
            return f"{_enclosed(top, _is_product(top))}/{_enclosed(bottom, _is_factor(bottom))}"
        case Root(body, degree):
            return _radical(degree) + _enclosed(body, _is_atom(body))
        case Script():
            return _script(notation)
        case Fence(_, Matrix(rows)) if is_cases(notation):
            return "{" + "; ".join(" ".join(to_unicode(cell).strip() for cell in line) for line in rows) + "}"
        case Fence(left, body, right):
            return (left + to_unicode(body) + right) if left or right else _enclosed(body, _is_atom(body))
        case Accent():
            return _accent(notation)
        case Matrix(rows):
            return "; ".join(", ".join(map(to_unicode, line)) for line in rows)
    assert_never(notation)


def _enclosed(notation: Notation, is_safe: bool) -> str:
    return to_unicode(notation) if is_safe else f"({to_unicode(notation)})"


def _is_atom(notation: Notation) -> bool:
    match items_of(notation):
        case [Word(text)]:
            return text.isalnum()
        case [Number(text)]:
            return not re.search("[^0-9.,]", text)
        case [Symbol() | Function() | Operator() | Fence() | Accent()] | []:
            return True
    return False


def _is_factor(notation: Notation) -> bool:
    """Whether this reads as one thing after a slash: x², √2, ∂w and P(B) do, but 2a and n(n − 1) do not."""
    match items_of(notation):
        case [Script() | Root()]:
            return True
        case [Operator("∂"), variable]:
            return _is_factor(variable)
        case [item, Operator("!")]:
            return _is_atom(item)
        case [head, Fence("(" | "[", argument, _)] if _is_factor(head):
            name = nucleus(head)
            is_sum = "binary" in roles(items_of(argument))
            return isinstance(name, Function | Word) or (isinstance(name, Symbol) and not is_sum)
    return _is_atom(notation)


def _is_product(notation: Notation) -> bool:
    """Whether this needs no brackets before a slash."""
    items = items_of(notation)
    if _is_factor(notation):
        return True
    is_tight = set(roles(items)) <= {"operand", "prefix", "postfix"}
    return is_tight and all(map(_is_factor, items)) and not isinstance(items[-1], Root)


def _radical(degree: Notation | None) -> str:
    return "√" if degree is None else _ROOTS.get(to_unicode(degree)) or f"{_attached(degree, '^')}√"


def _script(script: Script) -> str:
    base = script.base
    is_subscripted = isinstance(base, Script) and base.sup is None and script.sub is None
    text = _enclosed(base, _is_atom(base) or is_subscripted)
    if script.sub is not None:
        text += _attached(script.sub, "_")
    if script.sup is not None:
        text += _attached(script.sup, "^")
    return text


def _attached(script: Notation, mark: str) -> str:
    """A script in raised or lowered characters if each has one, and otherwise after `mark`."""
    text, items = to_unicode(script), items_of(script)
    alphabet = _RAISED if mark == "^" else _LOWERED
    # Names are never lowered, or one table would show both S_Sunny and Sᵣₐᵢₙ.
    has_name = any(isinstance(item, Word | Function) for item in items) and text != "T"
    tight = re.sub(" ?([+−=]) ?", r"\1", text)
    if not has_name and all(character in alphabet for character in tight):
        return "".join(alphabet[character] for character in tight)
    if mark == "_" and text.isalnum():
        return mark + text
    return mark + _enclosed(script, len(text) == 1 or (len(items) == 1 and isinstance(items[0], Fence)))


def _accent(accent: Accent) -> str:
    if isinstance(accent.body, Script) and accent.body.sup is None:
        return _item(Script(Accent(accent.body.base, accent.mark), accent.body.sub))
    text = to_unicode(accent.body)
    if len(text) == 1:
        return unicodedata.normalize("NFC", text + _COMBINING[accent.mark])
    return f"{accent.mark}({text})"
