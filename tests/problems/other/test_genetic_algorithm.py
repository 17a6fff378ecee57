import numpy as np
import pytest
from pytest import approx
from scipy.stats import rankdata

from studyml.errors import InputError
from studyml.problems.generate import solve
from tests.problems.draws import problems, slip, values

GOLDBERG = {"data": "goldberg-population", "pool": "1,2,2,4", "cuts": "4,2"}
FUNCTIONS = {
    "x²": [1, 0, 0],
    "x² + 10": [1, 0, 10],
    "x² + x": [1, 1, 0],
    "2x + 5": [2, 5],
    **{f"{k}x − x²": [-1, k, 0] for k in (15, 16, 40)},
    **{f"x({k} − x)": [-1, k, 0] for k in (18, 20, 32)},
}


def fitness(name, numbers):
    return np.array([x.bit_count() if name == "ones" else np.polyval(FUNCTIONS[name], x) for x in numbers])


def test_agrees_with_a_generation_in_bit_masks():
    for problem in problems("genetic-algorithm"):
        given, found = problem.options(), values(problem)
        length, numbers = len(given["population"][0]), [int(bits, 2) for bits in given["population"]]
        slices = fitness(given["fitness"], numbers)
        slices = rankdata(slices) if given["selection_by"] == "rank" else slices
        assert [found[f"expected_S{i}"] for i in range(1, 5)] == approx(slices / slices.mean())
        pool = np.array(given["pool"]) - 1
        if given["spins"]:
            pool = np.searchsorted(slices.cumsum() / slices.sum(), given["spins"])
            assert found["pool"] == [f"S{index + 1}" for index in pool]
        if given["cuts"]:
            children = [numbers[index] for index in pool]
            for first, cut in zip((0, 2), given["cuts"], strict=True):
                swapped = (children[first] ^ children[first + 1]) & ((1 << length - cut) - 1)
                children[first] ^= swapped
                children[first + 1] ^= swapped
            assert [int(found[f"child_C{i}"], 2) for i in range(1, 5)] == children
            for child, bit in given["flips"]:
                children[child - 1] ^= 1 << length - bit
            assert found["new_mean"] == approx(fitness(given["fitness"], children).mean())


def test_goldbergs_generation():
    problem = solve("genetic-algorithm", **GOLDBERG)
    found = values(problem)
    assert [found[id] for id in ("total", "mean", "new_total", "new_mean")] == [1170, 292.5, 1754, 438.5]
    assert [found[f"child_C{i}"] for i in range(1, 5)] == ["01100", "11001", "11011", "10000"]
    assert [found[f"probability_S{i}"] for i in range(1, 5)] == approx(
        [0.144444444444444, 0.492307692307692, 0.0547008547008547, 0.308547008547009]
    )
    published = {
        "probability_S3": "0.055",
        "expected_S1": "0.58",
        "expected_S2": "1.97",
        "child_C1": "0110|0",
    }
    assert {mark.verdict for mark in problem.check(published).values()} == {"correct"}


@pytest.mark.parametrize(
    ("id", "answer", "expected"),
    [
        ("probability_S1", "13/64", "x-as-fitness"),
        ("probability_S1", "0.578", "copies-for-probability"),
        ("probability_S1", "0.2", "convention"),
        ("x_S1", "22", "bits-reversed"),
        ("child_C3", "10011", "cut-misplaced"),
        ("mutated_C1", "01101", "flipped-from-the-right"),
    ],
)
def test_slips(id, answer, expected):
    assert slip(solve("genetic-algorithm", **GOLDBERG, flips="1,1"), id, answer) == expected


def test_a_wrong_child_is_followed_through():
    marks = solve("genetic-algorithm", **GOLDBERG).check({"child_C1": "00111", "fitness_C1": "49"})
    assert marks["fitness_C1"].verdict == "carried"


def test_the_wheel_never_stops_on_a_string_of_no_fitness():
    problem = solve("genetic-algorithm", population="00,01,11", fitness="f(x) = x", spins="0,0.25,1")
    assert values(problem)["pool"] == ["S2", "S2", "S3"]


def test_equals_share_a_rank():
    problem = solve("genetic-algorithm", population="01,10,11", fitness="ones", selection_by="rank")
    assert [part.data for part in problem.parts] == approx([0.25, 0.25, 0.5])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"population": "0110,101"}, "String 2"),
        ({"population": "01,10", "fitness": "x - 2"}, "0 or more"),
        ({"population": "01,10", "fitness": "y^2"}, "formula in x"),
        ({"population": "01,10", "cuts": "1,1"}, "one cut"),
        ({"population": "01,10", "pool": "1,3"}, "from 1 to 2"),
        ({"population": "01,10", "cuts": "1", "flips": "1,3"}, "a bit from 1 to 2"),
    ],
)
def test_bad_input_is_named(options, cause):
    with pytest.raises(InputError, match=cause):
        solve("genetic-algorithm", **options)
