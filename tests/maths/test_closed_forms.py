import subprocess
import sys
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
    ],
)
def test_closed_forms(number, latex):
    assert closed_form(number) == read_latex(latex)


@pytest.mark.parametrize("value", [0.123456789, 1e200, 1e-15, -700.123456789])
def test_a_number_with_no_closed_form_is_given_none(value):
    assert closed_form(num(value)) is None


def test_a_surd_or_a_logarithm_does_not_load_sympy():
    script = """import sys, studyml
for kind in ("adaboost", "svm-margin"): studyml.generate(kind, seed=1).solution()
sys.exit("sympy" in sys.modules)"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
