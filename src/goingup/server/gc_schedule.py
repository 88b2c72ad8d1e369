"""When the garbage collector runs. Every table waits for as long as a collection takes."""

import asyncio
import gc
import time
from collections.abc import Callable

YOUNG_SECONDS = 0.25
FULL_SECONDS = 600
FULL_AFTER_SOCKETS = 2500


async def collect_garbage(closed_sockets: Callable[[], int]) -> None:
    """Collect young objects often, and all of them when there is enough to gain.

    Python goes by allocations less frees, which suits a busy server badly. Frames in flight cancel
    out, so young objects pile up unseen. And each state of a game counts as growth, so full
    collections would come every few seconds and find nothing. What does need one is a closed
    WebSocket, which leaves cycles in asyncio's transport and in its parser.
    """
    gc.freeze()  # the modules never become garbage, and need not be looked through again
    gc.set_threshold(10_000, 10, 10_000)  # high enough that the schedule below comes first
    while True:
        due, enough = time.monotonic() + FULL_SECONDS, closed_sockets() + FULL_AFTER_SOCKETS
        while time.monotonic() < due and closed_sockets() < enough:
            await asyncio.sleep(YOUNG_SECONDS)
            gc.collect(1)
        gc.collect()
