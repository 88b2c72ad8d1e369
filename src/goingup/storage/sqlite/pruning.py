"""Listing and deleting stored tables from outside the server, and the server's noticing."""

import asyncio
import json
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from goingup.storage.sqlite.database import FILE_NAME, DataError, read_only, version_of
from goingup.table.registry import TableRegistry
from goingup.table.seats.roster import Roster

NOTICE_SECONDS = 2
# A running server waits a second at most for its turn to write.
HOLD_SECONDS, PAUSE_SECONDS = 0.02, 0.05


@dataclass(frozen=True)
class StoredTable:
    """`roster` is None if it is damaged."""

    code: str
    version: int
    updated: int
    finished_games: int
    playing: bool
    roster: Roster | None


@contextmanager
def _database(folder: Path, writing: bool) -> Iterator[sqlite3.Connection]:
    """It is never migrated from here, since an older server may be running on it."""
    path = folder / FILE_NAME
    if not (path.is_file() and version_of(path)):
        raise DataError(f"There is no database in {folder}. Name the right folder with --data.")
    try:
        db = sqlite3.connect(path, timeout=30, isolation_level=None) if writing else read_only(path)
        with closing(db):
            yield db
    except sqlite3.Error as error:
        raise DataError(f"{path} cannot be {'written' if writing else 'read'} ({error}).") from None


def _roster(text: str) -> Roster | None:
    try:
        return Roster.from_json(text)
    except (ValueError, LookupError, TypeError):
        return None


def stored_tables(folder: Path) -> list[StoredTable]:
    """The least lately used first."""
    query = """SELECT code, version, updated, count(places), count(number) > count(places), roster
        FROM tables LEFT JOIN games USING (code) GROUP BY code ORDER BY updated, code"""
    with _database(folder, writing=False) as db:
        return [
            StoredTable(code, version, updated, finished, bool(playing), _roster(roster))
            for code, version, updated, finished, playing, roster in db.execute(query).fetchall()
        ]


def delete_tables(folder: Path, tables: list[StoredTable]) -> list[StoredTable]:
    """Returns those that it kept, because they have changed since they were listed."""
    waiting, kept = tables[::-1], []
    query = """SELECT part.name FROM sqlite_master AS part, pragma_table_info(part.name) AS field
        WHERE part.type = 'table' AND field.name = 'code'"""
    with _database(folder, writing=True) as db:
        db.execute("PRAGMA secure_delete = ON")  # or names and hands would linger in the file
        parts = [name for (name,) in db.execute(query)]
        while waiting:
            with db:
                db.execute("BEGIN IMMEDIATE")
                end = time.monotonic() + HOLD_SECONDS
                while waiting and time.monotonic() < end:
                    table = waiting.pop()
                    changed = "SELECT 1 FROM tables WHERE code = ? AND version != ?"
                    if db.execute(changed, (table.code, table.version)).fetchone():
                        kept.append(table)
                        continue
                    for part in parts:
                        db.execute(f'DELETE FROM "{part}" WHERE code = ?', (table.code,))
            time.sleep(PAUSE_SECONDS)
    return kept


def _gone(folder: Path, codes: list[str]) -> list[str]:
    query = "SELECT value FROM json_each(?) WHERE value NOT IN (SELECT code FROM tables)"
    with suppress(sqlite3.Error), closing(read_only(folder / FILE_NAME)) as db:
        return [code for (code,) in db.execute(query, (json.dumps(codes),))]
    return []


async def close_deleted_tables(registry: TableRegistry, folder: Path) -> None:
    """Their visitors connect again, and are told that there is no such table."""
    while True:
        await asyncio.sleep(NOTICE_SECONDS)
        codes = list(registry.tables)
        for code in await asyncio.to_thread(_gone, folder, codes) if codes else []:
            if table := registry.tables.get(code):
                async with table.lock:
                    table.close()
