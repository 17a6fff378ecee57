import math
import os
import subprocess
import sys
import time
from functools import partial

import pytest

from studyml.errors import InputError
from studyml.publish.cores import meanwhile, shared_out


def wait_for_a_second_process(job):
    folder, number = job
    (folder / str(os.getpid())).touch()
    for _ in range(3000):
        if len(list(folder.iterdir())) < 2:
            time.sleep(0.01)
    return number, os.getpid()


def test_results_keep_their_order_and_this_process_takes_a_share(tmp_path):
    ticks = []
    jobs = [(tmp_path, number) for number in range(6)]
    results = shared_out(wait_for_a_second_process, jobs, 2, lambda: ticks.append(1))
    numbers, processes = zip(*results, strict=True)
    assert (numbers, len(ticks)) == (tuple(range(6)), 6)
    assert os.getpid() in processes and len(set(processes)) == 2


def test_a_failure_reaches_the_caller():
    with pytest.raises(ValueError, match=r"domain|nonnegative"):
        shared_out(math.sqrt, [1, -1, 4], 2, lambda: None)


def test_work_done_meanwhile_is_in_another_process():
    with meanwhile(os.getpid) as other:
        assert other.result() != os.getpid()


def test_a_worker_that_dies_is_reported_in_plain_words():
    with pytest.raises(InputError, match="was stopped"), meanwhile(partial(os._exit, 1)) as other:
        other.result()


def test_a_worker_does_not_outlive_its_parent():
    script = """
import os
from studyml.publish.cores import meanwhile

with meanwhile(os.getpid) as other:
    print(other.result() > 0, flush=True)
    os._exit(0)
"""
    # The output stays open for as long as the worker lives.
    assert (
        subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60).stdout.strip()
        == b"True"
    )
