from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from studyml.tables.numerals import read_number, write_number


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("0.1", Fraction(1, 10)),
        (" +.5 ", Fraction(1, 2)),
        ("5.", 5),
        ("−0.25", Fraction(-1, 4)),
        ("1e-3", Fraction(1, 1000)),
        ("2.5E+02", 250),
        ("1/3", Fraction(1, 3)),
        ("-1.5 / 4", Fraction(-3, 8)),
        ("60%", Fraction(3, 5)),
        ("１２．５", Fraction(25, 2)),
    ],
)
def test_numbers_are_read_exactly(text, value):
    assert read_number(text) == value


@pytest.mark.parametrize(
    "text",
    ["", ".", "-", "nan", "inf", "1/0", "1,5", "1_000", "1 2", "3²", "1/2/3", "1e999999999", "9" * 5000],
)
def test_other_text_is_no_number(text):
    assert read_number(text) is None


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (0, "0"),
        (100, "100"),
        (Fraction(-1, 8), "-0.125"),
        (Fraction(1, 3), "1/3"),
        (Fraction(1, 10**5), "0.00001"),
    ],
)
def test_numbers_are_written_as_decimals_where_that_is_exact(value, text):
    assert write_number(Fraction(value)) == text


@given(st.decimals(-(10**9), 10**9, places=12))
def test_reading_agrees_with_the_decimal_module(number):
    assert read_number(str(number)) == Fraction(number)
    assert Decimal(write_number(Fraction(number))) == number


@given(st.fractions(-(10**9), 10**9, max_denominator=10**9))
def test_what_is_written_reads_back(value):
    assert read_number(write_number(value)) == value
