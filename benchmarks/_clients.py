"""Clients for load.py. They share the machine with the server, so they do as little as can be."""

import asyncio
import json
import struct
import time

UPGRADE = (
    b"GET /socket HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: upgrade\r\nUpgrade: websocket\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)
TEXT, PING, PONG = 0x81, 0x89, 0x8A
_SCRATCH = memoryview(bytearray(65536))


class TurnedAwayError(Exception):
    pass


def frame(kind: int, data: bytes) -> bytes:
    """Under a mask of zeros, which changes nothing."""
    if len(data) < 126:
        return struct.pack("!BB4x", kind, 128 + len(data)) + data
    return struct.pack("!BBH4x", kind, 128 + 126, len(data)) + data


class Seat(asyncio.BufferedProtocol):
    def __init__(self, table: "Table", token: str) -> None:
        self.table, self.token, self.unread, self.upgraded = table, token, b"", False

    def connection_made(self, transport) -> None:
        self.transport = transport
        transport.write(UPGRADE)

    def connection_lost(self, error) -> None:
        self.table.fail(ConnectionError("The server closed a socket."))

    def send(self, **message) -> None:
        self.transport.write(frame(TEXT, json.dumps(message).encode()))

    def get_buffer(self, _hint):
        return _SCRATCH

    def buffer_updated(self, count: int) -> None:
        data = self.unread + _SCRATCH[:count]
        if not self.upgraded and b"\r\n\r\n" in data:
            self.upgraded, data = True, data.partition(b"\r\n\r\n")[2]
            self.send(type="hello", protocol=1, table=self.table.code, token=self.token)
        while self.upgraded and len(data) >= 2:
            start = {126: 4, 127: 10}.get(data[1], 2)
            end = start + (int.from_bytes(data[2:start]) if start > 2 else data[1])
            if len(data) < end:
                break
            self.receive(data[0], data[start:end])
            data = data[end:]
        self.unread = data

    def receive(self, kind: int, body: bytes) -> None:
        if kind == PING:
            self.transport.write(frame(PONG, body))
        elif body.startswith(b'{"type":"game"'):
            self.table.updated(len(body))
        elif body.startswith(b'{"type":"error"'):
            self.table.fail((TurnedAwayError if b'"limit"' in body else AssertionError)(body))


class Table:
    """Four sockets. A move's latency runs from sending it until the last seat has its update."""

    def __init__(self, port: int, code: str, tokens: list[str], moves: list) -> None:
        self.port, self.code, self.tokens, self.moves = port, code, tokens, iter(moves)
        self.seats, self.version, self.size = [], 1, 0
        self._missing, self._done, self._error = 0, None, None

    def _expect(self, updates: int) -> asyncio.Future:
        if self._error:
            raise self._error
        self._missing, self._done = updates, asyncio.get_running_loop().create_future()
        return self._done

    def updated(self, size: int) -> None:
        self.size, self._missing = size, self._missing - 1
        if self._missing == 0:
            self._done.set_result(None)

    def fail(self, error: Exception) -> None:
        self._error = self._error or error
        if not self._done.done():
            self._done.set_exception(error)

    async def connect(self) -> None:
        loop = asyncio.get_running_loop()
        for token in self.tokens:
            told, seat = self._expect(1), Seat(self, token)
            await loop.create_connection(lambda seat=seat: seat, "127.0.0.1", self.port)
            self.seats.append(seat)
            await told

    async def move(self) -> float:
        seat, move = next(self.moves)
        start, told = time.perf_counter(), self._expect(len(self.seats))
        self.seats[seat].send(type="move", version=self.version, move=move)
        await told
        self.version += 1
        return time.perf_counter() - start

    def vanish(self) -> None:
        for seat in self.seats:
            seat.transport.abort()
