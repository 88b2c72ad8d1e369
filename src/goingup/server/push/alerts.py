"""Who is told what, and what becomes of a subscription that fails."""

import asyncio
import json
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING

from goingup.formats.options import TITLES
from goingup.server.push.settings import PushSettings, origin_of
from goingup.server.push.subscriptions import Subscription, Subscriptions
from goingup.server.store import Store
from goingup.support.language import Speaking, _
from goingup.support.names import isolated
from goingup.table.refusals import RefusedError, log_failure
from goingup.table.registry import TableRegistry
from goingup.table.seats.roster import Roster
from goingup.table.settings import DAY
from goingup.words.catalogues import language

if TYPE_CHECKING:
    from goingup.server.push.courier import Courier

GONE = (404, 410)
MOST_UNDER_WAY = 2000
LAST_POSTS_SECONDS = 1
COMPLAINT_SECONDS = 60
NAMES_SHOWN = 4


def message_for(code: str, roster: Roster, player: int, tag: str) -> bytes:
    """Made from the roster alone, which holds no card."""
    seat = roster.seats.index(player)
    name, *others = isolated([*roster.names[seat:], *roster.names[:seat]])
    names = ", ".join(others[:NAMES_SHOWN] + ["…"] * (len(others) > NAMES_SHOWN))
    with Speaking(spoken := language(tag)):
        title = _("Your turn, {name}", name=name)
        # Translators: {names} is a list of the other players.
        body = _("{game}, with {names}", game=TITLES[roster.settings.game], names=names)
    message = {"code": code, "language": spoken.code, "title": title, "body": body}
    return json.dumps(message, ensure_ascii=False).encode()


class Alerts:
    """Without `settings` they are off, and nothing of the extra is imported."""

    def __init__(self, registry: TableRegistry, settings: PushSettings | None) -> None:
        assert isinstance(registry.store, Store)
        self._registry = registry
        self._settings = settings
        self._subscriptions = Subscriptions(registry.store)
        self._courier: Courier | None = None
        self._under_way: set[asyncio.Task[None]] = set()
        self._quiet_until = 0.0

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        if self._settings:
            from goingup.server.push.courier import Courier, new_key

            key = await self._subscriptions.server_key(new_key)
            self._courier, self._registry.alert = Courier(key, self._settings.contact), self._alert
        try:
            yield
        finally:
            self._registry.alert = None
            if self._under_way:
                await asyncio.wait(self._under_way, timeout=LAST_POSTS_SECONDS)
            for task in self._under_way:
                task.cancel()
            if self._courier:
                await self._courier.close()

    def public_key(self) -> str | None:
        return self._courier.public_key if self._courier else None

    async def subscribe(self, code: str, token: str, wanted: Subscription) -> None:
        if not self._settings:
            raise RefusedError("no-alerts", _("This server does not send alerts."))
        from goingup.server.push.courier import sealed

        seat, seats = await self._seat_of(code, token)
        if not self._settings.allows(wanted.endpoint):
            told = _("This server does not send alerts to this browser's push service.")
            raise RefusedError("no-alerts", told)
        try:
            await asyncio.to_thread(sealed, wanted, b"trial")
        except Exception:
            raise RefusedError("malformed", "keys: Nothing can be encrypted with them.") from None
        await self._subscriptions.add(code, seat, seats, wanted)

    async def unsubscribe(self, code: str, token: str, endpoint: str) -> None:
        seat, _seats = await self._seat_of(code, token)
        await self._subscriptions.drop(code, seat, endpoint)

    async def _seat_of(self, code: str, token: str) -> tuple[str, list[str]]:
        roster = (await self._registry.listing(code, 0, 0)).roster
        holder = roster.holder_of(token)
        if not (holder and holder.token_hash):
            raise RefusedError("wrong-token", _("You no longer have a seat at this table."))
        return holder.token_hash, [each.token_hash for each in roster.players if each.token_hash]

    def _alert(self, code: str, roster: Roster, player: int) -> None:
        if len(self._under_way) >= MOST_UNDER_WAY:
            return self._complain("too many are under way")
        self._under_way.add(task := asyncio.create_task(self._tell(code, roster, player)))
        return task.add_done_callback(self._under_way.discard)

    async def _tell(self, code: str, roster: Roster, player: int) -> None:
        try:
            seat = roster.person(roster.device_of(player)).token_hash or ""
            devices = await self._subscriptions.of(code, seat)
            await asyncio.gather(*(self._post(code, roster, player, seat, to) for to in devices))
        except Exception as error:
            log_failure("An alert", error)

    async def _post(
        self, code: str, roster: Roster, player: int, seat: str, to: Subscription
    ) -> None:
        """Never twice: a post that was not answered may have arrived all the same."""
        assert self._courier
        assert self._settings
        if not self._settings.allows(to.endpoint):  # the host's list has changed since
            return
        message = message_for(code, roster, player, to.language)
        service = origin_of(to.endpoint)  # the rest of the address is the player's secret
        try:
            status = await self._courier.post(to, message, roster.settings.clock or 7 * DAY)
        except TimeoutError:
            self._complain(f"{service} did not answer in time")
        except Exception as error:
            self._complain(f"{service} cannot be reached ({type(error).__name__})")
        else:
            if status in GONE:
                await self._subscriptions.drop(code, seat, to.endpoint)
            elif status >= 300:
                self._complain(f"{service} answered {status}")

    def _complain(self, why: str) -> None:
        if time.monotonic() >= self._quiet_until:
            self._quiet_until = time.monotonic() + COMPLAINT_SECONDS
            logging.getLogger("goingup").warning("An alert was not sent: %s.", why)
