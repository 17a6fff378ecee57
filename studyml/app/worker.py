"""The one thread that loads, marks and saves, so that drawing goes on and jobs never overlap."""

from asyncio import get_running_loop
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

_THREAD = ThreadPoolExecutor(max_workers=1)


async def work(job: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
    """Run a job. Awaited in a key's action, it holds back later keys, which therefore keep their order."""
    return await get_running_loop().run_in_executor(_THREAD, job, *arguments)
