"""The manual's examples, run as they are written."""

import doctest
import re
import shlex
import sys
from pathlib import Path
from types import ModuleType

import pytest
from click.testing import CliRunner

from studyml.cli import studyml as cli
from studyml.problems.dice import Dice
from studyml.problems.inputs import build
from studyml.problems.kind import Draw, Level
from studyml.problems.problem import Problem
from studyml.publish.terminal import to_text

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(
        rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL
    )


def pages_with(language):
    return pytest.mark.parametrize(
        "page", [page for page in PAGES if blocks(page, language)], ids=lambda p: p.name
    )


@pages_with("console")
def test_commands_print_what_is_shown(page, tmp_path, monkeypatch):
    """A line that is just … stands for any lines, and output may go on after the last line shown."""
    monkeypatch.chdir(tmp_path)
    for example in re.split(r"^\$ studyml ", "".join(blocks(page, "console")), flags=re.MULTILINE)[1:]:
        command, *shown = example.splitlines()
        result = CliRunner().invoke(cli, shlex.split(command, comments=True), catch_exceptions=False)
        pattern = "".join(r"(?:.*\n)*?" if line == "…" else re.escape(line) + "\n" for line in shown)
        assert result.exit_code in (0, 1) and re.match(pattern, result.stdout), f"{command}\n{result.output}"


@pages_with("pycon")
def test_python_sessions(page):
    results = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert results.attempted and not results.failed


def test_the_example_kind(monkeypatch):
    (source,) = blocks(ROOT / "docs" / "architecture.md", "python")
    module = ModuleType("z_score")
    monkeypatch.setitem(sys.modules, "z_score", module)
    exec(source, vars(module))
    problem = Problem(Draw(build(module.ZScore, {"value": 73, "mean": 60, "sd": 8})))
    assert [problem.check({"z": z})["z"].verdict for z in ("1.625", "0.203")] == ["correct", "slip"]
    assert "(73 − 60)/8" in to_text(problem.solution())
    assert "Marks have mean" in to_text(Problem(module.ZScore.draw(Dice("any"), Level.EXAM)).question())


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    for file, _, anchor in (link.partition("#") for link in re.findall(r"\]\((?!http)([^)]+)\)", prose)):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [
                re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings
            ]
