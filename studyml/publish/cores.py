"""Sharing jobs out between this process and others."""

import atexit
import gc
import signal
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context
from threading import Lock
from typing import TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")


def shared_out(work: Callable[[Job], Result], jobs: Iterable[Job], cores: int) -> Iterator[Result]:
    """`map`, on two cores or more. This process takes one of them, since its imports are already paid for."""
    busy_here = Lock()

    def wherever_free(job: Job) -> Result:
        if not busy_here.acquire(blocking=False):
            return others.submit(work, job).result()
        try:
            return work(job)
        finally:
            busy_here.release()

    # A fork is not safe once Typst has started its threads.
    with (
        ProcessPoolExecutor(cores - 1, get_context("spawn"), _prepare, gc.get_threshold()[:1]) as others,
        ThreadPoolExecutor(cores) as lanes,
    ):
        yield from lanes.map(wherever_free, jobs)


def _prepare(collector_threshold: int) -> None:
    gc.set_threshold(collector_threshold)
    # The parent waits for a worker to end, so spare it a last sweep through every object.
    atexit.register(gc.freeze)
    # Ctrl+C ends a worker without a traceback.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
