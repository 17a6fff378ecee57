"""Users' files as bytes and as text."""

from pathlib import Path
from typing import BinaryIO

from studyml.errors import InputError

MOST_BYTES = 20_000_000


def read_text(path: Path) -> str:
    """The text of a UTF-8, UTF-16 or Windows file."""
    return decode(read_bytes(path), f"'{path}'")


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return read_stream(file, f"'{path}'")
    except FileNotFoundError:
        raise InputError(f"There is no file '{path}'. Check its name and folder.") from None
    except OSError as error:
        raise InputError(f"Cannot read '{path}': {error.strerror}. Name a file that you can open.") from None


def read_stream(stream: BinaryIO, name: str) -> bytes:
    content = stream.read(MOST_BYTES + 1)
    check_size(len(content), name)
    return content


def check_size(size: int, name: str) -> None:
    if size > MOST_BYTES:
        raise InputError(
            f"Cannot read {name}: it is over the limit of {MOST_BYTES // 10**6} MB. Use a part of it."
        )


def decode(content: bytes, name: str) -> str:
    from charset_normalizer import from_bytes

    # Left to choose among every code page, or by how much like prose the text is, the library misreads short
    # tables. Windows text is almost never valid Unicode, so Unicode wins whenever both fit.
    matches = from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=float("inf"))
    match = min(matches, key=lambda match: match.encoding == "cp1252", default=None)
    if match is None or "\0" in (text := str(match)):
        raise InputError(f"Cannot read {name}: it is not text in a known encoding. Save it as UTF-8 text.")
    return text
