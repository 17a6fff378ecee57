"""Routes that the solutions do not show."""

import pytest

from studyml.problems.generate import from_code
from tests.problems.draws import verdict


@pytest.mark.parametrize(
    ("code", "script"),
    [
        ("bayes-net-M3GF-4PN", {"score_L": "0.24", "score_not_L": "0.76"}),
        ("em-coins-67AH-9ME", {"weight_1_A": "0.845", "weight_1_B": "0.155"}),
        ("em-gaussian-KVQ3-M44", {"size_1_A": "2.06", "size_1_B": "1.94"}),
    ],
)
def test_what_a_wrong_answer_leaves_of_the_total_is_carried(code, script):
    first, second = from_code(code).check(script).values()
    assert not first.verdict.accepted
    assert second.verdict == "carried"


def test_one_logarithm_of_a_product_in_two_places_is_close():
    assert verdict(from_code("text-nb-SA46-PJF"), "log_score_Politics", "-8.15") == "close"
