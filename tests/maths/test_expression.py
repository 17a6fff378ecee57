import math
import operator
from fractions import Fraction

import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st

from studyml.maths.cas import exact_form
from studyml.maths.decimals import cut_off, rounded, typed
from studyml.maths.expression import PI, exp, history, ln, log, named, num, ratio, sqrt, total
from studyml.maths.typeset import in_symbols, substituted
from studyml.maths.unicode import to_unicode


def test_rational_results_stay_exact():
    assert (num(Fraction(1, 10)) + Fraction(2, 10)).value == Fraction(3, 10)
    assert [sqrt(Fraction(9, 4)).value, log(Fraction(1, 8), 2).value] == [Fraction(3, 2), Fraction(-3)]


def test_long_fractions_become_floats():
    number = num(Fraction(1, 3))
    for _ in range(40):
        number = number * (1 - number)
    assert isinstance(number.value, float)


def test_noise_is_not_a_difference():
    assert sqrt(2) + sqrt(8) == sqrt(18)
    assert (sqrt(2) + sqrt(8) - sqrt(18)).value == 0
    assert not sqrt(2) + sqrt(8) > sqrt(18)


@pytest.mark.parametrize(
    "outside", [lambda: ln(-0.2), lambda: sqrt(-1), lambda: num(1) / 0, lambda: exp(1e6)]
)
def test_leaving_the_domain_is_an_arithmetic_error(outside):
    with pytest.raises(ArithmeticError):
        outside()


def test_a_long_history_needs_no_recursion():
    number = num(1.0)
    for _ in range(5000):
        number = named(number * 0.999)
    assert history([number])[-1] is number


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (0.940286, "0.940"),
        (Fraction(3, 5), "0.6"),
        (Fraction(441, 4), "110.25"),
        (12345.678, "12346"),
        (-0.0, "0"),
        (6.23456e-9, "6.23e-9"),
        (0.99996123, "1.00"),
        (math.nan, "undefined"),
    ],
)
def test_how_a_number_is_typed(value, text):
    assert typed(value) == text


def test_halves_go_away_from_zero():
    assert [rounded(0.3125, 3), rounded(-2.675, 3), cut_off(0.2467, 3)] == [0.313, -2.68, 0.246]


@pytest.mark.parametrize(
    ("number", "text"),
    [
        (num(2) - -5, "2 − (−5)"),
        (-(num(-27) / 2), "−(−27/2)"),
        (num(-3) ** 2, "(−3)²"),
        (num(1) - (num(2) + 3), "1 − (2 + 3)"),
        (ratio(4, 14) * named(sqrt(2)), "4/14 · 1.41"),
        (total(range(1, 101)), "1 + 2 + 3 + ⋯ + 100"),
        (named(sqrt(2)) - named(sqrt(Fraction(199, 100))), "1.41421 − 1.41067"),
        (sqrt(2 * PI * 3), "√(2 · π · 3)"),
        (named(Fraction("279.375")) / 5, "279.375/5"),
    ],
)
def test_substitution(number, text):
    assert to_unicode(substituted(number)) == text


def test_formulas_use_the_symbols():
    assert to_unicode(in_symbols((named(3, "b") - named(1, "a")) / 2)) == "(b − a)/2"


trees = st.recursive(
    st.integers(-9, 9).map(num),
    lambda inner: st.one_of(
        st.builds(lambda a, b: a + b, inner, inner),
        st.builds(lambda a, b: a - b, inner, inner),
        st.builds(lambda a, b: a * b, inner, inner),
        st.builds(lambda a, b: a / b if b else a, inner, inner),
        st.builds(lambda a: -a, inner),
    ),
    max_leaves=6,
)


@given(trees)
def test_the_printed_working_means_what_was_computed(number):
    printed = to_unicode(substituted(number)).replace("−", "-").replace("·", "*")
    assert float(sympy.sympify(printed)) == pytest.approx(float(number), rel=0.02, abs=1e-9)


def test_exact_forms():
    assert to_unicode(exact_form(sqrt(num(4) ** 2 + 4))) == "2√5"
    assert to_unicode(exact_form(ratio(1, 2) * ln(4))) in ("ln 2", "ln(2)")


VALUES = st.fractions(-50, 50, max_denominator=60) | st.floats(0.01, 50) | st.floats(-50, -0.01)


@given(VALUES, VALUES, st.sampled_from(["add", "sub", "mul", "truediv", "lt", "le", "gt", "ge", "eq"]))
def test_operators_agree_with_pythons_own(a, b, name):
    if b and not math.isclose(abs(a), abs(b)):
        ours, pythons = getattr(operator, name)(num(a), b), getattr(operator, name)(a, b)
        assert repr(getattr(ours, "value", ours)) == repr(pythons)


@given(st.fractions(-9, 9, max_denominator=9).filter(bool), st.integers(-6, 6))
def test_whole_powers_are_exact(base, power):
    assert (num(base) ** power).value == base**power
