"""Sharing work out between this process and others."""

import atexit
import gc
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, as_completed
from contextlib import contextmanager
from multiprocessing import get_context, parent_process
from multiprocessing.context import BaseContext
from typing import Any, TypeVar

from studyml.errors import InputError

Job = TypeVar("Job")
Result = TypeVar("Result")

_shared: dict[str, Any] = {}
"""In a worker, what it was given when it started."""


@contextmanager
def meanwhile(work: Callable[[], Result]) -> Iterator[Future[Result]]:
    """Do one piece of work in another process."""
    with _workers(1, _context()) as other:
        yield other.submit(work)


def shared_out(
    work: Callable[[Job], Result], jobs: Sequence[Job], cores: int, on_done: Callable[[], object]
) -> list[Result]:
    """`map`, on two cores or more, of which this process takes one.

    Each process takes its next job for itself, since this one is too busy to hand jobs out promptly.
    """
    context = _context()
    taken = context.Value("i", 0)
    results: dict[int, Result] = {}

    def keep(done: tuple[int, Result] | None) -> None:
        if done:
            results.update([done])
            on_done()

    with _workers(cores - 1, context, work=work, jobs=jobs, taken=taken) as others:
        try:
            turns = [others.submit(_take_a_turn) for _ in jobs]
            while done := _next_job(work, jobs, taken):
                keep(done)
                while turns and turns[0].done():
                    keep(turns.pop(0).result())
            for turn in as_completed(turns):
                keep(turn.result())
        finally:
            taken.value = len(jobs)
    return [results[at] for at in range(len(jobs))]


def _next_job(work: Callable[[Job], Result], jobs: Sequence[Job], taken: Any) -> tuple[int, Result] | None:
    with taken.get_lock():
        at = taken.value
        taken.value += 1
    return (at, work(jobs[at])) if at < len(jobs) else None


def _take_a_turn() -> tuple[int, Any] | None:
    return _next_job(**_shared)


def _context() -> BaseContext:
    """A fork keeps the imports made so far, but is safe only on Linux, before Typst starts its threads."""
    can_fork = sys.platform == "linux" and threading.active_count() == 1 and "typst" not in sys.modules
    return get_context("fork" if can_fork else "spawn")


@contextmanager
def _workers(count: int, context: BaseContext, **shared: Any) -> Iterator[ProcessPoolExecutor]:
    try:
        with ProcessPoolExecutor(count, context, _prepare, (gc.get_threshold()[0], shared)) as workers:
            yield workers
    except BrokenExecutor as error:
        raise InputError("A worker process was stopped, perhaps for lack of memory. Try again.") from error


def _prepare(collector_threshold: int, shared: dict[str, Any]) -> None:
    _shared.update(shared)
    gc.set_threshold(collector_threshold)
    # The parent waits for a worker to end, so spare it a last sweep through every object.
    atexit.register(gc.freeze)
    # Ctrl+C ends a worker without a traceback.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=_end_with_the_parent, daemon=True).start()


def _end_with_the_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)
