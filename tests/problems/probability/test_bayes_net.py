import numpy as np
import pytest
from pytest import approx

from studyml.errors import InputError
from studyml.problems.generate import solve
from studyml.publish.terminal import to_text
from tests.problems.draws import problems, slip, values, verdict

BURGLARY = {
    "network": "B; E; A|B,E; J|A; M|A",
    "probabilities": "0.001; 0.002; 0.95,0.94,0.29,0.001; 0.9,0.05; 0.7,0.01",
}


def test_agrees_with_the_whole_joint_table():
    for problem in problems("bayes-net"):
        given, found = problem.options(), values(problem)
        families = [entry.partition("|") for entry in given["network"].split("; ")]
        axes = [parents.replace(",", "") + name for name, _, parents in families]
        names = "".join(own[-1] for own in axes)
        tables = [
            np.stack([chances, np.subtract(1, chances)], -1).reshape([2] * len(own))
            for chances, own in zip(given["probabilities"], axes, strict=True)
        ]
        joint = np.einsum(f"{','.join(axes)}->{names}", *tables)
        seen = {item[-1]: int(item[0] == "~") for item in given["evidence"]}
        rest = "".join(name for name in names if name not in seen)
        scores = np.einsum(f"{rest}->{given['query']}", joint[tuple(seen.get(n, slice(None)) for n in names)])
        assert found[f"score_{given['query']}"] == approx(scores[0])
        if seen:
            assert found[f"posterior_{given['query']}"] == approx(scores[0] / scores.sum())
        if given["joint"]:
            assert found["joint"] == approx(joint[tuple(int(item[0] == "~") for item in given["joint"])])
        if given["parameters"]:
            assert found["parameters"] == sum(map(len, given["probabilities"]))
            assert found["full_parameters"] == joint.size - 1


def test_the_burglar_alarm():
    problem = solve("bayes-net", **BURGLARY, query="B", evidence="J,M", joint="J,M,A,not B,E=F")
    found = [values(problem)[id] for id in ("score_B", "score_not_B", "posterior_B", "joint")]
    assert found == approx(
        [0.00059224259, 0.001491857649, 0.284171835364393, 0.9 * 0.7 * 0.001 * 0.999 * 0.998]
    )
    published = {"score_B": "0.00059224", "score_not_B": "0.0014919", "posterior_B": "0.284"}
    assert {mark.verdict for mark in problem.check(published).values()} == {"correct"}
    assert slip(problem, "score_B", "0.001 * 0.002 * 0.95 * 0.9 * 0.7") == "hidden-fixed"


def test_children_may_be_listed_first_and_the_query_negated():
    problem = solve("bayes-net", network="B|A; A", probabilities="0.9,0.2; 0.3", query="~a", evidence="b")
    assert [part.data for part in problem.parts] == approx([0.14 / 0.41])


def test_parameters_of_variables_with_more_values():
    problem = solve("bayes-net", network="D; I; G|D,I; S|I; L|G", states="2,2,3,2,2")
    assert [part.data for part in problem.parts] == [15, 47]
    assert [verdict(problem, "parameters", "15"), slip(problem, "parameters", "26")] == [
        "correct",
        "every-entry",
    ]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"network": "A|B; B|A"}, "cycle"),
        ({"network": "A, B"}, "semicolons"),
        ({"network": "A; B|C"}, "no variable 'C'"),
        ({"network": "A; B|A", "query": "A"}, "--probabilities for all 2"),
        ({"network": "A; B|A", "probabilities": "0.5; 0.5", "query": "A"}, "B, which needs 2"),
        ({"network": "A; B|A", "probabilities": "0.5; 0,0", "query": "A", "evidence": "B"}, "impossible"),
        ({**BURGLARY, "query": "B", "evidence": "B"}, "both the query and evidence"),
        ({**BURGLARY, "query": "B", "evidence": "J=maybe"}, "no truth value"),
        ({**BURGLARY, "joint": "B,E,A"}, "Add J and M"),
    ],
)
def test_bad_input_is_named(options, cause):
    with pytest.raises(InputError, match=cause):
        solve("bayes-net", **options)


def test_the_conclusion_answers_a_negated_query():
    problem = solve("bayes-net", network="A; B|A", probabilities="0.2; 0.1,0.4", query="~A", evidence="B")
    assert "A is false with probability 0.941" in to_text(problem.solution(), width=200)
