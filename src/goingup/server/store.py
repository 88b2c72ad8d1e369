"""Tables on disk. Each change is appended at an expected version, off the event loop."""

import asyncio
import json
import logging
import sqlite3
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

from goingup.formats.record import Record
from goingup.server.database import FILE_NAME, lock_folder, open_database
from goingup.support.language import _
from goingup.table.interfaces import Change, ConflictError, Finished, Stored, TableOverview
from goingup.table.refusals import RefusedError
from goingup.table.seats.roster import Roster
from goingup.table.timing.deadlines import STOPPED, Deadline

Result = TypeVar("Result")
GATHER_SECONDS = 0.008


def _storage_fault(error: sqlite3.Error) -> RefusedError:
    message = _("The server cannot use its storage ({why}). Nothing changed: try again.", why=error)
    return RefusedError("storage", message)


class Store:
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
        """Returns once the change is on the disk."""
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
                self._note(None)
            except sqlite3.Error as error:
                errors = [error] * len(batch)
                self._note(str(error))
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

    def _note(self, fault: str | None) -> None:
        """Once for each spell. Nobody else would hear of it while only bots are trying to move."""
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
            return [None if self._write_one(change) else ConflictError() for change in changes]

    def _write_one(self, change: Change) -> bool:
        run, now, key = self._db.execute, int(time.time()), (change.code, change.game)
        roster = change.roster and change.roster.to_json()
        if change.expected:
            cursor = run(
                "UPDATE tables SET version = version + 1, roster = coalesce(?, roster), updated = ?"
                " WHERE code = ? AND version = ?",
                (roster, now, change.code, change.expected),
            )
        else:
            cursor = run("INSERT OR IGNORE INTO tables VALUES (?, 1, ?, ?)", (key[0], roster, now))
        if not cursor.rowcount:
            return False
        if change.opening and change.roster:
            values = map(json.dumps, (change.opening, change.roster.names, change.roster.seats))
            run("INSERT INTO games VALUES (?, ?, ?, ?, NULL, NULL, ?, '[]')", (*key, *values))
        if change.move:
            number, entry = change.move
            query = "INSERT INTO moves VALUES (?, ?, ?, ?, ?)"
            run(query, (*key, number, json.dumps(entry), change.made_by))
        if change.places and change.roster:
            values = map(json.dumps, (change.places, change.roster.names, change.roster.helped))
            query = "UPDATE games SET places = ?, names = ?, helped = ?, ended = ?"
            run(f"{query} WHERE code = ? AND number = ?", (*values, now, *key))
        if change.keep_moves is not None:
            query = "DELETE FROM moves WHERE code = ? AND game = ? AND number > ?"
            run(query, (*key, change.keep_moves))
        if change.discard:
            run("DELETE FROM games WHERE code = ? AND number = ?", key)
            run("DELETE FROM moves WHERE code = ? AND game = ?", key)
        if change.deadline == STOPPED:
            run("DELETE FROM deadlines WHERE code = ?", (change.code,))
        elif deadline := change.deadline:
            run("REPLACE INTO deadlines VALUES (?, ?, ?)", (key[0], deadline.began, deadline.due))
        return True

    async def transact(self, work: Callable[[sqlite3.Connection], Result]) -> Result:
        """For what is kept beside the tables. All of the work is stored, or none."""

        def whole() -> Result:
            with self._db:
                self._db.execute("BEGIN IMMEDIATE")
                return work(self._db)

        return await self._read(whole)

    async def rows(self, query: str, *values: object) -> list[Any]:
        return await self._read(lambda: self._db.execute(query, values).fetchall())

    async def due(self, date: int) -> list[str]:
        query = "SELECT code FROM deadlines WHERE due <= ? ORDER BY due"
        return [code for (code,) in await self.rows(query, date)]

    async def load(self, code: str) -> Stored | None:
        return await self._read(self._load, code)

    def _load(self, code: str) -> Stored | None:
        query = "SELECT version, roster FROM tables WHERE code = ?"
        row = self._db.execute(query, (code,)).fetchone()
        if row is None:
            return None
        roster = Roster.from_json(row[1])
        record = self._record(code, roster.number, "") if roster.seats else None
        if roster.seats and record is None:
            raise ValueError("its game is missing")
        query = "SELECT number, made_by FROM moves WHERE code = ? AND game = ? AND made_by NOTNULL"
        made_by = dict(self._db.execute(query, (code, roster.number)))
        query = "SELECT began, due FROM deadlines WHERE code = ?"
        deadline = Deadline(*self._db.execute(query, (code,)).fetchone() or ())
        return Stored(row[0], roster, record, made_by, deadline)

    async def finished_record(self, code: str, number: int) -> Record | None:
        return await self._read(self._record, code, number, " AND places IS NOT NULL")

    def _record(self, code: str, number: int, condition: str) -> Record | None:
        query = "SELECT opening, names, helped FROM games WHERE code = ? AND number = ?" + condition
        row = self._db.execute(query, (code, number)).fetchone()
        if row is None:
            return None
        query = "SELECT entry, made_by FROM moves WHERE code = ? AND game = ? ORDER BY number"
        made = self._db.execute(query, (code, number)).fetchall()
        covered = [move for move, (_entry, made_by) in enumerate(made, 1) if made_by]
        opening, names, helped = map(json.loads, row)
        table = {"names": names, "helped": helped, "covered": covered}
        moves = [json.loads(entry) for entry, _made_by in made]
        return Record(opening, moves, {key: told for key, told in table.items() if told})

    async def listing(self, code: str, before: int, most: int) -> TableOverview | None:
        return await self._read(self._listing, code, before, most)

    def _listing(self, code: str, before: int, most: int) -> TableOverview | None:
        query = "SELECT roster, updated, version FROM tables WHERE code = ?"
        row = self._db.execute(query, (code,)).fetchone()
        if row is None:
            return None
        roster = Roster.from_json(row[0])
        query = "SELECT 1 FROM games WHERE code = ? AND number = ? AND places IS NULL"
        playing = roster.seats and self._db.execute(query, (code, roster.number)).fetchone()
        query = (
            "SELECT number, json_extract(opening, '$.game'), ended, seats, names, places, helped"
            " FROM games WHERE code = ? AND number < ? AND places IS NOT NULL"
            " ORDER BY number DESC LIMIT ?"
        )
        games = [
            Finished(number, game, ended, *map(json.loads, lists))
            for number, game, ended, *lists in self._db.execute(query, (code, before, most))
        ]
        return TableOverview(row[2], roster, row[1], bool(playing), games)
