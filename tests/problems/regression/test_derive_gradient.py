import math

import pytest
from pytest import approx

from studyml.errors import InputError
from studyml.problems.generate import solve
from studyml.publish.terminal import to_text
from tests.problems.draws import problems, slip, values, verdict

FUNCTIONS = {
    "ln": math.log,
    "exp": math.exp,
    "tanh": math.tanh,
    "sqrt": math.sqrt,
    "log": math.log,
    "Abs": abs,
}
FUNCTIONS["sigmoid"] = lambda z: 1 / (1 + math.exp(-z))
LOGISTIC = {"loss": "-y*ln(p) - (1-y)*ln(1-p)", "where": "z = w*x + b; p = sigmoid(z)"}


def in_python(formula, point):
    names = {name.replace("lambda", "strength"): value for name, value in point.items()}
    return eval(formula.replace("^", "**").replace("lambda", "strength"), FUNCTIONS | names)


def numerical_slope(given, point, parameter):
    def loss(nudge):
        known = point | {parameter: point[parameter] + nudge}
        for definition in filter(None, reversed(given["where"].split(";"))):
            name, formula = definition.split("=")
            known[name.strip()] = in_python(formula.strip(), known)
        return in_python(given["loss"], known)

    return (loss(1e-6) - loss(-1e-6)) / 2e-6


def check(problem):
    given, found = problem.options(), values(problem)
    point = {name: float(value) for name, value in (item.split("=") for item in given["at"])}
    for name in given["parameters"]:
        slope = approx(numerical_slope(given, point, name), abs=1e-6)
        assert found[f"slope_{name}"] == slope
        assert in_python(found[f"gradient_{name}"], point) == slope
        if "rate" in given:
            assert (point[name] - found[f"new_{name}"]) / given["rate"] == slope


def test_agrees_with_finite_differences():
    for problem in problems("derive-gradient"):
        check(problem)


@pytest.mark.parametrize(
    "loss",
    [
        "(y - w*x - b)^2",
        "max(0, 1 - y*(w*x + b)) + w^2/2",
        "abs(y - w*x - b) + abs(2*w)",
        "min(w*x, b, y)",
        "-y*ln(sigmoid(w*x + b)) - (1 - y)*ln(1 - sigmoid(w*x + b))",
        "sqrt(1 + (y - w*x)^2) + tanh(b)^2",
        "x^w/b + y",
        "w^3 - 4*w*b + x*y",
    ],
)
def test_a_loss_typed_in_one_piece(loss):
    problem = solve("derive-gradient", loss=loss, parameters="w,b", at="w=-0.3,b=0.4,x=2,y=0.5")
    check(problem)
    assert "∂L/∂w" in to_text(problem.solution())


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("(sigmoid(wx+b) - y)x", "correct"),
        ("x/(1+e^-(wx+b)) - xy", "correct"),
        ("sigmoid(wx+b) - y", "no-inner"),
        ("(q - y)x", "unreadable"),
        ("(wx + b - y)x", "wrong"),
    ],
)
def test_marking_the_logistic_gradient(answer, expected):
    assert slip(solve("derive-gradient", **LOGISTIC), "gradient_w", answer) == expected


def test_slips_in_a_penalised_loss():
    problem = solve("derive-gradient", loss="J = (y - ŷ)² + λθ₁^2", where="ŷ = θ_0 + θ_1 x")
    answers = ("-2x(y - θ0 - θ1 x) + 2λθ1", "2x(y - θ0 - θ1 x) + 2λθ1", "-2x(y - θ0 - θ1 x)")
    found = [slip(problem, "gradient_theta1", answer) for answer in answers]
    assert found == ["correct", "lost-sign", "no-penalty"]


def test_a_wrong_formula_is_followed_but_a_vast_one_is_not():
    problem = solve("derive-gradient", loss="(y - p)^2", where="p = w*x", at="w=1,x=3,y=5")
    assert problem.check({"gradient_w": "x(y - wx)", "slope_w": "6"})["slope_w"].verdict.accepted
    assert problem.check({"dL_dp": "(9p)^99999999", "slope_w": "7"})["slope_w"].verdict == "wrong"
    assert verdict(problem, "slope_w", "-12") == "correct"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"loss": "__import__('os').getcwd()"}, "not known"),
        ({"loss": "sin(w)"}, "not known"),
        ({"loss": "relu(w)"}, "not known"),
        ({"loss": "σ(wx)"}, "function or a product"),
        ({"loss": "(9w)^99999999"}, "power"),
        ({"loss": "(((9w)^20)^20)^20"}, "too large"),
        ({"loss": "w/(x - x)"}, "divides by zero"),
        ({"loss": "(y - w"}, "cannot be read"),
        ({"loss": "3"}, "constant"),
        ({"loss": "a*x"}, "--parameters"),
        ({"loss": "p*w", "where": "p = z; z = p"}, "in terms of itself"),
        ({"loss": "w", "where": "p = x"}, "does not use"),
        ({"loss": "w*x", "at": "w=1"}, "a value for x"),
        ({"loss": "abs(w)", "at": "w=0"}, "no value"),
    ],
)
def test_bad_formulas_are_refused(options, message):
    with pytest.raises(InputError, match=message):
        solve("derive-gradient", **options)


def test_a_point_outside_the_loss_has_no_gradient():
    with pytest.raises(InputError, match="domain"):
        solve("derive-gradient", loss="ln(w)", at="w=-1")


def test_an_answer_may_use_the_letters_that_the_question_defines():
    problem = solve("derive-gradient", **LOGISTIC)
    for answer in ("(p - y)x", "dL/dw = x(sigmoid(z) - y)", "(sigmoid(wx + b) - y)x"):
        assert verdict(problem, "gradient_w", answer) == "correct"
    assert verdict(problem, "gradient_w", "(z - y)x") == "wrong"
    assert verdict(problem, "dp_dz", "p(1 - p)") == "correct"


def test_the_numbers_may_be_put_into_each_link_as_it_is_remembered():
    """σ(2.6) = 1/1.07 = 0.935 in three figures, and (0.935 − 1) · (−1) · 3 = 0.195."""
    loss = {"loss": "ln(1 + exp(-m))", "where": "m = y*z; z = w*x + b", "at": "w=-0.7,b=-0.5,x=3,y=-1"}
    assert solve("derive-gradient", **loss).check({"slope_w": "0.195"})["slope_w"].verdict == "correct"
