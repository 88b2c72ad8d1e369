"""uvicorn, set up to take its connections from our door."""

import asyncio
import socket
from contextlib import ExitStack
from typing import cast

import uvicorn
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.protocols.http.h11_impl import H11Protocol

from goingup.server.door import Door, Line, line_of
from goingup.server.garbage import collect_little_and_often, untie_transport
from goingup.server.systemd import tell_systemd
from goingup.server.wire import Wire
from goingup.table.api.limits import Limits

HEARTBEAT_SECONDS = 15


class _Http(H11Protocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(cast(asyncio.Transport, transport))
        self.app_state["line"].transport = transport

    def connection_lost(self, exc: Exception | None) -> None:
        self.app_state["line"].forget()
        super().connection_lost(exc)
        untie_transport(self.transport)


def _clocked(app: ASGIApp) -> ASGIApp:
    async def clocked(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            with line_of(scope).off_the_clock():
                return await app(scope, receive, send)
        if scope["type"] == "http":
            line_of(scope).restart_clock()
        return await app(scope, receive, send)

    return clocked


class Engine(uvicorn.Server):
    def __init__(
        self, app: ASGIApp, listeners: asyncio.Queue[socket.socket], limits: Limits, files: int
    ) -> None:
        config = uvicorn.Config(
            _clocked(app),
            ws=Wire,
            ws_max_size=limits.message_bytes * 8,  # past this, closing is the only answer
            ws_per_message_deflate=False,  # it costs far more memory for each socket than it saves
            ws_ping_interval=HEARTBEAT_SECONDS,
            ws_ping_timeout=HEARTBEAT_SECONDS,
            log_level="warning",
            access_log=False,
            timeout_graceful_shutdown=3,
        )
        super().__init__(config)
        self._listeners = listeners
        self._door = Door(limits, files)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup([])  # uvicorn itself listens to nothing

    async def main_loop(self) -> None:
        async with asyncio.TaskGroup() as group:
            chores = [
                group.create_task(self._admit_at_each_listener()),
                group.create_task(self._door.keep_time()),
                group.create_task(collect_little_and_often()),
                group.create_task(tell_systemd()),
            ]
            await super().main_loop()
            for chore in chores:
                chore.cancel()
        for line in list(self._door.waiting):  # or an unfinished upload would hold up the stop
            line.cut()

    async def _admit_at_each_listener(self) -> None:
        with ExitStack() as opened:
            async with asyncio.TaskGroup() as group:
                while True:
                    listener = opened.enter_context(await self._listeners.get())
                    group.create_task(self._door.admit(listener, self._new_protocol))

    def _new_protocol(self, line: Line) -> asyncio.Protocol:
        return _Http(self.config, self.server_state, {"line": line})
