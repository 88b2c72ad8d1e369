"""Words a turn's alert, sends it to the player's browsers, and drops dead subscriptions."""

import asyncio
import json
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING

from goingup.formats.games import GAMES
from goingup.server.push.settings import PushSettings, origin_of
from goingup.server.push.subscriptions import Subscription, Subscriptions
from goingup.storage.sqlite.store import SqliteStore
from goingup.support.language import Speaking, _
from goingup.support.names import isolated
from goingup.table.refusals import RefusedError, log_failure
from goingup.table.registry import TableRegistry
from goingup.table.seats.roster import Roster
from goingup.table.settings import DAY
from goingup.words.catalogues import language

if TYPE_CHECKING:
    from goingup.server.push.sender import PushSender

GONE_STATUSES = (404, 410)
MAX_PENDING = 2000
SHUTDOWN_WAIT_SECONDS = 1
WARNING_INTERVAL_SECONDS = 60
NAMES_SHOWN = 4


def message_for(code: str, roster: Roster, player: int, tag: str) -> bytes:
    """Return the alert as JSON. It is made from the roster alone, which holds no card."""
    seat = roster.seats.index(player)
    name, *others = isolated([*roster.names[seat:], *roster.names[:seat]])
    names = ", ".join(others[:NAMES_SHOWN] + ["…"] * (len(others) > NAMES_SHOWN))
    with Speaking(spoken := language(tag)):
        title = _("Your turn, {name}", name=name)
        # Translators: {names} is a list of the other players.
        body = _("{game}, with {names}", game=GAMES[roster.settings.game].title, names=names)
    message = {"code": code, "language": spoken.code, "title": title, "body": body}
    return json.dumps(message, ensure_ascii=False).encode()


class Alerts:
    """Sends turn alerts. Without `settings` it sends none, and needs no `push` extra."""

    def __init__(self, registry: TableRegistry, settings: PushSettings | None) -> None:
        assert isinstance(registry.store, SqliteStore)
        self._registry = registry
        self._settings = settings
        self._subscriptions = Subscriptions(registry.store)
        self._sender: PushSender | None = None
        self._pending: set[asyncio.Task[None]] = set()
        self._next_warning = 0.0

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        if self._settings:
            from goingup.server.push.sender import PushSender, new_key

            key = await self._subscriptions.server_key(new_key)
            self._sender = PushSender(key, self._settings.contact)
            self._registry.alert = self._alert
        try:
            yield
        finally:
            self._registry.alert = None
            if self._pending:
                await asyncio.wait(self._pending, timeout=SHUTDOWN_WAIT_SECONDS)
            for task in self._pending:
                task.cancel()
            if self._sender:
                await self._sender.close()

    def public_key(self) -> str | None:
        return self._sender.public_key if self._sender else None

    async def subscribe(self, code: str, token: str, wanted: Subscription) -> None:
        if not self._settings:
            raise RefusedError("no-alerts", _("This server does not send alerts."))
        from goingup.server.push.sender import encrypt

        seat = await self._seat_of(code, token)
        if not self._settings.allows(wanted.endpoint):
            told = _("This server does not send alerts to this browser's push service.")
            raise RefusedError("no-alerts", told)
        try:
            await asyncio.to_thread(encrypt, wanted, b"trial")
        except Exception:
            raise RefusedError("malformed", "keys: Nothing can be encrypted with them.") from None
        await self._subscriptions.add(code, seat, wanted)

    async def unsubscribe(self, code: str, token: str, endpoint: str) -> None:
        seat = await self._seat_of(code, token)
        await self._subscriptions.drop(code, seat, endpoint)

    async def _seat_of(self, code: str, token: str) -> str:
        roster = (await self._registry.listing(code, 0, 0)).roster
        holder = roster.holder_of(token)
        if holder is None:
            raise RefusedError("wrong-token", _("You no longer have a seat at this table."))
        return holder.token_hash

    def _alert(self, code: str, roster: Roster, player: int) -> None:
        if len(self._pending) >= MAX_PENDING:
            return self._warn("too many are under way")
        self._pending.add(task := asyncio.create_task(self._alert_devices(code, roster, player)))
        return task.add_done_callback(self._pending.discard)

    async def _alert_devices(self, code: str, roster: Roster, player: int) -> None:
        try:
            posts = [
                (device.token_hash, to)
                for device in roster.devices_of(player)
                for to in await self._subscriptions.of(code, device.token_hash)
            ]
            await asyncio.gather(*(self._post(code, roster, player, *each) for each in posts))
        except Exception as error:
            log_failure("An alert", error)

    async def _post(
        self, code: str, roster: Roster, player: int, seat: str, to: Subscription
    ) -> None:
        """Post to one browser, with no retry: an unanswered post may still have arrived."""
        assert self._sender
        assert self._settings
        if not self._settings.allows(to.endpoint):  # the host's list has changed since
            return
        message = message_for(code, roster, player, to.language)
        service = origin_of(to.endpoint)  # the rest of the address is the player's secret
        try:
            status = await self._sender.post(to, message, roster.settings.clock or 7 * DAY)
        except TimeoutError:
            self._warn(f"{service} did not answer in time")
        except Exception as error:
            self._warn(f"{service} cannot be reached ({type(error).__name__})")
        else:
            if status in GONE_STATUSES:
                await self._subscriptions.drop(code, seat, to.endpoint)
            elif status >= 300:
                self._warn(f"{service} answered {status}")

    def _warn(self, why: str) -> None:
        """Log why an alert was lost, unless a warning was logged a moment ago."""
        if time.monotonic() >= self._next_warning:
            self._next_warning = time.monotonic() + WARNING_INTERVAL_SECONDS
            logging.getLogger("goingup").warning("An alert was not sent: %s.", why)
