import csv
import io
import json
import subprocess
import sys
from pathlib import Path

import pytest
from click.shell_completion import ShellComplete
from click.testing import CliRunner
from pypdf import PdfReader

import studyml
from studyml.cli import studyml as cli

HOSTILE = ["[bold]", "<b>", '#read("x")', "$x$", "a_b", "=1+1"]


def run(*words, input=None):
    return CliRunner().invoke(cli, [str(word) for word in words], input=input, catch_exceptions=False)


@pytest.fixture(scope="module")
def shown():
    return studyml.generate("confusion-matrix", seed=4, level="easy").to_dict()


def test_list():
    listed = json.loads(run("list", "--json").stdout)
    assert {kind["topic"] for kind in listed["kinds"]} <= {topic["id"] for topic in listed["topics"]}
    assert "info-gain" in run("list").stdout


def test_show_prints_what_the_api_gives(shown):
    assert (
        json.loads(run("show", "confusion-matrix", "--seed", 4, "--level", "easy", "--json").stdout) == shown
    )
    assert "Solution" not in run("show", shown["code"]).stdout
    assert "Solution" in run("show", shown["code"], "--solution").stdout
    assert "natural" in run("show", "entropy", "--log-base", "e").stdout


def test_check_in_order_or_by_id(shown):
    keys = [part["display"] for part in shown["parts"]]
    assert run("check", shown["code"], *keys).exit_code == 0
    assert run("check", shown["code"], f"Recall={keys[2]}", f"x = {keys[0]}").exit_code == 0
    result = run("check", shown["code"], "-0.5", "--json")
    assert (result.exit_code, json.loads(result.stdout)[0]["verdict"]) == (1, "wrong")


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["shwo"], "Did you mean 'show'?"),
        (["show", "entrpy"], "Did you mean 'entropy'?"),
        (["show", "entropy", "--level", "medium"], "easy"),
        (["check", "entropy", "1"], "not a problem code"),
        (["check", "entropy-0000-000", "1"], "not a valid problem code"),
        (["solve", "entropy"], "needs a table"),
        (["solve", "entropy", "--counts", "9,x"], "not 'x'"),
        (["solve", "info-gain", "play-tennis", "--target", "Ply"], "no column 'Ply'"),
        (["solve", "info-gain", "missing.csv"], "missing.csv"),
    ],
)
def test_bad_usage_is_a_short_message(words, said):
    result = run(*words)
    assert (result.exit_code, result.stdout) == (2, "")
    assert said in result.stderr and len(result.stderr.splitlines()) <= 2


def test_solve_checks_without_showing_the_solution():
    result = run("solve", "info-gain", "play-tennis", "--check", "0.246")
    assert (result.exit_code, result.stdout) == (0, "✓ gain: correct (read as 0.246)\n")
    assert run("solve", "entropy", "--counts", 9, 5, "--check", "0.94").exit_code == 0
    assert "0.247" not in run("solve", "info-gain", "play-tennis", "--check", "gain=0.5").stdout


def test_labels_come_out_as_typed(tmp_path):
    table = "Value\tClass\n" + "".join(
        f"{label}\t{name}\n" for label in HOSTILE for name in HOSTILE[: 2 + len(label) % 3]
    )
    text = run("solve", "info-gain", "-", input=table).stdout
    assert run("solve", "info-gain", "-", "-o", tmp_path / "a.pdf", input=table).exit_code == 0
    printed = "".join(page.extract_text() for page in PdfReader(tmp_path / "a.pdf").pages)
    assert all(label in text and label in printed for label in HOSTILE)


def test_batch_marks_every_row_and_keeps_cells_inert(shown):
    code, key = shown["code"], shown["parts"][1]["display"]
    rows = (
        f"Student;Code;Part;Answer\n=cmd();{code};precision;{key}\nBo;{code};b;-0.5\n"
        f"Cy;{code}X;1;2\nDi;{code};nope;=1+1\n"
    )
    result = run("check", "--batch", "-", input=rows)
    marked = list(csv.DictReader(io.StringIO(result.stdout)))
    assert result.exit_code == 1
    assert [row["verdict"] for row in marked] == ["correct", "wrong", "unreadable", "unreadable"]
    assert [marked[0]["Student"], marked[1]["Answer"], marked[3]["Answer"]] == ["'=cmd()", "-0.5", "'=1+1"]
    assert "line 4" in marked[2]["message"]


def test_batch_follows_each_student_through_apart_from_the_others():
    problem = studyml.generate("info-gain", seed=1, level="easy").to_dict()
    entropy, remainder, _ = problem["parts"]
    gain = f"{1.5 - remainder['value']:.3f}"
    rows = [("A", entropy["id"], "1.5"), ("B", "gain", gain), ("A", "gain", gain)]
    table = "name,code,part,answer\n" + "".join(f"{who},{problem['code']},{id},{x}\n" for who, id, x in rows)
    marked = json.loads(run("check", "--batch", "-", "--json", input=table).stdout)
    assert [row["verdict"] for row in marked] == ["wrong", "wrong", "carried"]


def test_a_problem_displays_itself_in_a_notebook():
    html = studyml.solve("bayes", priors=[0.01, 0.99], likelihoods=[0.9, 0.08])._repr_html_()
    assert "<math" in html and "0.102" in html


@pytest.mark.parametrize("words", [["list"], ["check", "CODE", "0.123"]])
def test_quick_commands_load_neither_textual_nor_sympy(words):
    code = studyml.generate("adaboost", seed=1, level="easy").code
    command = [
        sys.executable,
        "-X",
        "importtime",
        "-m",
        "studyml",
        *(code if word == "CODE" else word for word in words),
    ]
    log = subprocess.run(command, capture_output=True, encoding="utf-8").stderr
    imported = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "click" in imported and not imported & {"textual", "sympy"}


def test_batch_keeps_columns_that_are_named_like_its_own(shown):
    table = f"code,part,answer,credit\n{shown['code']},1,-7,5 ECTS\n"
    (as_json,) = json.loads(run("check", "--batch", "-", "--json", input=table).stdout)
    (as_csv,) = csv.DictReader(io.StringIO(run("check", "--batch", "-", input=table).stdout))
    for row in (as_json, as_csv):
        assert (row["earlier credit"], float(row["credit"])) == ("5 ECTS", 0)


@pytest.mark.parametrize(
    ("words", "mend"),
    [
        (["--bogus"], "studyml --help"),
        (["show", "bayes", "--sed", 3], "--seed"),
        (["show", "bayes", "--solutoin"], "--solution"),
        (["solve", "entropy", "--counts", "1e200,1"], "exponent up to"),
    ],
)
def test_a_mistyped_option_gets_its_mend_in_two_lines(words, mend):
    result = run(*words)
    assert result.exit_code == 2 and mend in result.stderr and result.stderr.count("\n") <= 2


@pytest.mark.parametrize("group", ["solve", "cards"])
def test_a_group_alone_prints_its_help(group):
    assert run(group).stderr.startswith("Usage:")


def test_k_takes_one_dash_or_two():
    words = ["solve", "knn", "iris", "--query", "6.1,2.7,5.0,1.5", "--json"]
    assert json.loads(run(*words, "-k", 7).stdout)["inputs"]["k"] == 7


@pytest.mark.parametrize(
    ("words", "typed", "offered"),
    [
        *((command, "sv", ["svm"]) for command in ("plan", "review", "exam", "cards list", "cards export")),
        ("solve knn --metric", "man", ["manhattan"]),
        ("solve nonsense", "--me", []),
    ],
)
def test_names_are_completed(words, typed, offered):
    completions = ShellComplete(cli, {}, "studyml", "").get_completions(words.split(), typed)
    assert [item.value for item in completions] == offered


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_output_to_a_full_disk_is_refused_in_one_line():
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-c", "from studyml.cli import main; main()", "plan"]
        result = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True, check=False)
    assert result.returncode == 2 and "disk is full" in result.stderr and result.stderr.count("\n") == 1
