"""The HTTP routes under api/ (docs/protocol.md)."""

from io import BytesIO
from typing import TypeVar

import segno
from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from pydantic import TypeAdapter

from goingup.server.guards import Guards
from goingup.server.invites import Invites
from goingup.server.messages import MY_TABLES, NEW_TABLE, read_json, read_shape
from goingup.server.overload import Crowding
from goingup.server.password import Club
from goingup.server.uploads import Uploads
from goingup.support.language import _
from goingup.table.api.info import info_frame
from goingup.table.api.requests import my_tables, storable
from goingup.table.refusals import RefusedError
from goingup.table.registry import TableRegistry, read_code

Shape = TypeVar("Shape")
LONGEST_LINK = 400


class Routes:
    def __init__(
        self,
        registry: TableRegistry,
        guards: Guards,
        invites: Invites,
        club: Club,
        crowding: Crowding,
    ) -> None:
        self.registry = registry
        self.guards = guards
        self.invites = invites
        self.club = club
        self.crowding = crowding
        self.router = APIRouter(prefix="/api")
        self.router.get("/info")(self.info)
        self.router.get("/phones")(invites.state)
        self.router.post("/phones")(invites.let_phones_in)
        self.router.get("/qr.svg")(self.qr)
        self.router.post("/qr")(self.private_qr)
        self.router.post("/my-tables")(self.my_tables)
        self.router.post("/tables", status_code=201)(self.new_table)
        self.router.get("/tables/{code}")(self.summary)
        self.router.get("/tables/{code}/games/{number}")(self.record)
        uploads = Uploads(registry, guards, club)
        self.router.post("/rule-file")(uploads.rule_file)
        self.router.post("/position")(uploads.position)
        self.router.post("/replay")(uploads.replay)
        self.router.post("/review")(uploads.review)

    async def info(self) -> Response:
        return JSONResponse(info_frame(self.invites.urls(), self.registry.limits.upload_bytes))

    async def qr(self, text: str) -> Response:
        image = BytesIO()
        _qr(text.encode()).save(image, kind="svg", omitsize=True, dark="#0b1322", light="#f7efdc")
        return Response(image.getvalue(), media_type="image/svg+xml")

    async def private_qr(self, request: Request) -> list[str]:
        """The link comes in the body, since an address would reach a proxy's log."""
        link = await self.guards.body_of(request, self.registry.limits.message_bytes)
        return ["".join(map(str, row)) for row in _qr(link).matrix]

    async def new_table(self, request: Request) -> Response:
        wanted = await self._sent(request, NEW_TABLE)
        await self.club.allow_table(request, wanted)
        self.crowding.require_room()
        if not self.guards.new_tables.of(request).use():
            too_many = _("Too many new tables from this address. Wait a while.")
            raise RefusedError("too-fast", too_many)
        return JSONResponse(await self.registry.create(wanted), 201)

    async def summary(self, request: Request, code: str) -> Response:
        with self.guards.looking_up(request):
            return JSONResponse(await self.registry.summary(read_code(code)))

    async def my_tables(self, request: Request, before: int = 2**53) -> Response:
        """Guesses have an allowance of their own here, so that one visit to the wrong server
        shuts nobody out."""
        tokens = (await self._sent(request, MY_TABLES)).tokens
        guesses = self.guards.old_codes.of(request)
        found = await my_tables(self.registry, tokens, before, guesses.any_left, guesses.use)
        return JSONResponse(found)

    async def record(self, request: Request, code: str, number: int) -> Response:
        code = read_code(code)
        with self.guards.looking_up(request):
            record = await self.registry.record(code, storable(number))
        name = f"goingup-{code}-{number}.json"
        headers = {"Content-Disposition": f'attachment; filename="{name}"'}
        return Response(record.text(), media_type="application/json", headers=headers)

    async def _sent(self, request: Request, shape: TypeAdapter[Shape]) -> Shape:
        body = await self.guards.body_of(request, self.registry.limits.message_bytes)
        read_json(body)
        return read_shape(shape, body)


def _qr(link: bytes) -> segno.QRCode:
    if len(link) > LONGEST_LINK:
        raise RefusedError("too-large", f"A link can have {LONGEST_LINK} bytes at most.")
    return segno.make(link, micro=False, mask=0)  # trying every mask would hold up the tables
