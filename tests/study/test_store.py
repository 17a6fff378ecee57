import sqlite3
from contextlib import closing

import pytest

from studyml.errors import InputError
from studyml.study.backup import back_up, restore
from studyml.study.events import Edited, Reviewed
from studyml.study.memory import Rating
from studyml.study.store import Store
from tests.benchmarks.durability import kills, two_writers
from tests.study.student import Clock, plain_items, study_of, tables, work_through


@pytest.fixture
def path(tmp_path):
    """A progress file with forty reviews in it."""
    clock, path = Clock(), tmp_path / "progress.sqlite"
    with closing(study_of(plain_items(40), path=path, clock=clock)) as study:
        work_through(study.sitting(cram=True), clock)
    return path


def execute(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute(statement)


def overwrite(path, start, junk):
    content = path.read_bytes()
    path.write_bytes(content[:start] + junk + content[start + len(junk) :])


SPOILERS = {
    "newer studyml": lambda path: execute(path, "PRAGMA user_version = 2"),
    "not a studyml": lambda path: execute(path, "PRAGMA application_id = 0"),
    "is damaged or": lambda path: overwrite(path, 4096, b"\xff" * 100),
    "damaged": lambda path: path.write_bytes(path.read_bytes()[:9000]),
    "untouched": lambda path: path.write_text("My shopping list\n"),
    "restore": lambda path: execute(path, "DROP TABLE days"),
}


@pytest.mark.parametrize("message", SPOILERS)
def test_an_unusable_file_is_refused_and_left_untouched(path, message):
    SPOILERS[message](path)
    before = path.read_bytes()
    with pytest.raises(InputError, match=message):
        Store(path)
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])


@pytest.mark.parametrize("statement", ["DELETE FROM events", "UPDATE events SET day = 0"])
def test_the_log_is_append_only(path, statement):
    with pytest.raises(sqlite3.IntegrityError, match="append only"):
        execute(path, statement)


def test_a_full_disk_saves_nothing_by_halves_and_can_be_tried_again(path):
    store, before = Store(path), tables(path)
    events = Reviewed(Rating.GOOD, 1, 1), Edited(0, "", 0, 0, "x" * 50_000)
    store.rows("PRAGMA max_page_count = 1")
    with pytest.raises(InputError, match="disk is full"):
        store.record("card:new", *events)
    assert tables(path) == before
    assert "card:new" not in store.memories()
    store.rows("PRAGMA max_page_count = 10000")
    store.record("card:new", *events)
    assert store.memories()["card:new"].reviews == 1


def test_a_file_that_cannot_be_written_is_found_before_any_work(path):
    store, before = Store(path), path.read_bytes()
    store.check_writable()
    assert path.read_bytes() == before
    store.rows("PRAGMA query_only = ON")
    with pytest.raises(InputError, match="read-only"):
        store.check_writable()
    with pytest.raises(InputError, match="cannot be saved"):
        Store(path / "inside-a-file")


def test_restoring_keeps_what_it_replaces_and_reaches_an_open_copy(path, tmp_path):
    back_up(path, tmp_path / "old")
    store = Store(path)
    store.record("card:new", Reviewed(Rating.GOOD, 1.0, 1.0))
    present = tables(path)
    assert len(store.memories()) == 41
    kept = restore(path, tmp_path / "old")
    assert (tables(kept), tables(path), len(store.memories())) == (present, tables(tmp_path / "old"), 40)
    assert restore(path, kept) != kept
    assert tables(path) == present


def test_restoring_over_a_damaged_file_keeps_it(path, tmp_path):
    back_up(path, tmp_path / "old")
    path.write_text("damaged")
    assert restore(path, tmp_path / "old").read_text() == "damaged"
    assert len(Store(path).memories()) == 40


@pytest.mark.parametrize("content", [b"", b"not a database"])
def test_a_bad_backup_changes_nothing(path, tmp_path, content):
    (tmp_path / "bad").write_bytes(content)
    before = path.read_bytes()
    with pytest.raises(InputError, match="damaged"):
        restore(path, tmp_path / "bad")
    assert (path.read_bytes(), (tmp_path / "bad").read_bytes()) == (before, content)


def test_killed_writers_lose_nothing(tmp_path):
    shown, lost, _, damaged = kills(tmp_path, 6)
    assert shown > 0
    assert (lost, damaged) == (0, 0)


def test_two_writers_lose_nothing(tmp_path):
    assert two_writers(tmp_path, 60) == (120, 0, True)
