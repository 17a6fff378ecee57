from itertools import product
from random import Random

import pytest

from studyml.errors import InputError
from studyml.problems.generate import solve
from studyml.publish.terminal import to_text
from tests.problems.draws import problems, slip, values, verdict


def covers(h, x):
    return all(a in ("?", b) for a, b in zip(h, x, strict=True))


def check_against_every_hypothesis(problem, rows, positive):
    found = values(problem)
    space = list(product(*({"?", *column} for column in list(zip(*rows, strict=True))[:-1])))
    for number, (*x, label) in enumerate(rows, start=1):
        space = [h for h in space if covers(h, x) == (label == positive)]
        if not space:
            assert all("∅" in member for member in found[f"g_{number}"])
            return space
        general = [h for h in space if not any(g != h and covers(g, h) for g in space)]
        assert set(found[f"g_{number}"]) == {f"<{', '.join(h)}>" for h in general}
        if any(row[-1] == positive for row in rows[:number]):
            assert tuple(found[f"s_{number}"]) == min(space, key=lambda h: h.count("?"))
    assert (found["size"], found["find_s"]) == (len(space), found[f"s_{len(rows)}"])
    return space


def test_agrees_with_listing_every_hypothesis():
    for problem in problems("candidate-elimination"):
        given = problem.options()
        rows = [row[1:] for row in given["data"]["rows"]]
        space = check_against_every_hypothesis(problem, rows, given["positive"])
        if given["query"]:
            votes = {covers(h, given["query"]) for h in space}
            expected = "undecided" if len(votes) == 2 else "positive" if True in votes else "negative"
            assert values(problem)["prediction"] == expected


def test_tables_in_any_order_with_noise():
    random = Random(0)
    for _ in range(60):
        rows = [[*random.choices("pq", k=3), label] for label in random.sample(["Yes", "No"] * 2, 4)]
        data = {"columns": ["a", "b", "c", "Class"], "rows": rows}
        check_against_every_hypothesis(solve("candidate-elimination", data=data), rows, "Yes")


def test_enjoy_sport():
    problem = solve("candidate-elimination", data="enjoy-sport", values="Sky=Cloudy,Wind=Weak")
    found = values(problem)
    assert found["find_s"] == found["s_4"] == ["Sunny", "Warm", "?", "Strong", "?", "?"]
    assert (set(found["g_4"]), found["size"]) == ({"<Sunny, ?, ?, ?, ?, ?>", "<?, Warm, ?, ?, ?, ?>"}, 6)
    for answer in ("Sunny Warm ? Strong ? ?", "⟨sunny,warm,?,strong,?,?⟩"):
        assert verdict(problem, "s_4", answer) == "correct"
    assert verdict(problem, "g_4", "<?,warm,?,?,?,?> <sunny,?,?,?,?,?>") == "correct"
    assert verdict(problem, "g_4", "<?,?,?,?,Warm,?>, <Sunny,?,?,?,?,?>") == "wrong"
    assert slip(problem, "g_4", problem.step("g_3").display) == "g-not-pruned"
    assert slip(problem, "find_s", "? ? ? Strong ? ?") == "negatives-generalise"
    assert slip(problem, "size", "3") == "boundaries-only"


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("Sunny,Warm,Normal,Strong,Cool,Change", "positive"),
        ("Rainy,Cold,Normal,Light,Warm,Same", "negative"),
        ("Sunny,Warm,Normal,Light,Warm,Same", "undecided"),
    ],
)
def test_mitchells_new_instances(query, expected):
    problem = solve("candidate-elimination", data="enjoy-sport", values="Wind=Light", query=query)
    assert values(problem)["prediction"] == expected


def test_a_concept_that_is_no_conjunction():
    problem = solve("candidate-elimination", data="play-tennis")
    assert "the version space is empty" in to_text(problem.solution(), width=400)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"values": "Cloudy"}, "a feature and a value"),
        ({"query": "Foggy,Warm,High,Strong,Warm,Same"}, "Foggy"),
    ],
)
def test_bad_input_is_named(options, cause):
    with pytest.raises(InputError, match=cause):
        solve("candidate-elimination", data="enjoy-sport", **options)
