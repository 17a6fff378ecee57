"""Backing progress up and bringing it back. Neither ever writes over anything that would be lost."""

import sqlite3
from contextlib import closing
from datetime import date
from itertools import count
from pathlib import Path
from typing import Any

from studyml.errors import InputError
from studyml.study import database, derived


def back_up(progress: Path, target: Path) -> Path:
    """Copy the progress to a new file, or to a dated one in a folder. It is safe while the app is open."""
    with database.explained(progress):
        if not progress.exists():
            raise InputError(f"There is no progress to back up yet in {progress.parent}.")
    with closing(database.connect(progress)) as db:
        try:
            if target.is_dir():
                target = _free_name(target / f"studyml-{date.today()}.sqlite")
            # Making the file first claims its name, so that nothing else can be written over.
            target.touch(exist_ok=False)
        except FileExistsError as error:
            raise InputError(f"{target} already exists. Choose another name.") from error
        except OSError as error:
            raise InputError(
                f"{target} cannot be written ({error.strerror}). Choose another folder."
            ) from error
        try:
            with closing(sqlite3.connect(target)) as copy:
                db.backup(copy)
        except sqlite3.Error as error:
            target.unlink()
            raise InputError(f"{target} cannot be written ({error}). Free some space on its disk.") from error
    return target


def restore(progress: Path, backup: Path) -> Path | None:
    """Rebuild the progress from a backup's log. Returns where the progress that it replaced is kept."""
    if not backup.is_file():
        raise InputError(f"There is no file {backup}. Give a file that `studyml backup` wrote.")
    log = _log_in(backup)
    with database.explained(progress):
        kept = _free_name(progress.with_stem("before-restore"))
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


def _log_in(backup: Path) -> list[Any]:
    try:
        with closing(database.connect(backup, create=False)) as source, database.explained(backup):
            log = source.execute("SELECT at, day, subject, body FROM events ORDER BY id").fetchall()
            for *_, body in log:
                derived.decode(body)  # A damaged event is refused now, before anything has been moved.
    except database.DamagedFile as error:
        raise database.DamagedFile(
            f"{backup} is damaged or is not a studyml backup, so nothing was changed. "
            "Give another file that `studyml backup` wrote."
        ) from error
    return log


def _free_name(path: Path) -> Path:
    """The path itself if nothing is there, or else the first free NAME-2, NAME-3 and so on."""
    names = (path if number == 1 else path.with_stem(f"{path.stem}-{number}") for number in count(1))
    return next(name for name in names if not name.exists())
