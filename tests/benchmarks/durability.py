"""Whether saved answers survive SIGKILL at random moments, and two copies writing at once.

A writer is a child process that answers through `Study` as fast as it can, and prints a line after each call
returns, which is when the app would show the answer as saved.
"""

import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from studyml.study.backup import restore
from studyml.study.memory import Rating
from studyml.study.store import Store
from tests.study.student import plain_items, study_of, tables


def write(path, answers):
    print("opening", flush=True)
    study, random, saved = study_of(plain_items(40), path=Path(path)), Random(), 0
    while saved < int(answers):
        sitting = study.sitting(cram=True)
        while saved < int(answers) and sitting.next():
            sitting.rate(random.choice(list(Rating)))
            saved += 1
            print("saved", flush=True)


def start_writer(path, answers):
    code = "import sys; from tests.benchmarks.durability import write; write(*sys.argv[1:])"
    command = [sys.executable, "-c", code, str(path), str(answers)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=Path(__file__).parents[2])


def logged(path):
    """Opens the file as the app would, which refuses a damaged one."""
    with closing(Store(path)) as store:
        return store.rows("SELECT count(*) FROM events")[0][0]


def is_sound(path):
    """Whether SQLite's full check passes, and the schedule is what the log rebuilds."""
    rebuilt = path.with_name("rebuilt") / path.name
    restore(rebuilt, path)
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA integrity_check").fetchall() == [("ok",)] and tables(path) == tables(
            rebuilt
        )


def kills(folder, count):
    """Answers shown as saved, answers lost, kills that cut a write short, and damaged files.

    Every tenth writer starts a new file, so that some die while creating it.
    """
    random = Random(0)
    shown = lost = mid_write = 0
    paths = [folder / str(kill // 10) / "progress.sqlite" for kill in range(count)]
    for path in paths:
        before = logged(path) if path.exists() else 0
        with start_writer(path, 10**9) as writer:
            writer.stdout.readline()
            time.sleep(random.uniform(0, 0.15 if before else 0.02))
            writer.kill()
            saved = writer.stdout.read().count("saved")
        mid_write += path.with_name(f"{path.name}-journal").exists()
        shown += saved
        lost += max(before + saved - logged(path), 0)
    return shown, lost, mid_write, sum(not is_sound(path) for path in set(paths))


def two_writers(folder, answers):
    """Answers shown as saved, answers lost, and whether the file is sound."""
    path = folder / "shared" / "progress.sqlite"
    writers = [start_writer(path, answers) for _ in range(2)]
    shown = sum(writer.communicate()[0].count("saved") for writer in writers)
    return shown, shown - logged(path), is_sound(path)


def main():
    with TemporaryDirectory() as folder:
        shown, lost, mid_write, damaged = kills(Path(folder), 200)
        print(
            f"200 kills    {shown} saved, {lost} lost, {damaged} files damaged; {mid_write} cut a write short"
        )
        shown, lost, sound = two_writers(Path(folder), 2000)
        print(f"two writers  {shown} saved, {lost} lost, {int(not sound)} files damaged")


if __name__ == "__main__":
    main()
