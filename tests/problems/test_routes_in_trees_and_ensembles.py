"""Other routes through trees, ensembles and neighbours, and working on from one error."""

import pytest

from studyml.problems.generate import from_code, solve
from tests.problems.draws import slip, verdict

SCRIPTS = {
    "the winning score is copied": ("regression-tree-A620-F0G", {"score_Area_90": "4.66", "after": "4.66"}),
    "the winning gain is copied": ("xgboost-P4RG-8JN", {"gain_Area_130": "9.02", "gain": "9.02"}),
    "a branch has one split left": (
        "regression-tree-RVJC-KGV",
        {"split": "Stops <= 7.5", "left_split": "Stops <= 6.5"},
    ),
    "a boosted branch has one split left": (
        "xgboost-NA19-NFR",
        {"split": "Area <= 50", "left_split": "Area <= 35"},
    ),
    "a lone row's target is near the true mean": (
        "regression-tree-XDDH-EQJ",
        {"split": "Age <= 3.5", "left_mean": "19", "left_variance": "0"},
    ),
    "a leaf ties": ("decision-tree-7QDG-DTP", {"Shade_split": "Mulch", "prediction": "Lived"}),
    "the subtree is read off the cuts": (
        "pruning-XMPQ-GZM",
        {"alpha_2": "0.0255", "leaves": "1", "best_cost": "0.275"},
    ),
    "another subtree is chosen": ("pruning-XMPQ-GZM", {"leaves": "5", "best_cost": "0.28"}),
    "the leaves are miscounted": ("pruning-XMPQ-GZM", {"leaves": "4", "best_cost": "0.28"}),
    "copies are fitness over the mean": ("genetic-algorithm-ZD3D-HF4", {"mean": "256", "expected_S1": "1.5"}),
    "a share is out of k": ("knn-SHFT-3EF", {"votes_Back": "3", "share_Back": "1"}),
    "like rows are worked again": ("adaboost-02EZ-8GV", {"raw_right_2": "0.09", "total_2": "0.84"}),
    "the say is the logarithm of a root": (
        "adaboost-33Q8-E6S",
        {"stump_1": "Girth <= 42", "error_1": "0.333", "alpha_1": "0.351"},
    ),
}


@pytest.mark.parametrize(("code", "script"), SCRIPTS.values(), ids=SCRIPTS)
def test_only_the_first_error_counts(code, script):
    first, *later = (mark.verdict for mark in from_code(code).check(script).values())
    assert not first.accepted
    assert all(verdict.accepted for verdict in later)


def test_a_cost_that_follows_from_nothing_is_not_carried():
    marks = from_code("pruning-XMPQ-GZM").check({"leaves": "4", "best_cost": "0.32"})
    assert not marks["best_cost"].verdict.accepted


def test_the_out_of_bag_share_can_be_averaged_over_the_samples():
    assert verdict(from_code("bagging-7KWB-7NG"), "share", "0.209") == "correct"  # Exactly 5/24.


def test_a_neighbours_mean_can_take_a_third_of_each():
    assert verdict(from_code("knn-WFVG-77S"), "prediction", "42.9") == "correct"  # Exactly 43.


def test_listing_the_rows_in_the_bag_is_named():
    problem = solve("bagging", samples="1,1,2,4; 2,3,3,3")
    assert slip(problem, "oob_1", "1, 2, 4") == "bags-exchanged"


def test_a_vote_that_ignores_its_weights_is_named():
    assert slip(from_code("knn-2N4P-BR7"), "share_Beech", "0.667") == "unweighted"
