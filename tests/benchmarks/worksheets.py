"""Whole-process time to write worksheets: `python -m tests.benchmarks.worksheets`."""

import os
import tempfile
from pathlib import Path

from pypdf import PdfReader

from tests.benchmarks.yardstick import STUDYML, in_y

SHEET = (*STUDYML, "worksheet", "-n", 20, "--key", "solutions", "--force")
EIGHT_KINDS = [
    "adaboost",
    "bayes",
    "confusion-matrix",
    "entropy",
    "gini",
    "info-gain",
    "naive-bayes",
    "silhouette",
]

# The name, the options, how many times to run it, and the most that it may take.
CASES = [
    *((f"20 problems from all kinds, seed {seed}", ["--seed", seed], 5, 1.9) for seed in (1, 2, 3)),
    ("30 variants of the first", ["--seed", 1, "--variants", 30], 3, 15),
    ("20 problems from eight kinds", [*EIGHT_KINDS, "--seed", 1], 5, 1.9),
    ("30 variants of that", [*EIGHT_KINDS, "--seed", 1, "--variants", 30], 3, 15),
]


def main():
    print(f"{'PDF worksheet with solutions':<38}{'Pages':>6}{'Time':>9}{'Target':>9}")
    for name, options, repeats, target in CASES:
        with tempfile.TemporaryDirectory() as folder:
            os.environ["STUDYML_HOME"] = folder
            time = in_y([*SHEET, *options, "-o", Path(folder, "a.pdf")], repeats)
            pages = sum(len(PdfReader(path).pages) for path in Path(folder).glob("*.pdf"))
        print(f"{name:<38}{pages:>6}{time:>7.2f} Y{target:>7} Y")


if __name__ == "__main__":
    main()
