"""Cutting studies into batches for a worker pool, until all are played or the run is stopped."""

import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, wait
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field
from typing import Any, Protocol

from goingup.lab.running.batch import Batch, play_batch
from goingup.lab.running.plan import Study
from goingup.lab.running.worker_pool import WorkerPool
from goingup.lab.statistics.tally import Tally

BATCH_SECONDS = 0.25
MOST_GAMES = 10_000  # in a batch, which bounds a worker's memory
INTERRUPTED = 130


class WorkerLostError(Exception):
    """A worker or the scheduler has gone, and its batches with it."""


class Batched(Protocol):
    """Work that goes to a pool in batches, whose results come back in the order of sending.

    `sent` and `wanted` are in any one unit, and `games` counts those that have come back.
    """

    sent: int

    @property
    def wanted(self) -> int: ...

    @property
    def games(self) -> int: ...

    def send(self, pool: WorkerPool) -> Future[Any]: ...

    def take(self, result: Any, /) -> None: ...


@dataclass(eq=False)
class Job:
    """A study under way. Its tally always holds the first so many deals, with no gaps."""

    study: Study
    write_csv: Callable[[str], object] | None = None
    tally: Tally = field(default_factory=Tally)
    sent: int = 0
    size: int = 1

    @property
    def wanted(self) -> int:
        return self.study.deals

    @property
    def games(self) -> int:
        return self.tally.deals * self.study.games_a_deal

    def send(self, pool: WorkerPool) -> Future[Batch]:
        start, left = self.sent, self.study.deals - self.sent
        # Smaller towards the end, so that the workers finish together.
        self.sent += min(left, self.size, max(left // pool.workers, self.size // 4, 1))
        with_csv = self.write_csv is not None
        return pool.executor.submit(play_batch, self.study, start, self.sent, with_csv)

    def take(self, batch: Batch) -> None:
        self.tally.add(batch.tally)
        if self.write_csv:
            self.write_csv(batch.csv)
        # Short enough for progress and Ctrl-C, and long enough to be worth loading the bots for.
        seconds = max(BATCH_SECONDS, 10 * batch.loading_seconds)
        fitting = batch.tally.deals * min(seconds / max(batch.playing_seconds, 1e-6), 30)
        self.size = max(1, min(int(fitting), MOST_GAMES // self.study.games_a_deal))


def work(jobs: Sequence[Batched], pool: WorkerPool, go_on: Callable[[], bool]) -> None:
    """Play the jobs until all is done or `go_on`, asked several times a second, says no."""
    pending: deque[tuple[Batched, Future[Any]]] = deque()
    try:
        while go_on():
            if not pool.connected():
                raise WorkerLostError
            unsent = [job for job in jobs if job.sent < job.wanted]
            if unsent and len(pending) < pool.queued:
                # The studies advance together, so that a run cut short has some of each.
                job = min(unsent, key=lambda job: job.sent / job.wanted)
                pending.append((job, job.send(pool)))
            elif not pending:
                return
            elif wait([pending[0][1]], timeout=0.1).done or pending[0][1].cancelled():
                job, future = pending.popleft()
                job.take(future.result())
    except pool.losses as error:
        raise WorkerLostError from error


class Runner:
    """A command's use of its pool, with one progress bar, until it is done or is stopped."""

    def __init__(self, pool: WorkerPool, tell: Callable[[int], None]) -> None:
        self.games = 0
        self.stop = threading.Event()
        self._pool, self._tell, self._lost = pool, tell, False

    @property
    def status(self) -> int:
        """The status for the process to exit with."""
        return 1 if self._lost else INTERRUPTED if self.stop.is_set() else 0

    def play(self, jobs: Sequence[Batched]) -> bool:
        """Play the jobs, and return whether they were all played out."""

        def go_on() -> bool:
            self._tell(self.games + sum(job.games for job in jobs))
            return not self.status

        try:
            work(jobs, self._pool, go_on)
        except WorkerLostError:
            if not self.stop.is_set():
                self._lost = True
                lost = "goingup: A worker or the scheduler was lost, so the run was cut short."
                print(lost, file=sys.stderr)
        self.games += sum(job.games for job in jobs)
        return not self.status


@contextmanager
def start_runner(
    pool: AbstractContextManager[WorkerPool],
    progress: AbstractContextManager[Callable[[int], None]],
) -> Iterator[Runner]:
    """Start the pool and the progress bar, and let Ctrl-C stop the runner cleanly."""
    with pool as started, progress as tell:
        runner = Runner(started, tell)
        # A flag and not an exception, which could strike while a batch is half counted.
        signals = (signal.SIGINT, signal.SIGTERM)
        handlers = [signal.signal(each, lambda *_: runner.stop.set()) for each in signals]
        try:
            yield runner
        finally:
            for each, handler in zip(signals, handlers, strict=True):
                signal.signal(each, handler)
