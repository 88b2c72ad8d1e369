"""What stands between a stranger and the tables: rates and origins."""

import asyncio
import time
from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from ipaddress import IPv6Address, IPv6Network
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection, Request

from goingup.support.language import _, grouped
from goingup.table.api.limits import Limits
from goingup.table.refusals import RefusedError

REMEMBERED_CLIENTS = 10_000


class Allowance:
    """So many uses in a period, all of which may come at once."""

    def __init__(self, uses: float, seconds: float) -> None:
        self._most = self._left = uses
        self._rate = uses / seconds
        self._checked = time.monotonic()

    def any_left(self) -> bool:
        now = time.monotonic()
        self._left = min(self._most, self._left + (now - self._checked) * self._rate)
        self._checked = now
        return self._left >= 1

    def use(self) -> bool:
        allowed = self.any_left()
        self._left -= allowed
        return allowed


class Allowances:
    """An allowance for each client, forgetting those least lately seen."""

    def __init__(self, uses: float, seconds: float) -> None:
        self._size = uses, seconds
        self._clients: OrderedDict[str, Allowance] = OrderedDict()

    def of(self, connection: HTTPConnection) -> Allowance:
        client = address_of(connection)
        allowance = self._clients.setdefault(client, Allowance(*self._size))
        self._clients.move_to_end(client)
        if len(self._clients) > REMEMBERED_CLIENTS:
            self._clients.popitem(last=False)
        return allowance


def address_of(connection: HTTPConnection) -> str:
    host = connection.client.host if connection.client else ""
    if ":" in host:
        with suppress(ValueError):  # an IPv6 household has a whole network of addresses
            address = IPv6Address(host)
            return str(address.ipv4_mapped or IPv6Network((address.packed, 64), strict=False))
    return host


class Guards:
    def __init__(self, limits: Limits, public_url: str | None) -> None:
        self.public_url = public_url
        self.wrong_codes = Allowances(limits.wrong_codes_per_minute, 60)
        self.old_codes = Allowances(limits.wrong_codes_per_minute, 60)
        self.new_tables = Allowances(limits.new_tables_per_hour, 3600)
        self.sockets: Counter[str] = Counter()
        self.open_sockets = 0
        self._request_seconds = limits.request_seconds

    def check_origin(self, connection: HTTPConnection) -> None:
        """Browsers always send Origin where it matters. Other programs need not."""
        origin = connection.headers.get("origin")
        ours = [connection.headers.get("host", "").lower(), urlsplit(self.public_url or "").netloc]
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
        """Around a search by a table's code, which counts as a guess if it finds nothing."""
        self.check_guesses(request)
        try:
            yield
        except RefusedError as error:
            if error.code.startswith("no-such"):
                self.wrong_codes.of(request).use()
            raise

    async def body_of(self, request: Request, most: int) -> bytes:
        self.check_origin(request)
        body = bytearray()
        try:
            async with asyncio.timeout(self._request_seconds):
                async for chunk in request.stream():
                    body += chunk
                    if len(body) > most:
                        message = _(
                            "It is too large: the limit is {most} bytes.", most=grouped(most)
                        )
                        raise RefusedError("too-large", message)
        except TimeoutError:
            seconds = grouped(self._request_seconds)
            message = _("It took too long to arrive: the limit is {seconds} s.", seconds=seconds)
            raise RefusedError("too-slow", message) from None
        return bytes(body)
