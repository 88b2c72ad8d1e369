"""Garbage collection that tables do not feel."""

import asyncio
import gc
import sys
from collections.abc import Callable

NEVER = 2**31 - 1
IDLE_SERVER_IN_SOCKETS = 500  # an empty server holds about as many objects as this many sockets


async def collect_gently(sockets: Callable[[], int]) -> None:
    """Keep young collections small, and make a full one only when memory per socket has doubled.

    With 2,000 sockets a full collection stops every table for half a second, and Python's own
    rule would make one every minute or so although there is next to nothing to find.
    """

    def weight() -> float:
        return sys.getallocatedblocks() / (sockets() + IDLE_SERVER_IN_SOCKETS)

    gc.freeze()
    gc.set_threshold(700, 1, NEVER)
    clean = weight()
    while True:
        await asyncio.sleep(5)
        if weight() > 2 * clean:
            gc.collect()
            clean = weight()
