"""Writing a file whole or not at all."""

import os
from pathlib import Path

from studyml.errors import InputError


def check_writable(path: Path, force: bool) -> None:
    """Refuse a destination before any work is spent on it."""
    try:
        if path.is_dir():
            raise InputError(f"{path} is a folder. Give a file name.")
        if not path.parent.is_dir():
            raise InputError(f"There is no folder {path.parent}. Create it, or choose another place.")
        if path.exists() and not force:
            raise InputError(f"{path} already exists. Add --force to replace it, or choose another name.")
    except OSError as error:
        raise _cannot_write(path, error) from error


def write_whole(path: Path, data: bytes, force: bool) -> None:
    """Write beside the destination and then rename, so that a failure leaves any old file as it was."""
    check_writable(path, force)
    target = path.resolve()
    draft = target.with_name(f".studyml-{os.urandom(6).hex()}.part")
    try:
        try:
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise _cannot_write(path, error) from error


def _cannot_write(path: Path, error: OSError) -> InputError:
    return InputError(f"Cannot write {path}: {error.strerror}. Choose another place.")
