import numpy as np
import pytest
from pytest import approx

from studyml.errors import InputError
from studyml.problems.generate import solve
from tests.problems.draws import problems, slip, values, verdict

FITS = {"predictions": "4,6,7,11", "truth": 4, "noise_sd": 1.5}


def measured(given, predictions):
    """The error is measured, not added up: every fit against every value of a two-valued noise."""
    sd = given.get("noise_sd", given.get("noise_variance", 0) ** 0.5)
    errors = np.subtract.outer(predictions, [given["truth"] - sd, given["truth"] + sd])
    return {"bias": errors.mean(), "variance": np.var(predictions), "error": (errors**2).mean()}


def expected(given):
    if "rival" in given:
        both = {name: measured(given, given[key]) for name, key in (("A", "predictions"), ("B", "rival"))}
        found = {f"{id}_{name}": value for name, own in both.items() for id, value in own.items()}
        return found | {"better": min(both, key=lambda name: both[name]["error"])}
    if "predictions" in given:
        found = measured(given, given["predictions"])
        return found | {"fault": "bias" if found["bias"] ** 2 > found["variance"] else "variance"}
    training, validation = given["training_error"], given["validation_error"]
    if len(training) == 1:
        bias, gap = np.diff([given["best_error"], *training, *validation])
        return {
            "avoidable_bias": bias,
            "gap": gap,
            "remedy": "more data" if gap > bias else "more flexibility",
        }
    names, best = [f"M{i + 1}" for i in range(len(training))], np.argmin(validation)
    return {"best": names[best], "underfit": names[:best], "overfit": names[best + 1 :]}


def test_agrees_with_numpy():
    for problem in problems("bias-variance"):
        found = values(problem)
        for id, value in expected(problem.options()).items():
            assert found[id] == approx(value)


@pytest.mark.parametrize(
    ("id", "answer", "diagnosis"),
    [
        ("error", "17.75", "correct"),
        ("variance", "15.5", "about-the-truth"),
        ("variance", "8.67", "one-fewer"),
        ("error", "11.75", "bias-unsquared"),
        ("error", "15.5", "no-noise"),
        ("error", "17.0", "noise-unsquared"),
    ],
)
def test_verdicts(id, answer, diagnosis):
    assert slip(solve("bias-variance", **FITS), id, answer) == diagnosis


def test_a_high_training_error_need_not_be_bias():
    problem = solve("bias-variance", training_error=15, validation_error=19, best_error=14)
    assert values(problem)["fault"] == "variance"
    assert slip(problem, "avoidable_bias", "15") == "no-baseline"


def test_the_lowest_training_error_does_not_win():
    problem = solve("bias-variance", training_error="9,5,1", validation_error="10,7,12")
    assert slip(problem, "best", "M3") == "by-training-error"


def test_no_model_overfits_while_validation_error_still_falls():
    problem = solve("bias-variance", training_error="9,5", validation_error="10,7")
    assert verdict(problem, "overfit", "none") == "correct"


def test_a_perfect_model_has_no_fault():
    assert "fault" not in values(solve("bias-variance", predictions="3,3", truth=3))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"predictions": "1,2"}, "--truth"),
        ({"predictions": "1", "truth": 0}, "at least two"),
        (FITS | {"noise_variance": 1}, "not both"),
        (FITS | {"training_error": 1, "validation_error": 2}, "either"),
        ({"training_error": "1,2", "validation_error": 2}, "as many"),
    ],
)
def test_bad_input(options, message):
    with pytest.raises(InputError, match=message):
        solve("bias-variance", **options)
