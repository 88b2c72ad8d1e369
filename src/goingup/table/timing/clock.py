"""The clock of a table that people play at."""

import asyncio
import time


class RealClock:
    def now(self) -> float:
        return time.monotonic()

    def date(self) -> int:
        return int(time.time())

    async def sleep_until(self, moment: float) -> None:
        await asyncio.sleep(moment - self.now())
