"""A connection to a table over a WebSocket, behind a server's checks."""

import asyncio

from starlette.websockets import WebSocket

from goingup.server.guards import Guards
from goingup.server.outbox import RECONNECT, REFUSED, Outbox
from goingup.server.overload import Overload
from goingup.support.language import _
from goingup.table.api.connection import Connection
from goingup.table.api.protocol import Command, Frame, Hello, OkFrame
from goingup.table.api.visit import Visit
from goingup.table.refusals import RefusedError
from goingup.table.registry import TableRegistry, read_code
from goingup.table.table import Table


class SocketConnection(Connection):
    def __init__(
        self, socket: WebSocket, registry: TableRegistry, guards: Guards, overload: Overload
    ) -> None:
        super().__init__(registry)
        self._socket = socket
        self._guards = guards
        self._overload = overload
        self._outbox = Outbox(socket)
        self._receiving = False

    async def run(self) -> None:
        await self._socket.accept()  # first, since closing before accepting loses the reason
        full = _("This server has all the connections that it allows.")
        try:
            self._guards.check_origin(self._socket)
            with self._guards.sockets.taking(self._socket, full):
                await self._read_and_write()
        except RefusedError as error:
            self.refuse(error)
            await self._outbox.deliver()

    async def _read_and_write(self) -> None:
        reader = asyncio.create_task(self.serve())
        try:
            await self._outbox.deliver()
        finally:
            if self._receiving:  # or else it stops by itself, once its command is done
                reader.cancel()
        await asyncio.wait([reader])

    async def receive(self) -> str | bytes | None:
        if self._outbox.close_code:
            return None
        self._receiving = True
        try:
            message = await self._socket.receive()
        finally:
            self._receiving = False
        if message["type"] == "websocket.disconnect" or self._outbox.close_code:
            return None
        return message.get("text") or message.get("bytes") or ""

    def send(self, frame: Frame) -> None:
        self._outbox.add(frame)

    def close(self, refused: bool = False) -> None:
        self._outbox.close(REFUSED if refused else RECONNECT)

    async def perform(self, visit: Visit, command: Command) -> OkFrame:
        reply = await super().perform(visit, command)
        if command.type == "move":
            self._overload.moves += 1
        return reply

    async def open_table(self, hello: Hello) -> Table:
        code, token = read_code(hello.table), hello.token
        try:
            if code not in self.registry.tables and not await self._has_slow_seat(code, token):
                self._overload.require_room()
            table = await super().open_table(hello)
        except RefusedError as error:
            self._guards.check_guesses(self._socket)
            if error.code == "no-such-table":
                self._guards.wrong_codes.of(self._socket).use()
            raise
        if not (token and table.roster.holder_of(token)):
            # Only now, so that a guesser in the house never locks out those who hold a seat.
            self._guards.check_guesses(self._socket)
        return table

    async def _has_slow_seat(self, code: str, token: str | None) -> bool:
        """Check for a seat at a slow table. Its clock runs, so its holder is never turned away."""
        if not token:
            return False
        roster = (await self.registry.listing(code, 0, 0)).roster
        return roster.settings.slow and roster.holder_of(token) is not None
