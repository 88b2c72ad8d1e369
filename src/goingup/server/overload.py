"""Turning new tables away while those in play need all that the server has."""

import asyncio
import logging
import statistics
import time
from collections import deque

from goingup.server.guards import Guards
from goingup.support.language import _
from goingup.table.refusals import RefusedError
from goingup.table.registry import TableRegistry

SAMPLE_SECONDS = 0.05
SAMPLES = 20
FEWEST_MOVES = 50  # in a second: with fewer, it is not the tables that keep the server busy
# Lateness counts as load too, for when something else has the processor and our share looks small.
# 80% is 24 ms, which is clear of the 16 ms that Windows's timers are often late by.
LAG_FOR_ONE_PERCENT = 0.0003
EASED = 0.85  # of the limit: where a busy server opens again
SOCKETS_FOR_NEWCOMERS = 0.9  # the rest are for players who are coming back

log = logging.getLogger("goingup.connections")


def is_busy(load: float, limit: float, was_busy: bool) -> bool:
    """Judge the load, with a margin for easing: each dip would let in tables that then stay."""
    return load > limit * (EASED if was_busy else 1)


class Overload:
    def __init__(self, registry: TableRegistry, guards: Guards) -> None:
        self._registry = registry
        self._guards = guards
        self._busy = False
        self.moves = 0

    async def watch(self) -> None:
        """Judge the load of the last second, twenty times a second."""
        lags: deque[float] = deque(maxlen=SAMPLES)
        marks: deque[tuple[float, float, int]] = deque(maxlen=SAMPLES)
        while True:
            asleep = time.monotonic()
            marks.append((asleep, time.thread_time(), self.moves))
            await asyncio.sleep(SAMPLE_SECONDS)
            now, (then, used, moves) = time.monotonic(), marks[0]
            lags.append(now - asleep - SAMPLE_SECONDS)
            percent = 100 * (time.thread_time() - used) / (now - then)
            load = max(percent, statistics.median(lags) / LAG_FOR_ONE_PERCENT)
            moving = self.moves - moves > FEWEST_MOVES * (now - then)
            self._busy = moving and is_busy(load, self._registry.limits.busy_percent, self._busy)

    def require_room(self) -> None:
        """Refuse one more table, new or from the disk, if the server is full."""
        registry, limits = self._registry, self._registry.limits
        if (
            self._busy
            or self._guards.sockets.taken >= limits.sockets * SOCKETS_FOR_NEWCOMERS
            or (
                len(registry.tables) >= limits.open_tables
                and all(table.audience.visitors for table in registry.tables.values())
            )
        ):
            log.warning("The server is full, so new tables are being turned away.")
            raise RefusedError("limit", _("This server has all the tables that it can hold."))
