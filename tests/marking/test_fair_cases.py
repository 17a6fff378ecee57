"""Answers of simulated students that are hard to mark fairly, each on the problem that they were set."""

import pytest

from studyml.marking.bands import bands
from studyml.problems.generate import from_code


def marks(code, **answers):
    return list(from_code(code).check(answers).values())


def verdicts(code, **answers):
    return [mark.verdict for mark in marks(code, **answers)]


def last(code, **answers):
    return verdicts(code, **answers)[-1]


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [
        ("0.002*x1 + 1.001*x2 - 2.012 = 0", "correct"),
        ("0.004 x1 + 2.002 x2 = 4.024", "correct"),
        ("-0.04*x1 + 0.98*x2 - 1.70 = 0", "close"),
        ("x2 = 3", "slip"),
        ("0.5 x1 + x2 = 2", "wrong"),
        ("0.002 x1^2 + x2 = 2", "wrong"),
        ("x1 - x1 = 0", "wrong"),
    ],
)
def test_a_boundary_earns_the_tolerance_of_its_working(answer, verdict):
    (mark,) = marks("svm-fit-XSEX-M3G", boundary=answer)
    assert mark.verdict == verdict
    assert "options" not in mark.message


def test_a_boundary_is_followed_through_from_a_wrong_bias():
    found = verdicts("svm-fit-XSEX-M3G", w="0.002, 1.001", b="-12.6", boundary="0.002 x1 + 1.001 x2 = 12.6")
    assert found == ["correct", "wrong", "carried"]


def test_a_tie_that_two_place_working_makes_is_close():
    assert [last("pruning-XMPQ-GZM", weakest_1=node) for node in "BEC"] == ["correct", "close", "wrong"]


def test_neighbours_as_far_away_to_three_figures_may_be_ranked_either_way():
    assert [last("resampling-WZT3-G6N", neighbour=name) for name in "EBC"] == ["correct", "correct", "wrong"]
    assert last("resampling-WZT3-G6N", synthetic="3.25, 8.5, 9.75") == "correct"


def test_the_exact_result_of_accepted_entries_is_correct():
    entries = {"entropy": "0.97", "remainder_History": "0.953"}
    assert last("info-gain-49WR-GQH", **entries, gain_History="0.017") == "correct"
    assert last("info-gain-49WR-GQH", gain_History="0.017") == "close"


def test_rounded_entries_do_not_put_a_result_down_to_an_unrelated_mistake():
    entries = {"entropy": "0.97", "gain_Job": "0.5", "remainder_History": "0.953"}
    found = verdicts("info-gain-49WR-GQH", **entries, gain_History="0.017")
    assert found == ["correct", "wrong", "correct", "correct"]


def test_an_entry_that_also_fits_the_key_carries_the_students_own_value():
    found = verdicts("em-gaussian-9CZ0-HH0", density_1_1_A="0.172", r_1_1_A="0.987", r_1_1_B="0.0129")
    assert found == ["wrong", "correct", "carried"]
    found = verdicts("regression-tree-XDDH-EQJ", split="Age <= 3.5", left_mean="19", left_variance="0")
    assert found == ["wrong", "correct", "carried"]


def test_huge_coefficients_from_a_wrong_sum_are_followed_through():
    entries = {"xty": "44, 120, 262", "coefficients": "-143, 150, -29.5"}
    found = [last("multiple-regression-3FD4-9ME", **entries, prediction=answer) for answer in ("15.6", "25")]
    assert found == ["carried", "wrong"]


def test_a_slip_does_not_reach_the_key_by_a_route_that_avoids_it():
    problem = from_code("locally-weighted-regression-831J-JET")
    (found,) = bands(problem.runs, problem.work.steps["slope"])
    for answer, verdict in ((1.35, "close"), (1.49, "slip")):
        assert problem.check({"slope": str(answer)})["slope"].verdict == verdict
        assert next(band.verdict for band in found if band.low <= answer <= band.high) == verdict


@pytest.mark.parametrize(
    ("code", "part", "answer", "verdict"),
    [
        ("pruning-XMPQ-GZM", "alpha_1", "0.01", "close"),
        ("text-nb-Y9WX-K1J", "posterior_Good", "0.00", "close"),
        ("text-nb-Y9WX-K1J", "posterior_Good", "0", "slip"),
    ],
)
def test_two_place_working_that_lands_exactly_on_a_slip(code, part, answer, verdict):
    assert last(code, **{part: answer}) == verdict


def test_a_slips_less_usual_route_is_not_blamed_near_the_key():
    assert last("pca-WJH6-MRQ", score_1_C="5.56") == "close"


def test_the_factors_of_a_product_may_be_taken_in_any_order():
    assert last("text-nb-GGQY-J0S", score_Spam="0.00308") == "correct"
    assert last("text-nb-GGQY-J0S", score_Spam="0.00312") != "correct"


@pytest.mark.parametrize(
    ("code", "part", "answer", "slip"),
    [
        ("svm-fit-T36X-1V8", "b", "-49.4", "no-labels"),
        ("svm-fit-T36X-1V8", "b", "-44.2", "no-labels"),
        ("kernel-6Y98-P77", "score", "-0.008", "no-bias"),
    ],
)
def test_a_slip_is_named_by_any_route_and_where_it_cancels(code, part, answer, slip):
    assert marks(code, **{part: answer})[0].slip.id == slip


def test_a_slip_that_an_earlier_entry_rules_out_raises_no_doubt():
    code = "multiclass-metrics-9FXW-0ZM"
    assert last(code, f1_Rust="0.353", f1_Healthy="0.63") == "correct"
    assert last(code, precision_Rust="0.220", f1_Healthy="0.63") == "close"


@pytest.mark.parametrize(
    ("earlier", "answer", "verdict"),
    [
        ({"change_w4": "0.000134"}, "0.600", "correct"),
        ({"change_w4": "0.000134"}, "0.59987", "slip"),
        ({"change_w4": "0.000134"}, "0.601", "close"),
        ({"change_w3": "0.000107"}, "0.600", "close"),
    ],
)
def test_an_update_need_not_show_again_once_its_change_is_given(earlier, answer, verdict):
    assert last("backprop-5Z3G-KPY", **earlier, new_w4=answer) == verdict
