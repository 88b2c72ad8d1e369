"""The frames waiting to go out on one WebSocket. Tables only add to it, so none ever waits."""

import asyncio
import json
from collections import deque

import orjson
from starlette.websockets import WebSocket, WebSocketDisconnect

from goingup.table.api.protocol import Frame

REFUSED, RECONNECT = 4400, 4408
MOST_UNSENT = 1024 * 1024  # characters
FAREWELL_SECONDS = 2


def _encoded(frame: Frame) -> str:
    try:
        return orjson.dumps(frame).decode()
    except TypeError:  # a number past 64 bits, which a client may choose as an id
        return json.dumps(frame)


class Outbox:
    def __init__(self, socket: WebSocket) -> None:
        self.close_code: int | None = None
        self._socket = socket
        self._texts: deque[str] = deque()
        self._unsent = 0
        self._news = asyncio.Event()
        self._deadline: asyncio.Timeout | None = None

    def add(self, frame: Frame) -> None:
        """Queue a frame. A client that lets too many pile up is dropped."""
        if self.close_code:
            return
        if self._unsent > MOST_UNSENT:
            self._texts.clear()
            self.close(RECONNECT)
            return
        text = _encoded(frame)
        self._texts.append(text)
        self._unsent += len(text)
        self._news.set()

    def close(self, code: int) -> None:
        """Take no more frames, and give those that are waiting a little time to go out."""
        if not self.close_code:
            self.close_code = code
            self._news.set()
            if self._deadline:
                self._deadline.reschedule(asyncio.get_running_loop().time() + FAREWELL_SECONDS)

    async def deliver(self) -> None:
        """Send frames as they come, until the outbox is closed or the client has gone."""
        try:
            async with asyncio.timeout(None) as self._deadline:
                while self._texts or not self.close_code:
                    if self._texts:
                        text = self._texts.popleft()
                        self._unsent -= len(text)
                        await self._socket.send_text(text)
                    else:
                        self._news.clear()
                        await self._news.wait()
                await self._socket.close(self.close_code)
        except (WebSocketDisconnect, TimeoutError, RuntimeError):
            pass  # the last is uvicorn's, if it has itself begun to close the socket
        finally:
            self._deadline = None
            self.close(RECONNECT)
