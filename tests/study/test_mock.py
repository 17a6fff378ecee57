import pytest
from hypothesis import given
from hypothesis import strategies as st

from studyml.cards.card import Card, Wrong
from studyml.errors import InputError
from studyml.problems.generate import solve
from studyml.study.items import card_item, kind_item
from studyml.study.method_marks import awarded
from studyml.study.mock import ANSWER
from tests.study.student import Clock, plain_items, study_of

CHOICES = [
    Card(id=f"c{n}", topic=("svm", "metrics")[n % 2], type="choice", answer="Yes", wrong=(Wrong("No"),))
    for n in range(40)
]
ESSAYS = [Card(id=f"e{n}", topic="svm", type="essay", marks=5, points=tuple("abcde")) for n in range(4)]
CARDS = [card_item(card) for card in CHOICES + ESSAYS]
KINDS = [kind_item("bayes", "bayesian-learning"), kind_item("confusion-matrix", "metrics")]


@pytest.fixture
def clock():
    return Clock()


def numbers(mock, type):
    return [number for number, question in enumerate(mock.questions) if question.type == type]


@pytest.mark.parametrize("minutes", [15, 30, 60])
def test_a_paper_has_every_type_and_fits_its_time(minutes):
    mock = study_of(CARDS, KINDS).new_mock(minutes)
    assert sum(question.marks for question in mock.questions) == minutes * 2 / 3
    assert len({question.type for question in mock.questions}) >= (3 if minutes > 15 else 2)


def test_a_paper_keeps_to_its_topics():
    mock = study_of(CARDS, KINDS).new_mock(30, ["svm"])
    assert {mock.card(number).topic for number in range(len(mock.questions))} == {"svm"}
    with pytest.raises(InputError, match="no choice, numerical or long-answer"):
        study_of(plain_items(5)).new_mock(30)
    with pytest.raises(InputError, match="from 1 to 360"):
        study_of(CARDS).new_mock(0)


def test_a_closed_terminal_resumes_with_its_answers_place_and_time(tmp_path, clock):
    mock = study_of(CARDS, path=tmp_path / "p", clock=clock).new_mock(30)
    essay = numbers(mock, "essay")[0]
    mock.tick()
    mock.choose(0, 1)
    mock.go(essay)
    mock.write(essay, "Margins 🙂")
    clock.advance(seconds=100)
    mock.tick()
    clock.advance(days=1)
    again = study_of([], path=tmp_path / "p", clock=clock).unfinished_mock()
    again.tick()
    assert (again.position, again.seconds_left, again.chosen(0)) == (essay, 1700, 1)
    assert (again.answers(essay), again.options(0)) == ({ANSWER: "Margins 🙂"}, mock.options(0))


@given(st.lists(st.tuples(st.booleans(), st.text("ab\n", max_size=6)), min_size=1, max_size=6))
def test_the_last_text_typed_in_either_copy_is_what_is_kept(edits):
    study = study_of(CARDS[-1:])
    copies = study.new_mock(10), study.unfinished_mock()
    for copy, text in edits:
        copies[copy].write(0, f"{text}a")
    assert study.unfinished_mock().answers(0) == {ANSWER: f"{edits[-1][1]}a"}


def test_time_running_out_hands_in_but_a_sleeping_computer_does_not(clock):
    study = study_of(CARDS, clock=clock)
    mock = study.new_mock(2)
    for seconds, handed_in in ((0, False), (3600, False), (119, False), (1, True)):
        clock.advance(seconds=seconds)
        mock.tick()
        assert mock.handed_in == handed_in
    mock.choose(0, 0)
    assert (mock.chosen(0), mock.score.earned, study.unfinished_mock()) == (None, 0, None)


def test_a_perfect_script_earns_every_mark_but_only_once_handed_in():
    study = study_of(CARDS, KINDS)
    mock = study.new_mock(30)
    for number in numbers(mock, "choice"):
        mock.choose(number, [option.text for option in mock.options(number)].index("Yes"))
    for number in numbers(mock, "numerical"):
        for part in mock.problem(number).parts:
            mock.write(number, "((", part.id)
            assert list(mock.unreadable(number)) == [part.id]
            mock.write(number, part.display, part.id)
        assert mock.marks(number) == {}
    [essay] = numbers(mock, "essay")
    mock.write(essay, "Everything")
    assert (mock.score, study.store.memories()) == (None, {})
    mock.hand_in()
    mock.hand_in()
    assert str(mock.score) == "15 of 20 (75%), with 1 to self-mark"
    mock.self_mark(essay, [0, 3])
    assert (mock.score.earned, mock.points_made(essay)) == (17, (0, 3))
    mock.self_mark(essay, range(5))
    progress = study.progress()
    assert str(progress.past_mocks[0].score) == "20 of 20 (100%)"
    assert progress.reviews + progress.attempts == len(mock.questions)
    assert all(study.reopen_attempt(past.id).finished for past in progress.past_attempts)


RIGHT_WORKING = {"joint_H1": "0.009", "joint_H2": "0.0792", "evidence": "0.0882"}
CARRIED = {"joint_H1": "0.009", "joint_H2": "0.0792", "evidence": "0.0982"}


@pytest.mark.parametrize(
    ("answers", "earned"),
    [
        ({}, [0, 0]),
        ({"posterior_H1": "0.102", "posterior_H2": "0.898", "evidence": "7"}, [2, 1]),
        ({"posterior_H1": "0.1"}, [1, 0]),
        ({"posterior_H1": "0.55"}, [0, 0]),
        ({**RIGHT_WORKING, "posterior_H1": "0.55"}, [1.5, 0]),
        ({**CARRIED, "posterior_H1": "0.0916", "posterior_H2": "0.807"}, [1.5, 1]),
    ],
)
def test_method_marks(answers, earned):
    problem = solve("bayes", priors=[0.01, 0.99], likelihoods=[0.9, 0.08])
    assert list(awarded(problem, problem.check(answers)).values()) == earned


def test_working_that_a_part_does_not_use_earns_it_nothing():
    problem = solve("confusion-matrix", tp=40, fp=10, fn=20, tn=30)
    problem.parts = [problem.step("recall")]
    assert awarded(problem, problem.check({"accuracy": "0.7", "precision": "0.8"})) == {"recall": 0}
