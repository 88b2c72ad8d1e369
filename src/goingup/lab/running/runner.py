"""Cutting studies into batches, and adding up what comes back."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, wait
from dataclasses import dataclass, field

from goingup.lab.running.batch import Batch, play_batch
from goingup.lab.running.engines import Engine
from goingup.lab.running.plan import Study
from goingup.lab.statistics.tally import Tally

BATCH_SECONDS = 0.25
MOST_GAMES = 10_000  # in a batch, which bounds a worker's memory


class EngineLostError(Exception):
    """A worker or the scheduler has gone, and its batches with it."""


@dataclass(eq=False)
class Job:
    """A study under way. Its tally always holds the first so many deals, with no gaps."""

    study: Study
    write_csv: Callable[[str], object] | None = None
    tally: Tally = field(default_factory=Tally)
    sent: int = 0
    size: int = 1

    @property
    def games(self) -> int:
        return self.tally.deals * self.study.games_a_deal

    def send(self, engine: Engine) -> Future[Batch]:
        start, left = self.sent, self.study.deals - self.sent
        # Smaller towards the end, so that the workers finish together.
        self.sent += min(left, self.size, max(left // engine.workers, self.size // 4, 1))
        with_csv = self.write_csv is not None
        return engine.executor.submit(play_batch, self.study, start, self.sent, with_csv)

    def take(self, batch: Batch) -> None:
        self.tally.add(batch.tally)
        if self.write_csv:
            self.write_csv(batch.csv)
        # Short enough for progress and Ctrl-C, and long enough to be worth loading the bots for.
        seconds = max(BATCH_SECONDS, 10 * batch.loading_seconds)
        fitting = batch.tally.deals * min(seconds / max(batch.playing_seconds, 1e-6), 30)
        self.size = max(1, min(int(fitting), MOST_GAMES // self.study.games_a_deal))


def work(jobs: list[Job], engine: Engine, go_on: Callable[[], bool]) -> None:
    """Until all is done, or `go_on` says no. It is asked several times a second."""
    pending: deque[tuple[Job, Future[Batch]]] = deque()
    try:
        while go_on():
            if not engine.connected():
                raise EngineLostError
            unsent = [job for job in jobs if job.sent < job.study.deals]
            if unsent and len(pending) < engine.queued:
                # The studies advance together, so that a run cut short has some of each.
                job = min(unsent, key=lambda job: job.sent / job.study.deals)
                pending.append((job, job.send(engine)))
            elif not pending:
                return
            elif wait([pending[0][1]], timeout=0.1).done or pending[0][1].cancelled():
                job, future = pending.popleft()
                job.take(future.result())
    except engine.losses as error:
        raise EngineLostError from error
