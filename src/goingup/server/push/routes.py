"""The routes by which a page asks for alerts (docs/protocol.md)."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse, JSONResponse
from pydantic import TypeAdapter

from goingup.server.entry import PAGE
from goingup.server.guards import Guards
from goingup.server.messages import read_json, read_shape
from goingup.server.push.alerts import Alerts
from goingup.server.push.subscriptions import Subscription
from goingup.support.language import spoken
from goingup.table.api.protocol import WantAlerts
from goingup.table.refusals import RefusedError
from goingup.table.registry import read_code

WANT_ALERTS = TypeAdapter(WantAlerts)
MOST_BYTES = 4096


def alert_routes(alerts: Alerts, guards: Guards) -> APIRouter:
    router = APIRouter()

    @router.get("/api/alerts")
    async def key() -> Response:
        return JSONResponse({"key": alerts.public_key()})

    @router.post("/api/tables/{code}/alerts")
    async def want(request: Request, code: str) -> Response:
        body = await guards.body_of(request, MOST_BYTES)
        read_json(body)
        wanted = read_shape(WANT_ALERTS, body)
        code, token, endpoint = read_code(code), wanted.token, wanted.endpoint
        try:
            if wanted.on:
                to = Subscription(endpoint, wanted.p256dh, wanted.auth, spoken.get().code)
                await alerts.subscribe(code, token, to)
            else:
                await alerts.unsubscribe(code, token, endpoint)
        except RefusedError as error:
            if error.code in ("no-such-table", "wrong-token"):  # or codes could be guessed here
                guards.check_guesses(request)
                guards.wrong_codes.of(request).use()
            raise
        return JSONResponse({"on": wanted.on})

    # A built site's files move with each version. These two must stay where they are: a
    # subscription is tied to its worker's path, and the worker names the icon.
    @router.get("/alerts/worker.js", include_in_schema=False)
    async def worker() -> Response:
        return FileResponse(PAGE / "alerts" / "worker.js", media_type="text/javascript")

    @router.get("/icon.svg", include_in_schema=False)
    async def icon() -> Response:
        return FileResponse(PAGE / "icon.svg", media_type="image/svg+xml")

    return router
