from fractions import Fraction

import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st

from studyml.maths.cas import notation
from studyml.maths.closed_forms import closed_form
from studyml.maths.expression import ln, num, sqrt
from studyml.maths.latex_reader import read_latex


@given(st.integers(1, 200), st.integers(1, 40), st.sampled_from([1, -1]))
def test_a_surd_is_written_as_sympy_writes_it(top, bottom, sign):
    root = sign * sympy.sqrt(sympy.Rational(top, bottom))
    assert closed_form(num(float(root))) == notation(root)


@pytest.mark.parametrize(
    ("number", "latex"),
    [
        (ln(4) / 2, r"\ln(2)"),
        (ln(Fraction(7, 3)) / 2, r"\frac12 \ln(\frac73)"),
        (-ln(3) / 2, r"\frac12 \ln(\frac13)"),
        (1 + sqrt(2), r"1 + \sqrt2"),
        (-80 * sqrt(3), r"-80 \sqrt3"),
        ((Fraction(74, 3) - sqrt(Fraction(1972, 9))) / 2, r"\frac{37 - \sqrt{493}}{3}"),
        (sqrt(45) / 4 - 2, r"\frac{3 \sqrt5 - 8}{4}"),
        (-1 / (sqrt(2) - 1), r"-1 - \sqrt2"),
        (sqrt(2) + sqrt(3), r"\sqrt2 + \sqrt3"),
    ],
)
def test_closed_forms(number, latex):
    assert closed_form(number) == read_latex(latex)


@pytest.mark.parametrize("value", [0.123456789, 1e200, 1e-15, -700.123456789])
def test_a_number_with_no_closed_form_is_given_none(value):
    assert closed_form(num(value)) is None
