import pytest
from pytest import approx
from scipy.spatial import distance

from studyml.errors import InputError
from studyml.problems.generate import solve
from studyml.publish.terminal import to_text
from tests.problems.draws import problems, slip, values


def test_agrees_with_scipy():
    for problem in problems("distance"):
        given = problem.options()
        a, b = given["a"], given["b"]
        expected = {
            "euclidean": distance.euclidean(a, b),
            "manhattan": distance.cityblock(a, b),
            "minkowski": distance.minkowski(a, b, given["p"]),
            "chebyshev": distance.chebyshev(a, b),
            "hamming": distance.hamming(a, b) * len(a),
            "cosine": 1 - distance.cosine(a, b),
            "cosine_distance": distance.cosine(a, b),
        }
        assert {id: values(problem)[id] for id in expected} == approx(expected, abs=1e-12)


@pytest.mark.parametrize(
    ("id", "answer", "named"),
    [
        ("euclidean", "25", "no-root"),
        ("manhattan", "-1", "signed-differences"),
        ("manhattan", "1", "signed-differences-reversed"),
        ("minkowski", "9.54", "square-root"),
        ("cosine", "0.0199", "squared-lengths"),
        ("cosine_distance", "0.546", "similarity-as-distance"),
    ],
)
def test_slips(id, answer, named):
    problem = solve("distance", a="1,5", b="5,2")
    assert slip(problem, id, answer) == named


def test_a_vector_of_zeros_has_no_cosine():
    problem = solve("distance", a="0,0", b="3,4")
    assert values(problem)["euclidean"] == 5 and "cosine" not in values(problem)
    assert "undefined" in to_text(problem.solution())


def test_unequal_lengths_are_refused():
    with pytest.raises(InputError, match="as many each"):
        solve("distance", a="1,2", b="1,2,3")


def test_a_bit_string_is_not_silently_taken_for_a_number():
    assert "commas between the bits" in to_text(solve("distance", a="1011", b="1001").solution(), width=400)
