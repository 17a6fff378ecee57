import pytest
from hypothesis import given
from hypothesis import strategies as st

from studyml.labels import Label
from studyml.maths.latex_reader import UnsupportedMaths, read_latex
from studyml.maths.notation import Fence, Frac, Number, Operator, Script, Symbol, Word, row

x, y = Symbol("x"), Symbol("y")


@pytest.mark.parametrize(
    ("source", "notation"),
    [
        (r"\tfrac12", Frac(Number("1"), Number("2"))),
        ("x^2_y", Script(x, y, Number("2"))),
        ("x_10", Script(x, Number("10"))),
        ("(x)^2", Script(Fence("(", x, ")"), sup=Number("2"))),
        ("(x|y)", Fence("(", row(x, Operator("∣"), y), ")")),
        ("[x)", Fence("[", x, ")")),
        (r"\left. x \right|", Fence("", x, "|")),
        ("|x||y|", row(Fence("|", x, "|"), Fence("|", y, "|"))),
        ("||x||", Fence("‖", x, "‖")),
        (r"\mathrm{TP}", Word("TP")),
        (r"\mathbb R", Symbol("R", "blackboard")),
        (r"\text{a \& b}", Word("a & b")),
        ("1{,}024.5", Number("1,024.5")),
        ("5% x", row(Number("5"), Operator("%"), x)),
    ],
)
def test_reads(source, notation):
    assert read_latex(source) == notation


def test_unicode_typed_directly_is_the_same_as_its_command():
    assert read_latex("α − β · γ ≤ ∑") == read_latex(r"\alpha - \beta \cdot \gamma \le \sum")


@given(st.text(st.characters(exclude_characters="\ue000\ue001")))
def test_a_label_is_verbatim_wherever_it_stands(text):
    name = Label(text)
    assert read_latex(f"x_{name}") == Script(x, Word(text))
    assert read_latex(rf"\text{{if {name}}}") == Word(f"if {text}")


@pytest.mark.parametrize(
    ("source", "named"),
    [
        (r"\overbrace{x}", r"\overbrace"),
        (r"\input{/etc/passwd}", r"\input"),
        (r"\begin{align}x\end{align}", "align"),
        (r"\frac{1}", r"\frac"),
        (r"\left( x", r"\left"),
        (r"x \right)", r"\right"),
        (r"\text{\alpha}", r"\alpha"),
        ("x^2^3", "^"),
        ("{x", "braces"),
        ("x}", "braces"),
        (r"\begin{matrix}x\end{cases}", "do not match"),
        (r"\begin{matrix}x}", "do not match"),
        (r"x \[y\]", "inside another"),
        ("x\\", "backslash"),
        ("x" * 5000, "4,000"),
        ("{" * 1500 + "}" * 1500, "nested"),
        (r"\begin{matrix}" + "&" * 99 + r"a\\" * 99 + r"\end{matrix}", "entries"),
        ("(" * 100, "nested"),
        (r"\sqrt" * 700 + " x", "nested"),
    ],
    ids=lambda value: value[:20],
)
def test_refuses_and_names_the_cause(source, named):
    with pytest.raises(UnsupportedMaths) as refusal:
        read_latex(source)
    assert named in str(refusal.value)
