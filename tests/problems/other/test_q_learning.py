import numpy as np
import pytest
from pytest import approx

from studyml.errors import InputError
from studyml.problems.generate import solve
from studyml.publish.terminal import to_text
from tests.problems.draws import problems, slip, values

TWO_MOVES = {"moves": "A,go,1,B; B,stay,2,B", "q": "A,go,4; B,go,10; B,stay,6", "rate": 0.5}


def test_agrees_with_a_direct_calculation():
    for problem in problems("q-learning"):
        given, found = problem.options(), values(problem)
        q = {(state, action): float(value) for state, action, value in given["q"]}
        for number, (state, action, reward, after) in enumerate(given["moves"], start=1):
            best = max((value for (s, _), value in q.items() if s == after), default=0)
            q[state, action] *= 1 - given["rate"]
            q[state, action] += given["rate"] * (float(reward) + given["discount"] * best)
            assert found[f"q_{number}"] == approx(q[state, action])
        end = [move[3] for move in given["moves"]].index("G")
        rewards = [float(move[2]) for move in given["moves"][end::-1]]
        assert found["return"] == approx(np.polyval(rewards, given["discount"]))


def test_mitchells_single_update():
    q = "A,right,72; B,left,63; B,down,81; B,right,100"
    problem = solve("q-learning", grid="A,B,G; C,D,E", terminal="G", q=q, moves="A,right,0,B")
    assert values(problem)["q_1"] == 90


def test_value_spreads_back_one_move_an_episode():
    moves = "; ".join(["C,right,0,D; D,up,0,B; B,right,100,G"] * 3)
    found = values(solve("q-learning", grid="A,B,G; C,D,E", terminal="G", moves=moves))
    assert [found[f"q_{n}"] for n in range(1, 10)] == [0, 0, 100, 0, 90, 100, 81, 90, 100]
    assert (found["return"], found["action"]) == (81, "right")


def test_an_untried_action_is_worth_nothing_and_so_beats_a_loss():
    problem = solve("q-learning", grid="A,B,C", moves="B,left,-1,A; A,right,-1,B")
    assert values(problem)["q_2"] == -1


def test_slips():
    problem = solve("q-learning", **TWO_MOVES)
    found = [slip(problem, "q_1", answer) for answer in ("7", "7.5", "5.2", "9")]
    assert found == ["correct", "no-discount", "next-action-taken", "old-value-kept"]
    rewards = solve("q-learning", rewards="-1,2,6,3,2", discount=0.5)
    assert [slip(rewards, "return", x) for x in ("2", "1")] == ["correct", "first-reward-discounted"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({}, "either --moves or --rewards"),
        ({"moves": "A,up,B"}, "Move 1"),
        ({"moves": "A,up,1,B", "terminal": "A"}, "A is terminal"),
        ({"moves": "A,up,1,B", "terminal": "G"}, "no state 'G'"),
        ({"moves": "A,east,1,B", "grid": "A,B"}, "no action 'east'"),
        ({"moves": "A,up,1,B", "grid": "A,B; C"}, "one length"),
        ({"moves": "A,up,1,B", "q": "A,up"}, "state, action and value"),
    ],
)
def test_bad_input_is_named(options, cause):
    with pytest.raises(InputError, match=cause):
        solve("q-learning", **options)


def test_equal_actions_are_not_called_a_preference():
    problem = solve("q-learning", grid="A,B; C,G", moves="A,right,0,B")
    assert "nothing to choose between down and right" in to_text(problem.solution(), width=400)


def test_the_question_says_where_an_episode_begins():
    problem = solve("q-learning", moves="A,go,0,B; B,go,5,G; A,go,0,B", terminal="G")
    assert "A new episode begins with move 3" in to_text(problem.question(), width=400)
