"""Garbage collection that tables do not feel."""

import asyncio
import gc
import sys
from collections.abc import Callable

IDLE_LOAD = 500  # an empty server holds about as many objects as this many sockets or tables


async def collect_gently(load: Callable[[], int], seconds: float = 0.25) -> None:
    """Collect young objects by the clock, and all of them only when memory outgrows the load.

    `load` counts the sockets and tables. Python's own rule counts allocations: on a busy server it
    would spend an eighth of the time on frames that are still in use, and stop every table each
    minute or so for a full collection that finds next to nothing. Some are needed, since each
    closed socket leaves cycles in asyncio and websockets.
    """

    def weight() -> float:
        return sys.getallocatedblocks() / (load() + IDLE_LOAD)

    gc.freeze()
    gc.disable()
    clean = weight()
    while True:
        await asyncio.sleep(seconds)
        if weight() > 2 * clean:
            gc.collect()
            clean = weight()
        else:
            gc.collect(0)
