"""The verdicts, on small algorithms written for the purpose."""

from fractions import Fraction

import pytest

from studyml.marking.bands import bands
from studyml.marking.marker import mark_all
from studyml.marking.runs import Runs
from studyml.marking.screening import objection
from studyml.maths.expression import either, ln, num, ratio, sqrt
from studyml.problems.generate import from_code, solve
from studyml.working.steps import Slip

WORDS = {"label": "It", "why": "Because."}
DOUBLED = Slip("doubled", "twice the share", "Do not double it.")


def marks(algorithm, **answers):
    return mark_all(Runs(algorithm, list), answers)


def verdicts(algorithm, **answers):
    return [mark.verdict for mark in marks(algorithm, **answers).values()]


def chain(work):
    share = work.step(
        "share", ratio(3, 13) * (2 if work.slip(DOUBLED) else 1), label="The share", why="Count."
    )
    logarithm = work.step("log", ln(share), **WORDS)
    work.step("last", 5 * logarithm + 1, **WORDS)


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [
        ("3/13", "correct"),
        ("0.231", "correct"),
        ("0.230", "correct"),
        ("0.23", "correct"),
        ("0.2307692308", "correct"),
        ("23.1%", "correct"),
        ("0.2", "close"),
        ("23.1", "close"),
        ("0.462", "slip"),
        ("0.46", "slip"),
        ("0.25", "wrong"),
        ("0.241", "wrong"),
        ("0", "wrong"),
        ("undefined", "wrong"),
        ("three", "unreadable"),
    ],
)
def test_one_number(answer, verdict):
    assert verdicts(chain, share=answer) == [verdict]


def test_messages_do_not_give_the_answer_away():
    assert not any("23" in marks(chain, share=answer)["share"].message for answer in ("0.2", "0.462", "0.9"))


def test_a_wrong_entry_is_followed_through():
    found = marks(chain, share="0.3", log="-1.20", last="-5.02")
    assert [mark.verdict for mark in found.values()] == ["wrong", "carried", "carried"]
    assert (found["last"].look_at, found["last"].credit) == ("share", 1)
    assert "The share" in found["last"].message


def test_a_second_mistake_is_still_a_mistake():
    assert verdicts(chain, share="0.3", last="-4") == ["wrong", "wrong"]


def test_nothing_is_carried_from_outside_the_domain_or_from_a_trivial_entry():
    assert verdicts(chain, share="-0.2", last="-7.05") == ["wrong", "wrong"]
    assert verdicts(chain, share="1", log="0", last="1") == ["wrong"] * 3


def test_an_early_slip_is_recognised_from_the_last_answer():
    mark = marks(chain, last="-2.87")["last"]
    assert (mark.slip, mark.look_at) == (DOUBLED, "share")


def test_an_answer_may_use_earlier_ones():
    assert verdicts(chain, share="3/13", last="5 ln(share) + 1") == ["correct", "correct"]


def test_two_figures_that_also_fit_a_slip_are_close():
    def near(work):
        work.step("x", sqrt(Fraction(58, 1000) if work.slip(DOUBLED) else Fraction(56, 1000)), **WORDS)

    assert [verdicts(near, x=answer)[0] for answer in ("0.24", "0.237", "0.241")] == [
        "close",
        "correct",
        "slip",
    ]


def test_a_small_update_must_show():
    def update(work):
        work.step("w", num(Fraction(15, 100)) - 0.000219284, was=Fraction(15, 100), **WORDS)

    found = [verdicts(update, w=answer)[0] for answer in ("0.14978", "0.1498", "0.150", "0.1502")]
    assert found == ["correct", "correct", "close", "wrong"]
    assert Runs(update, list).truth.work.steps["w"].display == "0.14978"


def test_a_rounding_of_a_small_update_is_not_called_a_slip():
    def update(work):
        change = -0.00052 * (2 if work.slip(DOUBLED) else 1)
        work.step("w", num(Fraction(3, 10)) + change, was=Fraction(3, 10), **WORDS)

    assert [verdicts(update, w=answer)[0] for answer in ("0.299", "0.29896")] == ["close", "slip"]


def test_a_slip_at_the_edge_of_a_wide_tolerance_is_not_credited():
    def cancelling(work):
        work.step(
            "x", sqrt(Fraction(1988 if work.slip(DOUBLED) else 1990, 1000)) - Fraction(139, 100), **WORDS
        )

    found = [verdicts(cancelling, x=answer)[0] for answer in ("0.0207", "0.0203", "0.0200")]
    assert found == ["correct", "correct", "close"]


def test_two_place_working_that_lands_on_a_slip_and_a_convention_is_not_called_a_slip():
    mark = from_code("naive-bayes-NA5D-HXB").check({"posterior_Fail": "0.17"})["posterior_Fail"]
    assert not mark.verdict.costs_attempt


def test_counts_are_exact():
    def counting(work):
        work.count("n", 1200, **WORDS)

    assert [verdicts(counting, n=answer)[0] for answer in ("1,200", "1201", "1.2e3")] == [
        "correct",
        "wrong",
        "correct",
    ]


def test_an_ambiguous_comma_is_asked_about():
    def large(work):
        work.step("x", 2236, **WORDS)

    assert verdicts(large, x="2,236") == ["close"]


@pytest.mark.parametrize(
    ("up_to", "expected"),
    [
        (None, ["correct", "wrong", "wrong"]),
        ("sign", ["correct", "correct", "wrong"]),
        ("scale", ["correct"] * 3),
    ],
)
def test_vectors_up_to_sign_or_scale(up_to, expected):
    def unit(work):
        work.vector("v", [1 / sqrt(5), -2 / sqrt(5)], up_to=up_to, **WORDS)

    assert [
        verdicts(unit, v=answer)[0] for answer in ("(0.447, -0.894)", "-0.447 0.894", "(1, -2)")
    ] == expected


def test_the_wrong_entry_of_a_vector_is_named():
    found = marks(lambda work: work.vector("v", [1, 2, 3], **WORDS), v="1 5 3")
    assert "entry 2" in found["v"].message


def test_a_discrete_choice_is_followed_through():
    def nearest(work):
        sizes = {"A": num(10), "B": num(20), "C": num(30)}
        name = work.choose("pick", {"A": num(1), "B": num(2), "C": num(1)}, lowest=True, **WORDS)
        work.step("size", sizes[name] / 7, **WORDS)

    assert verdicts(nearest, pick="b", size="2.86") == ["wrong", "carried"]
    assert verdicts(nearest, pick="c", size="4.29") == ["correct", "correct"]
    assert verdicts(nearest, size="4.29") == ["correct"]


def test_partitions_ignore_order():
    def clusters(work):
        work.groups("c", [["A", "B"], ["C"]], ["A", "B", "C"], **WORDS)

    assert [verdicts(clusters, c=answer)[0] for answer in ("c / b a", "{A} {B, C}")] == ["correct", "wrong"]


def test_a_bare_log_is_in_the_questions_base():
    typed = "-(9/14)log(9/14) - (5/14)log(5/14)"
    for base in ("2", "e", "10"):
        assert (
            solve("entropy", counts=[9, 5], log_base=base).check({"entropy": typed})["entropy"].verdict
            == "correct"
        )


def test_bands_agree_with_the_marker():
    runs = Runs(chain, list)
    (found,) = bands(runs, runs.truth.work.steps["last"])
    for answer in (-6.33, -6.3, -6.35, -2.87, -6.0, -5.0):
        looked_up = next((band.verdict for band in found if band.low <= answer <= band.high), "wrong")
        assert [looked_up] == verdicts(chain, last=f"{answer:g}")


def test_a_wrong_entry_is_followed_through_by_either_route_but_not_between_them():
    def complement(work):
        right = work.step("right", ratio(5, 7), **WORDS)
        work.step("missed", either(ratio(2, 7), 1 - right), **WORDS)

    found = [verdicts(complement, right="0.6", missed=answer)[1] for answer in ("0.286", "0.4", "0.343")]
    assert found == ["correct", "carried", "wrong"]


def test_a_carried_entry_stands_for_the_value_that_it_was_rounded_from():
    assert verdicts(chain, share="0.35", log="-1.0", last="-4.25") == ["wrong", "carried", "carried"]


def test_a_miscount_is_carried_but_a_count_that_makes_the_rest_trivial_is_not():
    def recall(work):
        work.step("recall", ratio(work.count("found", 7, **WORDS), 9), **WORDS)

    assert verdicts(recall, found="6", recall="0.667") == ["wrong", "carried"]
    assert verdicts(recall, found="0", recall="0") == ["wrong", "wrong"]


def test_three_figure_working_is_never_wrong_for_hiding_a_small_update():
    def converged(work):
        old = sqrt(7) * sqrt(3) * sqrt(2)
        work.step("w", old + Fraction(1, 1000), was=old, **WORDS)

    assert verdicts(converged, w="6.46") == ["close"]  # 2.65 × 1.73 = 4.58, and 4.58 × 1.41 = 6.46.


def neck_and_neck(work):
    ninth, sixth = work.step("ninth", ratio(1, 9), **WORDS), work.step("sixth", ratio(1, 6), **WORDS)
    work.choose("best", {"a": 3 * ninth, "b": Fraction(195, 100) * sixth, "c": ratio(1, 7)}, **WORDS)


def test_a_choice_that_two_place_working_swings_is_close_and_is_not_drawn():
    assert [verdicts(neck_and_neck, best=name)[0] for name in "abc"] == ["correct", "close", "wrong"]
    runs = Runs(neck_and_neck, list)
    assert objection(runs, [runs.truth.work.steps["best"]])


def test_very_long_working_is_not_run_again_to_diagnose_a_wrong_answer():
    slips_tried = []

    def long(work):
        slips_tried.append(work.slip(DOUBLED))
        work.vector("many", range(6000), **WORDS)
        chain(work)

    assert verdicts(long, share="0.462") == ["wrong"]
    assert slips_tried == [False]


def test_a_direction_is_followed_through_at_the_scale_that_the_student_chose():
    def eigenvector(work):
        x, y = work.vector("direction", [12, 18], up_to="scale", **WORDS)
        work.step("length", sqrt(x**2 + y**2), **WORDS)

    assert verdicts(eigenvector, direction="(-2, -3)", length="3.61") == ["correct", "correct"]
    assert verdicts(eigenvector, direction="(-2, -3)", length="5") == ["correct", "wrong"]


def test_cancellation_does_not_make_any_answer_correct():
    def cancelling(work):
        work.step("gap", sqrt(10_300) - sqrt(10_100), **WORDS)

    assert [verdicts(cancelling, gap=answer)[0] for answer in ("0.990", "1.00", "1.50")] == [
        "correct",
        "correct",
        "close",
    ]
