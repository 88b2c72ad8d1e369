"""Where invites point, and the button that opens the server to phones on the Wi-Fi.

A proxy or a tunnel on this computer can make any visitor's request look like the host's own. So
the button has a loopback port to itself, chosen at random, which nothing forwards.
"""

import logging
import socket
from collections.abc import Callable
from ipaddress import ip_address

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from goingup.server import addresses
from goingup.server.http import error_response
from goingup.server.listening import listen
from goingup.support.errors import FormatError
from goingup.support.language import _
from goingup.table.refusals import RefusedError

BUTTON_HOST = "127.0.0.1"
_PROXIES_ADD = ("forwarded", "via", "x-forwarded-", "x-real-ip")


class Invites:
    """`add_listener` serves the app on one more socket. Without it there is no button."""

    def __init__(
        self,
        address: tuple[str, int],
        public_url: str | None,
        add_listener: Callable[[socket.socket], None] | None = None,
    ) -> None:
        self.bound, self.port = address
        self.public_url = public_url
        self._add_listener = add_listener
        self.button_port: int | None = None
        self._opened: set[str] = set()
        if add_listener and ip_address(self.bound).is_loopback and not public_url:
            button = listen(BUTTON_HOST, 0)
            self.button_port = button.getsockname()[1]
            add_listener(button)

    def urls(self) -> list[str]:
        """List the addresses as they are now, since a laptop may have moved to another network."""
        if self.public_url:
            return [self.public_url]
        if not self._opened:
            return addresses.reachable_urls(self.bound, self.port)
        still = (each for each in addresses.home_addresses() if each in self._opened)
        return [addresses.url_of(each, self.port) for each in still]

    async def state(self, request: Request) -> Response:
        button = None
        if self.button_port and self._seems_local(request, f"http://{request.url.netloc}"):
            button = f"{addresses.url_of(BUTTON_HOST, self.button_port)}api/phones"
        return JSONResponse({"invite_urls": self.urls(), "button": button})

    async def let_phones_in(self, request: Request) -> Response:
        origin = request.headers.get("origin", "")
        at_the_button = tuple(request.scope["server"]) == (BUTTON_HOST, self.button_port)
        if not (at_the_button and self._seems_local(request, origin)):
            raise RefusedError("wrong-origin", _("Only the host's own computer can do that."))
        try:
            self._open()
            response: Response = JSONResponse({"invite_urls": self.urls()})
        except RefusedError as error:
            response = await error_response(request, error)
        response.headers["Access-Control-Allow-Origin"] = origin
        return response

    def _seems_local(self, request: Request, origin: str) -> bool:
        """Judge an origin by its name, since another site can point its own name at loopback."""
        names = ("localhost", self.bound)
        ours = {addresses.url_of(name, self.port)[:-1].removesuffix(":80") for name in names}
        return origin in ours and not any(key.startswith(_PROXIES_ADD) for key in request.headers)

    def _open(self) -> None:
        assert self._add_listener is not None
        found = addresses.home_addresses()
        if not found:
            raise RefusedError(
                "no-network", _("Connect this computer to the phones' Wi-Fi, and try again.")
            )
        for address in set(found) - self._opened:
            try:
                self._add_listener(listen(address, self.port))
            except FormatError as error:
                logging.getLogger("goingup").warning("%s", error)
            else:
                self._opened.add(address)
        if not self.urls():
            raise RefusedError(
                "no-network",
                _("Port {port} cannot be opened on this computer's Wi-Fi.", port=self.port),
            )
