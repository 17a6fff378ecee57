"""Whole-process timings, in Y: the time that `python -c "import sympy"` takes in the same run."""

import math
import statistics
import subprocess
import sys
import time

STUDYML = (sys.executable, "-m", "studyml")
IMPORT_SYMPY = (sys.executable, "-c", "import sympy")


def seconds(command):
    start = time.perf_counter()
    done = subprocess.run([str(word) for word in command], capture_output=True, text=True)
    elapsed = time.perf_counter() - start
    if done.returncode not in (0, 1) or "Traceback" in done.stderr:
        raise RuntimeError(f"{command} failed: {done.stderr}")
    return elapsed


def in_y(command, repeats=5):
    """The command's median time over Y's, taken in turns so that both meet the same load."""
    ours, yardstick = [], []
    for _ in range(repeats):
        ours.append(seconds(command))
        # Y is the shorter time, and so the noisier.
        yardstick += (seconds(IMPORT_SYMPY) for _ in range(math.ceil(ours[-1])))
    return statistics.median(ours) / statistics.median(yardstick)
