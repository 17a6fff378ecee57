import math

import numpy as np
from pytest import approx
from sklearn.ensemble import AdaBoostClassifier

from studyml.problems.generate import solve
from studyml.publish.terminal import to_text
from tests.problems.draws import problems, slip, values, verdict


def table(labels):
    return {"columns": ["x", "y"], "rows": [[x, label] for x, label in enumerate(labels)]}


def least_error_rounds(x, y, rounds):
    """(error, weights) of each round, by trying every stump."""
    weights = np.full(len(y), 1 / len(y))
    stumps = [
        (column <= cut) == side for column in x.T for cut in np.unique(column)[:-1] for side in (True, False)
    ]
    for _ in range(rounds):
        wrong = min((stump != y for stump in stumps), key=lambda wrong: weights @ wrong)
        error = weights @ wrong
        weights = weights / np.where(wrong, 2 * error, 2 * (1 - error))
        yield error, weights


def test_agrees_with_scikit_learn_and_a_search_of_every_stump():
    for problem in problems("adaboost"):
        given, found = problem.options(), values(problem)
        rows = np.array(given["data"]["rows"])
        x, y = rows[:, 1:-1].astype(float), rows[:, -1] == rows[0, -1]
        if given["stump_by"] == "gini":
            errors = (
                AdaBoostClassifier(n_estimators=given["rounds"], random_state=0).fit(x, y).estimator_errors_
            )
            errors = errors[errors < 0.5 - 1e-9]
        else:
            errors, weights = zip(*least_error_rounds(x, y, given["rounds"]), strict=True)
            assert found[f"weights_{given['rounds']}"] == approx(weights[-1])
        for t, error in enumerate(errors, start=1):
            say = math.log((1 - error) / error) / (2 if given["say"] == "half" else 1)
            assert (found[f"error_{t}"], found[f"alpha_{t}"]) == approx((error, say))


def test_five_rows_and_one_error():
    problem = solve("adaboost", data=table("aabba"))
    found = values(problem)
    assert [found[id] for id in ("alpha_1", "weight_wrong_1", "weight_right_1")] == approx(
        [math.log(2), 1 / 2, 1 / 8]
    )
    assert "ln(2)" in to_text(problem.solution()) or "ln 2" in to_text(problem.solution())
    slips = [slip(problem, "weight_wrong_1", answer) for answer in ("0.4", "0.059", "0.8", "0.313")]
    assert slips == ["not-normalised", "signs-exchanged", "unhalved", "base-ten"]
    assert verdict(problem, "alpha_1", "1.386") == "convention"


def test_li_hangs_three_rounds():
    problem = solve("adaboost", data="li-adaboost", rounds=3)
    found = values(problem)
    assert [found[f"threshold_{t}"] for t in (1, 2, 3)] == [2.5, 8.5, 5.5]
    assert [found[f"error_{t}"] for t in (1, 2, 3)] == approx([0.3, 3 / 14, 2 / 11])
    assert [found[f"alpha_{t}"] for t in (1, 2, 3)] == approx(
        [0.423648930193602, 0.64964149206513, 0.752038698388137]
    )
    assert [found["weights_2"][row] for row in (0, 3, 6)] == approx([1 / 22, 1 / 6, 7 / 66])
    assert [verdict(problem, "error_3", "0.1820"), verdict(problem, "alpha_3", "0.7514")] == ["correct"] * 2


def test_either_side_of_a_tie_is_right():
    problem = solve("adaboost", data="li-adaboost", rounds=2)
    marks = problem.check({"stump_1": "x <= 8.5", "stump_2": "x <= 2.5"})
    assert [mark.verdict for mark in marks.values()] == ["correct", "correct"]


def test_three_classes_are_samme():
    found = values(solve("adaboost", data=table("aabbc")))
    assert [found[id] for id in ("alpha_1", "weight_wrong_1", "weight_right_1")] == approx(
        [math.log(8), 2 / 3, 1 / 12]
    )


def test_buckets_pick_rows():
    assert values(solve("adaboost", data=table("aabba"), draws=[0.1, 0.3, 0.6]))["picked"] == ["1", "3", "5"]


def test_resampling_resets_the_weights():
    problem = solve("adaboost", data=table("aabba"), rounds=2, resample=True, draws=[0.1, 0.3, 0.6, 0.7, 0.9])
    assert values(problem)["error_2"] == approx(1 / 5)


def test_a_perfect_stump_stops_the_boosting():
    problem = solve("adaboost", data=table("aabb"), rounds=3, query=[3])
    assert values(problem)["prediction"] == "b"
    assert "Stump 1 is perfect" in to_text(problem.solution())


def test_the_conclusion_counts_the_rows_that_the_vote_gets_right():
    # Li Hang's example 8.1: three mistakes after one round, and none after three.
    for rounds, right in [(1, 7), (3, 10)]:
        problem = solve("adaboost", data=table("AAABBBAAAB"), rounds=rounds)
        assert f"{right} of the 10" in problem.work.entries[-1].text


def test_boosting_stops_when_resampling_leaves_nothing_to_split():
    problem = solve("adaboost", data=table("AABA"), rounds=2, resample=True, draws="0,0,0,0")
    assert "alpha_1" in values(problem)
    assert "stump_2" not in values(problem)


def test_a_row_that_resampling_dropped_is_not_the_worked_example():
    draws = "0.15,0.15,0.3,0.5,0.55,0.65,0.9"
    found = values(solve("adaboost", data=table("AABABBA"), rounds=2, resample=True, draws=draws))
    assert found["weights_2"][0] == 0
    assert found["weight_right_2"] > 0


def test_the_question_states_the_say_for_three_classes():
    assert any(
        r"\ln(K - 1)" in str(given) for given in solve("adaboost", data=table("AABBCA")).inputs.givens()
    )
