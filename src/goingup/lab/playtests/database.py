"""The finished games in a server's database. It is only read, so the server may be running."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from goingup.formats.record import Record
from goingup.lab.playtests.kept import Kept, Unreadable, game_at, read_roster, who_played
from goingup.support.errors import FormatError
from goingup.support.paths import sqlite_uri
from goingup.table.seats.roster import Roster

SIGNATURE = b"SQLite format 3\0"
APPLICATION_ID = 0x474F5550
NEWEST_VERSION = 4


def games_in_database(path: Path, name: str) -> Iterator[Kept | Unreadable]:
    """Each query is short, so that the server's log of writes need not grow behind a reader."""
    try:
        with closing(_connect(path.resolve())) as db:
            _check(db)
            query = "SELECT code, number, places NOTNULL FROM games ORDER BY code, number"
            roster, roster_of = None, None
            for code, number, finished in db.execute(query).fetchall():
                if code != roster_of:
                    row = db.execute("SELECT roster FROM tables WHERE code = ?", (code,)).fetchone()
                    roster, roster_of = row and read_roster(row[0]), code
                where = game_at(name, code, number)
                try:
                    yield Kept(where, _record(db, code, number, roster) if finished else None)
                except (LookupError, ValueError, TypeError, RecursionError):
                    yield Unreadable(where, "It is damaged.")
    except sqlite3.Error as error:
        raise FormatError(f"It cannot be read as a database: {error}.") from None


def _connect(path: Path) -> sqlite3.Connection:
    # With no log beside it no server has it open, and SQLite must not start one in that folder.
    live = path.with_name(f"{path.name}-wal").exists()
    db = sqlite3.connect(f"{sqlite_uri(path)}?mode=ro&immutable={int(not live)}", uri=True)
    db.row_factory = sqlite3.Row
    return db


def _check(db: sqlite3.Connection) -> None:
    if db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
        raise FormatError("It is some other program's database.")
    if db.execute("PRAGMA user_version").fetchone()[0] > NEWEST_VERSION:
        raise FormatError("It is from a newer Going Up than this.")


def _record(db: sqlite3.Connection, code: str, number: int, roster: Roster | None) -> Record:
    """Version 1 has no `seats`, `helped` or `made_by`."""
    key = code, number
    game = dict(db.execute("SELECT * FROM games WHERE code = ? AND number = ?", key).fetchone())
    query = "SELECT * FROM moves WHERE code = ? AND game = ? ORDER BY number"
    moves = [dict(row) for row in db.execute(query, key)]
    table = who_played(
        roster,
        json.loads(game.get("seats") or "null"),
        json.loads(game["names"]),
        json.loads(game.get("helped", "[]")),
        [move["number"] for move in moves if move.get("made_by")],
    )
    return Record(json.loads(game["opening"]), [json.loads(move["entry"]) for move in moves], table)
