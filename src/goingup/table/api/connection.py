"""One visitor's connection to a table, from its hello to its close (docs/protocol.md)."""

import asyncio
from abc import ABC, abstractmethod

from goingup.support.language import spoken
from goingup.table.api.commands import perform
from goingup.table.api.errors import error_frame
from goingup.table.api.limits import RateLimit, check_size, too_fast
from goingup.table.api.protocol import Command, Frame, Hello, OkFrame
from goingup.table.api.validation import malformed, read_command, read_hello, read_json
from goingup.table.api.visit import Visit
from goingup.table.refusals import RefusedError
from goingup.table.registry import TableRegistry, read_code
from goingup.table.seats.audience import Visitor
from goingup.table.table import Table
from goingup.words.catalogues import language

HELLO_SECONDS = 10
BURST_SECONDS = 4


class Connection(ABC):
    """The protocol, over any kind of link. A subclass carries the messages, and checks none."""

    def __init__(self, registry: TableRegistry) -> None:
        self.registry = registry
        self._rate = RateLimit(registry.limits.messages_per_second * BURST_SECONDS, BURST_SECONDS)

    @abstractmethod
    async def receive(self) -> str | bytes | None:
        """Wait for the next message. Return None once the link has ended or been closed."""

    @abstractmethod
    def send(self, frame: Frame) -> None:
        """Pass a frame on without blocking, since the caller may hold a table's lock."""

    @abstractmethod
    def close(self, refused: bool = False) -> None:
        """End the link after the frames already sent. Unless `refused`, the visitor may return."""

    async def open_table(self, hello: Hello) -> Table:
        """Find the table that a hello names. Override it to choose who may reach which table."""
        return await self.registry.open(read_code(hello.table))

    async def enter(self, visit: Visit, hello: Hello) -> None:
        await visit.table.enter(visit.visitor, hello.token, hello.watch)

    async def perform(self, visit: Visit, command: Command) -> OkFrame:
        return await perform(visit, command)

    async def leave(self, visit: Visit) -> None:
        await visit.table.leave(visit.visitor)

    async def serve(self) -> None:
        """Answer the hello and then each command, until the link ends.

        Cancel this only while it waits in `receive`. Anywhere else a command may be between its
        commit and the frames that tell of it.
        """
        visit = None
        try:
            if hello := await self._receive_hello():
                visitor = Visitor(self.send, self.close, language(hello.language))
                spoken.set(visitor.language)  # for the rest of this connection's task
                visit = Visit(await self.open_table(hello), visitor)
                await self.enter(visit, hello)
                while (text := await self.receive()) is not None:
                    self.send(await self._reply(visit, text))
        except Exception as error:
            self.refuse(error)
        finally:
            self.close()
            if visit:
                await self.leave(visit)

    def refuse(self, error: Exception) -> None:
        self.send(error_frame(error, None))
        self.close(refused=True)

    async def _receive_hello(self) -> Hello | None:
        try:
            async with asyncio.timeout(HELLO_SECONDS):
                text = await self.receive()
        except TimeoutError:
            raise RefusedError("no-hello", "No hello came in time.") from None
        return None if text is None else read_hello(self._parse(text))

    async def _reply(self, visit: Visit, text: str | bytes) -> Frame:
        data = None
        try:
            allowed = self._rate.use()  # a message that cannot be read counts too
            data = self._parse(text)
            if not allowed:
                raise too_fast()
            return await self.perform(visit, read_command(data))
        except Exception as error:
            return error_frame(error, _id_of(data))

    def _parse(self, text: str | bytes) -> object:
        if not isinstance(text, str):
            raise malformed("Messages are JSON text, not binary frames.")
        check_size(text.encode(errors="replace"), self.registry.limits.message_bytes)
        return read_json(text)


def _id_of(command: object) -> int | None:
    """Find the id to reply to, even if the rest of the command cannot be read."""
    number = command.get("id") if isinstance(command, dict) else None
    return number if type(number) is int and 0 <= number < 2**53 else None
