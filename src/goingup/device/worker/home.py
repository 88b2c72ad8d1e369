"""The tables of a browser's worker. The page talks to it over numbered channels, each of which is a
link to a table or one request (page/js/device/engine.js)."""

import asyncio
import json
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Literal, TypeAlias
from urllib.parse import parse_qsl

from goingup.device.worker.routes import answer
from goingup.storage.export import CODE_PREFIX
from goingup.storage.indexeddb import IndexedDB, IndexedDBStore
from goingup.support.language import spoken
from goingup.table.api.commands import perform
from goingup.table.api.limits import Limits
from goingup.table.api.protocol import Frame, Hello
from goingup.table.api.requests import check_protocol, error_frame, error_of, id_of
from goingup.table.api.validation import read_command, read_json, read_shape
from goingup.table.api.visit import Visit
from goingup.table.interfaces import Workers
from goingup.table.registry import TableRegistry, read_code
from goingup.table.seats.audience import Visitor
from goingup.table.timing.clock import RealClock
from goingup.table.timing.timekeeper import keep_time
from goingup.words.catalogues import language

Kind: TypeAlias = Literal["text", "refused", "end", "warning"]
Inbox: TypeAlias = asyncio.Queue[str | None]  # None is the end


class DeviceRegistry(TableRegistry):
    code_prefix = CODE_PREFIX


class Home:
    def __init__(
        self, database: IndexedDB, thinker: Workers, post: Callable[[int, Kind, str], None]
    ) -> None:
        self._post = post
        self._store = IndexedDBStore(database, partial(post, 0, "warning"))
        self._registry = DeviceRegistry(self._store, thinker, thinker, RealClock(), Limits())
        self._inboxes: dict[int, Inbox] = {}
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._timekeeper = asyncio.ensure_future(keep_time(self._registry))

    def open(self, channel: int) -> None:
        inbox = self._inboxes[channel] = asyncio.Queue()
        self._start(channel, self._link(channel, inbox))

    def send(self, channel: int, text: str) -> None:
        if channel in self._inboxes:
            self._inboxes[channel].put_nowait(text)

    def request(self, channel: int, address: str, body: bytes) -> None:
        self._start(channel, self._answer(channel, address, body))

    def close(self, channel: int) -> None:
        if channel in self._inboxes:  # a command is never cut short between its commit and its news
            self._inboxes[channel].put_nowait(None)
        elif channel in self._tasks:
            self._tasks[channel].cancel()

    def _start(self, channel: int, work: Coroutine[None, None, None]) -> None:
        def end(_task: object) -> None:
            del self._tasks[channel]
            self._inboxes.pop(channel, None)
            self._post(channel, "end", "")

        self._tasks[channel] = asyncio.ensure_future(work)
        self._tasks[channel].add_done_callback(end)

    async def _answer(self, channel: int, address: str, body: bytes) -> None:
        path, _mark, rest = address.partition("?")
        query = dict(parse_qsl(rest))
        spoken.set(language(query.get("language")))
        try:
            async for piece in answer(self._registry, self._store, path, query, body):
                self._post(channel, "text", piece)
        except Exception as error:
            self._post(channel, "refused", json.dumps(error_of(error)))

    async def _link(self, channel: int, inbox: Inbox) -> None:
        def send(frame: Frame) -> None:
            self._post(channel, "text", json.dumps(frame))

        if (text := await inbox.get()) is None:
            return
        visitor, table = Visitor(send, partial(self.close, channel)), None
        try:
            check_protocol(data := read_json(text))
            hello = read_shape(Hello, data)
            visitor.language = language(hello.language)
            spoken.set(visitor.language)
            table = await self._registry.open(read_code(hello.table))
            await table.enter(visitor, hello.token, hello.watch)
            while (text := await inbox.get()) is not None:
                send(await _reply(Visit(table, visitor), text))
        except Exception as error:
            send(error_frame(error, None))
        if table:
            await table.leave(visitor)
            async with table.lock:
                if not table.audience.visitors:  # another tab may play it next
                    table.close()


async def _reply(visit: Visit, text: str) -> Frame:
    data = None
    try:
        data = read_json(text)
        return await perform(visit, read_command(data))
    except Exception as error:
        return error_frame(error, id_of(data))
