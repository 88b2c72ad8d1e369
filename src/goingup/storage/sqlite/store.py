"""Tables on disk. Each change is appended at an expected version, off the event loop."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

from goingup.formats.record import Record
from goingup.storage.sqlite.database import FILE_NAME, lock_folder, open_database
from goingup.storage.sqlite.rows import delete_table, read_overview, read_with_game, write_change
from goingup.support.language import _
from goingup.table.interfaces import Change, ConflictError, Stored, TableOverview
from goingup.table.refusals import RefusedError

Result = TypeVar("Result")
GATHER_SECONDS = 0.008


def _storage_fault(error: sqlite3.Error) -> RefusedError:
    message = _("The server cannot use its storage ({why}). Nothing changed: try again.", why=error)
    return RefusedError("storage", message)


class SqliteStore:
    def __init__(self, folder: Path) -> None:
        self._lock = lock_folder(folder)
        self._db = open_database(folder / FILE_NAME)
        self._thread = ThreadPoolExecutor(1, "store")
        self._waiting: list[tuple[Change, asyncio.Future[None]]] = []
        self._writer: asyncio.Task[None] | None = None
        self._fault: str | None = None

    def close(self) -> None:
        self._thread.shutdown()
        self._db.close()
        self._lock.close()

    async def append(self, change: Change) -> None:
        """Return once the change is on the disk."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((change, done))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_waiting())
        try:
            await done
        except sqlite3.Error as error:  # worded here, in the language of whoever is waiting
            raise _storage_fault(error) from None

    async def _write_waiting(self) -> None:
        # Changes that arrive during one commit share the next, and so share its wait for the disk.
        while self._waiting:
            batch, self._waiting = self._waiting, []
            errors: list[Exception | None]
            try:
                errors = await self._on_thread(self._write, [change for change, _done in batch])
                self._log_fault(None)
            except sqlite3.Error as error:
                errors = [error] * len(batch)
                self._log_fault(str(error))
            except Exception as error:
                errors = [error] * len(batch)
            for (_change, done), outcome in zip(batch, errors, strict=True):
                if done.cancelled():
                    continue
                if outcome:
                    done.set_exception(outcome)
                else:
                    done.set_result(None)
            if self._waiting or len(batch) > 1:  # a busy server gains by fewer, larger commits
                await asyncio.sleep(GATHER_SECONDS)

    def _log_fault(self, fault: str | None) -> None:
        """Log a fault once for each spell. Nobody else hears of it while only bots try to move."""
        if fault != self._fault:
            self._fault = fault
            told = f"cannot be stored ({fault})" if fault else "are being stored again"
            logging.getLogger("goingup").warning("Moves %s.", told)

    async def _on_thread(self, work: Callable[..., Result], *arguments: object) -> Result:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work, *arguments)

    async def _read(self, work: Callable[..., Result], *arguments: object) -> Result:
        try:
            return await self._on_thread(work, *arguments)
        except sqlite3.OperationalError as error:  # any other means that the table is damaged
            raise _storage_fault(error) from None

    def _write(self, changes: list[Change]) -> list[Exception | None]:
        with self._db:
            self._db.execute("BEGIN IMMEDIATE")
            return [
                None if write_change(self._db, change) else ConflictError() for change in changes
            ]

    async def transact(self, work: Callable[[sqlite3.Connection], Result]) -> Result:
        """Run some work in one transaction. It is for what is kept beside the tables."""

        def whole() -> Result:
            with self._db:
                self._db.execute("BEGIN IMMEDIATE")
                return work(self._db)

        return await self._read(whole)

    async def rows(self, query: str, *values: object) -> list[Any]:
        return await self._read(lambda: self._db.execute(query, values).fetchall())

    async def delete(self, code: str) -> None:
        await self.transact(lambda db: delete_table(db, code))

    async def due(self, date: int) -> list[str]:
        # Two searches, since with OR and ORDER BY SQLite would read every deadline.
        query = """SELECT code, due FROM deadlines WHERE due <= :date
            UNION ALL SELECT code, due FROM deadlines INDEXED BY deadlines_by_start
                WHERE began > :date AND (due > :date OR due IS NULL)
            ORDER BY due"""
        found = await self._read(lambda: self._db.execute(query, {"date": date}).fetchall())
        return [code for code, _due in found]

    async def load(self, code: str) -> Stored | None:
        table = await self._read(read_with_game, self._db, code, None)
        return table.to_open() if table else None

    async def finished_record(self, code: str, number: int) -> Record | None:
        table = await self._read(read_with_game, self._db, code, number)
        return table.finished_record(number) if table else None

    async def listing(self, code: str, before: int, most: int) -> TableOverview | None:
        return await self._read(read_overview, self._db, code, before, most)
