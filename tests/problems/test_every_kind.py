"""The suite that every registered kind must pass."""

import json
import re
import shlex
from functools import cache

import pytest
from click.testing import CliRunner

import studyml
from studyml.cli import studyml as cli
from studyml.problems import generate
from studyml.problems.inputs import conventions_of
from studyml.problems.kind import Level
from studyml.problems.registry import kind_ids, load
from studyml.publish.html import to_html
from studyml.publish.markdown import to_markdown
from studyml.publish.pdf import to_pdf
from studyml.publish.terminal import to_text
from studyml.tables.numerals import read_number
from studyml.topics import TOPICS
from studyml.working.document import Paragraph
from tests.problems.soundness import check_sound, credited_slips

pytestmark = pytest.mark.parametrize("kind", kind_ids())

LEAKS = re.compile(r"[\ue000-\uf8ff]|\\[a-z]{2,}|\$|\bnan\b|Num\(|Fraction\(|[-−]0(?![.\d])")
HOSTILE = ["[bold]", "<b>", '#read("x")', "$x$", "a_b", "{x}", "\\frac", "100%&"]


@cache
def sample(kind):
    return [generate.generate(kind, seed, level) for seed in range(3) for level in Level]


def whole(problem, full=False):
    return [*problem.question(), *problem.solution(full)]


def test_is_described(kind):
    inputs = load(kind)
    assert inputs.topic in TOPICS
    assert inputs.title and inputs.__doc__.endswith(".")


def test_random_problems_are_sound(kind):
    for problem in sample(kind):
        check_sound(problem)
        assert credited_slips(problem) == []
    assert generate.generate(kind, 0, "easy").code == sample(kind)[0].code


def test_every_displayed_key_is_marked_correct(kind):
    for problem in sample(kind)[:3]:
        marks = problem.check({step.id: step.display for step in problem.steps})
        assert {id: mark for id, mark in marks.items() if mark.verdict != "correct"} == {}


def test_names_at_least_two_slips(kind):
    named = set()
    for problem in sample(kind):
        for _, run in problem.runs.slipped():
            for wrong in filter(None, map(run.changed, problem.parts)):
                mark = problem.check({wrong.step.id: wrong.step.display})[wrong.step.id]
                assert not LEAKS.search(mark.message), mark.message
                named |= {mark.slip.id} if mark.slip else set()
        if len(named) >= 2:
            break
    assert len(named) >= 2


def test_inputs_round_trip_through_solve(kind):
    for problem in sample(kind)[:6]:
        printed = json.loads(json.dumps(studyml.generate(problem.code).to_dict()))
        assert studyml.solve(kind, **printed["inputs"]).to_dict()["steps"] == printed["steps"]


def test_a_code_carries_its_conventions(kind):
    switches = [(f.name, value) for f in conventions_of(load(kind)) for value in list(f.option.sentences)[1:]]
    for index, (name, value) in enumerate(switches):
        problem = generate.generate(kind, index, list(Level)[index % 3], **{name: value})
        check_sound(problem)
        assert generate.from_code(problem.code).options()[name] == value
        assert not LEAKS.search(to_text(whole(problem)))
    assert generate.from_code(sample(kind)[0].code).code == sample(kind)[0].code


def test_renders_in_every_format(kind):
    for problem in sample(kind)[:3]:
        hints = [block for step in problem.walkthrough for rung in problem.hints(step) for block in rung]
        prompts = [Paragraph(problem.prompt(step)) for step in problem.steps]
        text = to_text([*whole(problem, full=True), *hints, *prompts])
        assert not LEAKS.search(text), (problem.code, LEAKS.search(text))
        assert any(getattr(block, "role", "") == "conclusion" for block in problem.solution())
    document = [block for problem in sample(kind)[:3] for block in whole(problem)]
    for text in (to_html(document), to_markdown(document)):
        assert not re.search("[\ue000-\uf8ff]", text)
    assert to_pdf(document).startswith(b"%PDF")


def test_a_wrong_entry_at_any_step_is_followed_without_a_crash(kind):
    problem = sample(kind)[1]
    keys = {step.id: step.display for step in problem.parts}
    for step in problem.walkthrough[:25]:
        wrong = re.sub(r"\d+(\.\d+)?", lambda number: f"{float(number[0]) * 2 + 3:g}", step.display)
        if not step.numbers and len(step.options) > 1:
            wrong = next(option for option in step.options if option != step.display)
        marks = problem.check(keys | {step.id: wrong})
        assert all(mark.verdict == "correct" for id, mark in marks.items() if id != step.id)


def test_the_example_in_the_help_works(kind):
    result = CliRunner().invoke(
        cli, ["solve", kind, *shlex.split(load(kind).example)], catch_exceptions=False
    )
    assert result.exit_code == 0, result.output
    assert not LEAKS.search(result.output)


def test_column_names_stay_text(kind):
    options = sample(kind)[1].options()
    if "data" not in options:
        pytest.skip("takes no table")
    columns = options["data"]["columns"]
    names = {
        name: name + HOSTILE[i % len(HOSTILE)] for i, name in enumerate(columns) if read_number(name) is None
    }
    read = generate.solve(kind, **options).inputs
    if not hasattr(read, "dataset"):
        pytest.skip("its columns are known by their names")
    names = {old: new for old, new in names.items() if old != read.dataset.name_column}

    def renamed(value):
        if isinstance(value, dict):
            return {key: renamed(item) for key, item in value.items()}
        return [renamed(item) for item in value] if isinstance(value, list) else names.get(value, value)

    problem = generate.solve(kind, **renamed(options))
    text = to_text(whole(problem), width=4000)
    assert all(name in text for name in names.values())
    assert not re.search("[\ue000-\uf8ff]", text)
