"""The LaTeX commands that are read and written, by the characters that they stand for.

Where two commands share a character, the first is the one that is written.
"""

import unicodedata

from studyml.maths.notation import Symbol


def _table(pairs: str) -> dict[str, str]:
    words = pairs.split()
    return dict(zip(words[::2], words[1::2], strict=True))


LETTERS = _table("""
    alpha α  beta β  gamma γ  delta δ  varepsilon ε  epsilon ε  zeta ζ  eta η  theta θ  vartheta ϑ  iota ι
    kappa κ  lambda λ  mu μ  nu ν  xi ξ  pi π  rho ρ  varrho ϱ  sigma σ  tau τ  upsilon υ  phi ϕ  varphi φ
    chi χ  psi ψ  omega ω  Gamma Γ  Delta Δ  Theta Θ  Lambda Λ  Xi Ξ  Pi Π  Sigma Σ  Upsilon Υ  Phi Φ  Psi Ψ
    Omega Ω  ell ℓ
""")
RELATIONS = _table("""
    approx ≈  ne ≠  neq ≠  le ≤  leq ≤  leqslant ≤  ge ≥  geq ≥  geqslant ≥  lt <  gt >  ll ≪  gg ≫  equiv ≡
    sim ∼  simeq ≃  cong ≅  propto ∝  lesssim ≲  gtrsim ≳  triangleq ≜  coloneqq ≔  mid ∣  parallel ∥  perp ⊥
    prec ≺  succ ≻  preceq ⪯  succeq ⪰  in ∈  notin ∉  ni ∋  subset ⊂  subseteq ⊆  supset ⊃  supseteq ⊇
    to →  rightarrow →  longrightarrow →  leftarrow ←  gets ←  longleftarrow ←  leftrightarrow ↔  mapsto ↦
    Rightarrow ⇒  Longrightarrow ⇒  implies ⇒  Leftarrow ⇐  Leftrightarrow ⇔  Longleftrightarrow ⇔  iff ⇔
    uparrow ↑  downarrow ↓  vdash ⊢  models ⊨
""")
BINARY = _table("""
    cdot ·  times ×  div ÷  pm ±  mp ∓  ast ∗  star ⋆  circ ∘  bullet ∙  odot ⊙  oplus ⊕  otimes ⊗  cup ∪
    cap ∩  setminus ∖  wedge ∧  land ∧  vee ∨  lor ∨
""")
BIG = _table("sum ∑  prod ∏  int ∫  bigcup ⋃  bigcap ⋂  bigwedge ⋀  bigvee ⋁")
PREFIXES = _table("partial ∂  nabla ∇  neg ¬  lnot ¬  forall ∀  exists ∃")
MARKS = _table("""
    infty ∞  emptyset ∅  varnothing ∅  top ⊤  intercal ⊤  ldots …  dots …  cdots ⋯  vdots ⋮  ddots ⋱  prime ′
    dagger †  angle ∠  checkmark ✓  therefore ∴  % %  # #  & &  $ $  _ _
""")
OPENING = _table("{ {  lbrace {  lbrack [  langle ⟨  lfloor ⌊  lceil ⌈  lvert |  lVert ‖")
CLOSING = _table("} }  rbrace }  rbrack ]  rangle ⟩  rfloor ⌋  rceil ⌉  rvert |  rVert ‖")
OPERATORS = RELATIONS | BINARY | BIG | PREFIXES | MARKS

LIMIT_FUNCTIONS = frozenset({"max", "min", "argmax", "argmin", "lim", "sup", "inf"})
"""Functions whose subscript goes beneath them in display maths."""
FUNCTIONS = LIMIT_FUNCTIONS | {
    *("log", "ln", "lg", "exp", "sin", "cos", "tan", "sinh", "cosh", "tanh", "arccos", "arcsin", "arctan"),
    *("arg", "det", "dim", "deg", "Pr", "sign", "sgn"),
}

# Letters that Unicode had before it gained whole mathematical alphabets keep their older names.
_ALPHABETS = {
    "bold": ("MATHEMATICAL BOLD",),
    "script": ("MATHEMATICAL SCRIPT", "SCRIPT"),
    "blackboard": ("MATHEMATICAL DOUBLE-STRUCK", "DOUBLE-STRUCK"),
}


def styled_letter(symbol: Symbol) -> str:
    """The character that carries the symbol's font, such as ℝ, or the plain one if Unicode has none."""
    for alphabet in _ALPHABETS.get(symbol.font, ()):
        words = unicodedata.name(symbol.text[0], "").split()
        name = " ".join(word for word in words if word not in ("LATIN", "GREEK", "LETTER"))
        try:
            return unicodedata.lookup(f"{alphabet} {name}")
        except KeyError:
            continue
    return symbol.text
