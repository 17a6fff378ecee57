import math
import os
import time

import pytest

from studyml.publish.cores import shared_out


def with_process(job):
    time.sleep(0.05)
    return job, os.getpid()


def test_results_keep_their_order_and_this_process_takes_a_share():
    jobs, processes = zip(*shared_out(with_process, range(6), 2), strict=True)
    assert jobs == tuple(range(6))
    assert os.getpid() in processes and len(set(processes)) == 2


def test_a_failure_reaches_the_caller():
    with pytest.raises(ValueError, match=r"domain|nonnegative"):
        list(shared_out(math.sqrt, [1, -1, 4], 2))
