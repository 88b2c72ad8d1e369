"""The tables of a browser's worker, and the numbered channels over which its page reaches them.

A channel is either a connection to a table or one request (page/js/net/device/workers.js).
The page also opens channels for its guests, who are on other devices (guests.py).
"""

import asyncio
import gzip
import json
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterable
from functools import partial
from typing import Literal, TypeAlias
from urllib.parse import parse_qsl

from goingup.device.worker.connection import ChannelConnection
from goingup.device.worker.guests import GuestConnection, Guests
from goingup.storage import device_games, export
from goingup.storage.indexeddb import IndexedDB, IndexedDBStore
from goingup.support.language import spoken
from goingup.table.api.errors import error_of
from goingup.table.api.handlers import ROUTES, Gzipped, Permissions, Request, Response, find_route
from goingup.table.api.limits import Limits, check_size
from goingup.table.api.protocol import MyTables
from goingup.table.api.validation import read_json, read_shape
from goingup.table.interfaces import Workers
from goingup.table.registry import TableRegistry
from goingup.table.timing.clock import RealClock
from goingup.table.timing.timekeeper import keep_time
from goingup.words.catalogues import language

Kind: TypeAlias = Literal["text", "refused", "end", "warning"]
Respond: TypeAlias = Callable[[str, dict[str, str], bytes], Awaitable[Response]]


class DeviceRegistry(TableRegistry):
    code_prefix = export.CODE_PREFIX
    on_device = True


class Channels:
    """device/web/table.js calls the public methods, and `post` answers the page."""

    def __init__(
        self, database: IndexedDB, thinker: Workers, post: Callable[[int, Kind, str], None]
    ) -> None:
        self._post = post
        self._store = IndexedDBStore(database, partial(post, 0, "warning"))
        # A table that a deadline woke must not linger in memory, since another tab may play it.
        limits = Limits(idle_seconds=2)
        self._registry = DeviceRegistry(self._store, thinker, thinker, RealClock(), limits)
        self._connections: dict[int, ChannelConnection] = {}
        self._guests: dict[str, Guests] = {}  # by their table's code
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._timekeeper = asyncio.ensure_future(keep_time(self._registry))

    def open(self, channel: int) -> None:
        post = partial(self._post, channel, "text")
        self._serve(channel, ChannelConnection(self._registry, post))

    def open_guest(self, channel: int, code: str) -> None:
        """Open a connection that can reach the table with this code, and nothing else."""
        post = partial(self._post, channel, "text")
        self._serve(channel, GuestConnection(self._guests_at(code), post))

    def send(self, channel: int, text: str) -> None:
        if channel in self._connections:
            self._connections[channel].deliver(text)

    def request(self, channel: int, address: str, body: bytes) -> None:
        self._start(channel, self._answer(channel, address, body, self._respond))

    def request_guest(self, channel: int, code: str, address: str, body: bytes) -> None:
        """Answer a request for the summary or a finished game of the table with this code."""
        self._start(channel, self._answer(channel, address, body, self._guests_at(code).respond))

    def close(self, channel: int) -> None:
        if channel in self._connections:
            self._connections[channel].close()
        elif channel in self._tasks:
            self._tasks[channel].cancel()

    def _guests_at(self, code: str) -> Guests:
        if code not in self._guests:
            self._guests[code] = Guests(self._registry, code)
        return self._guests[code]

    def _serve(self, channel: int, connection: ChannelConnection) -> None:
        self._connections[channel] = connection
        self._start(channel, connection.serve())

    def _start(self, channel: int, work: Coroutine[None, None, None]) -> None:
        def end(_task: object) -> None:
            del self._tasks[channel]
            self._connections.pop(channel, None)
            self._post(channel, "end", "")

        self._tasks[channel] = asyncio.ensure_future(work)
        self._tasks[channel].add_done_callback(end)

    async def _answer(self, channel: int, address: str, body: bytes, respond: Respond) -> None:
        path, _mark, rest = address.partition("?")
        query = dict(parse_qsl(rest, keep_blank_values=True))
        spoken.set(language(query.get("language")))
        try:
            async for piece in _pieces(await respond(path, query, body)):
                self._post(channel, "text", piece)
        except Exception as error:
            self._post(channel, "refused", json.dumps(error_of(error)))

    async def _respond(self, path: str, query: dict[str, str], body: bytes) -> Response:
        # These three have no limit on size, since they cover every table of the device.
        if path == "export":
            tokens = read_shape(MyTables, read_json(body)).tokens
            return Response(await export.export_tables(self._store, tokens))
        if path == "import":
            imported = await export.import_tables(self._store, body)
            await self._close_tables(imported["tokens"])
            return Response(json.dumps(imported))
        if path == "recover-tokens":
            tokens = read_shape(MyTables, read_json(body)).tokens
            found = await device_games.recover_tokens(self._store, tokens)
            await self._close_tables(found)
            return Response(json.dumps(found))
        if path == "delete-game":
            request = Request(self._registry, Permissions(), query, body)
            code, number = request.code(), request.number("number")
            await self._close_tables([code])
            gone = await device_games.delete_game(self._store, code, number)
            await self._close_tables([code])  # a visitor may have opened it meanwhile
            return Response(json.dumps({"table_deleted": gone}))
        route, in_path = find_route(path, ROUTES)
        check_size(body, route.most_bytes(self._registry.limits))
        return await route.handler(Request(self._registry, Permissions(), query | in_path, body))

    async def _close_tables(self, codes: Iterable[str]) -> None:
        """Drop tables from memory, so that their visitors connect to them as they are stored."""
        for code in codes:
            if table := self._registry.tables.get(code):
                async with table.lock:
                    table.close()


async def _pieces(response: Response) -> AsyncIterator[str]:
    if isinstance(response.body, str):
        yield response.body
    elif isinstance(response.body, Gzipped):
        yield gzip.decompress(response.body.data).decode()
    else:
        async for line in response.body:
            yield line
