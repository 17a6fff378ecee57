import pytest

from studyml.marking.verdicts import Verdict
from studyml.problems.generate import solve
from studyml.study.items import kind_item
from studyml.study.memory import Rating
from tests.study.student import Clock, study_of

# A 1% disease and a test with 90% sensitivity and an 8% false-positive rate.
KEY = {
    "joint_H1": "0.009",
    "joint_H2": "0.0792",
    "evidence": "0.0882",
    "posterior_H1": "0.102",
    "posterior_H2": "0.898",
}


@pytest.fixture
def study():
    return study_of([], [kind_item("bayes", "bayesian-learning")], clock=Clock())


def screening(study, stepwise=False):
    return study.attempt(solve("bayes", priors=[0.01, 0.99], likelihoods=[0.9, 0.08]), stepwise=stepwise)


def finish(attempt):
    while step := attempt.current:
        assert attempt.answer(KEY[step.id] if attempt.problem.code is None else step.display).verdict.accepted
    return attempt.rating


@pytest.mark.parametrize(
    ("actions", "rating"),
    [
        ([], Rating.GOOD),
        (["no idea", "0.1"], Rating.GOOD),
        (["0.55"], Rating.HARD),
        (["hint"], Rating.HARD),
        (["show_steps"], Rating.HARD),
        (["0.55", "0.66", "0.77"], Rating.AGAIN),
        (["reveal"], Rating.AGAIN),
        (["0.55", "move_on"], Rating.AGAIN),
        (["give_up"], Rating.AGAIN),
    ],
)
def test_the_rating_follows_from_verdicts_and_help(study, actions, rating):
    attempt = screening(study)
    for action in actions:
        getattr(attempt, action)() if hasattr(attempt, action) else attempt.answer(action)
    assert finish(attempt) == rating
    memory = study.store.memories()["kind:bayes"]
    assert (memory.reviews, memory.failed) == (1, rating == Rating.AGAIN)
    assert study.reopen_attempt(attempt.id).rating == rating


def test_only_the_first_wrong_step_counts_when_the_rest_follows_through(study):
    attempt = screening(study, stepwise=True)
    attempt.answer("0.02")
    attempt.move_on()
    verdicts = [attempt.answer(text).verdict for text in ("0.0792", "0.0992", "0.202", "0.798")]
    assert verdicts == [Verdict.CORRECT, *[Verdict.CARRIED] * 3]
    assert attempt.rating == Rating.HARD


def test_hints_climb_until_they_reveal_the_step(study):
    attempt = screening(study)
    step, shown = attempt.current, []
    while attempt.current is step:
        attempt.hint()
        shown.append(len(attempt.hints(step)))
    assert shown == list(range(1, len(attempt.problem.hints(step)) + 1))
    assert attempt.entry(step).outcome == "revealed"


def test_an_unfinished_attempt_reopens_where_it_was(study):
    attempt = screening(study, stepwise=True)
    assert study.progress().attempts == 0
    attempt.answer("0.009")
    attempt.hint()
    attempt.answer("0.5")
    [past] = study.progress().past_attempts
    again = study.reopen_attempt(past.id)
    assert (past.rating, again.current.id, again.preview("1/8")) == (None, "joint_H2", attempt.preview("1/8"))
    assert list(map(again.entry, again.asked)) == list(map(attempt.entry, attempt.asked))
    assert finish(again) == Rating.HARD


def test_support_fades_and_returns_and_the_numbers_are_new(study):
    sitting, seen, codes = study.sitting(["bayes"], only="problems", cram=True), [], set()
    for turn in range(8):
        sitting.next()
        attempt = sitting.attempt()
        seen.append((bool(attempt.example), attempt.stepwise, attempt.problem.level))
        codes.add(attempt.problem.code)
        finish(attempt) if turn < 5 else attempt.give_up()
    example, steps, alone = (True, True, "easy"), (False, True, "exam"), (False, False, "exam")
    hard = (False, False, "hard")
    assert seen == [example, steps, alone, alone, hard, hard, alone, steps]
    assert len(codes) == 8


def test_undo_takes_back_a_problems_rating(study):
    sitting = study.sitting()
    item = sitting.next()
    sitting.attempt().give_up()
    assert (sitting.undo(), study.store.memories(), sitting.attempt().finished) == (item, {}, False)


def test_a_recurring_slip_is_listed_drilled_and_in_time_forgiven(study):
    for _ in range(2):
        assert screening(study).answer("0.9").verdict == Verdict.SLIP
    [slip] = study.progress().slips
    assert (slip.id, slip.kind, slip.times) == ("likelihood-as-posterior", "bayes", 2)
    for _ in range(5):
        assert study.progress().slips
        drill = study.drill(slip)
        assert slip.id in drill.problem.work.slips
        finish(drill)
    assert not study.progress().slips


def test_giving_up_at_once_does_not_make_the_student_look_quick(study):
    attempt = screening(study)
    study.store.clock.advance(seconds=10)
    attempt.give_up()
    assert (attempt.rating, study.store.pace()) == (Rating.AGAIN, pytest.approx(1))


def test_a_preview_tells_a_reading_from_a_fault(study):
    attempt = screening(study)
    reading, fault = attempt.preview("1/8"), attempt.preview("0.9.4")
    assert reading.readable and "0.125" in reading.text
    assert not fault.readable and ".4" in fault.text and "Expected" not in fault.text


def test_a_kind_that_was_last_failed_adds_nothing_to_readiness(study):
    screening(study).give_up()
    assert study.progress().ready == 0
    finish(screening(study))
    assert study.progress().ready > 0.5
