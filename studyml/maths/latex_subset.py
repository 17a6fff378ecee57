"""The LaTeX commands and signs that can be read, and what each stands for."""

from typing import Literal, TypeAlias

from studyml.maths import vocabulary
from studyml.maths.notation import Function, Notation, Operator, Space, Symbol, Word

Font: TypeAlias = Literal["italic", "bold", "script", "blackboard", "upright"]
FONTS: dict[str, Font] = {
    **dict.fromkeys(("mathbf", "boldsymbol", "bm"), "bold"),
    **dict.fromkeys(("mathrm", "mathsf", "mathtt"), "upright"),
    **dict.fromkeys(("mathcal", "mathscr"), "script"),
    "mathbb": "blackboard",
    "mathit": "italic",
}
ACCENTS: dict[str, Literal["hat", "bar", "tilde", "vec", "dot"]] = {
    **dict.fromkeys(("hat", "widehat"), "hat"),
    **dict.fromkeys(("bar", "overline"), "bar"),
    **dict.fromkeys(("tilde", "widetilde"), "tilde"),
    "vec": "vec",
    "dot": "dot",
}
CONSTANTS: dict[str, Notation] = {
    **{name: Symbol(letter) for name, letter in vocabulary.LETTERS.items()},
    **{name: Operator(sign) for name, sign in vocabulary.OPERATORS.items()},
    **{name: Function(name) for name in vocabulary.FUNCTIONS},
    **dict.fromkeys((",", ":", ";", " "), Space()),
    **dict.fromkeys(("quad", "qquad"), Space(wide=True)),
    "colon": Operator(":"),
    "bmod": Word(" mod "),
}
LOOKALIKES = {"-": "−", "–": "−", "*": "∗", "⋅": "·", "'": "′"}
BRACKETS = {
    **{f"\\{name}": bracket for name, bracket in (vocabulary.OPENING | vocabulary.CLOSING).items()},
    **{bracket: bracket for bracket in "()[]⟨⟩⌊⌋⌈⌉|‖"},
    r"\vert": "|",
    r"\Vert": "‖",
    r"\|": "‖",
}
OPENING = {*"([⟨⌊⌈", *(f"\\{name}" for name in vocabulary.OPENING)}
CLOSING = {*")]⟩⌋⌉", *(f"\\{name}" for name in vocabulary.CLOSING)}
MATRICES = {
    "matrix": ("", ""),
    "bmatrix": ("[", "]"),
    "pmatrix": ("(", ")"),
    "vmatrix": ("|", "|"),
    "cases": ("{", ""),
}
TEXTS = ("text", "textrm", "textit", "textbf", "texttt", "textsf", "mbox")
# Sizes and placement are each printer's own business.
IGNORED = {
    *(" ", r"\!", r"\displaystyle", r"\textstyle", r"\limits", r"\nolimits", r"\middle"),
    *(rf"\{size}{side}" for size in ("big", "Big", "bigg", "Bigg") for side in ("", "l", "r", "m")),
}
