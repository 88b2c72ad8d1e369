"""Garbage collection that tables do not feel."""

import asyncio
import gc
import sys

NEVER = 2**31 - 1


async def collect_gently() -> None:
    """Keep young collections small, and make a full one only when memory has doubled.

    With 2,000 sockets a full collection stops every table for half a second, and Python's own
    rule would make one every minute or so although there is next to nothing to find.
    """
    gc.freeze()
    gc.set_threshold(700, 1, NEVER)
    blocks = sys.getallocatedblocks()
    while True:
        await asyncio.sleep(1)
        if sys.getallocatedblocks() > 2 * blocks:
            gc.collect()
            blocks = sys.getallocatedblocks()
