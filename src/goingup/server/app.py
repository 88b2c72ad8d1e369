"""The ASGI application, put together. serve.py runs it on uvicorn."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import BaseRoute, Route, WebSocketRoute
from starlette.websockets import WebSocket

from goingup.server.guards import Guards
from goingup.server.http import Endpoint, error_response
from goingup.server.invites import Invites
from goingup.server.overload import Overload
from goingup.server.page import PageMiddleware, page_headers, page_routes, release
from goingup.server.password import ClubPassword
from goingup.server.push.alerts import Alerts
from goingup.server.push.routes import alert_routes
from goingup.server.push.settings import PushSettings
from goingup.server.routes import server_routes
from goingup.server.sockets import SocketConnection
from goingup.server.worker_pool import WorkerPool
from goingup.storage.sqlite.pruning import close_deleted_tables
from goingup.storage.sqlite.store import SqliteStore
from goingup.support.errors import FormatError
from goingup.support.processes import cores
from goingup.table.api.handlers import ROUTES
from goingup.table.api.limits import Limits
from goingup.table.refusals import RefusedError
from goingup.table.registry import TableRegistry
from goingup.table.timing.clock import RealClock
from goingup.table.timing.timekeeper import keep_time


@dataclass(frozen=True)
class Setup:
    """What the host has chosen."""

    folder: Path
    public_url: str | None = None
    site: Path | None = None
    password: str | None = field(default=None, repr=False)
    push: PushSettings | None = None


def make_app(setup: Setup, limits: Limits, invites: Invites) -> Starlette:
    """Open the data folder and build the app, which closes the folder when its lifespan ends."""
    registry = _open_registry(setup.folder, limits)
    guards = Guards(limits, setup.public_url)
    password = ClubPassword(setup.password, registry, guards)
    overload = Overload(registry, guards)
    alerts = Alerts(registry, setup.push)
    page_release = release()

    @asynccontextmanager
    async def lifespan(_app: Starlette) -> AsyncIterator[None]:
        async with alerts.running():
            tasks = [
                asyncio.create_task(keep_time(registry)),
                asyncio.create_task(overload.watch()),
                asyncio.create_task(close_deleted_tables(registry, setup.folder)),
            ]
            yield
            for task in tasks:
                task.cancel()
        registry.close()

    async def socket(websocket: WebSocket) -> None:
        await SocketConnection(websocket, registry, guards, overload).run()

    async def no_socket(websocket: WebSocket) -> None:
        await websocket.close()

    routes: list[BaseRoute] = [
        WebSocketRoute("/socket", socket),
        WebSocketRoute("/{path:path}", no_socket),
    ]
    for route in ROUTES:
        endpoint = Endpoint(route, registry, guards, password, overload)
        method = "POST" if route.takes else "GET"
        routes.append(Route(f"/api/{route.path}", endpoint, methods=[method]))
    routes += server_routes(registry, guards, invites)
    routes += alert_routes(alerts, guards)
    routes += page_routes(setup.site, setup.public_url, page_release)

    prefix = urlsplit(setup.public_url or "").path.rstrip("/")
    headers = page_headers(page_release, button=invites.button_port is not None)
    return Starlette(
        routes=routes,
        middleware=[
            Middleware(PageMiddleware, prefix=prefix, headers=headers),
            Middleware(GZipMiddleware, compresslevel=3),
        ],
        exception_handlers={RefusedError: error_response, FormatError: error_response},
        lifespan=lifespan,
    )


def _open_registry(folder: Path, limits: Limits) -> TableRegistry:
    bots = WorkerPool(min(max(cores(), 2), 8), niceness=10)
    reviewers = WorkerPool(1, niceness=19)
    return TableRegistry(SqliteStore(folder), bots, reviewers, RealClock(), limits)
