"""When the garbage collector runs. Every table waits for as long as a collection takes."""

import asyncio
import gc

YOUNG_SECONDS = 0.25
FULL_SECONDS = 60


async def collect_garbage() -> None:
    """Collect young objects often, and all of them seldom.

    Python goes by allocations less frees, which suits a busy server badly. Frames in flight cancel
    out, so young objects pile up unseen. And each game that is in play for a moment counts as
    growth, so full collections, which are slow, would come every few seconds.
    """
    gc.freeze()  # the modules never become garbage, and need not be looked through again
    gc.set_threshold(10_000, 10, 1000)  # high enough that the schedule below comes first
    while True:
        for _ in range(round(FULL_SECONDS / YOUNG_SECONDS)):
            await asyncio.sleep(YOUNG_SECONDS)
            gc.collect(1)
        gc.collect()
