"""Worker processes for anything slow, so that no table waits for another's bot."""

import asyncio
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from typing import TypeVar

from goingup.support.language import _
from goingup.support.processes import new_pool
from goingup.table.refusals import RefusedError

Result = TypeVar("Result")
SHORTEST_THOUGHT = 0.002
CHECK_SECONDS = 5


async def _outcome(pool: ProcessPoolExecutor, job: Future[Result]) -> Result:
    waiting = asyncio.wrap_future(job)
    try:
        while not (await asyncio.wait([waiting], timeout=CHECK_SECONDS))[0]:
            # A job handed in just as a worker dies can be forgotten. This raises if one has died.
            pool.submit(int)
        return waiting.result()
    finally:
        waiting.cancel()


class WorkerPool:
    """A pool that starts when first needed, and replaces itself if a worker dies."""

    def __init__(self, size: int, niceness: int) -> None:
        self._size = size
        self._niceness = niceness
        self._pool: ProcessPoolExecutor | None = None
        self._jobs = 0

    def share(self, seconds: float) -> float:
        """Cut a thinking time to fit the queue, so that thoughts get shorter and waits do not."""
        return max(seconds * min(1.0, self._size / (self._jobs + 1)) ** 2, SHORTEST_THOUGHT)

    async def run(self, work: Callable[..., Result], *arguments: object) -> Result:
        self._jobs += 1
        try:
            for _attempt in range(3):
                pool = self._pool = self._pool or new_pool(self._size, self._niceness)
                try:
                    return await _outcome(pool, pool.submit(work, *arguments))
                except BrokenExecutor:
                    if self._pool is pool:
                        self._pool = None
            raise RefusedError("busy", _("The server's workers keep stopping. Try again."))
        finally:
            self._jobs -= 1

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
