"""One deck file, read. Reading YAML would take most of the app's start-up, so the result is cached."""

import os
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path

from msgspec import DecodeError, Struct, msgpack

from studyml.cards.card import Card
from studyml.errors import InputError
from studyml.home import home
from studyml.tables.files import decode, read_bytes


class Entry(Struct, frozen=True, array_like=True, gc=False):
    card: Card
    line: int
    last_line: int
    gaps: tuple[int, ...]


class Sheet(Struct, frozen=True):
    entries: list[Entry]
    faults: list[tuple[int, str]]
    """Each is a line and a message."""


def load_sheet(file: Path, own: bool) -> Sheet:
    try:
        content = read_bytes(file)
        name = os.fsencode(file.absolute())
        stamp = b"%d %d %d %b\n" % (_reader_version(), len(content), zlib.crc32(content), name)
        cached = home() / "cache" / f"{zlib.crc32(name):08x}.cards"
        return _recall(cached, stamp) or _remember(cached, stamp, _read(file, content, own))
    except InputError as error:
        return Sheet([], [(1, str(error))])


def _read(file: Path, content: bytes, own: bool) -> Sheet:
    from studyml.cards.schema import read_sheet

    text = decode(content, "this file") if own else content.decode()
    return read_sheet(text, topic_from(file), own)


def topic_from(file: Path) -> str:
    """The topic of cards that name none: the file's name, less any bytes in it that are not text."""
    return file.stem.encode(errors="replace").decode()


@cache
def _reader_version() -> int:
    """A number that changes whenever this package's code does."""
    return max(module.stat().st_mtime_ns for module in Path(__file__).parent.glob("*.py"))


def _recall(cached: Path, stamp: bytes) -> Sheet | None:
    with suppress(OSError, DecodeError, UnicodeError):
        saved = cached.read_bytes()
        if saved.startswith(stamp):
            return msgpack.decode(memoryview(saved)[len(stamp) :], type=Sheet)
    return None


def _remember(cached: Path, stamp: bytes, sheet: Sheet) -> Sheet:
    # A cache that is missing or cut short costs only time.
    with suppress(OSError):
        cached.parent.mkdir(parents=True, exist_ok=True)
        cached.write_bytes(stamp + msgpack.encode(sheet))
    return sheet
