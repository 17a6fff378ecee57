"""Whole-process times of the commands and the Python API, for every kind."""

import os
import shlex
import statistics
import sys
import tempfile
from pathlib import Path

from studyml.problems.generate import generate
from studyml.problems.registry import kind_ids, load
from tests.benchmarks.large_inputs import CASES, table_text
from tests.benchmarks.yardstick import IMPORT_SYMPY, STUDYML, seconds

COLUMNS = ("check", "near miss", "API", "solution", "150 rows", "10× rows")
API = "import sys, studyml; studyml.generate(sys.argv[1], seed=5).check({sys.argv[2]: '0.5'})"


def commands_for(kind, folder):
    problem = generate(kind, 5)
    part = next((part for part in reversed(problem.parts) if len(part.numbers) == 1), problem.parts[-1])
    near = f"{float(part.numbers[0]) * 1.02:.3g}" if len(part.numbers) == 1 else part.display
    yield [*STUDYML, "check", problem.code, f"{part.id}={part.display}"]
    yield [*STUDYML, "check", problem.code, f"{part.id}={near}"]
    yield [sys.executable, "-c", API, kind, part.id]
    yield [*STUDYML, "show", problem.code, "--solution"]
    for rows in (150, min(1500, load(kind).most_rows)) if kind in CASES else ():
        path = Path(folder, f"{rows}.csv")
        path.write_text(table_text(kind, rows), encoding="utf-8")
        yield [*STUDYML, "solve", kind, path, *shlex.split(CASES[kind][1])]


def least(command):
    """The least of three runs, which is the one that other work disturbed least."""
    return min(seconds(command) for _ in range(3))


def line(name, times):
    print(f"{name:<29}" + "".join(f"{time:>10.2f}" for time in times), flush=True)


def main(*kinds):
    with tempfile.TemporaryDirectory() as folder:
        os.environ["STUDYML_HOME"] = folder
        print(f"{'Time in Y':<29}" + "".join(f"{column:>10}" for column in COLUMNS))
        rows = []
        for kind in kinds or kind_ids():
            y = least(IMPORT_SYMPY)
            rows.append([least(command) / y for command in commands_for(kind, folder)])
            line(kind, rows[-1])
        columns = [[row[i] for row in rows if row[i:]] for i in range(max(map(len, rows)))]
        line("median", map(statistics.median, columns))
        line("worst", map(max, columns))
        for words in ("--version", "--help", "list", "stats", "cards list", "cards check"):
            line(words, [least([*STUDYML, *words.split()]) / y])


if __name__ == "__main__":
    main(*sys.argv[1:])
