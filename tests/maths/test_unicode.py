import math
import re
import unicodedata

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from studyml.labels import Label
from studyml.maths.latex_reader import read_latex
from studyml.maths.unicode import breaks, to_unicode


@pytest.mark.parametrize(
    ("source", "printed"),
    [
        (r"\frac{1}{1+e^{-z}}", "1/(1 + e⁻ᶻ)"),
        (r"\frac{5}{14} \cdot 0.971", "5/14 · 0.971"),
        (r"\sum \frac{|S_v|}{|S|} \cdot H(S_v)", "Σ |Sᵥ|/|S| · H(Sᵥ)"),
        (r"-\frac{9}{14}\log_2\frac{9}{14}", "−(9/14) log₂(9/14)"),
        (r"\frac{1}{2m}\sum_{i=1}^m x^{(i)}", "(1/(2m)) Σᵢ₌₁ᵐ x⁽ⁱ⁾"),
        (r"\frac{P(B \mid A)P(A)}{P(B)}", "P(B | A)P(A)/P(B)"),
        (r"\frac{1}{n(n-1)}", "1/(n(n − 1))"),
        (r"\frac{\ln 2}{3}", "(ln 2)/3"),
        (r"\frac{\partial J}{\partial w_j}", "∂J/∂wⱼ"),
        (r"\frac{d\ell}{d\theta}", "dℓ/dθ"),
        (r"\frac{1}{dn}", "1/(dn)"),
        (r"\frac12^2", "(1/2)²"),
        (r"\sqrt{13} + \sqrt{a+b}", "√13 + √(a + b)"),
        (r"\sqrt2 x", "(√2)x"),
        ("e^{-0.5}", "e^(−0.5)"),
        (r"w_b x", "w_b x"),
        (r"h_\theta(x)", "h_θ(x)"),
        (rf"S_{Label('rain')}", "S_rain"),
        (rf"S_{Label('very hot')}", "S_(very hot)"),
        (rf"\frac1{Label('a+b')}", "1/(a+b)"),
        (r"\log_28", "log₂ 8"),
        (r"x = -(-1)", "x = −(−1)"),
        (r"\hat{y} = w^\top x", "ŷ = wᵀx"),
        (r"\arg\max_c P(c)", "argmax_c P(c)"),
        (r"\binom{n}{k}", "C(n, k)"),
        (r"\begin{bmatrix}1&-2\\3&4\end{bmatrix}", "[1, −2; 3, 4]"),
        (r"\begin{cases}1&\text{if }x>0\\0&\text{otherwise}\end{cases}", "{1 if x > 0; 0 otherwise}"),
    ],
)
def test_prints(source, printed):
    assert to_unicode(read_latex(source)) == printed


def test_breaks_come_before_top_level_operators_only():
    assert breaks(read_latex("y = -a + (b + c)")) == ["y ", "= −a ", "+ (b + c)"]


VALUES = {"a": 1.3, "q": 0.7, "2": 2.0, "3": 3.0}
FORMS = [
    (r"\frac{%s}{%s}", lambda left, right: left / right),
    ("(%s + %s)", lambda left, right: left + right),
    (r"\frac{%s + %s}{2}", lambda left, right: (left + right) / 2),
    (r"\frac{2}{%s \cdot %s}", lambda left, right: 2 / (left * right)),
    (r"{%s\,%s}", lambda left, right: left * right),
    ("{%s %s}", lambda left, right: left * right),
    ("{%s}^{%s}", math.pow),
    ("{%s}^{-%s}", lambda left, right: math.pow(left, -right)),
    (r"\sqrt{%s %s}", lambda left, right: math.sqrt(left * right)),
    (r"\sqrt{%s} %s", lambda left, right: math.sqrt(left) * right),
]
leaves = st.sampled_from(list(VALUES.items()))


def combined(form, left, right):
    try:
        value = form[1](left[1], right[1])
    except ArithmeticError:
        value = math.nan
    return form[0] % (left[0], right[0]), value


def read_back(line):
    """The value of a printed line by Python's rules of precedence, which are the school ones."""
    line = re.sub("[⁰¹²³⁴-⁾ᵃ]+", lambda raised: f"^({unicodedata.normalize('NFKC', raised[0])})", line)
    line = re.sub(r"√(\w)", r"√(\1)", line.replace("−", "-").replace("·", "*"))
    line = re.sub(r"(?<=[\w)]) *(?=[\w(√])", "*", line).replace("^", "**")
    return eval(line.replace("√", "sqrt"), {"sqrt": math.sqrt, **VALUES})


@settings(max_examples=300)
@given(st.recursive(leaves, lambda s: st.builds(combined, st.sampled_from(FORMS), s, s), max_leaves=6))
def test_a_printed_line_has_the_value_of_its_formula(formula):
    source, value = formula
    assume(1e-9 < value < 1e9)
    assert read_back(to_unicode(read_latex(source))) == pytest.approx(value)
