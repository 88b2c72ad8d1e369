"""How long a search may go on."""

import time
from typing import Final, final

from mypy_extensions import i64

SEARCH_SHARE: Final = 0.95  # of the time: a playout that has begun must have time to end


@final
class Budget:
    """So many simulations, so many seconds from now, or whichever runs out first. 0 is no limit."""

    def __init__(self, simulations: i64, seconds: float) -> None:
        self.simulations = simulations
        self.seconds = seconds
        self.spent: i64 = 0
        self._start = time.perf_counter()

    def used(self) -> float:
        """Return the share that is gone, which is 1 or more at the end."""
        share = float(self.spent) / float(self.simulations) if self.simulations else 0.0
        if self.seconds:
            return max(share, self._elapsed() / (SEARCH_SHARE * self.seconds))
        return share

    def seconds_left(self) -> float:
        return max(0.0, self.seconds - self._elapsed())

    def _elapsed(self) -> float:
        return time.perf_counter() - self._start
