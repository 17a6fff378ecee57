import pytest
import sympy
from sympy import Abs, Max, Rational, exp, log, pi, sqrt

from studyml.marking.formulas import same_formula
from studyml.marking.reading import read
from studyml.marking.typed import Expected, Unreadable
from studyml.working.shapes import Shape

SYMBOLS = ("w", "x", "y", "p", "x1", "x2", "w_0", "theta", "lambda", "sigma", "y_hat")
w, x, y, p, x1, x2, w_0, theta, lambda_, sigma, y_hat = map(sympy.Symbol, SYMBOLS)
FORMULA = Expected(Shape.FORMULA, options=SYMBOLS)


def formula(text):
    return read(text, FORMULA).value.expression


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("2(wx - y)x", 2 * (w * x - y) * x),
        *[(f"{name} = 2wx", 2 * w * x) for name in ("dL/dw", "∂L/∂w", "L'", "E(w)", "w*", "log-likelihood")],
        ("θx₁ + w0 + λ x_2 - ŷ", theta * x1 + w_0 + lambda_ * x2 - y_hat),
        ("0.1x", x / 10),
        ("1/2x", x / 2),
        ("y/2x", y / (2 * x)),
        ("(x - y)²/2σ²", (x - y) ** 2 / (2 * sigma**2)),
        ("-y/2ln(x)", -y / 2 * log(x)),
        ("x^2y", x**2 * y),
        ("1/(1 + e^-wx)", 1 / (1 + exp(-w * x))),
        ("eˣ", exp(x)),
        ("sigmoid(x)", 1 / (1 + exp(-x))),
        ("-plogp", -p * log(p)),
        ("ln 2x", log(2 * x)),
        ("log2(p)", log(p) / log(2)),
        ("x2 = 3 - x1", x1 + x2 - 3),
        ("dL/dw = 2w = y", 2 * w - y),
    ],
)
def test_formulas_are_read(text, key):
    assert sympy.simplify(formula(text).doit() - key) == 0


@pytest.mark.parametrize(
    "key",
    [
        exp(-((x - y) ** 2) / (2 * sigma**2)) / sqrt(2 * pi * sigma**2),
        3 * log(p) + 2 * log(1 - p) + sympy.E,
        Max(0, 1 - y * w) + lambda_ * Abs(w) ** Rational(3, 2),
        -x / 2 / y / (1 - sympy.tanh(x) ** 2) + x**-2,
        0.25 * x1 - 1.5e-7 * x2,
    ],
    ids=str,
)
def test_a_printed_key_and_its_echo_read_back(key):
    reading = read(str(key), FORMULA)
    assert same_formula(reading.value.expression, key)
    assert same_formula(formula(reading.echo), key)


def test_the_echo_shows_the_grouping():
    assert read("1/2x + y/2x", FORMULA).echo == "(1/2)·x + y/(2·x)"


@pytest.mark.parametrize(
    "text", ["2q", "x3", "x1 + x3 = 5", "x + 9^9^9", "x + 1/0", "x < 1", "__import__('os')"]
)
def test_unreadable_formulas_list_the_symbols(text):
    with pytest.raises(Unreadable, match="a formula in w, x, y, p, x1, x2, w_0, theta, lambda, sigma, y_hat"):
        formula(text)


@pytest.mark.parametrize(
    ("text", "key", "same"),
    [
        ("log(p^3)", 3 * log(p), True),
        ("ln(p^3 (1-p)^2)", 3 * log(p) + 2 * log(1 - p), True),
        ("1/sqrt(2 pi sigma^2)", 1 / (sigma * sqrt(2 * pi)), True),
        ("sigmoid(x)(1 - sigmoid(x))", exp(-x) / (1 + exp(-x)) ** 2, True),
        ("(1 - sigmoid(wx))e^wx", 1 / (1 + exp(-w * x)), True),
        ("-ln sigmoid(x)", log(1 + exp(x)) - x, True),
        ("1 - tanh(x)^2", 4 / (exp(x) + exp(-x)) ** 2, True),
        ("x^999 + 1", x**999 + 2, False),
        ("x/3 + x/3 + x/3 - x", sympy.S.Zero, True),
        ("(x+1)^999", (x + 1) ** 999, True),
        ("x^x^x^x", x ** (x ** (x**x)), True),
        ("sqrt(w^2)", Abs(w), True),
        ("ln(-2x)", log(2) + log(-x), True),
        ("w", Abs(w), False),
        ("1 - yw", Max(0, 1 - y * w), False),
        ("ln(p - 1)", log(1 - p), False),
        ("0.333x", x / 3, False),
        ("1e-60 x", sympy.S.Zero, False),
        ("x^x^x^x", x ** (x**x), False),
        ("(9x)^99999999", (x + 1) ** 999, False),
        ("x", y, False),
    ],
)
def test_same_formula(text, key, same):
    assert same_formula(formula(text), key) is same


@pytest.mark.parametrize(
    ("text", "key", "same"),
    [
        ("2x1 + 2x2 = 6", x1 + x2 - 3, True),
        ("x2 = 3 - x1", 3 - x1 - x2, True),
        ("0.333x1 + 0.667x2 - 1.67", x1 + 2 * x2 - 5, True),
        ("(x1 - 1)^2 = (x1 - 3)^2", x1 - 2, True),
        ("0.333 ln x - 0.667", log(x) - 2, True),
        ("1.02x1 + x2 - 100", x1 + x2 - 100, False),
        ("x1 - x2 - 3", x1 + x2 - 3, False),
        ("x1 + x2", x1 + x2 - 3, False),
        ("x1 = x1", x1 + x2 - 3, False),
        ("ln x - 2.2", log(x) - 2, False),
    ],
)
def test_same_up_to_scale(text, key, same):
    assert same_formula(formula(text), key, up_to_scale=True) is same
