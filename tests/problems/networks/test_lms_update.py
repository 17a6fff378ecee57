import numpy as np
import pytest
from pytest import approx
from sklearn.linear_model import SGDRegressor

from studyml.errors import InputError
from studyml.problems.generate import from_code, solve
from studyml.publish.terminal import to_text
from tests.problems.draws import problems, slip, values

# The board is worth 4 and its successor 8, so the error is 4.
GAME = {"weights": "2,2,-4", "boards": "3,1; 3,0", "rate": 0.05}


def test_agrees_with_scikit_learn():
    for problem in problems("lms-update"):
        given, found = problem.options(), values(problem)
        boards = np.array(given["boards"], float)
        rate = given["rate"] * (2 if given["lms_rule"] == "doubled" else 1)
        model = SGDRegressor(penalty=None, learning_rate="constant", eta0=rate)
        model.intercept_, model.coef_ = np.split(np.array(given["weights"], float), [1])
        for t in range(1, len(boards) + ("last_value" in given)):
            board, before = boards[t - 1 : t], np.array([*model.intercept_, *model.coef_])
            assert found[f"value_{t}"] == approx(model.predict(board)[0], abs=1e-9)
            model.partial_fit(
                board, model.predict(boards[t : t + 1]) if t < len(boards) else [given["last_value"]]
            )
            assert found[f"changes_{t}"] == approx([*model.intercept_, *model.coef_] - before, abs=1e-9)
            assert found[f"after_{t}"] == approx(model.predict(board)[0], abs=1e-9)


@pytest.mark.parametrize(
    ("id", "answer", "expected"),
    [
        ("weights_1", "2.2, 2.6, -3.8", "correct"),
        ("weights_1", "2.2, 2.6, -4.6", "wrong"),
        ("weights_1", "2.4, 3.2, -3.6", "convention"),
        ("weights_1", "1.8, 1.4, -4.2", "reversed"),
        ("changes_1", "0.2, 0.2, 0.2", "no-feature"),
        ("changes_1", "4, 12, 4", "no-rate"),
        ("value_1", "2", "no-constant"),
    ],
)
def test_slips_and_conventions(id, answer, expected):
    assert slip(solve("lms-update", **GAME), id, answer) == expected


def test_weights_that_hardly_move_are_asked_for_by_their_change():
    problem = solve("lms-update", **GAME | {"rate": 0.0001})
    assert [part.id for part in problem.parts] == ["value_1", "target_1", "changes_1"]
    assert "(2.0004, 2.0012, −3.9996)" in to_text(problem.solution(), width=1000)


@pytest.mark.parametrize(
    ("change", "remark"), [({"rate": 1}, "overshot"), ({"boards": "3,1; 3,1"}, "changes nothing")]
)
def test_awkward_updates_are_pointed_out(change, remark):
    assert remark in to_text(solve("lms-update", **GAME | change).solution(), width=1000)


@pytest.mark.parametrize(
    ("change", "message"),
    [({"boards": "3,1"}, "--last-value"), ({"weights": "2,-4"}, "after w0"), ({"names": "kings"}, "--names")],
)
def test_bad_input_is_refused(change, message):
    with pytest.raises(InputError, match=message):
        solve("lms-update", **GAME | change)


def test_weights_that_a_students_error_leaves_all_but_unmoved_are_still_carried():
    answers = {"target_1": "30.9", "weights_1": "(3.49, 4.94, -1.03, 4.48, -2.51, -5, 5)"}
    assert from_code("lms-update-0CCD-EBX").check(answers)["weights_1"].verdict == "carried"
