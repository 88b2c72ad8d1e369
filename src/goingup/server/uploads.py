"""The routes that take a file: a rule file, a replay and a review (docs/protocol.md)."""

import asyncio
import gzip
from collections.abc import AsyncIterator, Awaitable, Iterator
from contextlib import ExitStack, contextmanager
from io import BufferedIOBase, BytesIO
from typing import Annotated, Any, TypeVar

from fastapi import Depends, Request, Response
from fastapi.responses import StreamingResponse

from goingup.server.door import line_of
from goingup.server.guards import Guards, address_of
from goingup.server.password import Club
from goingup.support.language import _, spoken
from goingup.table import replays
from goingup.table.api import requests
from goingup.table.api.take_back import position_in
from goingup.table.refusals import RefusedError
from goingup.table.registry import TableRegistry
from goingup.words.catalogues import in_language

Result = TypeVar("Result")
CHUNK_BYTES = 64 * 1024


async def _exit_stack() -> AsyncIterator[ExitStack]:
    with ExitStack() as stack:
        yield stack


# FastAPI unwinds it once the response has been sent, or the client has left.
UntilSent = Annotated[ExitStack, Depends(_exit_stack)]


async def _worked_out(request: Request, work: Awaitable[Result]) -> Result:
    with line_of(request.scope).off_the_clock():  # the client is not the one who is slow
        return await work


async def _chunks(file: BufferedIOBase) -> AsyncIterator[bytes]:
    while chunk := file.read(CHUNK_BYTES):
        yield chunk
        await asyncio.sleep(0)  # sending to a quick client never lets the tables in


class Uploads:
    def __init__(self, registry: TableRegistry, guards: Guards, club: Club) -> None:
        self.registry = registry
        self.guards = guards
        self.club = club
        self._senders: list[str] = []
        self._jobs = 0

    async def rule_file(self, request: Request) -> dict[str, Any]:
        return requests.rule_file(await self._file(request))

    async def position(self, request: Request, move: int = 0, afresh: int | None = None) -> object:
        data = await self._file(request)
        with self._job():
            work = self.registry.reviewers.run(
                in_language, spoken.get().code, position_in, data, move, afresh
            )
            return await _worked_out(request, work)

    async def replay(self, request: Request, until_sent: UntilSent, you: int = -1) -> Response:
        data = await self._file(request)
        until_sent.enter_context(self._job())
        code = spoken.get().code
        work = self.registry.reviewers.run(in_language, code, replays.unroll_packed, data, you)
        packed = await _worked_out(request, work)
        body: BufferedIOBase = BytesIO(packed)
        headers = {}
        if "gzip" in request.headers.get("accept-encoding", ""):
            headers = {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
        else:
            body = gzip.GzipFile(fileobj=body)
        return StreamingResponse(_chunks(body), media_type="application/json", headers=headers)

    async def review(self, request: Request, seat: int, until_sent: UntilSent) -> Response:
        data = await self._file(request)
        await self.club.allow_review(request, data)
        until_sent.enter_context(self._job())
        coming = requests.json_lines(replays.review(self.registry.reviewers, data, seat))
        # Before the response begins, so that a refusal has its status.
        first = await _worked_out(request, anext(coming))

        async def lines() -> AsyncIterator[str]:
            yield first
            while line := await _worked_out(request, anext(coming, None)):
                yield line

        # Neither nginx nor our own compression may hold the progress back.
        headers = {"X-Accel-Buffering": "no", "Content-Encoding": "identity"}
        return StreamingResponse(lines(), media_type="application/x-ndjson", headers=headers)

    async def _file(self, request: Request) -> bytes:
        limits, client, senders = self.registry.limits, address_of(request), self._senders
        if len(senders) >= limits.uploads or senders.count(client) >= limits.uploads_per_client:
            raise RefusedError(
                "limit", _("Too many files are arriving at once. Try again shortly.")
            )
        senders.append(client)
        try:
            return await self.guards.body_of(request, limits.upload_bytes)
        finally:
            senders.remove(client)

    @contextmanager
    def _job(self) -> Iterator[None]:
        if self._jobs >= self.registry.limits.reviews:
            raise RefusedError(
                "limit", _("The server is busy with other reviews. Try again shortly.")
            )
        self._jobs += 1
        try:
            yield
        finally:
            self._jobs -= 1
