import pytest

from studyml.errors import InputError
from studyml.problems.codes import fingerprint
from studyml.problems.dice import Dice
from studyml.problems.generate import from_code, generate

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"


def test_any_one_mistyped_character_is_refused():
    code = generate("entropy", 1, log_base="e").code
    for position in range(len("entropy-"), len(code)):
        for character in set(ALPHABET) - {code[position]}:
            with pytest.raises(InputError, match="not a valid problem code"):
                from_code(code[:position] + character + code[position + 1 :])


def test_case_hyphens_and_lookalikes_do_not_matter():
    code = generate("info-gain", 3).code
    body = code.removeprefix("info-gain-").replace("-", " ").replace("0", "o").replace("1", "l")
    assert from_code(f" INFO_GAIN {body} ").code == code


def test_a_misspelt_kind_gets_a_suggestion():
    with pytest.raises(InputError, match="Did you mean 'info-gain'"):
        from_code("info-gian-7K3Q-F2M")


def test_the_fingerprint_follows_numbers_and_not_wording():
    original = fingerprint({"rows": [["Sunny", "3"], ["Rain", "4"]]})
    assert fingerprint({"rows": [["Bright", "3"], ["Wet", "4"]]}) == original
    assert fingerprint({"rows": [["Sunny", "3"], ["Rain", "5"]]}) != original


def test_split_adds_up():
    dice = Dice("any")
    assert all(
        sum(parts) == 20 and min(parts) >= 2 for parts in (dice.split(20, 3, least=2) for _ in range(200))
    )
