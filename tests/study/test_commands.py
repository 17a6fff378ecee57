import json
import shutil
import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest
from click.testing import CliRunner

from studyml.cli import studyml
from studyml.study.backup import restore
from studyml.study.memory import Rating
from studyml.study.mock import ANSWER
from studyml.study.plan import Plan
from studyml.study.store import progress_file
from tests.study.student import Clock, plain_items, study_of, tables

VERSION_1 = Path(__file__).with_name("version-1.sqlite")
"""Written by the first release, with every type of event. It must never be regenerated."""


def run(*arguments, status=0):
    result = CliRunner().invoke(studyml, [str(argument) for argument in arguments])
    assert result.exit_code == status, result.output
    return result.output


@pytest.fixture
def old_progress(home):
    home.mkdir()
    return Path(shutil.copy(VERSION_1, progress_file()))


def test_version_1_opens_with_all_that_it_held(old_progress):
    clock = Clock()
    clock.next_morning(3)
    study = study_of(plain_items(6), path=old_progress, clock=clock)
    progress = study.progress()
    assert (progress.reviews, progress.attempts, progress.streak) == (14, 1, 2)
    assert [day.cards for day in progress.recent[-4:]] == [6, 0, 6, 2]
    assert study.plan() == Plan(date(2027, 2, 10), 20, ("foundations",))
    assert study.store.suspended() == {"card:5"}
    assert [slip.id for slip in progress.slips] == ["likelihood-as-posterior"]
    assert study.reopen_attempt(progress.past_attempts[0].id).rating == Rating.HARD
    mock = study.reopen_mock(progress.past_mocks[0].id)
    assert (mock.answers(1), str(mock.score)) == ({ANSWER: "A wide margin"}, "4 of 6 (67%)")


def test_version_1s_log_rebuilds_its_tables(old_progress, tmp_path):
    restore(tmp_path / "rebuilt", old_progress)
    rebuilt, stored = tables(tmp_path / "rebuilt"), tables(old_progress)
    assert rebuilt.pop("memories") == [pytest.approx(row) for row in stored.pop("memories")]
    assert rebuilt == stored


def test_stats_prints_the_report_and_its_figures(old_progress):
    figures = json.loads(run("stats", "--json"))
    assert (figures["reviews"], figures["attempts"]) == (14, 1)
    text = run("stats")
    assert all(words in text for words in ("14 card reviews", "Boosting", "the likelihood", "4 of 6"))


def test_looking_leaves_no_files(home):
    assert "0 card reviews" in run("stats")
    assert "No exam is planned" in run("plan")
    assert "no progress" in run("backup", status=2)
    assert not progress_file().exists()


def test_a_plan_is_set_changed_shown_and_cleared():
    assert "cannot cover" in run("plan", "--exam", "in 3 days", "--minutes", 5)
    changed = run("plan", "svm", "--minutes", 600)
    assert all(words in changed for words in ("in 3 days", "Support vector machines", "a day covers"))
    for refused in (["--exam", "02/03"], ["--minutes", 0], ["smv"], ["--clear", "svm"]):
        run("plan", *refused, status=2)
    assert run("plan") == changed
    assert "Topics: all" in run("plan", "--all-topics")
    assert "No exam is planned" in run("plan", "--clear")


def test_backup_and_restore(old_progress, tmp_path):
    run("backup", tmp_path / "copy")
    assert "already exists" in run("backup", tmp_path / "copy", status=2)
    assert "cannot be written" in run("backup", tmp_path / "nowhere" / "copy", status=2)
    for _ in range(2):
        run("backup", tmp_path)
    assert len(list(tmp_path.glob("studyml-*.sqlite"))) == 2
    (tmp_path / "notes").write_text("Not a backup")
    assert "Give another file" in run("restore", tmp_path / "notes", status=2)
    run("plan", "--clear")
    assert "before-restore" in run("restore", tmp_path / "copy")
    assert tables(old_progress) == tables(VERSION_1)


def test_opening_progress_loads_nothing_heavy():
    code = "import sys; from studyml.study.session import Study; Study.open().close(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"textual", "numpy", "sympy", "yaml", "studyml.problems.problem"} & set(loaded.split())
