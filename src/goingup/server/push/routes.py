"""The routes by which a page asks for alerts (docs/protocol.md)."""

from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Route

from goingup.server.guards import Guards
from goingup.server.page import PAGE
from goingup.server.push.alerts import Alerts
from goingup.server.push.subscriptions import Subscription
from goingup.support.language import spoken
from goingup.table.api.protocol import WantAlerts
from goingup.table.api.validation import read_json, read_shape
from goingup.table.refusals import RefusedError
from goingup.table.registry import read_code

MOST_BYTES = 4096


def alert_routes(alerts: Alerts, guards: Guards) -> list[Route]:
    async def key(request: Request) -> Response:
        return JSONResponse({"key": alerts.public_key()})

    async def want(request: Request) -> Response:
        wanted = read_shape(WantAlerts, read_json(await guards.body_of(request, MOST_BYTES)))
        code = read_code(request.path_params["code"])
        token, endpoint = wanted.token, wanted.endpoint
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

    async def worker(request: Request) -> Response:
        return FileResponse(PAGE / "alerts" / "worker.js", media_type="text/javascript")

    async def icon(request: Request) -> Response:
        return FileResponse(PAGE / "icon.svg", media_type="image/svg+xml")

    return [
        Route("/api/alerts", key),
        Route("/api/tables/{code}/alerts", want, methods=["POST"]),
        # A built site's files move with each version. These two must stay where they are: a
        # subscription is tied to its worker's path, and the worker names the icon.
        Route("/alerts/worker.js", worker),
        Route("/icon.svg", icon),
    ]
