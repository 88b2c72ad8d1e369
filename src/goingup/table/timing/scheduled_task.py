"""Something that a table will do later, unless things change first."""

import asyncio
from collections.abc import Awaitable, Callable

from goingup.table.interfaces import Clock
from goingup.table.refusals import RefusedError, log_failure

RETRY_SECONDS = 1


class ScheduledTask:
    """Set it only under the table's lock: then it is never cancelled in the middle of a commit."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._reason: object = None
        self._task: asyncio.Task[None] | None = None

    def pending(self) -> bool:
        return self._reason is not None

    def set(self, reason: object, work: Callable[[], Awaitable[None]]) -> None:
        """Start the work, unless it is under way for the same reason. No reason calls it off."""
        reason = reason or None
        if reason != self._reason:
            self.cancel()
            self._reason = reason
            if reason is not None:
                self._task = asyncio.create_task(self._persist(work))

    def cancel(self) -> None:
        if self._task and self._task is not asyncio.current_task():
            self._task.cancel()
        self._reason = self._task = None

    async def _persist(self, work: Callable[[], Awaitable[None]]) -> None:
        while self._task is asyncio.current_task():
            try:
                return await work()
            except RefusedError:  # a full disk, say, which may clear
                await self._clock.sleep_until(self._clock.now() + RETRY_SECONDS)
            except Exception as error:
                log_failure("A table's task", error)
                await self._clock.sleep_until(self._clock.now() + 10 * RETRY_SECONDS)
        return None
