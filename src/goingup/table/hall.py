"""All the tables of one server. They load on demand, and leave memory when idle."""

import asyncio
import re
import secrets
from pathlib import Path

from goingup.game.game import Game, restore
from goingup.table.limits import Limits
from goingup.table.processes import cores
from goingup.table.refusals import RefusedError, log_failure
from goingup.table.roster import Roster
from goingup.table.store import Change, ConflictError, Store
from goingup.table.table import Services, Table
from goingup.table.workers import Workers

CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ"  # no vowels, so no words; no L, which reads as I or 1
CODE_LENGTH = 6


def read_code(typed: str) -> str:
    return re.sub(r"[^A-Z0-9]", "", typed[:40].upper())


def no_such_table() -> RefusedError:
    return RefusedError("no-such-table", "There is no table with that code.")


def unreadable(code: str, error: Exception) -> RefusedError:
    log_failure(f"Reading table {code} from the database", error)
    return RefusedError("unreadable-table", "This table's saved data is damaged.")


class Hall:
    def __init__(self, folder: Path, limits: Limits) -> None:
        self.limits = limits
        self.store = Store(folder)
        workers = Workers(min(max(cores(), 2), 8), niceness=10)
        # Replays and reviews have a process of their own, so live tables never queue behind them.
        self.library = Workers(1, niceness=19)
        self.services = Services(self.store, workers, limits, self._forget)
        self.tables: dict[str, Table] = {}
        self._loading: dict[str, asyncio.Task[Table]] = {}

    async def create(self, roster: Roster, game: Game | None) -> str:
        """Store a new table, with its first game if one is dealt. Returns its code."""
        roster = roster.seated() if game else roster
        while True:
            code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
            try:
                opening = game and game.position()
                await self.store.append(Change(code, 0, roster.number, roster, opening))
            except ConflictError:
                continue
            return code

    async def open(self, code: str) -> Table:
        if code in self.tables:
            return self.tables[code]
        if code not in self._loading:
            self._loading[code] = asyncio.create_task(self._load(code))
        return await asyncio.shield(self._loading[code])

    async def _load(self, code: str) -> Table:
        try:
            stored = await self.store.load(code)
            if stored is None:
                raise no_such_table()
            self._make_room()
            game = await asyncio.to_thread(restore, stored.record) if stored.record else None
        except RefusedError:
            raise
        except Exception as error:
            raise unreadable(code, error) from None
        finally:
            del self._loading[code]
        table = self.tables[code] = Table(code, stored.version, stored.roster, game, self.services)
        table.plan()
        return table

    def _make_room(self) -> None:
        if len(self.tables) >= self.limits.open_tables:
            empty = (
                t for t in self.tables.values() if not (t.audience.visitors or t.lock.locked())
            )
            if (table := next(empty, None)) is None:
                raise RefusedError("limit", "This server has all the tables that it can hold.")
            table.close()

    def _forget(self, table: Table) -> None:
        if self.tables.get(table.code) is table:
            del self.tables[table.code]

    def close(self) -> None:
        for table in list(self.tables.values()):
            table.close()
        self.services.workers.close()
        self.library.close()
        self.store.close()
