import os
import re

import pytest
from msgspec.structs import replace

from studyml.problems.generate import solve
from studyml.publish.sheets.paper import to_paper
from studyml.publish.sheets.plan import make_plan
from studyml.publish.sheets.sheet import Part, Question, Sheet, letter
from studyml.publish.worksheet import Layout, write_problem, write_worksheets
from studyml.working.document import Paragraph
from tests.publish import every_kind, samples
from tests.publish.pages import overflowing, page_texts


def test_every_kind_fits_the_page_and_each_question_stays_whole():
    pdf = to_paper(replace(every_kind.sheet(), paper="letter"))
    assert overflowing(pdf) == []
    pages = page_texts(pdf)
    asked = pages[: next(at for at, page in enumerate(pages) if "Solutions ·" in page)]
    assert [len(re.findall(r"\[\d+ marks?\]", page)) for page in asked] == [
        page.count("Find:") for page in asked
    ]
    assert all("Find:" in page for page in asked), "a page is blank"


def test_a_sheet_is_the_same_whether_or_not_sympy_runs_on_another_core(tmp_path, monkeypatch):
    plan = make_plan(["mle", "derive-gradient", "entropy", "bayes"], 12, 1, "exam", seed=3)
    for cores in (2, 1):
        monkeypatch.setattr(os, "cpu_count", lambda cores=cores: cores)
        write_worksheets(plan, Layout(), tmp_path / f"{cores}.pdf")
    assert (tmp_path / "1.pdf").read_bytes() == (tmp_path / "2.pdf").read_bytes()


def test_a_question_longer_than_a_page_runs_on_and_loses_no_row():
    table = samples.grid(["Row", "x"], *([f"R{n}", n] for n in range(120)))
    pdf = to_paper(Sheet("Long", [Question("Long", [Paragraph(("Data",)), table], [Part(("Mean",), 1)])]))
    assert overflowing(pdf) == []
    assert len(re.findall(r"R\d+", "\n".join(page_texts(pdf)))) == 120


def test_parts_are_lettered_past_z():
    assert [letter(at) for at in (0, 25, 26, 27, 702)] == ["a", "z", "aa", "ab", "aaa"]


@pytest.mark.parametrize("extension", ["pdf", "html", "md", "XML"])
def test_a_solved_problem_is_written_with_the_users_labels(tmp_path, extension):
    rows = [["a#b", "Yes"], ["a#b", "Yes"], ["c", "No"], ["c", "Yes"]]
    problem = solve("info-gain", data={"columns": ["Sky", "Play"], "rows": rows})
    path = tmp_path / f"solved.{extension}"
    write_problem(problem, path, force=False, full=True)
    text = "".join(page_texts(path.read_bytes())) if extension == "pdf" else path.read_text("utf-8")
    assert "0.311" in text and re.search(r"a\\?#b", text)
