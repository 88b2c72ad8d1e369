"""One socket from its hello to its close (docs/protocol.md)."""

import asyncio
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from goingup.server.door import line_of
from goingup.server.guards import Allowance, Guards, address_of
from goingup.server.messages import COMMAND, HELLO, read_json, read_shape
from goingup.server.outbox import REFUSED, Outbox
from goingup.server.overload import Crowding
from goingup.support.language import _, spoken
from goingup.table.api.commands import perform
from goingup.table.api.protocol import Hello
from goingup.table.api.requests import REFUSALS, check_protocol, error_frame, id_of
from goingup.table.api.visit import Visit
from goingup.table.refusals import RefusedError
from goingup.table.registry import TableRegistry, read_code
from goingup.table.seats.audience import Visitor
from goingup.table.table import Table
from goingup.words.catalogues import language

HELLO_SECONDS = 10
FAREWELL_SECONDS = 2
BURST_SECONDS = 4


class Connection:
    def __init__(
        self, socket: WebSocket, registry: TableRegistry, guards: Guards, crowding: Crowding
    ) -> None:
        self.socket = socket
        self.registry = registry
        self.guards = guards
        self.crowding = crowding
        self.outbox = Outbox(line_of(socket.scope).write)
        self.listening = False
        self.visitor = Visitor(self.outbox.send, self.outbox.close)
        rate = registry.limits.messages_per_second
        self.allowance = Allowance(rate * BURST_SECONDS, BURST_SECONDS)

    async def serve(self) -> None:
        await self.socket.accept()  # first, since closing before accepting loses the reason
        client = address_of(self.socket)
        self.guards.sockets[client] += 1
        self.guards.open_sockets += 1
        reader = asyncio.create_task(self._read())
        try:
            await self.outbox.closed.wait()
            with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):  # it has gone
                async with asyncio.timeout(FAREWELL_SECONDS):
                    await self.socket.close(self.outbox.code)
        finally:
            if self.listening:  # a command is never cut short between its commit and its news
                reader.cancel()
            self.guards.sockets[client] -= 1
            self.guards.open_sockets -= 1
            if not self.guards.sockets[client]:
                del self.guards.sockets[client]
        await asyncio.wait([reader])

    async def _read(self) -> None:
        table = None
        try:
            table, hello = await self._find_table()
            await table.enter(self.visitor, hello.token, hello.watch)
            visit = Visit(table, self.visitor)
            while not self.outbox.closed.is_set():
                await self._answer(visit, await self._receive())
        except WebSocketDisconnect:
            pass
        except REFUSALS as error:
            self.outbox.send(error_frame(error, None))
            self.outbox.close(REFUSED)
        finally:
            self.outbox.close()
            if table:
                await table.leave(self.visitor)

    async def _receive(self) -> str | bytes:
        self.listening = True
        try:
            message = await self.socket.receive()
        finally:
            self.listening = False
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return message.get("text") or message.get("bytes") or ""

    def _parse(self, text: str | bytes) -> object:
        most = self.registry.limits.message_bytes
        if isinstance(text, bytes):
            raise RefusedError("malformed", "Messages are JSON text, not binary frames.")
        if len(text.encode()) > most:
            raise RefusedError("too-large", f"A message can have {most:,} bytes at most.")
        return read_json(text)

    async def _find_table(self) -> tuple[Table, Hello]:
        limits = self.registry.limits
        self.guards.check_origin(self.socket)
        own = self.guards.sockets[address_of(self.socket)]
        if own > limits.sockets_per_client or self.guards.open_sockets > limits.sockets:
            raise RefusedError("limit", _("This server has all the connections that it allows."))
        try:
            async with asyncio.timeout(HELLO_SECONDS):
                data = self._parse(text := await self._receive())
        except TimeoutError:
            raise RefusedError("no-hello", "No hello came in time.") from None
        check_protocol(data)
        hello = read_shape(HELLO, text)
        self.visitor.language = language(hello.language)
        spoken.set(self.visitor.language)  # for the rest of this socket's task
        code = read_code(hello.table)
        try:
            if code not in self.registry.tables and not await self._on_the_clock(code, hello.token):
                self.crowding.require_room()
            table = await self.registry.open(code)
        except RefusedError as error:
            self.guards.check_guesses(self.socket)
            if error.code == "no-such-table":
                self.guards.wrong_codes.of(self.socket).use()
            raise
        if not (hello.token and table.roster.holder_of(hello.token)):
            # Only now, so that a guesser in the house never locks out those who hold a seat.
            self.guards.check_guesses(self.socket)
        return table, hello

    async def _on_the_clock(self, code: str, token: str | None) -> bool:
        """A slow table's clock runs while it is stored, so its players are never turned away."""
        if not token:
            return False
        roster = (await self.registry.listing(code, 0, 0)).roster
        return roster.settings.slow and roster.holder_of(token) is not None

    async def _answer(self, visit: Visit, text: str | bytes) -> None:
        reply_to = None
        try:
            allowed = self.allowance.use()
            reply_to = id_of(self._parse(text))
            if not allowed:
                raise RefusedError("too-fast", _("Too many messages at once. Slow down."))
            command = read_shape(COMMAND, text)
            self.outbox.send(await perform(visit, command))
            self.crowding.moves += command.type == "move"
        except Exception as error:
            self.outbox.send(error_frame(error, reply_to))
