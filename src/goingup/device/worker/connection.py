"""A connection to a table over one of the worker's channels."""

import asyncio
import json
from collections.abc import Callable

from goingup.table.api.connection import Connection
from goingup.table.api.protocol import Frame
from goingup.table.api.visit import Visit
from goingup.table.registry import TableRegistry

MOST_WAITING_MESSAGES = 500


class ChannelConnection(Connection):
    def __init__(self, registry: TableRegistry, post: Callable[[str], None]) -> None:
        super().__init__(registry)
        self._post = post
        self._inbox: asyncio.Queue[str | None] = asyncio.Queue()  # None is the end
        self._closed = False

    def deliver(self, text: str) -> None:
        """Queue a message. A channel cannot slow its sender down, so a flood closes it."""
        if self._inbox.qsize() >= MOST_WAITING_MESSAGES:
            self.close()
        elif not self._closed:
            self._inbox.put_nowait(text)

    async def receive(self) -> str | None:
        return await self._inbox.get()

    def send(self, frame: Frame) -> None:
        self._post(json.dumps(frame))

    def close(self, refused: bool = False) -> None:
        if not self._closed:
            self._closed = True
            self._inbox.put_nowait(None)

    async def leave(self, visit: Visit) -> None:
        await super().leave(visit)
        async with visit.table.lock:
            if not visit.table.audience.visitors:  # another tab may play it next
                visit.table.close()
