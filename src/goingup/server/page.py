"""Serving the page's files, and the headers that every response carries."""

import hashlib
import html
import mimetypes
import re
from pathlib import Path

from starlette.datastructures import MutableHeaders, QueryParams
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from goingup.server.invites import BUTTON_HOST
from goingup.support.language import Speaking
from goingup.words.catalogues import language

PACKAGE = Path(__file__).parents[1]
PAGE = PACKAGE / "page"
# A site that was built with --public-url has an absolute address there already.
RELATIVE_PICTURE = re.compile('"og:image" content="(?!https?://)')
# A worker goes by its own script's policy, so a built site's may run WebAssembly, and the page not.
WORKER_POLICY = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'"


def release() -> str:
    """Hash all that an open page has loaded, so that the page can tell when to reload."""
    digest = hashlib.sha256()
    for path in sorted([*PAGE.rglob("*.*"), *PACKAGE.glob("words/languages/*.po")]):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:12]


def page_routes(site: Path | None, public_url: str | None, release: str) -> list[BaseRoute]:
    """Serve the plain page or, in its place, a built `site`, which can also play on the device."""
    folder = site or PAGE
    # Windows takes these types from its registry, where they are often wrong.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    mimetypes.add_type("application/manifest+json", ".webmanifest")

    def start_page(request: Request) -> Response:
        # Chat apps fetch a link's picture only from a whole address.
        base = html.escape(public_url or str(request.base_url))
        text = (folder / "index.html").read_text(encoding="utf-8")
        text = RELATIVE_PICTURE.sub(lambda tag: tag[0] + base, text)
        for before, after in (
            ('content="device"', 'content="server device"'),
            ('"goingup-release" content="', f'"goingup-release" content="{release}'),
        ):
            text = text.replace(before, after)
        return HTMLResponse(text)

    return [
        Route("/", start_page),
        Route("/index.html", start_page),
        # A site keeps these in its version's folder, but turn alerts need them at a fixed address.
        Mount("/alerts", StaticFiles(directory=PAGE / "alerts")),
        Route("/icon-192.png", lambda _request: FileResponse(PAGE / "icon-192.png")),
        Mount("/", StaticFiles(directory=folder, html=True)),
    ]


def page_headers(release: str, button: bool) -> dict[str, str]:
    # Any port, since the button's changes at a restart and an open page keeps its policy.
    targets = f"'self' http://{BUTTON_HOST}:*" if button else "'self'"
    return {
        "Content-Security-Policy": (
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
            f"font-src 'self'; connect-src {targets}; base-uri 'none'; form-action 'none'; "
            "frame-ancestors 'none'; manifest-src 'self'"
        ),
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "same-origin",
        "Cache-Control": "no-cache",
        "Goingup-Release": release,
    }


class PageMiddleware:
    """Sets the language and adds the headers. A proxy may pass on its path prefix or strip it."""

    def __init__(self, app: ASGIApp, prefix: str, headers: dict[str, str]) -> None:
        self.app = app
        self.prefix = prefix
        self.headers = headers

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if self.prefix and scope.get("path", "").startswith(self.prefix + "/"):
            scope = {**scope, "root_path": self.prefix}

        path, headers = scope.get("path", ""), self.headers
        if "/worker/" in path and path.endswith(".js"):
            headers = headers | {"Content-Security-Policy": WORKER_POLICY}

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(headers)
            await send(message)

        with Speaking(language(QueryParams(scope.get("query_string", b"")).get("language"))):
            await self.app(scope, receive, send_with_headers if scope["type"] == "http" else send)
