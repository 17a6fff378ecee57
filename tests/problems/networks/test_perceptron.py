import numpy as np
import pytest
from pytest import approx
from sklearn.linear_model import Perceptron

from studyml.errors import InputError
from studyml.problems.generate import solve
from studyml.publish.terminal import to_text
from tests.problems.draws import problems, slip, values, verdict


def gate(outputs):
    return {"columns": ["x1", "x2", "t"], "rows": list(zip("0011", "0101", outputs, strict=True))}


def said(problem):
    return to_text(problem.solution(), width=1000)


def in_tenths(given):
    """The weights and each pass's mistakes, worked in whole numbers of tenths so that 0 is exact."""
    rows = np.array(given["data"]["rows"])
    x = np.column_stack([np.ones(len(rows), int), rows[:, 1:-1].astype(int)])
    y = np.where(rows[:, -1] == given.get("positive", "1"), 1, -1)
    w = np.rint(10 * np.array([given["bias"], *given["weights"]]))
    step = round(10 * given["rate"]) * (2 if given["perceptron_rule"] == "plus-minus" else 1)
    wrong_at_zero = {"fires": y < 0, "silent": y > 0, "mistake": y != 0}[given["zero_net"]]
    counts = []
    while len(counts) < given["passes"] and counts[-1:] != [0]:
        counts.append(0)
        for group in [range(len(y))] if given["perceptron_order"] == "batch" else np.arange(len(y))[:, None]:
            margins = y * (x @ w)
            wrong = [i for i in group if margins[i] < 0 or (margins[i] == 0 and wrong_at_zero[i])]
            w, counts[-1] = w + step * y[wrong] @ x[wrong], counts[-1] + len(wrong)
            if wrong and given["perceptron_order"] == "restart":
                break
    w[0] *= 1 if given["perceptron_bias"] == "bias" else -1
    return w / 10, counts


def test_agrees_with_whole_number_arithmetic():
    for problem in problems("perceptron"):
        (weights, counts), found = in_tenths(problem.options()), values(problem)
        assert found["weights"] == approx(weights)
        assert (found["mistakes"], found["passes"]) == (sum(counts), len(counts))


@pytest.mark.parametrize("rows", [6, 50, 400])
def test_agrees_with_scikit_learn_as_the_working_is_dropped(rows):
    rng = np.random.default_rng(rows)
    x = rng.integers(-20, 20, (rows, 3)) / 4
    y = np.where(x @ [1, -2, 1] + rng.normal(0, 3, rows) > 1, 1, -1)
    data = {"columns": [*"abc", "y"], "rows": np.column_stack([x, y]).tolist()}
    found = values(solve("perceptron", data=data, zero_net="mistake", rate=0.5, passes=30))
    model = Perceptron(eta0=0.5, max_iter=30, tol=None, shuffle=False).fit(x, y)
    assert found["weights"] == approx([*model.intercept_, *model.coef_[0]])


@pytest.mark.parametrize("order", ["restart", "cycle"])
def test_li_three_points(order):
    problem = solve(
        "perceptron",
        data="li-three-points",
        perceptron_rule="signed",
        zero_net="mistake",
        perceptron_order=order,
    )
    assert values(problem)["weights"] == [-3, 1, 1]
    assert values(problem)["update_rows"] == list("1333133")
    assert verdict(problem, "weights", "-3, 1, 1") == "correct"
    assert verdict(problem, "weights", "-9, 3, 3") == "wrong"


@pytest.mark.parametrize(
    ("zero_net", "weights"), [("fires", [-3, 2, 1]), ("silent", [-2, 2, 1]), ("mistake", [-4, 3, 2])]
)
def test_the_and_gate_under_each_rule_for_zero(zero_net, weights):
    assert values(solve("perceptron", data=gate("0001"), zero_net=zero_net))["weights"] == weights
    expected = "correct" if zero_net == "fires" else "convention"
    assert verdict(solve("perceptron", data=gate("0001")), "weights", str(weights)) == expected


def test_a_fixed_threshold():
    given = {"weights": "1.2,0.6", "bias": -1, "rate": 0.5, "perceptron_bias": "threshold"}
    assert values(solve("perceptron", data=gate("0001"), fixed_bias=True, **given))["weights"] == [
        1,
        0.7,
        0.6,
    ]


def test_slips():
    data = {"columns": ["x1", "x2", "t"], "rows": [[-3, -3, 0], [2, 1, 1]]}
    problem = solve("perceptron", data=data, weights="1,-1", bias=-2.2, rate=0.5, passes=1)
    answers = ["-1.7, 2, -0.5", "-2.2, 2, -0.5", "-2.7, 0, -1.5", "-1.2, 3, 0"]
    assert [slip(problem, "weights", x) for x in answers] == ["correct", "frozen-bias", "reversed", "no-rate"]


def test_weights_that_hardly_move_are_asked_for_by_their_change():
    problem = solve("perceptron", data=gate("0001"), weights="0.5,0.5", bias=0.5, rate=0.0001, passes=1)
    assert [part.id for part in problem.parts] == ["change", "mistakes"]
    assert values(problem)["change"] == [-0.0003, -0.0001, -0.0001]
    assert "weights" not in values(problem)


def test_failure_to_converge_is_explained():
    assert "cycle for ever: no hyperplane" in said(solve("perceptron", data=gate("0110")))
    assert "can never converge" in said(solve("perceptron", data="iris", positive="virginica"))
    narrow = {"columns": ["x", "t"], "rows": [[100, 0], [101, 1]]}
    assert "more passes will find one" in said(solve("perceptron", data=narrow))
    assert "no hyperplane" not in said(solve("perceptron", data=gate("0001"), fixed_bias=True, bias=-1))


def test_starting_weights_must_match_the_features():
    with pytest.raises(InputError, match="needs 2 numbers"):
        solve("perceptron", data=gate("0001"), weights="1,2,3")


@pytest.mark.parametrize(("zero_net", "rule"), [("fires", "0 or more"), ("silent", "above 0")])
def test_the_query_is_explained_by_the_rule_in_force(zero_net, rule):
    problem = solve("perceptron", data="li-three-points", query="2,3", zero_net=zero_net)
    assert rule in problem.step("prediction").why
