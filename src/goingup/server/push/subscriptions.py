"""The browsers that have asked for alerts, and the server's own key, in the database."""

import sqlite3
from collections.abc import Callable
from dataclasses import astuple, dataclass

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

    async def add(self, code: str, seat: str, seats: list[str], wanted: Subscription) -> None:
        """Store a subscription, and delete those that belong to none of the table's `seats`.

        A seat is named by its token's hash.
        """

        def add(db: sqlite3.Connection) -> None:
            row = code, seat, *astuple(wanted)
            db.execute("REPLACE INTO subscriptions VALUES (?, ?, ?, ?, ?, ?)", row)
            query = "SELECT rowid, token_hash FROM subscriptions WHERE code = ? ORDER BY rowid DESC"
            rows = db.execute(query, (code,)).fetchall()
            lost = [(number,) for number, each in rows if each not in seats]
            oldest = [(number,) for number, each in rows if each == seat][DEVICES_FOR_A_SEAT:]
            db.executemany("DELETE FROM subscriptions WHERE rowid = ?", lost + oldest)

        if wanted not in await self.of(code, seat):  # a page asks again at every visit
            await self._store.transact(add)

    async def of(self, code: str, seat: str) -> list[Subscription]:
        query = "SELECT endpoint, p256dh, auth, language FROM subscriptions"
        rows = await self._store.rows(f"{query} WHERE code = ? AND token_hash = ?", code, seat)
        return [Subscription(*row) for row in rows]

    async def drop(self, code: str, seat: str, endpoint: str) -> None:
        query = "DELETE FROM subscriptions WHERE code = ? AND token_hash = ? AND endpoint = ?"
        await self._store.transact(lambda db: db.execute(query, (code, seat, endpoint)).rowcount)
