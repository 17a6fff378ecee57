import math
import subprocess
import sys
from fractions import Fraction

import pytest

from studyml.marking.reading import describe, read
from studyml.marking.typed import Expected, Unreadable
from studyml.working.shapes import Shape

EARLIER = {"a": Fraction(1, 2), "entropy": 0.94, "gain_Outlook": 0.25}
NUMBER = Expected(Shape.NUMBER, earlier=EARLIER)
COUNT = Expected(Shape.COUNT)


def values(entries):
    return [values(entry) if isinstance(entry, tuple) else float(entry.value) for entry in entries]


@pytest.mark.parametrize(
    ("text", "value", "figures", "last_place"),
    [
        *[
            (text, "0.6", 1, "0.1")
            for text in ("0.6", ".6", "0,6", "6e-1", "6×10^-1", "6 x 10⁻¹", "（０．６）")
        ],
        *[(text, "0.6", 2, "0.01") for text in ("+0.60", "60%", "60 %", "60 per cent", "3/5 = 0.60")],
        *[
            (text, "0.94", 2, "0.01")
            for text in (
                "H = 0.94",
                "≈0.94",
                "0.94 bits",
                "0.94bits.",
                "gain: 0.94",
                "P(Play = No | Sunny) = 0.94",
            )
        ],
        ("−0.5", "-0.5", 1, "0.1"),
        ("1.000", "1", 4, "0.001"),
        ("0", "0", 1, "1"),
        ("0.0098", "0.0098", 2, "0.0001"),
        ("0.333…", "0.333", 3, "0.001"),
        ("1200", "1200", 4, "1"),
        ("1 200", "1200", 4, "1"),
        ("1,234,567", "1234567", 7, "1"),
        ("1,234.5", "1234.5", 5, "0.1"),
        ("£12.50", "12.5", 4, "0.01"),
        ("-1.23e-05", "-0.0000123", 3, "0.0000001"),
        *[(text, "3/5", None, None) for text in ("3/5", "3 / 5", "⅗", "3÷5", "3/5 =", "sqrt(9/25)")],
        *[(text, "5/4", None, None) for text in ("1 1/4", "1¼", "1 ¼")],
        ("-1 1/4", "-5/4", None, None),
        ("33 1/3%", "1/3", None, None),
    ],
)
def test_exact_numbers_keep_their_digits(text, value, figures, last_place):
    quantity = read(text, NUMBER).value
    assert quantity.value == Fraction(value)
    assert (quantity.figures, quantity.last_place) == (figures, last_place and Fraction(last_place))


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("-(9/14)log2(9/14)", -9 / 14 * math.log2(9 / 14)),
        ("-3/5 log2 3/5 - 2/5 log₂ 2/5", -0.6 * math.log2(0.6) - 0.4 * math.log2(0.4)),
        ("-(4/4)log2(4/4) - (0/4)log2(0/4)", 0),
        ("1/2 ln 4", math.log(2)),
        ("½ln 7/3", math.log(7 / 3) / 2),
        ("ln 9 / 2", math.log(3)),
        ("ln(9)/2", math.log(3)),
        ("ln 8/ln 2", 3),
        ("log 2 (8)", 3),
        ("F1: 1.5 e-3 km/h", 0.0015),
        ("ln2", math.log(2)),
        ("log₂0.5", -1),
        ("log_2(8) + lg 8 + log10(1000) + log(8, 2) + log_{3} 27", 15),
        ("2√3", 2 * math.sqrt(3)),
        ("√3/2", math.sqrt(3) / 2),
        ("1/√2", 1 / math.sqrt(2)),
        ("e^-0.5", math.exp(-0.5)),
        ("3²", 9),
        ("2**3", 8),
        ("-2^2", -4),
        ("2^3^2", 512),
        ("2 - -5", 7),
        ("8/4/2", 1),
        ("(-8)^(1/3)", -2),
        ("2[3 + 4](1 + 1)", 28),
        ("0.5x0.3", 0.15),
        ("0,5*3", 1.5),
        ("|1 - |2 - 5|| + abs(-1)", 3),
        ("max(0,5) + min(3, 2, 4)", 7),
        ("sigmoid(-1000) + sigmoid(1)", 1 / (1 + math.exp(-1))),
        ("1 - tanh²(1)", 1 - math.tanh(1) ** 2),
        ("2 pi", math.tau),
        ("2a + GAIN_outlook", 1.25),
        ("0.5 Entropy", 0.47),
    ],
)
def test_expressions(text, value):
    assert read(text, NUMBER).value.value == pytest.approx(value)


def test_a_bare_log_has_the_base_of_the_question():
    assert read("log(8)", Expected(Shape.NUMBER, log_base=2)).value.value == 3
    assert read("log(8)", NUMBER).value.value == pytest.approx(math.log(8))


def test_slack_comes_from_decimals_of_three_or_more_figures():
    assert read("0.971*5/14", NUMBER).value.slack == pytest.approx(0.0005 * 5 / 14)
    assert read("0.940 - 0.694", NUMBER).value.slack == pytest.approx(0.001)
    assert read("0.1*365/0.25", NUMBER).value.slack == 0


def test_slack_cannot_be_blown_up_to_reach_any_key():
    assert read("(1.00 - 1.000)*1000 + 0.3", NUMBER).value.slack == pytest.approx(0.015)


@pytest.mark.parametrize(
    ("text", "expected", "value", "other"),
    [
        ("2,236", NUMBER, 2.236, 2236),
        ("2,236", COUNT, 2236, 2.236),
        ("0,236", COUNT, 0.236, None),
        ("1/2pi", NUMBER, math.pi / 2, 1 / math.tau),
        ("ln 9/2", NUMBER, math.log(4.5), math.log(3)),
        ("e^-1/2", NUMBER, math.exp(-1) / 2, math.exp(-0.5)),
        ("3/5", NUMBER, 0.6, None),
    ],
)
def test_an_ambiguous_text_has_another_reading(text, expected, value, other):
    quantity = read(text, expected).value
    assert float(quantity.value) == pytest.approx(value)
    assert (quantity.other_reading and float(quantity.other_reading.value)) == pytest.approx(other)


@pytest.mark.parametrize("text", ["undefined", "Undefined.", "0/0", "0/(0 + 0)", "n/a", "precision = N/A"])
def test_undefined(text):
    reading = read(text, NUMBER)
    assert math.isnan(reading.value.value)
    assert reading.echo == "undefined"


@pytest.mark.parametrize(
    ("text", "echo"),
    [("0.971*5/14", "0.34679"), ("0,60", "0.60"), ("1 200", "1200"), ("2^20", "1048576"), ("-0.0", "0.0")],
)
def test_echo(text, echo):
    assert read(text, NUMBER).echo == echo


@pytest.mark.parametrize(
    "text",
    [
        *["", " ", "=", "nan", "inf", "-inf", "__import__('os')", "\0"],
        *[
            "9^9^9",
            "1e999",
            "1e-999",
            "exp(1000)",
            "1" * 10_000,
            "(" * 500 + "1" + ")" * 500,
            "-" * 900 + "1",
        ],
        *[
            "2 3",
            "1.2.3",
            "0.5 or 0.6",
            "x = 1, y = 2",
            "x >= 3",
            "3:2",
            "5 million",
            "3 squared",
            "2x",
            "5k",
        ],
        *["0.5 entorpy", "2 ln", "3 +", "(1", "(1]", "max(1)", "sqrt(-1)", "ln 0", "log(8, 1)", "(-8)^0.5"],
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_no_fragment_is_read(text):
    with pytest.raises(Unreadable, match="Expected a number"):
        read(text, NUMBER)


@pytest.mark.parametrize(
    "text",
    [
        *[
            "(2, 3.5)",
            "2 3.5",
            "[2; 3,5]",
            "2,3.5",
            "(2, 3,5)",
            "2 3,5",
            "<2, 7/2>",
            "w = (2, 3.5)ᵀ",
            "[[2], [3.5]]",
        ],
        *["w = 2, b = 3.5", "w=2 b=3.5", "1 + 1 3.5", "log2 4 3.5", "1/2 (4, 7)", "(1/2)(4, 7)", "(4, 7)/2"],
        *["(max(0,2), 3 1/2)", "2\n3.5", "（2，3.5）"],
    ],
)
def test_vectors(text):
    assert values(read(text, Expected(Shape.VECTOR, (2,))).value) == [2, 3.5]


def test_a_space_before_a_sign_starts_an_entry():
    assert values(read("1 -2 - 3", Expected(Shape.VECTOR)).value) == [1, -5]


def test_the_length_tells_a_mixed_number_from_two_entries():
    assert values(read("1 ½", Expected(Shape.VECTOR, (2,))).value) == [1, 0.5]
    assert values(read("1 ½", Expected(Shape.VECTOR, (1,))).value) == [1.5]


@pytest.mark.parametrize(
    "text",
    [
        "[[1,2],[3,4]]",
        "1 2; 3 4",
        "[1, 2; 3, 4]",
        "(1 2)(3 4)",
        "1,2\n3,4",
        "S = 1/2 [[2, 4], [6, 8]]",
        "-[-1 -2; -3 -4]",
    ],
)
@pytest.mark.parametrize("size", [(2, 2), ()])
def test_matrices(text, size):
    assert values(read(text, Expected(Shape.MATRIX, size)).value) == [[1, 2], [3, 4]]


@pytest.mark.parametrize(
    ("text", "expected", "message"),
    [
        ("1 2 3", Expected(Shape.VECTOR, (2,)), "That has 3 entries. Expected 2 numbers"),
        ("(1, q)", Expected(Shape.VECTOR, (2,)), "“q” is not known"),
        ("1 + (1, 2)", Expected(Shape.VECTOR, (2,)), "Expected 2 numbers"),
        ("(1, 2", Expected(Shape.VECTOR, (2,)), "brackets"),
        ("1 2 3 4", Expected(Shape.MATRIX, (2, 2)), "That has 1 row"),
        ("1 2; 3", Expected(Shape.MATRIX), "one length"),
    ],
)
def test_the_size_must_match(text, expected, message):
    with pytest.raises(Unreadable, match=message):
        read(text, expected)


def test_describe():
    assert describe(NUMBER) == "a number"
    assert describe(Expected(Shape.VECTOR, (2,))) == "2 numbers, such as (1, 2)"
    assert describe(Expected(Shape.MATRIX, (2, 2))) == "a 2×2 matrix, such as [1, 2; 3, 4]"
    assert describe(Expected(Shape.LABEL, options=("Yes", "No"))) == "one of Yes, No"


def test_a_number_loads_no_heavy_library():
    script = (
        "import sys; from studyml.marking.reading import Expected, Shape, read;"
        "read('sqrt(2)', Expected(Shape.NUMBER)); sys.exit(bool({'sympy', 'numpy'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
