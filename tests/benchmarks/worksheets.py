"""Whole-process time to write worksheets: `python -m tests.benchmarks.worksheets [FIRST_SEED]`."""

import os
import statistics
import sys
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
SEEDS = 11

# The name, the options, how many times to run each seed, and the most that it may take.
CASES = [
    ("20 problems from all kinds", [], 7, 1.9),
    ("30 variants of those", ["--variants", 30], 3, 15),
    ("20 problems from eight kinds", EIGHT_KINDS, 7, 1.9),
    ("30 variants of those", [*EIGHT_KINDS, "--variants", 30], 3, 15),
]


def time_and_pages(options, repeats):
    with tempfile.TemporaryDirectory() as folder:
        os.environ["STUDYML_HOME"] = folder
        time = in_y([*SHEET, *options, "-o", Path(folder, "a.pdf")], repeats)
        return time, sum(len(PdfReader(path).pages) for path in Path(folder).glob("*.pdf"))


def main(first_seed=1):
    seeds = range(int(first_seed), int(first_seed) + SEEDS)
    print(f"{'PDF with solutions, in Y':<30}{'Pages':>6}{'Target':>8}{'Median':>8}   Each seed")
    for name, options, repeats, target in CASES:
        times, pages = zip(
            *(time_and_pages([*options, "--seed", seed], repeats) for seed in seeds), strict=True
        )
        each = " ".join(f"{time:.2f}" for time in times)
        print(f"{name:<30}{statistics.median(pages):>6}{target:>8}{statistics.median(times):>8.2f}   {each}")


if __name__ == "__main__":
    main(*sys.argv[1:])
