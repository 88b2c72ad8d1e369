"""What every HTTP response carries, and its language, under whatever path it is served."""

from starlette.datastructures import MutableHeaders, QueryParams
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from goingup.server.invites import BUTTON_HOST
from goingup.support.language import Speaking
from goingup.words.catalogues import language

# A worker goes by its own script's policy, so a built site's may run WebAssembly, and the page not.
WORKER_POLICY = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'"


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


class PageRules:
    """Adds the headers to every response, and lets a proxy pass on its path prefix or strip it."""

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
