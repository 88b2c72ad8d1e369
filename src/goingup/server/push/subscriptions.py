"""The browsers that have asked for alerts, and the server's own key, in the database."""

import sqlite3
from collections.abc import Callable
from dataclasses import astuple, dataclass

from goingup.storage.sqlite.rows import drop_unseated_subscriptions, read_table
from goingup.storage.sqlite.store import SqliteStore

DEVICES_FOR_A_SEAT = 5


@dataclass(frozen=True)
class Subscription:
    endpoint: str
    p256dh: str
    auth: str
    language: str


class Subscriptions:
    def __init__(self, store: SqliteStore) -> None:
        self._store = store

    async def server_key(self, make: Callable[[], str]) -> str:
        """Return the VAPID key, which `make` supplies the first time.

        Every subscription is tied to it, so it is kept where a backup will find it.
        """

        def find(db: sqlite3.Connection) -> str:
            db.execute("INSERT OR IGNORE INTO keys VALUES ('push', ?)", (make(),))
            return str(db.execute("SELECT value FROM keys WHERE name = 'push'").fetchone()[0])

        return await self._store.transact(find)

    async def add(self, code: str, seat: str, wanted: Subscription) -> None:
        """Store a subscription for a seat, which is named by its token's hash."""

        def add(db: sqlite3.Connection) -> None:
            if (table := read_table(db, code)) is None:
                return  # it has just been deleted
            row = code, seat, *astuple(wanted)
            db.execute("REPLACE INTO subscriptions VALUES (?, ?, ?, ?, ?, ?)", row)
            # The seat may have been lost since the request was checked.
            drop_unseated_subscriptions(db, code, table.read_roster())
            query = """DELETE FROM subscriptions WHERE rowid IN (
                SELECT rowid FROM subscriptions WHERE code = ? AND token_hash = ?
                ORDER BY rowid DESC LIMIT -1 OFFSET ?)"""
            db.execute(query, (code, seat, DEVICES_FOR_A_SEAT))

        if wanted not in await self.of(code, seat):  # a page asks again at every visit
            await self._store.transact(add)

    async def of(self, code: str, seat: str) -> list[Subscription]:
        query = "SELECT endpoint, p256dh, auth, language FROM subscriptions"
        rows = await self._store.rows(f"{query} WHERE code = ? AND token_hash = ?", code, seat)
        return [Subscription(*row) for row in rows]

    async def drop(self, code: str, seat: str, endpoint: str) -> None:
        query = "DELETE FROM subscriptions WHERE code = ? AND token_hash = ? AND endpoint = ?"
        await self._store.transact(lambda db: db.execute(query, (code, seat, endpoint)).rowcount)
