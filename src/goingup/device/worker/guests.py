"""People on other devices, whose messages the page passes on to a table on this one.

They are strangers. They meet a server's checks, reach their one table and nothing else, and can
cause only so much work, since it is all done on somebody's phone.
"""

from collections import defaultdict
from collections.abc import Callable

from goingup.device.worker.connection import ChannelConnection
from goingup.device.worker.padding import padded_json
from goingup.support.language import _
from goingup.table.api import handlers
from goingup.table.api.handlers import ROUTES, Permissions, Request, Response, find_route
from goingup.table.api.limits import RateLimit, check_size
from goingup.table.api.protocol import AskHint, Command, Frame, Hello, MyTables, OkFrame
from goingup.table.api.validation import read_json, read_shape
from goingup.table.api.visit import Visit
from goingup.table.refusals import RefusedError
from goingup.table.registry import TableRegistry, no_such_table, read_code
from goingup.table.seats.audience import GuestContact
from goingup.table.table import Table

MOST_CONNECTIONS = 100  # room for all the spectators, and for every seat to reconnect a few times
ARRIVALS_PER_MINUTE = 120  # of those who hold no seat
HINTS_PER_MINUTE = 12  # for each seat
REQUESTS_PER_MINUTE = 240

_HANDLERS = (handlers.table_summary, handlers.finished_game, handlers.my_tables)
_ROUTES = [route for route in ROUTES if route.handler in _HANDLERS]


class Guests:
    """The guests of one table. They share these limits, so connecting again gains nothing."""

    def __init__(self, registry: TableRegistry, code: str) -> None:
        self.registry = registry
        self.code = code
        self.connections: list[GuestConnection] = []
        self.arrivals = RateLimit(ARRIVALS_PER_MINUTE, 60)
        self.hints = defaultdict[int | None, RateLimit](lambda: RateLimit(HINTS_PER_MINUTE, 60))
        self._requests = RateLimit(REQUESTS_PER_MINUTE, 60)

    def require_own_table(self, typed: str) -> None:
        """Refuse any other code in the same words, whether or not the device has such a table."""
        if read_code(typed) != self.code:
            raise no_such_table()

    def make_room(self) -> bool:
        """Return whether one more may connect. Silent connections make way, the oldest first."""
        if len(self.connections) >= MOST_CONNECTIONS:
            silent = next((each for each in self.connections if not each.said_hello), None)
            if silent is None:
                return False
            self.connections.remove(silent)
            silent.close()
        return True

    async def respond(self, path: str, query: dict[str, str], body: bytes) -> Response:
        self._requests.require()
        route, in_path = find_route(path, _ROUTES)
        check_size(body, route.most_bytes(self.registry.limits))
        codes = read_shape(MyTables, read_json(body)).tokens if route.takes else [in_path["code"]]
        for code in codes:
            self.require_own_table(code)
        await self.registry.listing(self.code, 0, 0)  # which refuses, if the table has gone
        return await route.handler(Request(self.registry, Permissions(), query | in_path, body))


class GuestConnection(ChannelConnection):
    def __init__(self, guests: Guests, post: Callable[[str], None]) -> None:
        super().__init__(guests.registry, post)
        self._guests = guests
        self.said_hello = False

    async def serve(self) -> None:
        if not self._guests.make_room():
            full = _("This table has all the connections that it allows.")
            self.refuse(RefusedError("limit", full))
            return
        self._guests.connections.append(self)
        try:
            await super().serve()
        finally:
            if self in self._guests.connections:
                self._guests.connections.remove(self)

    def send(self, frame: Frame) -> None:
        self._post(padded_json(frame))

    async def open_table(self, hello: Hello) -> Table:
        self.said_hello = True
        self._guests.require_own_table(hello.table)
        table = await super().open_table(hello)
        if not (hello.token and table.roster.holder_of(hello.token)):
            self._guests.arrivals.require()  # only now, so that a flood locks no player out
        return table

    async def enter(self, visit: Visit, hello: Hello) -> None:
        now = visit.table.services.clock.now()
        visit.visitor.guest = GuestContact(arrived=now, heard=now)
        await super().enter(visit, hello)

    async def perform(self, visit: Visit, command: Command) -> OkFrame:
        assert visit.visitor.guest is not None
        visit.visitor.guest.heard = visit.table.services.clock.now()
        if isinstance(command, AskHint):
            seat = visit.table.roster.seat_of(visit.require_player())
            self._guests.hints[seat].require()
        return await super().perform(visit, command)
