"""The checks that go by who is asking: a client's origin, its rates and what it has open."""

import asyncio
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from ipaddress import IPv6Address, IPv6Network
from urllib.parse import urlsplit

from starlette.requests import ClientDisconnect, HTTPConnection, Request

from goingup.support.language import _, grouped
from goingup.table.api.limits import Limits, RateLimit, check_size
from goingup.table.api.validation import malformed
from goingup.table.refusals import RefusedError

REMEMBERED_CLIENTS = 10_000


def address_of(connection: HTTPConnection) -> str:
    """Name the client. An IPv6 household has a whole network of addresses, and counts as one."""
    host = connection.client.host if connection.client else ""
    if ":" in host:
        with suppress(ValueError):
            address = IPv6Address(host)
            return str(address.ipv4_mapped or IPv6Network((address.packed, 64), strict=False))
    return host


class ClientRateLimits:
    """A rate limit for each client. It forgets those that it has seen least lately."""

    def __init__(self, uses: float, seconds: float) -> None:
        self._size = uses, seconds
        self._clients: OrderedDict[str, RateLimit] = OrderedDict()

    def of(self, connection: HTTPConnection) -> RateLimit:
        client = address_of(connection)
        limit = self._clients.setdefault(client, RateLimit(*self._size))
        self._clients.move_to_end(client)
        if len(self._clients) > REMEMBERED_CLIENTS:
            self._clients.popitem(last=False)
        return limit


class Slots:
    """Counts what is open at once, such as sockets, in all and for each client."""

    def __init__(self, most: int, most_per_client: int) -> None:
        self.taken = 0
        self._most = most
        self._most_per_client = most_per_client
        self._by_client: dict[str, int] = {}

    @contextmanager
    def taking(self, connection: HTTPConnection, refusal: str) -> Iterator[None]:
        """Hold a slot for the length of the block, or refuse with the sentence given."""
        client = address_of(connection)
        own = self._by_client.get(client, 0)
        if self.taken >= self._most or own >= self._most_per_client:
            raise RefusedError("limit", refusal)
        self.taken += 1
        self._by_client[client] = own + 1
        try:
            yield
        finally:
            self.taken -= 1
            self._by_client[client] -= 1
            if not self._by_client[client]:
                del self._by_client[client]


class Guards:
    def __init__(self, limits: Limits, public_url: str | None) -> None:
        self.wrong_codes = ClientRateLimits(limits.wrong_codes_per_minute, 60)
        # Apart from those, so that one visit to the wrong server with old codes shuts nobody out.
        self.old_codes = ClientRateLimits(limits.wrong_codes_per_minute, 60)
        self.new_tables = ClientRateLimits(limits.new_tables_per_hour, 3600)
        self.sockets = Slots(limits.sockets, limits.sockets_per_client)
        self.uploads = Slots(limits.uploads, limits.uploads_per_client)
        self.jobs = Slots(limits.reviews, limits.reviews)
        self._public_host = urlsplit(public_url or "").netloc
        self._request_seconds = limits.request_seconds

    def check_origin(self, connection: HTTPConnection) -> None:
        """Refuse another site's page. Browsers send Origin where it matters, and programs none."""
        origin = connection.headers.get("origin")
        ours = [connection.headers.get("host", "").lower(), self._public_host]
        if origin is not None and (origin.lower().partition("://")[2] or None) not in ours:
            raise RefusedError(
                "wrong-origin",
                _("This page is not from this server. Behind a proxy, set --public-url."),
            )

    def check_guesses(self, connection: HTTPConnection) -> None:
        if not self.wrong_codes.of(connection).any_left():
            raise RefusedError("too-fast", _("Too many wrong table codes. Wait a minute."))

    @contextmanager
    def looking_up(self, request: Request) -> Iterator[None]:
        """Wrap a search by a table's code, which counts as a guess if it finds nothing."""
        self.check_guesses(request)
        try:
            yield
        except RefusedError as error:
            if error.code.startswith("no-such"):
                self.wrong_codes.of(request).use()
            raise

    async def body_of(self, request: Request, most: int) -> bytes:
        """Read a request's body, unless it is from another site, too large or too slow."""
        self.check_origin(request)
        body = bytearray()
        try:
            async with asyncio.timeout(self._request_seconds):
                async for chunk in request.stream():
                    body += chunk
                    check_size(body, most)
        except TimeoutError:
            seconds = grouped(self._request_seconds)
            message = _("It took too long to arrive: the limit is {seconds} s.", seconds=seconds)
            raise RefusedError("too-slow", message) from None
        except ClientDisconnect:
            raise malformed("The request was cut short.") from None
        return bytes(body)
