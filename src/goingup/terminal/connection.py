"""One socket to a live table, from the client's end (docs/protocol.md)."""

import json
import logging
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any, TypeAlias

from websockets.exceptions import InvalidHandshake, WebSocketException
from websockets.sync.client import ClientConnection, connect

from goingup.support.errors import FormatError
from goingup.support.files import LARGEST_FILE
from goingup.table.api.protocol import PROTOCOL
from goingup.terminal.links import Link

Frame: TypeAlias = dict[str, Any]
PATIENCE_SECONDS = 20
RETRY_SECONDS = 0.5
# Refusals that say nothing of the request, and may well clear.
_PASSING = ("busy", "conflict", "internal", "limit", "no-hello", "storage", "too-slow")
_QUIET = logging.Logger(__name__, logging.CRITICAL)  # a drop is no reason for a traceback


class DroppedError(Exception):
    """The connection was lost. The repair is to connect again."""


class TableRefusedError(FormatError):
    def __init__(self, frame: Frame) -> None:
        super().__init__(str(frame.get("message")))
        self.code = frame.get("code")


@contextmanager
def _dropping() -> Iterator[None]:
    try:
        yield
    except InvalidHandshake:
        raise DroppedError("What answers there is not a Going Up server") from None
    except (OSError, UnicodeError, WebSocketException) as error:
        raise DroppedError(getattr(error, "strerror", None) or "It does not answer") from None


class Connection:
    """A socket to a table. Every frame that is not a reply goes to `hear`, in order."""

    def __init__(self, socket: ClientConnection, hear: Callable[[Frame], None]) -> None:
        self._socket = socket
        self._hear = hear
        self._asked = 0

    def send(self, message: Frame) -> None:
        with _dropping():
            self._socket.send(json.dumps(message))

    def listen(self, seconds: float | None) -> Frame | None:
        """Return the next frame, or None if there is none in time."""
        with _dropping():
            try:
                text = self._socket.recv(seconds)
            except TimeoutError:
                return None
        try:
            frame = json.loads(text)
            kind = frame["type"]
        except (ValueError, TypeError, KeyError):
            raise DroppedError("What answers there is not a Going Up server") from None
        if kind == "unseated" or (kind == "error" and frame.get("id") is None):
            raise _failure(frame)
        if kind not in ("ok", "error"):
            self._hear(frame)
        return dict(frame)

    def ask(self, kind: str, patience: float = PATIENCE_SECONDS, **fields: object) -> Frame:
        """Send a command and return its reply. A refusal is raised."""
        while True:
            self._asked += 1
            self.send({"type": kind, "id": self._asked, **fields})
            while (reply := self.expect(patience)).get("id") != self._asked:
                pass
            if reply["type"] == "ok":
                return reply
            if reply.get("code") != "too-fast":
                raise _failure(reply)
            time.sleep(RETRY_SECONDS)

    def expect(self, patience: float = PATIENCE_SECONDS) -> Frame:
        if (frame := self.listen(patience)) is None:
            raise DroppedError("It does not answer")
        return frame


def _failure(frame: Frame) -> Exception:
    refusal = TableRefusedError(frame)
    return DroppedError(str(refusal).rstrip(".")) if refusal.code in _PASSING else refusal


@contextmanager
def connected(link: Link, hear: Callable[[Frame], None]) -> Iterator[Connection]:
    """Open a connection. By the time that it is open, `hear` has had the table."""
    with ExitStack() as stack:
        with _dropping():
            opening = connect(
                link.socket,
                proxy=None if link.nearby else True,
                open_timeout=PATIENCE_SECONDS,
                close_timeout=1,
                max_size=LARGEST_FILE,
                max_queue=None,  # so that pings are answered however long a bot thinks
                logger=_QUIET,
            )
            connection = Connection(stack.enter_context(opening), hear)
        try:
            connection.send(
                {"type": "hello", "protocol": PROTOCOL, "table": link.code, "token": link.token}
            )
        finally:  # a refusal need not wait for the hello, and says more than the failure to send
            connection.expect()
        yield connection
