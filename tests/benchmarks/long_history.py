"""The cost of opening, choosing and saving with 5,500 items and 100,000 logged reviews."""

import time
from contextlib import closing
from datetime import date
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from studyml.study.backup import restore
from studyml.study.events import Reviewed
from studyml.study.memory import Rating
from studyml.study.store import Store
from tests.benchmarks.yardstick import IMPORT_SYMPY, seconds
from tests.study.student import Clock, plain_items, study_of


def write_history(path, keys, clock, reviews=100_000, days=250):
    """Log reviews of these items' keys, spread over the days that lead up to the clock's present time."""
    random = Random(0)
    clock.advance(days=-days)
    with closing(Store(path, clock)) as store, store.saving():
        for _ in range(days):
            for key in random.choices(keys, k=reviews // days):
                store.record(key, Reviewed(random.choices(list(Rating), (15, 15, 60, 10))[0], 12, 12))
            clock.advance(days=1)


def timed(action, *arguments):
    start = time.perf_counter()
    action(*arguments)
    return time.perf_counter() - start


def main():
    items, clock, times = plain_items(5500, topics=27), Clock(), {}
    with TemporaryDirectory() as folder:
        path = Path(folder) / "progress.sqlite"
        write_history(path, [item.key for item in items[:5000]], clock)
        times["open and check the file"] = median(timed(Store, path) for _ in range(9))
        study = study_of(items, path=path, clock=clock)
        for name in ("no date", "exam plan"):
            times[f"{name}: first item"] = median(timed(study.sitting().next) for _ in range(9))
            sitting = study.sitting()
            sitting.next()
            keys = [
                (timed(sitting.rate, Rating.GOOD), timed(sitting.next), timed(sitting.remaining))
                for _ in range(100)
            ]
            for action, taken in zip(
                ("save", "next item", "count the rest"), zip(*keys, strict=True), strict=True
            ):
                times[f"{name}: {action}, p95"] = quantiles(taken, n=20)[-1]
            study.set_plan(date.fromordinal(study.store.today() + 30).isoformat(), 60)
        times["undo"] = timed(sitting.undo)
        times["progress"] = median(timed(study.progress) for _ in range(5))
        times["restore, replaying the log"] = timed(restore, Path(folder) / "new" / path.name, path)
        print(f"The file is {path.stat().st_size / 1e6:.1f} MB")
    y = median(seconds(IMPORT_SYMPY) for _ in range(3))
    for name, taken in times.items():
        print(f"{name:34}{1000 * taken:9.2f} ms {taken / y:8.3f} Y")


if __name__ == "__main__":
    main()
