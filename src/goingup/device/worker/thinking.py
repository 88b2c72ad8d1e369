"""The hard bot, hints and reviews search in a second worker, so that the table always answers."""

import pickle
from collections.abc import Awaitable, Callable
from typing import TypeVar

from goingup.bots.strength import Strength
from goingup.support.errors import FormatError, IllegalMoveError
from goingup.table.jobs import choose_at_strength, choose_move
from goingup.table.seats.roster import LEVELS

Result = TypeVar("Result")


class Thinker:
    """The table's side. `ask` carries a job to `work` in the other worker."""

    def __init__(self, ask: Callable[[bytes], Awaitable[bytes]]) -> None:
        self._ask = ask

    def share(self, seconds: float) -> float:
        return seconds

    async def run(self, work: Callable[..., Result], *arguments: object) -> Result:
        # A bot that does not search is done at once, and need not wait for the other to start.
        bot = arguments[0].bot if isinstance(arguments[0], Strength) else arguments[0]
        quick = work in (choose_move, choose_at_strength) and bot != LEVELS["hard"]
        if quick:
            return work(*arguments)
        result: Result
        result, error = pickle.loads(await self._ask(pickle.dumps((work, arguments))))
        if error:
            raise error
        return result

    def close(self) -> None:
        pass


def work(job: bytes) -> bytes:
    try:
        function, arguments = pickle.loads(job)
        return pickle.dumps((function(*arguments), None))
    except (FormatError, IllegalMoveError) as error:
        return pickle.dumps((None, error))
    except Exception as error:  # its type alone: the message could name a hidden card
        return pickle.dumps((None, RuntimeError(type(error).__name__)))
