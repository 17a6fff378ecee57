"""Run every benchmark, each in a process of its own: `python -m tests.benchmarks`."""

import subprocess
import sys

BENCHMARKS = (
    "commands",
    "worksheets",
    "app",
    "tables",
    "large_deck",
    "long_history",
    "marking",
    "sweep",
    "exam_plan",
    "durability",
    "fuzz_reader",
)

if __name__ == "__main__":
    subprocess.run([sys.executable, "-m", "compileall", "-q", "studyml", "content"], check=True)
    for name in BENCHMARKS:
        print(f"\n== {name} ==", flush=True)
        subprocess.run([sys.executable, "-m", f"tests.benchmarks.{name}"], check=True)
