"""Soundness, variety and speed of random problems: `python -m tests.benchmarks.sweep [SEEDS] [KIND…]`."""

import gc
import json
import statistics
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import studyml.marking.replay
import studyml.maths.cas  # noqa: F401
from studyml.problems.generate import from_code, generate
from studyml.problems.kind import Level
from studyml.problems.registry import kind_ids
from tests.problems.soundness import check_sound, credited_slips

SEEDS_WITH_SLIPS = 100


def sweep(kind, seeds):
    near_miss_time(generate(kind, -1))  # Imports are not timed, nor are collections of what they made.
    gc.freeze()
    ready, verdicts, distinct, faults = [], [], set(), []
    for level in Level:
        for seed in range(seeds):
            try:
                problem, elapsed = timed(generate, kind, seed, level)
                ready.append(elapsed)
                check_sound(problem)
                if seed < SEEDS_WITH_SLIPS:
                    verdicts.append(near_miss_time(problem))
                    faults += credited_slips(problem)
            except Exception as error:
                faults.append((kind, level.value, seed, repr(error)[:200]))
                continue
            if level is Level.EXAM:
                distinct.add(json.dumps(problem.options()))
    return ready, verdicts, len(distinct), faults


def near_miss_time(problem):
    """A near miss on the last numeric part is the slowest case: it needs the replays and every diagnosis."""
    part = next((part for part in reversed(problem.parts) if len(part.numbers) == 1), problem.parts[-1])
    answer = f"{float(part.numbers[0]) * 1.07:.3g}" if len(part.numbers) == 1 else part.display
    return timed(from_code(problem.code).check, {part.id: answer})[1]


def timed(function, *arguments):
    start = time.process_time()
    return function(*arguments), 1000 * (time.process_time() - start)


def spread(times):
    return f"{statistics.median(times or [0]):7.1f} {max(times, default=0):6.0f}"


def main(seeds=1000, *kinds):
    kinds = kinds or kind_ids()
    print(f"{'CPU ms':<29}{'ready':>7} {'worst':>6} {'verdict':>7} {'worst':>6} {'distinct':>8} faults")
    all_ready, all_verdicts = [], []
    with ProcessPoolExecutor() as pool:
        results = pool.map(partial(sweep, seeds=int(seeds)), kinds)
        for kind, (ready, verdicts, distinct, faults) in zip(kinds, results, strict=True):
            print(
                f"{kind:<29}{spread(ready)} {spread(verdicts)} {distinct:8} {len(faults):6}",
                *faults[:3],
                flush=True,
            )
            all_ready += ready
            all_verdicts += verdicts
    print(f"{'all':<29}{spread(all_ready)} {spread(all_verdicts)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
