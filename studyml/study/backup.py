"""Backing progress up and bringing it back. Neither ever writes over anything that would be lost."""

import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path

from studyml.errors import InputError
from studyml.study import database, derived


def back_up(progress: Path, target: Path) -> None:
    """Copy the progress file to a new file. It is safe while the app is open."""
    if not progress.exists():
        raise InputError(f"There is no progress to back up yet in {progress.parent}.")
    if target.exists():
        raise InputError(f"{target} already exists. Choose another name.")
    partial = free_name(target.with_name(f"{target.name}.partial"))
    with closing(database.connect(progress)) as db:
        try:
            with closing(sqlite3.connect(partial)) as copy:
                db.backup(copy)
            partial.replace(target)
        except (sqlite3.Error, OSError) as error:
            if partial.exists():
                partial.unlink()
            raise InputError(f"{target} cannot be written ({error}). Choose another folder.") from error


def restore(progress: Path, backup: Path) -> Path | None:
    """Rebuild the progress from a backup's log. Returns where the progress that it replaced is kept."""
    if not backup.is_file():
        raise InputError(f"There is no file {backup}. Give a file that `studyml backup` wrote.")
    with closing(database.connect(backup, create=False)) as source, database.explained(backup):
        rows = source.execute("SELECT at, day, subject, body FROM events ORDER BY id")
        log = [(at, day, subject, derived.decode(body)) for at, day, subject, body in rows]
    kept = free_name(progress.with_stem("before-restore"))
    with database.explained(progress):
        try:
            db = database.connect(progress)
        except database.UnusableFile:
            progress.rename(kept)
            db = database.connect(progress)
        # One transaction, so that nothing an open app saves can fall between the copy and the change.
        with closing(db), database.transaction(db):
            if db.execute("SELECT 1 FROM events").fetchone():
                back_up(progress, kept)
            database.lay_out(db)
            for entry in log:
                derived.append(db, *entry)
    return kept if kept.exists() else None


def free_name(path: Path) -> Path:
    """The path itself if nothing is there, or else the first free NAME-2, NAME-3 and so on."""
    names = (path if number == 1 else path.with_stem(f"{path.stem}-{number}") for number in count(1))
    return next(name for name in names if not name.exists())
