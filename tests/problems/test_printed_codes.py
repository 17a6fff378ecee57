"""Printed sheets outlive releases, so each pinned code must give the same key for ever.

`python -m tests.problems.test_printed_codes` pins the kinds that have no codes yet.
Never change a released pin.
"""

import json
from pathlib import Path

import pytest

from studyml.problems.codes import read_code
from studyml.problems.generate import from_code, generate
from studyml.problems.inputs import conventions_of
from studyml.problems.kind import Level
from studyml.problems.registry import kind_ids, load

PINS = Path(__file__).with_name("printed_codes.json")


def pinned():
    return json.loads(PINS.read_text(encoding="utf-8"))


def key(problem):
    return {part.id: part.display for part in problem.parts}


@pytest.mark.parametrize("kind", kind_ids())
def test_a_printed_code_keeps_its_key(kind):
    keys = {code: answers for code, answers in pinned().items() if read_code(code).kind == kind}
    assert keys
    assert {code: key(from_code(code)) for code in keys} == keys


def pin_new_kinds():
    pins = pinned()
    for kind in sorted(set(kind_ids()) - {read_code(code).kind for code in pins}):
        switched = {field.name: list(field.option.sentences)[-1] for field in conventions_of(load(kind))}
        problems = [generate(kind, seed, level) for level in Level for seed in (1, 2)]
        pins |= {problem.code: key(problem) for problem in (*problems, generate(kind, 3, **switched))}
    lines = [
        f"{json.dumps(code)}: {json.dumps(answers, ensure_ascii=False)}" for code, answers in pins.items()
    ]
    PINS.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    pin_new_kinds()
