"""Whole-process time to write worksheets: `python -m tests.benchmarks.worksheets`."""

import os
import tempfile
from pathlib import Path

from tests.benchmarks.yardstick import STUDYML, in_y

# The name, the options, how many times to run it, and the most that it may take.
CASES = [
    *((f"20 problems with solutions, seed {seed}", ["--seed", seed], 5, 1.9) for seed in (1, 2, 3)),
    ("30 variants of the first", ["--seed", 1, "--variants", 30], 3, 15),
]


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.environ["STUDYML_HOME"] = folder
        sheet = [
            *STUDYML,
            "worksheet",
            "-n",
            20,
            "--key",
            "solutions",
            "--force",
            "-o",
            Path(folder, "a.pdf"),
        ]
        print(f"{'PDF worksheet':<38}{'Time':>8}{'Target':>9}")
        for name, options, repeats, target in CASES:
            print(f"{name:<38}{in_y([*sheet, *options], repeats):>6.2f} Y{target:>7} Y")


if __name__ == "__main__":
    main()
