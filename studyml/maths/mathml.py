"""Notation as MathML Core, which browsers draw with no script or network."""

from html import escape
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
from studyml.maths.spacing import Role, is_cases, is_tall, items_of, nucleus, roles, words_touch
from studyml.maths.vocabulary import LIMIT_FUNCTIONS, styled_letter

_ACCENTS = {"hat": "ˆ", "bar": "¯", "tilde": "˜", "vec": "→", "dot": "˙"}
_THIN = '<mspace width="0.17em"></mspace>'
_TIGHT = ' lspace="0" rspace="0" stretchy="false"'
_SPACING: dict[Role, str] = {
    "prefix": _TIGHT,
    "postfix": _TIGHT,
    "slash": _TIGHT,
    "operand": _TIGHT,
    "relation": ' stretchy="false"',
}


def to_mathml(notation: Notation, display: bool = False) -> str:
    """A whole `math` element."""
    block = ' display="block"' if display else ""
    return f'<math xmlns="http://www.w3.org/1998/Math/MathML"{block}>{_row(notation)}</math>'


def _row(notation: Notation) -> str:
    """Exactly one element, as the children of a fraction or a script must be."""
    items = items_of(notation)
    parts = roles(items)
    elements = []
    for at, item in enumerate(items):
        if at and _is_spaced(items[at - 1], parts[at - 1], item, parts[at]):
            elements.append(_THIN)
        elements.append(_item(item, parts[at]))
    return elements[0] if len(elements) == 1 else f"<mrow>{''.join(elements)}</mrow>"


def _is_spaced(left: Notation, left_role: Role, right: Notation, right_role: Role) -> bool:
    if left_role == "function":
        return right_role in ("operand", "function", "prefix") and not isinstance(right, Fence)
    if right_role == "function":
        return left_role in ("operand", "postfix")
    return words_touch(left, right) or (isinstance(left, Number) and isinstance(right, Number))


def _item(notation: Notation, role: Role) -> str:
    match notation:
        case Symbol(text):
            is_capital_greek = "Α" <= text <= "Ω"
            return _identifier(styled_letter(notation), upright=is_capital_greek)
        case Number(text):
            return f"<mn>{escape(text)}</mn>"
        case Word(text):
            # A browser trims ordinary spaces from the ends. It takes an `mtext` for a space, and so would
            # treat all of "Yes | Sunny" as one operator.
            return _identifier(text.replace(" ", "\u00a0"), upright=True)
        case Function(name):
            return _identifier(name, upright=len(name) == 1)
        case Operator(text):
            return f"<mo{_SPACING.get(role, '')}>{escape(text.replace('·', '⋅'))}</mo>"
        case Space(wide):
            return '<mspace width="1em"></mspace>' if wide else _THIN
        case Row():
            return _row(notation)
        case Frac(top, bottom):
            return f"<mfrac>{_row(top)}{_row(bottom)}</mfrac>"
        case Root(body, degree):
            if degree is None:
                return f"<msqrt>{_row(body)}</msqrt>"
            return f"<mroot>{_row(body)}{_row(degree)}</mroot>"
        case Script():
            return _script(notation, role)
        case Fence():
            return _fence(notation)
        case Accent():
            return _accent(notation)
        case Matrix():
            return _table(notation)
    assert_never(notation)


def _accent(accent: Accent) -> str:
    stretchy = "false" if isinstance(accent.body, Symbol) else "true"
    # With no maths font installed, a browser sets the mark right on its letter, and x̄ looks like x.
    body = f'<mrow style="padding-top:.1em">{_row(accent.body)}</mrow>'
    return f'<mover accent="true">{body}<mo stretchy="{stretchy}">{_ACCENTS[accent.mark]}</mo></mover>'


def _identifier(text: str, upright: bool) -> str:
    variant = ' mathvariant="normal"' if upright else ""
    return f"<mi{variant}>{escape(text)}</mi>"


def _script(script: Script, role: Role) -> str:
    base, core = _item(script.base, role), nucleus(script)
    tags = ("msub", "msup", "msubsup")
    if isinstance(core, Function) and core.name in LIMIT_FUNCTIONS and script.base == core:
        base = f'<mo movablelimits="true" lspace="0" rspace="0">{core.name}</mo>'
        tags = ("munder", "mover", "munderover")
    elif role == "big" and core != Operator("∫"):
        tags = ("munder", "mover", "munderover")
    scripts = [_row(part) for part in (script.sub, script.sup) if part is not None]
    if not scripts:
        return base
    tag = tags[2] if len(scripts) == 2 else tags[script.sub is None]
    return f"<{tag}>{base}{''.join(scripts)}</{tag}>"


def _fence(fence: Fence) -> str:
    body = fence.body
    stretchy = "true" if is_tall(body) else "false"
    left, right = (
        bracket and f'<mo form="{form}" stretchy="{stretchy}" lspace="0" rspace="0">{escape(bracket)}</mo>'
        for bracket, form in ((fence.left, "prefix"), (fence.right, "postfix"))
    )
    is_left_aligned = is_cases(fence)
    inner = _table(body, is_left_aligned) if isinstance(body, Matrix) else _row(body)
    return f"<mrow>{left}{inner}{right}</mrow>"


def _table(matrix: Matrix, is_left_aligned: bool = False) -> str:
    style = ' style="text-align:left"' if is_left_aligned else ""
    lines = ("".join(f"<mtd{style}>{_row(cell)}</mtd>" for cell in line) for line in matrix.rows)
    return f"<mtable>{''.join(f'<mtr>{line}</mtr>' for line in lines)}</mtable>"
