import subprocess
import sys

import pytest
from click.testing import CliRunner

from studyml.app import launch
from studyml.cli import studyml
from studyml.problems.generate import generate
from tests.app.student import DECK, in_a_loop, sitting_at

FIRST_FRAME = """
import sys
import studyml.cli, studyml.app.launch, studyml.app.application
print(*sys.modules)
"""


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("review svn", "Did you mean 'svm'?"),
        ("review --deck nowhere.yaml", "There is no file or folder 'nowhere.yaml'"),
        ("practice info-gian", "Did you mean 'info-gain'?"),
        ("practice info-gain-0000-000", "is not a valid problem code"),
        ("exam svn", "Did you mean 'svm'?"),
        ("exam --minutes 0", "A mock exam lasts from 1"),
        *((command, "needs a terminal") for command in ("", "review", "practice entropy", "exam")),
        ("solve entropy --counts 9,5 --practice", "needs a terminal"),
    ],
)
def test_what_cannot_work_is_refused_before_the_app_opens(command, message):
    result = CliRunner().invoke(studyml, command.split())
    assert (result.exit_code, message in result.stderr) == (2, True), result.output


def test_a_deck_with_no_sound_card_is_refused_with_its_fault(tmp_path):
    (tmp_path / "deck.yaml").write_text("cards: [")
    result = CliRunner().invoke(studyml, ["review", "--deck", str(tmp_path)])
    assert result.exit_code == 2 and "deck.yaml:" in result.stderr


def test_the_first_frame_waits_for_no_store_deck_or_mathematics():
    loaded = subprocess.check_output([sys.executable, "-c", FIRST_FRAME], text=True).split()
    assert not {"sympy", "numpy", "sqlite3", "yaml", "msgspec", "fsrs"} & set(loaded)


@pytest.fixture
def opened_by(monkeypatch):
    """Run a command up to the point where it would take over the terminal."""

    def opened_by(*command):
        runs = []
        monkeypatch.setattr(launch, "_claim_terminal", lambda: None)
        monkeypatch.setattr(launch, "_run", lambda open_study, begin: runs.append((open_study(), begin)))
        assert CliRunner().invoke(studyml, command).exit_code == 0
        return sitting_at(*runs[0])

    return opened_by


@in_a_loop
async def test_codes_are_worked_in_turn(opened_by):
    first, second = (generate("entropy", seed).code for seed in (1, 2))
    async with opened_by("practice", first.lower(), second) as student:
        assert student.sees(first)
        await student.press("ctrl+l")
        assert student.sees(second)
        await student.press("ctrl+l")
        assert student.page == "Home"


@in_a_loop
async def test_review_takes_a_deck_alone(opened_by):
    async with opened_by("review", "--deck", str(DECK)) as student:
        assert student.sees("4 new")


@in_a_loop
async def test_exam_resumes_unless_a_new_paper_is_asked_for(opened_by):
    for options, minutes in [("2", 2), ("1", 2), ("1 --new", 1)]:
        async with opened_by("exam", "foundations", "--minutes", *options.split()) as student:
            assert student.app.screen.mock.minutes == minutes
