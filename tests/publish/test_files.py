import os

import pytest

from studyml.errors import InputError
from studyml.publish.files import write_whole


def test_an_existing_file_is_replaced_only_by_force(tmp_path):
    path = tmp_path / "sheet.md"
    write_whole(path, b"first", force=False)
    with pytest.raises(InputError, match="--force"):
        write_whole(path, b"second", force=False)
    assert path.read_bytes() == b"first"
    write_whole(path, b"third", force=True)
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"third"]


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    path = tmp_path / "sheet.md"
    path.write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(InputError, match="No space left"):
        write_whole(path, b"new", force=True)
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]


@pytest.mark.parametrize(
    ("name", "reason"), [(".", "is a folder"), ("absent/a.md", "no folder"), ("a" * 300, "Cannot write")]
)
def test_an_impossible_destination_is_explained(tmp_path, name, reason):
    with pytest.raises(InputError, match=reason):
        write_whole(tmp_path / name, b"", force=True)
