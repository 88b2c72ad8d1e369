"""The routes that only a server has (docs/protocol.md). Those for alerts are in push/."""

from io import BytesIO

import segno
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from goingup.server.guards import Guards
from goingup.server.invites import Invites
from goingup.table.api.info import info_frame
from goingup.table.api.validation import malformed
from goingup.table.refusals import RefusedError
from goingup.table.registry import TableRegistry
from goingup.table.teaching.strategy import strategy_frames

LONGEST_LINK = 400


def server_routes(registry: TableRegistry, guards: Guards, invites: Invites) -> list[Route]:
    async def health(request: Request) -> Response:
        counts = {"open_tables": len(registry.tables), "sockets": guards.sockets.taken}
        return JSONResponse({"ok": True, **counts})

    async def info(request: Request) -> Response:
        return JSONResponse(info_frame(invites.urls(), registry.limits.upload_bytes))

    async def strategy(request: Request) -> Response:
        return JSONResponse(strategy_frames())

    async def qr_image(request: Request) -> Response:
        if "text" not in request.query_params:
            raise malformed("The address needs the link, as text.")
        qr, image = _qr(request.query_params["text"].encode()), BytesIO()
        qr.save(image, kind="svg", omitsize=True, dark="#0b1322", light="#f7efdc")
        return Response(image.getvalue(), media_type="image/svg+xml")

    async def private_qr(request: Request) -> Response:
        """Take the link from the body, since an address would reach a proxy's log."""
        link = await guards.body_of(request, registry.limits.message_bytes)
        return JSONResponse(["".join(map(str, row)) for row in _qr(link).matrix])

    return [
        Route("/healthz", health),
        Route("/api/info", info),
        Route("/api/strategy", strategy),
        Route("/api/phones", invites.state),
        Route("/api/phones", invites.let_phones_in, methods=["POST"]),
        Route("/api/qr.svg", qr_image),
        Route("/api/qr", private_qr, methods=["POST"]),
    ]


def _qr(link: bytes) -> segno.QRCode:
    if len(link) > LONGEST_LINK:
        raise RefusedError("too-large", f"A link can have {LONGEST_LINK} bytes at most.")
    return segno.make(link, micro=False, mask=0)  # trying every mask would hold up the tables
