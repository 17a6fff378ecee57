"""SymPy and NumPy take longer to load than a whole command takes to run."""

import subprocess
import sys

SCRIPT = """
import sys
from studyml.problems.generate import from_code, generate
from studyml.problems.registry import kind_ids, load

for kind in sorted(set(kind_ids()) - {"derive-gradient"}):
    for level in ("easy", "exam", "hard"):
        problem = from_code(generate(kind, 1, level).code)
        problem.question()
        for part in problem.parts:
            if part.numbers:
                assert problem.check({part.id: part.display})[part.id].verdict == "correct"
        if not load(kind).symbolic:
            problem.solution()
        if loaded := {"sympy", "numpy"} & set(sys.modules):
            sys.exit(f"{problem.code} loads {loaded}")
"""


def test_a_random_problem_needs_neither_sympy_nor_numpy_unless_it_differentiates():
    result = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, encoding="utf-8")
    assert (result.returncode, result.stderr) == (0, "")
