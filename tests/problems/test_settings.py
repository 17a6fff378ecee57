import pytest

from studyml.errors import InputError
from studyml.problems.generate import from_code, generate, solve
from studyml.publish.terminal import to_text


@pytest.fixture
def settings(home):
    home.mkdir()
    return (home / "settings.toml").write_text


def test_a_convention_applies_to_every_kind_that_has_it(settings):
    settings('[conventions]\nlog-base = "e"\n[conventions.info-gain]\nlog_base = 10\n')
    assert solve("entropy", counts=[9, 5]).step("entropy").display == "0.652"
    assert solve("info-gain", data="play-tennis").step("entropy").display == "0.283"
    assert solve("entropy", counts=[9, 5], log_base=2).step("entropy").display == "0.940"
    assert "Logarithms are natural." in to_text(generate("entropy", 1).question())
    assert generate("bayes", 1).code


def test_a_code_means_the_same_whatever_the_settings(settings):
    before = generate("entropy", 1)
    settings('[conventions]\nlog_base = "e"\n')
    assert from_code(before.code).options() == before.options()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('log_base = "e"', r"under a \[conventions\] heading"),
        ('[conventions]\nlog_bse = "e"', "Did you mean 'log-base'"),
        ("[conventions]\nlog_base = 3", "no --log-base choice '3'"),
        ("[conventions]\nlog_base = e", "line 2"),
    ],
)
def test_a_fault_is_named_with_its_file(settings, text, cause):
    settings(text)
    with pytest.raises(InputError, match=f"settings.toml: .*{cause}"):
        generate("entropy")
