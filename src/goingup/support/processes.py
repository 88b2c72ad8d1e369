"""What every worker process needs, whether it serves the tables or the lab."""

import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor


def cores() -> int:
    """Count the cores that this process may use, which can be fewer than the machine has."""
    count = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return count or 1


def new_pool(size: int, niceness: int = 0) -> ProcessPoolExecutor:
    spawning = multiprocessing.get_context("spawn")  # a fork would copy every hidden hand
    return ProcessPoolExecutor(size, spawning, _become_worker, (niceness,))


def _become_worker(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
