"""A command's use of its engine, with one progress bar, until it is done or is stopped."""

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager

from goingup.lab.running.engines import Engine
from goingup.lab.running.runner import EngineLostError, Job, work

INTERRUPTED = 130


class Sitting:
    def __init__(self, engine: Engine, tell: Callable[[int], None]) -> None:
        self.games = 0
        self.stop = threading.Event()
        self._engine, self._tell, self._lost = engine, tell, False

    @property
    def status(self) -> int:
        """For the process to exit with."""
        return 1 if self._lost else INTERRUPTED if self.stop.is_set() else 0

    def play(self, jobs: list[Job]) -> bool:
        """Whether they were all played out."""

        def go_on() -> bool:
            self._tell(self.games + sum(job.games for job in jobs))
            return not self.status

        try:
            work(jobs, self._engine, go_on)
        except EngineLostError:
            if not self.stop.is_set():
                self._lost = True
                lost = "goingup: A worker or the scheduler was lost, so the run was cut short."
                print(lost, file=sys.stderr)
        self.games += sum(job.games for job in jobs)
        return not self.status


@contextmanager
def sit(
    engine: AbstractContextManager[Engine], progress: AbstractContextManager[Callable[[int], None]]
) -> Iterator[Sitting]:
    with engine as started, progress as tell:
        sitting = Sitting(started, tell)
        # A flag and not an exception, which could strike while a batch is half counted.
        signals = (signal.SIGINT, signal.SIGTERM)
        handlers = [signal.signal(each, lambda *_: sitting.stop.set()) for each in signals]
        try:
            yield sitting
        finally:
            for each, handler in zip(signals, handlers, strict=True):
                signal.signal(each, handler)
