"""Every screen as plain text, at two sizes. To rewrite the files, set STUDYML_SNAPSHOTS=write."""

import os
from pathlib import Path

import pytest

from tests.app.student import LARGE, SMALL, in_a_loop, new_study, sitting_at
from tests.app.tour import TOURS

FOLDER = Path(__file__).with_name("snapshots")


@pytest.mark.usefixtures("small_course")
@pytest.mark.parametrize("size", [SMALL, LARGE], ids=["80x24", "140x40"])
@pytest.mark.parametrize("tour", TOURS)
@in_a_loop
async def test_screens_look_as_they_did(tour, size):
    study = new_study()
    async with sitting_at(study, size=size) as student:
        views = "".join([f"==== {name} ====\n{student.sight}" async for name in tour(student, study)])
    file = FOLDER / "{}-{}x{}.txt".format(tour.__name__, *size)
    if os.environ.get("STUDYML_SNAPSHOTS") == "write":
        file.write_text(views, "utf-8", newline="\n")
    assert views == file.read_text("utf-8")
