"""uvicorn's WebSocket, with a short way out for frames, and less to do for each message."""

import asyncio

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import State

from goingup.server.garbage import untie_parser, untie_transport

MOST_UNSENT_BYTES = 1024 * 1024


class Wire(WebSocketsSansIOProtocol):
    _last_heard = 0.0

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.app_state["line"].wire = self

    def write(self, texts: list[bytes]) -> None:
        """Past the layers of ASGI, and without waiting for a client that is slow to read."""
        if self.conn.state is State.OPEN and not self.transport.is_closing():
            for text in texts:
                self.conn.send_text(text)
            self.transport.write(b"".join(self.conn.data_to_send()))
            self._drop_if_deaf()

    def data_received(self, data: bytes) -> None:
        self._last_heard = self.loop.time()
        super().data_received(data)
        self._drop_if_deaf()  # uvicorn's answers to pings pile up too

    def _drop_if_deaf(self) -> None:
        if self.transport.get_write_buffer_size() > MOST_UNSENT_BYTES:
            self.transport.abort()

    def send_receive_event_to_app(self) -> None:
        """uvicorn stops reading at every message. Only one that has to queue calls for that."""
        first = self.queue.empty() and not self.read_paused
        self.read_paused |= first
        super().send_receive_event_to_app()
        self.read_paused &= not first

    def send_keepalive_ping(self) -> None:
        """Only to a client that has been silent."""
        wait = self._last_heard + (self.ping_interval or 0) - self.loop.time()
        if wait > 1:
            self.ping_timer = self.loop.call_later(wait, self.send_keepalive_ping)
        else:
            super().send_keepalive_ping()

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self.transport.abort()  # or it would wait for a silent client to read what is left

    def connection_lost(self, exc: Exception | None) -> None:
        self.app_state["line"].forget()
        super().connection_lost(exc)
        untie_transport(self.transport)
        untie_parser(self.conn)
