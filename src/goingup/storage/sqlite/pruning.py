"""Listing and deleting stored tables from outside the server, and the server's noticing."""

import asyncio
import json
import sqlite3
import time
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypeAlias

from goingup.storage.sqlite.database import (
    BEFORE_MIGRATION,
    FILE_NAME,
    DataError,
    database_in,
    in_todays_shape,
    read_only,
)
from goingup.storage.sqlite.rows import delete_table
from goingup.table.registry import TableRegistry
from goingup.table.seats.roster import Roster

NOTICE_SECONDS = 2
# A running server waits a second at most for its turn to write, and these keep well within that.
HOLD_SECONDS, PAUSE_SECONDS = 0.02, 0.05
READER_WAIT_MILLISECONDS, CHECKPOINT_TRIES = 200, 20
LARGEST_REWRITTEN = 32 * 1024 * 1024

State: TypeAlias = Literal["in a game", "idle", "lesson", "puzzle", "damaged"]


@dataclass(frozen=True, slots=True)
class ListedTable:
    code: str
    version: int
    updated: int
    state: State
    game: str = "?"
    people: tuple[str, ...] = ()
    finished_games: int = 0


@contextmanager
def _errors_told(path: Path, verb: str) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise DataError(f"{path} cannot be {verb} ({error}).") from None


def _connect_to_write(path: Path) -> sqlite3.Connection:
    db = sqlite3.connect(path, timeout=30, isolation_level=None)
    db.execute("PRAGMA secure_delete = ON")  # overwrite what is deleted
    return db


def list_tables(
    folder: Path, codes: Collection[str] | None = None, unchanged_since: float | None = None
) -> list[ListedTable]:
    """List all tables, or those with these codes, or the old ones, the least lately used first."""
    values: list[object]
    condition, values = "1", []
    if codes is not None:
        condition, values = "code IN (SELECT value FROM json_each(?))", [json.dumps([*codes])]
    elif unchanged_since is not None:
        condition, values = "updated < ?", [unchanged_since]
    query = f"""SELECT code, version, updated, roster, count(places), count(number)
        FROM tables LEFT JOIN games USING (code) WHERE {condition} GROUP BY code"""
    path = database_in(folder)
    with _errors_told(path, "read"), closing(read_only(path)) as file, in_todays_shape(file) as db:
        tables = [_listed(*row) for row in db.execute(query, values)]
    return sorted(tables, key=lambda table: (table.updated, table.code))


def _listed(
    code: str, version: int, updated: int, roster_json: str, finished: int, games: int
) -> ListedTable:
    try:
        roster = Roster.from_json(roster_json)
    except (ValueError, LookupError, TypeError):
        return ListedTable(code, version, updated, "damaged", finished_games=finished)
    state: State = "in a game" if games > finished else "idle"
    if roster.practice:
        state, finished = "lesson" if roster.lesson else "puzzle", 0
    people = tuple(player.name for player in roster.players if not player.level)
    return ListedTable(code, version, updated, state, roster.settings.game, people, finished)


def delete_tables(folder: Path, tables: list[ListedTable]) -> list[ListedTable]:
    """Delete tables. Return those that were kept, because they have changed since being listed."""
    waiting, kept = tables[::-1], []
    changed = "SELECT 1 FROM tables WHERE code = ? AND version != ?"
    path = database_in(folder)
    with _errors_told(path, "written"), closing(_connect_to_write(path)) as db:
        while waiting:
            with db:
                db.execute("BEGIN IMMEDIATE")
                end = time.monotonic() + HOLD_SECONDS
                while waiting and time.monotonic() < end:
                    table = waiting.pop()
                    if db.execute(changed, (table.code, table.version)).fetchone():
                        kept.append(table)
                    else:
                        delete_table(db, table.code)
            time.sleep(PAUSE_SECONDS)
    return kept


def erase_traces(folder: Path) -> list[str]:
    """Clear what deleted tables leave in the file and its log. Return a warning for each place
    where some of them may still be read."""
    path = database_in(folder)
    warnings = []
    with _errors_told(path, "cleared of what was deleted"), closing(_connect_to_write(path)) as db:
        # Deleting overwrites a row, but not the copies that SQLite left when it moved that row
        # between pages. Only rewriting the file drops those, and no move is stored meanwhile.
        query = """SELECT (page_count - freelist_count) * page_size
            FROM pragma_page_count, pragma_freelist_count, pragma_page_size"""
        if db.execute(query).fetchone()[0] <= LARGEST_REWRITTEN:
            db.execute("VACUUM")
        else:
            warnings.append(
                f"{path} is too large to rewrite in passing, so rarely a name stays readable in "
                "it. To be sure, stop the server and run VACUUM on it with sqlite3."
            )
        if not _empty_log(db):
            warnings.append(
                f"Another program is reading {path}, so what was deleted stays readable there "
                "until the server is next stopped."
            )
    copies = sorted(folder.glob(f"{BEFORE_MIGRATION}*.sqlite3"))
    return warnings + [f"{copy} still holds the tables from before an upgrade." for copy in copies]


def _empty_log(db: sqlite3.Connection) -> bool:
    """Move the write-ahead log into the file and empty it. Return False if a reader prevents it."""
    # The server cannot write while this waits for a reader, so it waits briefly and often.
    db.execute(f"PRAGMA busy_timeout = {READER_WAIT_MILLISECONDS}")
    for _try in range(CHECKPOINT_TRIES):
        busy, *_pages = db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        if not busy:
            return True
        time.sleep(4 * PAUSE_SECONDS)
    return False


def _gone(folder: Path, codes: list[str]) -> list[str]:
    query = "SELECT value FROM json_each(?) WHERE value NOT IN (SELECT code FROM tables)"
    with suppress(sqlite3.Error), closing(read_only(folder / FILE_NAME)) as db:
        return [code for (code,) in db.execute(query, (json.dumps(codes),))]
    return []


async def close_deleted_tables(registry: TableRegistry, folder: Path) -> None:
    """Close each open table that has been pruned. Its visitors connect again, and are told."""
    while True:
        await asyncio.sleep(NOTICE_SECONDS)
        codes = list(registry.tables)
        for code in await asyncio.to_thread(_gone, folder, codes) if codes else []:
            if table := registry.tables.get(code):
                async with table.lock:
                    table.close()
