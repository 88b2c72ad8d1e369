"""Every game in a database file, for the lab. It is only read, so its server may be running."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from goingup.storage.shapes import FoundGame
from goingup.storage.sqlite.database import UnknownDatabaseError, in_todays_shape
from goingup.storage.sqlite.rows import read_game, read_table
from goingup.support.errors import FormatError
from goingup.support.paths import sqlite_uri
from goingup.table.seats.roster import Roster

SIGNATURE = b"SQLite format 3\0"  # begins every such file
_DAMAGE = (LookupError, ValueError, TypeError, RecursionError)


def games_in_database(path: Path) -> Iterator[FoundGame]:
    """Yield each game. Every query is short, so the server's log need not grow behind a reader."""
    try:
        with closing(_connect(path.resolve())) as file, in_todays_shape(file) as db:
            for (code,) in db.execute("SELECT DISTINCT code FROM games ORDER BY code").fetchall():
                roster = _roster(db, code)
                query = "SELECT number FROM games WHERE code = ? ORDER BY number"
                for (number,) in db.execute(query, (code,)).fetchall():
                    try:
                        game = read_game(db, code, number)
                    except _DAMAGE:
                        game = None
                    yield FoundGame(code, number, roster, game)
    except UnknownDatabaseError as error:
        raise FormatError(f"It is {error}.") from None
    except sqlite3.Error as error:
        raise FormatError(f"It cannot be read as a database: {error}.") from None


def _connect(path: Path) -> sqlite3.Connection:
    # With no log beside it no server has it open, and SQLite must not start one in that folder.
    live = path.with_name(f"{path.name}-wal").exists()
    return sqlite3.connect(f"{sqlite_uri(path)}?mode=ro&immutable={int(not live)}", uri=True)


def _roster(db: sqlite3.Connection, code: str) -> Roster | None:
    try:
        table = read_table(db, code)
        return table.read_roster() if table else None
    except _DAMAGE:
        return None
