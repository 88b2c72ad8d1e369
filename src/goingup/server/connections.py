"""Counting TCP connections, and closing those that keep the server waiting.

uvicorn has no deadline for a request's head, or for a reply that is never read, and ASGI shows an
app neither. So uvicorn gets listening sockets whose `accept` notes each connection, and a
middleware notes when the app is at work on one. The app itself needs none of this.
"""

import asyncio
import logging
import selectors
import socket
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from goingup.table.api.limits import Limits

TICK_SECONDS = 0.25
BATCH = 8  # connections accepted at a stretch, each of which keeps the tables waiting
CHECK_EVERY_BYTES = 256 * 1024

log = logging.getLogger("goingup.connections")


class ClientSocket(socket.socket):
    """An accepted connection."""

    def __init__(self, accepted: socket.socket, peer: Any, tracker: "ConnectionTracker") -> None:
        super().__init__(fileno=accepted.detach())
        self.host: str = peer[0]
        self.ends = self.getsockname()[:2], peer[:2]  # as an ASGI scope's `server` and `client`
        self.handlers = 0  # how many are at work on it; with none, the client is being waited for
        self.seconds_waited = 0.0
        self._tracker = tracker
        self._unchecked_bytes = 0

    def recv(self, size: int, flags: int = 0, /) -> bytes:
        """Read, but drop a client that sends much while it reads nothing.

        uvicorn answers every WebSocket ping, and would keep all the unread answers in memory.
        """
        if self._unchecked_bytes > CHECK_EVERY_BYTES:
            self._unchecked_bytes = 0
            with selectors.DefaultSelector() as selector:
                selector.register(self, selectors.EVENT_WRITE)
                if not selector.select(timeout=0):
                    raise ConnectionAbortedError
        data = super().recv(size, flags)
        self._unchecked_bytes += len(data)
        return data

    @contextmanager
    def counting_handlers(self, change: int) -> Iterator[None]:
        self.handlers += change
        try:
            yield
        finally:
            self.handlers -= change

    def close(self) -> None:
        self._tracker.forget(self)
        super().close()


class Listener(socket.socket):
    """A listening socket for asyncio's selector loop, which calls `accept` until it would block."""

    def __init__(self, listening: socket.socket, tracker: "ConnectionTracker") -> None:
        super().__init__(fileno=listening.detach())
        self._tracker = tracker
        self._calls = 0

    def accept(self) -> tuple[socket.socket, Any]:
        self._calls += 1
        if self._calls % (BATCH + 1) == 0 or not self._tracker.make_room():
            raise BlockingIOError  # the loop comes back once it has done its other work
        try:
            accepted, peer = super().accept()
        except ConnectionResetError:  # Windows's word for a client that left before its turn
            raise BlockingIOError from None
        return self._tracker.add(accepted, peer), peer


class ConnectionTracker:
    """`files` is how many descriptors the connections may have between them."""

    def __init__(self, limits: Limits, files: int) -> None:
        self.closed_websockets = 0
        self._limits = limits
        self._files = files
        self._open = 0
        self._by_ends: dict[object, ClientSocket] = {}
        # All but the open WebSockets, which have limits of their own. The oldest is first.
        self._requests: dict[ClientSocket, None] = {}

    def add(self, accepted: socket.socket, peer: Any) -> ClientSocket:
        client = ClientSocket(accepted, peer, self)
        self._open += 1
        self._by_ends[client.ends] = client
        self._start_clock(client)
        return client

    def forget(self, client: ClientSocket) -> None:
        if client.fileno() != -1:
            self._open -= 1
        self._requests.pop(client, None)
        if self._by_ends.get(client.ends) is client:
            del self._by_ends[client.ends]

    def make_room(self) -> bool:
        """Return whether one more connection fits. If not, cut one, so that it soon will."""
        # A request counts twice, since it may have a file of the page open too.
        requests = len(self._requests)
        if requests < self._limits.requests and self._open + requests < self._files:
            return True
        if self._requests:
            log.warning("Too many connections are unfinished, so the oldest are being closed.")
            [(busiest, _count)] = Counter(each.host for each in self._requests).most_common(1)
            self._cut(next(each for each in self._requests if each.host == busiest))
        return False

    def cut_requests(self) -> None:
        for client in list(self._requests):
            self._cut(client)

    async def cut_stalled_requests(self) -> None:
        while True:
            await asyncio.sleep(TICK_SECONDS)
            for client in [each for each in self._requests if not each.handlers]:
                client.seconds_waited += TICK_SECONDS
                if client.seconds_waited > self._limits.request_seconds:
                    self._cut(client)

    def middleware(self, app: ASGIApp) -> ASGIApp:
        """Wrap the app. This goes outside anything that changes the scope's `client`."""

        async def tracked(scope: Scope, receive: Receive, send: Send) -> None:
            client = self._by_ends.get((scope.get("server"), scope.get("client")))
            if client is None:  # the lifespan, or a client that has left already
                await app(scope, receive, send)
            elif scope["type"] == "websocket":
                self._requests.pop(client, None)
                try:
                    await app(scope, receive, send)
                finally:
                    self.closed_websockets += 1
                    self._start_clock(client)
            else:
                self._start_clock(client)
                with client.counting_handlers(+1):
                    await app(scope, receive, _timed(send, client))

        return tracked

    def _start_clock(self, client: ClientSocket) -> None:
        if client.fileno() != -1:
            client.seconds_waited = 0
            self._requests.pop(client, None)
            self._requests[client] = None

    def _cut(self, client: ClientSocket) -> None:
        """Shut a connection down. To uvicorn the client has left, and it closes the socket."""
        del self._requests[client]
        with suppress(OSError):
            client.shutdown(socket.SHUT_RDWR)


def _timed(send: Send, client: ClientSocket) -> Send:
    """Wrap `send`, so that the time for which it blocks counts against the client."""

    async def timed_send(message: Message) -> None:
        with client.counting_handlers(-1):
            await send(message)

    return timed_send
