"""Worker processes for anything slow, so that no table waits for another's bot."""

import asyncio
import logging
import multiprocessing
import os
import random
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from typing import TypeVar

from goingup import bots
from goingup.bots.review import Decision, Judgement, judge
from goingup.game.moves import Move
from goingup.game.view import View
from goingup.table.refusals import RefusedError

Result = TypeVar("Result")
THINKING_SECONDS = 0.5
SHORTEST_THOUGHT = 0.002
CHECK_SECONDS = 5


def _start_worker(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_end_with_server, daemon=True).start()


def _end_with_server() -> None:
    server = multiprocessing.parent_process()
    assert server is not None
    server.join()
    os._exit(0)


async def _outcome(pool: ProcessPoolExecutor, job: Future[Result]) -> Result:
    waiting = asyncio.wrap_future(job)
    try:
        while not (await asyncio.wait([waiting], timeout=CHECK_SECONDS))[0]:
            # A job handed in just as a worker dies can be forgotten. This raises if one has died.
            pool.submit(int)
        return waiting.result()
    finally:
        waiting.cancel()


class Workers:
    """A pool that starts when first needed, and replaces itself if a worker dies."""

    def __init__(self, size: int, niceness: int) -> None:
        self._size = size
        self._niceness = niceness
        self._pool: ProcessPoolExecutor | None = None
        self._jobs = 0

    def share(self, seconds: float) -> float:
        """A thinking time cut to fit the queue, so that thoughts get shorter and waits do not."""
        return max(seconds * min(1.0, self._size / (self._jobs + 1)) ** 2, SHORTEST_THOUGHT)

    async def run(self, work: Callable[..., Result], *arguments: object) -> Result:
        self._jobs += 1
        try:
            for _ in range(3):
                pool = self._pool = self._pool or ProcessPoolExecutor(
                    self._size,
                    multiprocessing.get_context("spawn"),  # a fork would copy every hidden hand
                    _start_worker,
                    (self._niceness,),
                )
                try:
                    return await _outcome(pool, pool.submit(work, *arguments))
                except BrokenExecutor:
                    if self._pool is pool:
                        self._pool = None
            raise RefusedError("busy", "The server's workers keep stopping. Try again.")
        finally:
            self._jobs -= 1

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)


def choose_move(name: str, view: View, seconds: float) -> Move:
    bot = bots.get(name, seconds=seconds) if name == "expert" else bots.get(name)
    try:
        return bot(view, random.Random())
    except Exception as error:
        # A fault in a bot must not hang its table. Its type alone: the message could name a card.
        logging.getLogger("goingup").error("%s failed with %s.", name, type(error).__name__)
        return view.legal_moves[0]


def give_hints(view: View, seconds: float) -> list[bots.Hint]:
    return bots.hint(view, random.Random(), seconds=seconds)


def judge_move(decision: Decision, seconds: float) -> Judgement:
    return judge(decision, random.Random(), seconds=seconds)
