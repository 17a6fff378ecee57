import numpy as np
import pytest
from pytest import approx

from studyml.errors import InputError
from studyml.problems.generate import solve
from studyml.publish.terminal import to_text
from tests.problems.draws import problems, slip, values
from tests.problems.regression.regression_cases import FIVE_POINTS, IRIS, arrays


def loss(theta, x, y, scaling):
    over = {"mean": len(y), "half-mean": 2 * len(y), "half-sum": 2, "sum": 1}[scaling]
    return np.sum((theta[0] + x @ theta[1:] - y) ** 2) / over


def test_agrees_with_finite_differences():
    for problem in problems("gradient-descent"):
        given, found = problem.options(), values(problem)
        (x, y, _), scaling = arrays(given), given["squared_loss"]
        theta = np.array([given["bias"], *given["weights"]], dtype=float)
        names = ["b", "w"] if len(theta) == 2 else ["b", "w1", "w2"]
        assert found["loss_0"] == approx(loss(theta, x, y, scaling))
        batches = [slice(None)] if given["mode"] == "batch" else [slice(i, i + 1) for i in range(len(y))]
        for update, rows in enumerate(batches * given["rounds"], start=1):
            # A central difference is exact for a quadratic.
            up, down = (
                [loss(theta + s * h, x[rows], y[rows], scaling) for h in np.eye(len(theta))] for s in (1, -1)
            )
            theta = theta - given["rate"] * (np.array(up) - down) / 2
            assert [found[f"{name}_{update}"] for name in names] == approx(theta, abs=1e-9)
        assert found[f"loss_{given['rounds']}"] == approx(loss(theta, x, y, scaling), abs=1e-9)


@pytest.mark.parametrize(
    ("scaling", "step"),
    [("mean", [0.08, 0.264]), ("half-mean", [0.04, 0.132]), ("half-sum", [0.2, 0.66]), ("sum", [0.4, 1.32])],
)
def test_each_scaling(scaling, step):
    found = values(solve("gradient-descent", data=FIVE_POINTS, squared_loss=scaling))
    assert [found["b_1"], found["w_1"]] == approx(step)


def test_slips():
    problem = solve("gradient-descent", data=FIVE_POINTS)
    found = [slip(problem, "w_1", answer) for answer in ("-0.264", "0.08", "0.2592", "0.132")]
    assert found == ["uphill", "no-feature", "not-simultaneous", "convention"]
    assert slip(solve("gradient-descent", data=FIVE_POINTS, rate=0.05), "w_1", "26.4") == "no-rate"


def test_many_rounds_reach_the_least_squares_line():
    found = values(solve("gradient-descent", data=FIVE_POINTS, rate=0.07, rounds=500))
    assert [found["b_500"], found["w_500"]] == approx([2.2, 0.6], abs=1e-3)


def test_too_large_a_rate_is_pointed_out():
    assert "overshoot" in to_text(solve("gradient-descent", data=FIVE_POINTS, rate=0.1).solution())
    with pytest.raises(InputError, match="smaller steps"):
        solve("gradient-descent", data=FIVE_POINTS, rate=10, rounds=500)


def test_bad_inputs_are_refused():
    with pytest.raises(InputError, match="one number for each"):
        solve("gradient-descent", data=FIVE_POINTS, weights="1,2")
    with pytest.raises(InputError, match="--rounds must be at most"):
        solve("gradient-descent", **IRIS, rounds=2000)
