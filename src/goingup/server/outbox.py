"""What goes out on one socket. Tables only add to it, so none ever waits on a client."""

import asyncio
from collections.abc import Callable

import orjson
from pydantic_core import to_json

from goingup.table.api.protocol import Frame

REFUSED, RECONNECT = 4400, 4408


def _encoded(frame: Frame) -> bytes:
    try:
        return orjson.dumps(frame)
    except TypeError:  # a number past 64 bits, which a client may choose as an id
        return to_json(frame)


class Outbox:
    """The frames that one command causes go out in one write, once it is done."""

    def __init__(self, write: Callable[[list[bytes]], None]) -> None:
        self.closed = asyncio.Event()
        self.code = RECONNECT
        self._write = write
        self._texts: list[bytes] = []

    def send(self, frame: Frame) -> None:
        if not self.closed.is_set():
            if not self._texts:
                if not _waiting:
                    asyncio.get_running_loop().call_soon(_flush_all)
                _waiting.append(self)
            self._texts.append(_encoded(frame))

    def flush(self) -> None:
        texts, self._texts = self._texts, []
        if texts:
            self._write(texts)

    def close(self, code: int = RECONNECT) -> None:
        """What is waiting still goes out first."""
        if not self.closed.is_set():
            self.flush()
            self.closed.set()
            self.code = code


_waiting: list[Outbox] = []  # one callback for them all costs far less than one each


def _flush_all() -> None:
    while _waiting:
        _waiting.pop().flush()
