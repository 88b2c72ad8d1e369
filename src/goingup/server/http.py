"""Serving the routes of table/api/handlers.py over HTTP, behind a server's checks."""

import asyncio
import gzip
from collections.abc import AsyncIterator
from contextlib import AbstractContextManager, ExitStack
from dataclasses import dataclass
from io import BufferedIOBase, BytesIO

from starlette.requests import Request
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.types import Receive, Scope, Send

from goingup.server.guards import Guards
from goingup.server.overload import Overload
from goingup.server.password import ClubPassword
from goingup.support.language import _
from goingup.table.api import handlers
from goingup.table.api.errors import error_of
from goingup.table.api.protocol import NewTable
from goingup.table.refusals import RefusedError
from goingup.table.registry import TableRegistry

CHUNK_BYTES = 64 * 1024
JSON = "application/json"
STATUS = {  # any other refusal is a 400
    "password": 403,
    "wrong-password": 403,
    "wrong-token": 403,
    "wrong-origin": 403,
    "no-such-table": 404,
    "no-such-game": 404,
    "no-such-puzzle": 404,
    "too-slow": 408,
    "too-large": 413,
    "too-fast": 429,
    "internal": 500,
    "unreadable-table": 500,
    "limit": 503,
    "no-network": 503,
    "busy": 503,
    "storage": 503,
}


async def error_response(request: Request, error: Exception) -> Response:
    body = error_of(error)
    headers = {"Connection": "close"} if body["code"] == "too-slow" else None
    return JSONResponse(body, STATUS.get(body["code"], 400), headers)


@dataclass(frozen=True)
class Endpoint:
    """The ASGI app for one route."""

    route: handlers.Route
    registry: TableRegistry
    guards: Guards
    password: ClubPassword
    overload: Overload

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        with ExitStack() as until_sent:
            try:
                response = await self._respond(request, until_sent)
            except Exception as error:
                response = await error_response(request, error)
            await response(scope, receive, send)

    async def _respond(self, request: Request, until_sent: ExitStack) -> Response:
        permissions = _ClientPermissions(self, request, until_sent)
        parameters = {**request.query_params, **request.path_params}
        asked = handlers.Request(self.registry, permissions, parameters, await self._body(request))
        return _http_response(request, await self.route.handler(asked))

    async def _body(self, request: Request) -> bytes:
        most = self.route.most_bytes(self.registry.limits)
        if self.route.takes == "file":
            refusal = _("Too many files are arriving at once. Try again shortly.")
            with self.guards.uploads.taking(request, refusal):
                return await self.guards.body_of(request, most)
        return await self.guards.body_of(request, most) if self.route.takes else b""


class _ClientPermissions(handlers.Permissions):
    def __init__(self, endpoint: Endpoint, request: Request, until_sent: ExitStack) -> None:
        self._guards = endpoint.guards
        self._password = endpoint.password
        self._overload = endpoint.overload
        self._request = request
        self._until_sent = until_sent

    async def check_new_table(self, wanted: NewTable) -> None:
        await self._password.check_new_table(self._request, wanted)
        self._overload.require_room()
        if not self._guards.new_tables.of(self._request).use():
            too_many = _("Too many new tables from this address. Wait a while.")
            raise RefusedError("too-fast", too_many)

    async def check_review(self, record: bytes) -> None:
        await self._password.check_review(self._request, record)

    def start_job(self) -> None:
        refusal = _("The server is busy with other reviews. Try again shortly.")
        self._until_sent.enter_context(self._guards.jobs.taking(self._request, refusal))

    def looking_up(self) -> AbstractContextManager[None]:
        return self._guards.looking_up(self._request)

    def may_list_unproved(self) -> bool:
        return self._guards.old_codes.of(self._request).any_left()

    def count_unlisted(self) -> bool:
        return self._guards.old_codes.of(self._request).use()


def _http_response(request: Request, response: handlers.Response) -> Response:
    body, status, headers = response.body, response.status, {}
    if response.file_name:
        headers["Content-Disposition"] = f'attachment; filename="{response.file_name}"'
    if isinstance(body, str):
        return Response(body, status, headers, JSON)
    if isinstance(body, handlers.Gzipped):
        file: BufferedIOBase = BytesIO(body.data)
        if "gzip" in request.headers.get("accept-encoding", ""):
            headers |= {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
        else:
            file = gzip.GzipFile(fileobj=file)
        return StreamingResponse(_chunks(file), status, headers, JSON)
    # Neither nginx nor our own compression may hold a line back.
    headers |= {"X-Accel-Buffering": "no", "Content-Encoding": "identity"}
    return StreamingResponse(body, status, headers, "application/x-ndjson")


async def _chunks(file: BufferedIOBase) -> AsyncIterator[bytes]:
    while chunk := file.read(CHUNK_BYTES):
        yield chunk
        await asyncio.sleep(0)  # sending to a quick client never lets the tables in
