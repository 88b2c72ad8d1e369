"""Where batches run: in processes on this machine, or on a Dask cluster."""

import logging
import multiprocessing
import os
import re
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor
from contextlib import contextmanager
from dataclasses import dataclass
from importlib import import_module
from importlib.metadata import version

from goingup.support.errors import FormatError
from goingup.support.processes import cores, new_pool
from goingup.support.text import printable, quote

CONNECT_SECONDS = 10
WORKER_SECONDS = 60


@dataclass(frozen=True)
class WorkerPool:
    executor: Executor
    workers: int
    queued: int  # batches sent at once
    losses: tuple[type[Exception], ...]  # how this pool says that it has lost a batch
    connected: Callable[[], bool] = lambda: True


@contextmanager
def local(workers: int | None) -> Iterator[WorkerPool]:
    workers = workers or cores()
    if os.name == "nt":
        workers = min(workers, 61)  # all that a pool there can wait on
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # or each worker starts a thread a core
    others = set(multiprocessing.active_children())
    executor = new_pool(workers)
    # Workers inherit this, so that Ctrl-C cannot catch one while it starts.
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        for _ in range(workers):
            executor.submit(_warm_up)
    finally:
        signal.signal(signal.SIGINT, handler)
    try:
        yield WorkerPool(executor, workers, 3 * workers, (BrokenExecutor,))
    finally:
        for process in set(multiprocessing.active_children()) - others:
            process.terminate()
        executor.shutdown()


def _warm_up() -> None:
    import_module("goingup.lab.running.batch")


@contextmanager
def cluster(address: str, workers: int | None) -> Iterator[WorkerPool]:
    """Connect to a Dask cluster.

    The scheduler gives a lost worker's batches to another, and they come out the same.
    """
    from distributed import Client, KilledWorker

    where = f"the Dask scheduler at {quote(address)}"
    found = re.fullmatch(r"((tcp|tls)://)?([\w.-]+|\[[\w:.]+\]):(\d{1,5})", address.strip())
    if found is None or int(found[4]) > 65535:  # Dask would hang on it, and then print a traceback
        raise FormatError(
            f"--scheduler needs an address like tcp://HOST:8786, not {quote(address)}."
        )
    try:
        client = Client(found[0], timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError):
        raise FormatError(f"Cannot reach {where}.") from None
    logging.disable()  # a lost connection logs tracebacks, and we report it in one line
    with client:
        try:
            client.wait_for_workers(1, timeout=WORKER_SECONDS)
        except TimeoutError:
            raise FormatError(f"No worker joined {where} in {WORKER_SECONDS} s.") from None
        # By its name: a function of our own would go as bytecode, which suits one Python only.
        for worker, its in client.run(version, "goingup", on_error="return").items():
            if its != version("goingup") and not isinstance(its, OSError):  # or it has just left
                has = printable(its) if isinstance(its, str) else "none"
                raise FormatError(
                    f"Worker {printable(worker)} needs goingup[cluster] {version('goingup')}, "
                    f"and has {has}."
                )
        threads = max(sum(client.nthreads().values()), 1)
        executor = client.get_executor(pure=False)
        losses = KilledWorker, CancelledError, OSError
        queued = workers or 3 * threads
        # Without its scheduler, a client leaves its futures waiting for ever.
        yield WorkerPool(
            executor, workers or threads, queued, losses, lambda: client.status == "running"
        )
