"""Opening the SQLite file, and saying in plain words what is wrong when it cannot be used."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec import DecodeError

from studyml.errors import InputError

VERSION = 1
_APPLICATION_ID = int.from_bytes(b"StML")
_WAIT_SECONDS = 20
_TABLES = ("events", "memories", "suspended", "days", "attempts", "slips", "mocks")


class UnusableFile(InputError):
    """The file is damaged, is another program's, or is from a newer release."""


class DamagedFile(UnusableFile):
    """No release could read the file."""


def connect(path: Path | None, *, create: bool = True) -> sqlite3.Connection:
    """Open a sound progress file of this version. With no path, it is held in memory.

    The rollback journal is kept, rather than WAL: the one file is then always the whole of the progress,
    and it is safe in a network or synchronised folder.
    """
    with explained(path):
        if path and create:
            path.parent.mkdir(parents=True, exist_ok=True)
        db = sqlite3.connect(
            path or ":memory:", timeout=_WAIT_SECONDS, isolation_level=None, check_same_thread=False
        )
        try:
            if create and _is_blank(db):
                with transaction(db):
                    if _is_blank(db):  # Another copy may have been first to the lock.
                        lay_out(db)
            _vet(db, path)
        except BaseException:
            db.close()
            raise
    return db


def lay_out(db: sqlite3.Connection) -> None:
    """Make the tables, empty, in place of any that there are."""
    for table in _TABLES:
        db.execute(f"DROP TABLE IF EXISTS {table}")
    # `executescript` would commit the transaction that this runs in.
    for statement in Path(__file__).with_name("schema.sql").read_text("utf-8").split("\n\n"):
        db.execute(statement)
    db.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
    db.execute(f"PRAGMA user_version = {VERSION}")


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    """All or nothing, with the write lock held from the start, so that what is read stays true."""
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield


@contextmanager
def explained(path: Path | None) -> Iterator[None]:
    """Turn a failure of the disk or the file into a message that names the cause and the mend."""
    try:
        yield
    except (DecodeError, UnicodeDecodeError) as error:
        raise _damaged(path) from error
    except OSError as error:
        raise _unwritable(path, error.strerror or str(error)) from error
    except (sqlite3.ProgrammingError, sqlite3.IntegrityError):
        raise
    except sqlite3.DatabaseError as error:
        # The low byte is the primary code. Text that is not UTF-8 is reported with no code.
        match getattr(error, "sqlite_errorcode", 0) & 0xFF:
            case sqlite3.SQLITE_FULL:
                message = f"The disk is full, so {path} was not changed. Free some space and try again."
            case sqlite3.SQLITE_BUSY:
                message = f"Another program has locked {path}. Close it and try again."
            case (
                sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM | sqlite3.SQLITE_IOERR
            ):
                raise _unwritable(path, str(error)) from error
            case _:
                raise _damaged(path) from error
        raise InputError(message) from error


def _is_blank(db: sqlite3.Connection) -> bool:
    return not db.execute("SELECT 1 FROM sqlite_master").fetchone()


def _vet(db: sqlite3.Connection, path: Path | None) -> None:
    if db.execute("PRAGMA application_id").fetchone() != (_APPLICATION_ID,):
        raise _damaged(path)
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if version > VERSION:
        raise UnusableFile(
            f"{path} is from a newer studyml (format {version}; this one reads {VERSION}), "
            "and was left untouched. Upgrade studyml to use it."
        )
    tables = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
    if (
        version < VERSION
        or not tables.issuperset(_TABLES)
        or db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",)
    ):
        raise _damaged(path)


def _damaged(path: Path | None) -> DamagedFile:
    return DamagedFile(
        f"{path} is damaged or is not a studyml progress file, and was left untouched.\n"
        "Bring back a sound backup with `studyml restore FILE`, or move this file away to start afresh."
    )


def _unwritable(path: Path | None, reason: str) -> InputError:
    return InputError(
        f"Progress cannot be saved in {path} ({reason}).\n"
        "See that the folder is not read-only and the disk is not full, or point STUDYML_HOME elsewhere."
    )
