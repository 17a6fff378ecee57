import shlex

import pytest
from click.testing import CliRunner

from studyml.cli import studyml as cli
from studyml.problems.inputs import fields_of
from studyml.problems.registry import kind_ids, load
from tests.benchmarks.large_inputs import CASES, table_text


@pytest.mark.parametrize(
    "kind", [id for id in kind_ids() if any(f.name == "data" for f in fields_of(load(id)))]
)
def test_a_150_row_table_gives_a_readable_solution(kind):
    words = ["solve", kind, "-", *shlex.split(CASES[kind][1])]
    result = CliRunner().invoke(cli, words, input=table_text(kind, 150), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    assert 5 < len(result.stdout.splitlines()) < 500
