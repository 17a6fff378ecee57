import numpy as np
import pytest
from pytest import approx
from scipy.special import expit, log_expit

from studyml.algorithms.sigmoid import sigmoid
from studyml.errors import InputError
from studyml.problems.generate import solve
from studyml.working.steps import Drawing
from tests.problems.draws import problems, slip, values, verdict
from tests.problems.regression.regression_cases import arrays, conclusion, table


def log_loss(theta, x, y, pooling):
    z = theta[0] + x @ theta[1:]
    return getattr(np, pooling)(-y * log_expit(z) - (1 - y) * log_expit(-z))


def check_the_case(given, found, theta):
    point = np.array(given["query"], dtype=float)
    p = expit(theta[0] + point @ theta[1:])
    assert [found["probability"], found["odds"]] == approx([p, p / (1 - p)])
    assert found["class"] == str(int(p > given["threshold"]))
    if "label" not in given:
        moved, more = point.copy(), theta[0] + point @ theta[1:] + theta[given["vary"]]
        moved[given["vary"] - 1] = found["boundary"]
        assert expit(theta[0] + moved @ theta[1:]) == approx(given["threshold"])
        assert found["odds_ratio"] == approx(expit(more) / expit(-more) / found["odds"])
    if "boundary_slope" in found:
        on_the_line = np.array([1, 3, 3 * found["boundary_slope"] + found["boundary_intercept"]])
        assert expit(theta @ on_the_line) == approx(given["threshold"])


def test_agrees_with_scipy():
    for problem in problems("logistic-regression"):
        given, found = problem.options(), values(problem)
        theta = np.array([given["bias"], *given["weights"]], dtype=float)
        if given["query"]:
            check_the_case(given, found, theta)
        if "data" in given:
            x, y, _ = arrays(given)
        elif "label" in given:
            x, y = np.array([given["query"]], dtype=float), np.array([given["label"]])
        else:
            continue
        unit = np.log(2) if given["log_loss_base"] == "2" else 1
        assert found["loss"] == approx(log_loss(theta, x, y, given["log_loss"]) / unit)
        if "rate" in given:
            up, down = (
                [log_loss(theta + s * h, x, y, given["log_loss"]) for h in np.eye(3)] for s in (1e-6, -1e-6)
            )
            new = theta - given["rate"] * (np.array(up) - down) / 2e-6
            assert [found["new_b"], found["new_w1"], found["new_w2"]] == approx(new, abs=1e-6)


def test_the_hours_and_gpa_exercise_of_james_and_others():
    problem = solve(
        "logistic-regression", bias=-6, weights="0.05,1", features="hours,gpa", query="gpa=3.5,hours=40"
    )
    assert [values(problem)[id] for id in ("probability", "boundary")] == approx([0.377540668798145, 50])
    assert [verdict(problem, "probability", "0.38"), verdict(problem, "boundary", "50")] == ["correct"] * 2


def test_slips():
    problem = solve("logistic-regression", bias=-1, weights="1", query="2", label=0)
    assert [slip(problem, "probability", p) for p in ("0.731", "0.269", "0.881")] == [
        "correct",
        "exponent-sign",
        "no-intercept",
    ]
    assert [slip(problem, "loss", loss) for loss in ("1.31", "0.570", "1.89")] == [
        "correct",
        "base-ten",
        "convention",
    ]
    assert slip(problem, "loss", "0.313") in ("always-ln-p", "exponent-sign")


@pytest.mark.parametrize("tie", "01")
def test_a_case_on_the_boundary(tie):
    assert (
        values(solve("logistic-regression", bias=-2, weights="1", query="2", logistic_tie=tie))["class"]
        == tie
    )


@pytest.mark.parametrize("z", [-5000, -720, -40, -7, 7, 40, 5000])
def test_extreme_scores_keep_their_digits(z):
    assert float(sigmoid(z)) == approx(expit(z), rel=1e-9, abs=1e-300)
    found = values(solve("logistic-regression", weights="1", query=str(z), label=1))
    assert found["loss"] == approx(-log_expit(z), rel=1e-6, abs=1e-300)


@pytest.mark.parametrize("classes", [[1, -1], ["Yes", "No"]])
def test_other_labels_and_a_penalty(classes):
    found = values(
        solve("logistic-regression", data=table(x=[1, 3], y=classes), weights="2", rate=1, penalty=0.5)
    )
    assert found["dw"] == approx((expit(2) - 1 + 3 * expit(6)) / 2 + 0.5 * 2)


@pytest.mark.parametrize(
    ("options", "message"),
    [({"rate": 1}, "needs examples"), ({"label": 1}, "--label"), ({"query": "1,2"}, "too many values")],
)
def test_bad_inputs_are_refused(options, message):
    with pytest.raises(InputError, match=message):
        solve("logistic-regression", weights="1", **options)


def test_a_sure_model_is_not_called_certain():
    assert "is over 0.999" in conclusion(solve("logistic-regression", weights=[1], query="40"))


def test_a_huge_odds_ratio_does_not_stop_the_rest():
    problem = solve("logistic-regression", weights=[1000], query="0.001")
    assert values(problem)["probability"] == approx(expit(1))
    assert "e^{1000}" in conclusion(problem)


@pytest.mark.parametrize(("w2", "side"), [(1, "above"), (-1, "below")])
def test_the_boundary_is_drawn_with_the_side_of_class_one(w2, side):
    problem = solve("logistic-regression", weights=[1, w2], bias=-3, query="2,2")
    (plot,) = (entry.figure for entry in problem.work.entries if isinstance(entry, Drawing))
    assert side in plot.caption
    assert [x1 + w2 * x2 - 3 for x1, x2 in plot.layers[0].points] == approx([0, 0])
