"""The web application, put together."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from urllib.parse import urlsplit

from fastapi import FastAPI, WebSocket
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles
from starlette.requests import ClientDisconnect

from goingup.server.entry import Entry
from goingup.server.errors import error_response
from goingup.server.guards import Guards
from goingup.server.home import Setup
from goingup.server.invites import Invites
from goingup.server.overload import Crowding
from goingup.server.pages import PageRules, page_headers
from goingup.server.password import Club
from goingup.server.push.alerts import Alerts
from goingup.server.push.routes import alert_routes
from goingup.server.routes import Routes
from goingup.server.sockets import Connection
from goingup.storage.sqlite.pruning import close_deleted_tables
from goingup.table.api.requests import REFUSALS
from goingup.table.registry import TableRegistry
from goingup.table.timing.timekeeper import keep_time


def make_app(registry: TableRegistry, invites: Invites, setup: Setup) -> FastAPI:
    """The app closes the registry when it stops."""
    guards = Guards(registry.limits, setup.public_url)
    club, crowding = Club(setup.password, registry, guards), Crowding(registry, guards)
    entry = Entry(setup.site, setup.public_url)
    alerts = Alerts(registry, setup.push)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with alerts.running():
            chores = [
                keep_time(registry),
                crowding.watch(),
                close_deleted_tables(registry, setup.folder),
            ]
            tasks = [asyncio.create_task(chore) for chore in chores]
            yield
            for task in tasks:
                task.cancel()
        registry.close()

    # No docs pages: FastAPI's load from the internet.
    app = FastAPI(openapi_url=None, lifespan=lifespan)
    app.include_router(Routes(registry, guards, invites, club, crowding).router)
    app.include_router(alert_routes(alerts, guards))
    for kind in (*REFUSALS, RequestValidationError, ClientDisconnect):
        app.add_exception_handler(kind, error_response)

    @app.get("/healthz")
    async def health() -> dict[str, object]:
        return {"ok": True, "open_tables": len(registry.tables), "sockets": guards.open_sockets}

    @app.websocket("/socket")
    async def socket(websocket: WebSocket) -> None:
        await Connection(websocket, registry, guards, crowding).serve()

    @app.websocket("/{path:path}")
    async def no_socket(websocket: WebSocket) -> None:
        await websocket.close()

    # Windows takes these types from its registry, where they are often wrong.
    for kind_name, suffix in (("text/javascript", ".js"), ("text/css", ".css")):
        mimetypes.add_type(kind_name, suffix)
    for path in ("/", "/index.html"):
        app.add_api_route(path, entry.page, methods=["GET", "HEAD"])
    app.mount("/", StaticFiles(directory=entry.folder, html=True))
    app.add_middleware(GZipMiddleware, compresslevel=3)
    prefix = urlsplit(setup.public_url or "").path.rstrip("/")
    headers = page_headers(entry.release, button=invites.button_port is not None)
    app.add_middleware(PageRules, prefix=prefix, headers=headers)
    return app
