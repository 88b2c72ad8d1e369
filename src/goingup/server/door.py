"""Letting connections in, and closing those that keep the server waiting.

uvicorn waits for ever on a request that is half sent, or a reply that is never read. So here every
connection is on a clock, except while it holds something that has a limit of its own.
"""

import asyncio
import logging
import socket
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from starlette.types import Scope

from goingup.server.wire import Wire
from goingup.table.api.limits import Limits

FAIR_CHANCE_SECONDS = 0.5  # no connection makes room for another until it has had this long
FAREWELL_SECONDS = 1  # past the limit, so that a slow upload can be told why it is refused
PAUSE_SECONDS = 0.05
BATCH = 8  # of connections accepted at a stretch, each of which keeps the tables waiting
_NETNAME_DELETED = 64  # Windows's word for a client that left as it was being accepted

log = logging.getLogger("goingup.door")


class Line:
    """One connection."""

    def __init__(self, door: "Door", address: str) -> None:
        self.door = door
        self.address = address
        self.transport: asyncio.Transport | None = None
        self.wire: Wire | None = None  # once it has become a WebSocket
        door.lines.add(self)
        self.restart_clock()

    def restart_clock(self) -> None:
        self.door.waiting.pop(self, None)
        if self in self.door.lines:
            self.door.waiting[self] = time.monotonic()

    @contextmanager
    def off_the_clock(self) -> Iterator[None]:
        self.door.waiting.pop(self, None)
        try:
            yield
        finally:
            self.restart_clock()

    def write(self, texts: list[bytes]) -> None:
        if self.wire:
            self.wire.write(texts)

    def cut(self) -> None:
        if self.transport:
            self.transport.abort()  # close() would wait for the client to read what is left

    def forget(self) -> None:
        self.door.lines.discard(self)
        self.door.waiting.pop(self, None)
        self.transport = self.wire = None


def line_of(scope: Scope) -> Line:
    line: Line = scope["state"]["line"]
    return line


class Door:
    """`files` is how many descriptors the connections may have between them."""

    def __init__(self, limits: Limits, files: int) -> None:
        self._limits = limits
        self._files = files
        self._starting: set[asyncio.Task[None]] = set()
        self.lines: set[Line] = set()
        self.waiting: dict[Line, float] = {}  # since when, oldest first

    async def admit(
        self, listener: socket.socket, new_protocol: Callable[[Line], asyncio.Protocol]
    ) -> None:
        """In place of asyncio's own server, which accepts until no descriptor is left, and which
        on Windows stops listening for good after one failure (CPython issue 93821)."""
        loop = asyncio.get_running_loop()
        loop.set_exception_handler(_report)
        listener.setblocking(False)
        while True:
            for _ in range(BATCH):
                try:
                    connection, (address, *_) = await loop.sock_accept(listener)
                except OSError as error:
                    if not _client_left(error):
                        log.warning("A connection could not be accepted (%s).", error.strerror)
                        await asyncio.sleep(PAUSE_SECONDS)
                    continue
                await self._make_room()
                line = Line(self, address)
                task = loop.create_task(_start(line, connection, new_protocol(line)))
                self._starting.add(task)
                task.add_done_callback(self._starting.discard)
            await asyncio.sleep(0)  # accepting never yields while a crowd is queueing

    async def keep_time(self) -> None:
        while True:
            await asyncio.sleep(FAREWELL_SECONDS / 2)
            for line in self._older_than(self._limits.request_seconds + FAREWELL_SECONDS):
                line.cut()

    def _older_than(self, seconds: float) -> list[Line]:
        then = time.monotonic() - seconds
        return [line for line, since in self.waiting.items() if since < then]

    def _full(self) -> bool:
        # A request counts twice, since it may have a file of the page open too.
        requests = len(self.waiting)
        return requests >= self._limits.requests or len(self.lines) + requests >= self._files

    async def _make_room(self) -> None:
        """The address with the most requests open loses its oldest."""
        while self._full():
            counts = Counter(line.address for line in self.waiting)
            most = max(counts.values(), default=0)
            old = self._older_than(FAIR_CHANCE_SECONDS)
            line = next((line for line in old if counts[line.address] == most), None)
            if line:
                log.warning("Too many connections are unfinished, so the oldest are being closed.")
                line.cut()
            await asyncio.sleep(0 if line else PAUSE_SECONDS)


async def _start(line: Line, connection: socket.socket, protocol: asyncio.Protocol) -> None:
    try:
        await asyncio.get_running_loop().connect_accepted_socket(lambda: protocol, connection)
    except OSError:  # the client has left already
        connection.close()
        line.forget()


def _client_left(error: object) -> bool:
    return isinstance(error, ConnectionError) or getattr(error, "winerror", 0) == _NETNAME_DELETED


def _report(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """On Windows, asyncio logs a traceback for a client that left abruptly."""
    if not _client_left(context.get("exception")):
        loop.default_exception_handler(context)
