import re

import pytest
from click.testing import CliRunner
from pypdf import PdfReader

from studyml.cli import studyml
from studyml.errors import InputError
from studyml.problems.generate import from_code
from studyml.publish.sheets import paper
from tests.publish.pages import page_texts

CODE = re.compile(r"[a-z-]+-[0-9A-Z]{4}-[0-9A-Z]{3}\b")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "out").mkdir()
    monkeypatch.chdir(tmp_path / "out")
    return tmp_path / "out"


def run(line, *more, status=0):
    result = CliRunner().invoke(studyml, ["worksheet", *line.split(), *more], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def text_of(path):
    return "\n".join(page_texts(path.read_bytes())) if path.suffix == ".pdf" else path.read_text("utf-8")


@pytest.mark.parametrize("extension", ["pdf", "html", "md", "xml"])
def test_the_seed_settles_every_byte(folder, extension):
    for name, seed in (("a", 1), ("b", 1), ("c", 2)):
        run(f"bayes entropy -n 2 --theory 2 --seed {seed} -o {name}.{extension}")
    a, b, c = (path.read_bytes() for path in sorted(folder.iterdir()))
    assert a == b != c


def test_the_seed_that_was_chosen_is_reported(folder):
    seed = re.search(r"seed (\d+)", run("bayes -o a.md"))[1]
    run(f"bayes --seed {seed} -o b.md")
    assert text_of(folder / "a.md") == text_of(folder / "b.md")


def test_printed_codes_name_the_printed_problems(folder):
    run("bayes entropy -n 4 --level hard --key answers --seed 1 -o a.pdf")
    pages = page_texts((folder / "a.pdf").read_bytes())
    key = next(page for page in pages if "Answers" in page)
    assert key.startswith("Worksheet") and "Find:" not in key
    problems = [from_code(code) for code in dict.fromkeys(CODE.findall("\n".join(pages)))]
    assert [(p.kind, p.level) for p in problems] == [("bayes", "hard")] * 2 + [("entropy", "hard")] * 2
    assert all(part.display in key for problem in problems for part in problem.parts)


@pytest.mark.parametrize("extension", ["pdf", "html", "md"])
def test_homework_holds_no_code_and_no_answer(folder, extension):
    run(f"entropy -n 1 --no-codes --separate-key --seed 1 -o a.{extension}")
    sheet, key = text_of(folder / f"a.{extension}"), text_of(folder / f"a-key.{extension}")
    answer = from_code(CODE.search(key)[0]).parts[0].display
    assert answer in key and answer not in sheet
    assert not CODE.search(sheet) and "data-bands='" not in sheet


def test_variants_differ_in_numbers_but_not_in_kinds_or_marks(folder):
    run("gini info-gain -n 3 --variants 6 --key none --seed 1 -o a.md")
    paths = sorted(folder.iterdir())
    assert [path.name for path in paths] == [f"a-0{n}.md" for n in range(1, 7)]
    sheets = [text_of(path) for path in paths]
    assert len({code for sheet in sheets for code in CODE.findall(sheet)}) == 18
    assert len({tuple(re.findall("^## .*", sheet, re.MULTILINE)) for sheet in sheets}) == 1

    run("gini info-gain -n 3 --variants 2 --key none --seed 1 -o b.md")
    assert text_of(folder / "b-02.md") == sheets[1], "a variant must not depend on which process made it"


def test_a_variants_bytes_do_not_depend_on_what_was_typeset_before_it(folder):
    run("gini bayes -n 2 --variants 6 --seed 1 -o a.pdf")
    run("gini bayes -n 2 --variants 5 --seed 1 -o b.pdf")
    for number in range(1, 6):
        assert (folder / f"a-0{number}.pdf").read_bytes() == (folder / f"b-0{number}.pdf").read_bytes()
        assert f"Worksheet · Variant {number}" in text_of(folder / f"a-0{number}.pdf")


def test_one_existing_file_stops_every_variant(folder):
    (folder / "a-02.md").write_text("mine")
    assert "--force" in run("bayes --variants 3 -o a.md", status=2)
    assert [path.read_text() for path in folder.iterdir()] == ["mine"]
    run("bayes --variants 3 -o a.md --force")
    assert text_of(folder / "a-02.md").startswith("# Worksheet")


def test_a_failure_in_a_late_variant_writes_nothing(folder, monkeypatch):
    def fail_on_the_second(sheet):
        if sheet.variant == 2:
            raise InputError("No font.")
        return b"pdf"

    monkeypatch.setattr(paper, "to_paper", fail_on_the_second)
    run("bayes --variants 2 -o a.pdf", status=2)
    assert list(folder.iterdir()) == []


def test_letter_paper(folder):
    run("bayes -n 1 --paper Letter -o a.pdf")
    assert tuple(PdfReader(folder / "a.pdf").pages[0].mediabox) == (0, 0, 612, 792)


def test_theory_can_come_from_the_users_own_deck(folder):
    (folder / "deck.yaml").write_text(
        "topic: mine\ncards:\n  - {question: Why prune?, answer: Overfitting}\n"
    )
    run("-n 0 --theory 1 --deck deck.yaml -o a.md", "--title", "Week *5*")
    sheet, key = text_of(folder / "a.md").split("# Solutions")
    assert sheet.startswith(r"# Week \*5\*") and "Why prune?" in sheet
    assert "Overfitting" in key and "Overfitting" not in sheet


@pytest.mark.parametrize(
    ("line", "mend"),
    [
        ("entrpy -o a.pdf", "Did you mean 'entropy'"),
        ("-o a.docx", "End it in .pdf"),
        ("-n 0 -o a.pdf", "would be empty"),
        ("-n 999 -o a.pdf", "200"),
        ("-n 200 --variants 1000 -o a.pdf", "Lower -n or --variants"),
        ("foundations -o a.pdf", "--theory"),
        ("bayes --theory 200 -o a.pdf", "Ask for fewer"),
        ("--deck a.yaml -o a.pdf", "--theory"),
        ("--separate-key -o a.xml", "Leave out --separate-key"),
        ("-o absent/a.pdf", "no folder"),
    ],
)
def test_bad_input_is_refused_with_its_mend(folder, line, mend):
    assert mend in run(line, status=2)
    assert list(folder.iterdir()) == []
