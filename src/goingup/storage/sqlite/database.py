"""The SQLite file: opening it safely, its migrations, and backing it up."""

import logging
import os
import sqlite3
from contextlib import closing, suppress
from itertools import chain
from pathlib import Path

from goingup.support.paths import free_name, sqlite_uri

FILE_NAME = "goingup.sqlite3"
APPLICATION_ID = 0x474F5550  # "GOUP"
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)

# Append only: the database's user_version is the number of these that it has had.
MIGRATIONS = [
    [
        f"PRAGMA application_id = {APPLICATION_ID}",
        """CREATE TABLE tables (
            code TEXT PRIMARY KEY, version INTEGER NOT NULL, roster TEXT NOT NULL,
            updated INTEGER NOT NULL)""",
        """CREATE TABLE games (
            code TEXT NOT NULL, number INTEGER NOT NULL, opening TEXT NOT NULL,
            names TEXT NOT NULL, places TEXT, ended INTEGER, PRIMARY KEY (code, number))""",
        """CREATE TABLE moves (
            code TEXT NOT NULL, game INTEGER NOT NULL, number INTEGER NOT NULL,
            entry TEXT NOT NULL, PRIMARY KEY (code, game, number)) WITHOUT ROWID""",
    ],
    [
        "ALTER TABLE moves ADD COLUMN made_by TEXT",
        "ALTER TABLE games ADD COLUMN seats TEXT",
        "ALTER TABLE games ADD COLUMN helped TEXT NOT NULL DEFAULT '[]'",
        # Until now names never changed, so they tell whose each seat was.
        """UPDATE games SET seats = (
            SELECT json_group_array((
                SELECT json_extract(player.value, '$.id')
                FROM tables, json_each(tables.roster, '$.players') AS player
                WHERE tables.code = games.code AND json_extract(player.value, '$.name') = name.value
            )) FROM json_each(games.names) AS name)
            WHERE json_valid(names)
            AND json_valid((SELECT roster FROM tables WHERE tables.code = games.code))""",
    ],
    [
        """CREATE TABLE deadlines (
            code TEXT PRIMARY KEY, began INTEGER NOT NULL, due INTEGER) WITHOUT ROWID""",
        "CREATE INDEX deadlines_by_date ON deadlines (due)",
        # By the seat's token, so that a device which loses the seat loses its alerts.
        """CREATE TABLE subscriptions (
            code TEXT NOT NULL, token_hash TEXT NOT NULL, endpoint TEXT NOT NULL,
            p256dh TEXT NOT NULL, auth TEXT NOT NULL, language TEXT NOT NULL,
            UNIQUE (code, endpoint))""",
        "CREATE TABLE keys (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    ],
    [
        "ALTER TABLE deadlines ADD COLUMN latest INTEGER NOT NULL DEFAULT 0",
        "CREATE INDEX deadlines_by_start ON deadlines (began)",
    ],
]


class DataError(Exception):
    """The data folder or its database cannot be used. The message is one line for the host."""


def _code_of(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _lock(path: Path) -> sqlite3.Connection:
    lock = sqlite3.connect(path, timeout=0, isolation_level=None)
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error:
        lock.close()
        raise
    return lock


def _has_locks(folder: Path) -> bool:
    """On a drive without them, SQLite calls even a new file busy."""
    trial = folder / f"trial-{os.getpid()}.lock"
    try:
        _lock(trial).close()
    except sqlite3.Error:
        return False
    finally:
        with suppress(OSError):
            trial.unlink()
    return True


def lock_folder(folder: Path) -> sqlite3.Connection:
    """Held until it is closed or the process dies. SQLite locks files on every platform."""
    path = folder / "server.lock"
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.open("a").close()
    except OSError as error:
        raise DataError(
            f"The data folder {folder} cannot be written ({error.strerror}). "
            "Choose another with --data."
        ) from None
    try:
        lock = _lock(path)
    except sqlite3.Error as error:
        if _code_of(error) == sqlite3.SQLITE_BUSY and _has_locks(folder):
            raise DataError(
                f"Another Going Up server is using {folder}. "
                "Stop it, or choose another with --data."
            ) from None
        advice = "Choose a folder on this computer's own disk with --data"
        if _code_of(error) in _DAMAGE:
            advice = "It holds no games: delete it"
        raise DataError(f"{path} cannot be locked ({error}). {advice}.") from None
    return lock


def read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{sqlite_uri(path)}?mode=ro", uri=True)


def _sync_fully(db: sqlite3.Connection) -> None:
    db.execute("PRAGMA synchronous = FULL")
    db.execute("PRAGMA fullfsync = ON")  # on macOS, a plain fsync stops at the drive's cache


def version_of(path: Path) -> int:
    """It looks without writing, so that a file which is refused stays as it was."""
    try:
        with closing(read_only(path)) as db:
            (version,) = db.execute("PRAGMA user_version").fetchone()
            (application,) = db.execute("PRAGMA application_id").fetchone()
            (objects,) = db.execute("SELECT count(*) FROM sqlite_master").fetchone()
            if objects and application != APPLICATION_ID:
                raise DataError(f"{path} is some other program's database. It was left untouched.")
            if version > len(MIGRATIONS):
                raise DataError(
                    f"{path} is from a newer Going Up than this. It was left untouched."
                )
            for table in ("tables", "games", "moves") if version else ():
                db.execute(f"SELECT * FROM {table} LIMIT 1").fetchall()
    except sqlite3.Error as error:
        # Even reading needs a little room beside the file, so a sound one can fail here too.
        advice = "check that its disk has room, and that its folder can be written"
        if _code_of(error) in _DAMAGE:
            advice = "restore a backup, or move it"
        elif _code_of(error) == sqlite3.SQLITE_BUSY:
            advice = "close the program that has it open"
        raise DataError(
            f"{path} cannot be read ({error}). It was left untouched: {advice}."
        ) from None
    return int(version)


def open_database(path: Path) -> sqlite3.Connection:
    version = version_of(path) if path.exists() else 0
    copy = _copy_before_migrating(path) if 0 < version < len(MIGRATIONS) else None
    try:
        db = sqlite3.connect(path, timeout=1, isolation_level=None, check_same_thread=False)
        _sync_fully(db)
        db.execute("PRAGMA journal_mode = WAL")
        if version < len(MIGRATIONS):
            with db:
                db.execute("BEGIN IMMEDIATE")
                for statement in chain(*MIGRATIONS[version:]):
                    db.execute(statement)
                db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
    except sqlite3.Error as error:
        if copy:  # nothing has changed, and a service that keeps restarting would fill the disk
            copy.unlink()
        raise DataError(f"{path} cannot be written ({error}).") from None
    if copy:
        logging.getLogger("goingup").warning(
            "The database was migrated to version %d. The old one is kept as %s.",
            len(MIGRATIONS),
            copy,
        )
    return db


def _copy_before_migrating(path: Path) -> Path:
    """An older release refuses a migrated database, so this copy is the way back."""
    unfinished = path.with_name("goingup-copying.tmp")  # a kill must leave no half of a copy
    copy = free_name(path.with_name(f"goingup-before-{len(MIGRATIONS)}.sqlite3"))
    try:
        for suffix in (".tmp", ".tmp-journal", ".tmp-wal", ".tmp-shm"):
            unfinished.with_suffix(suffix).unlink(missing_ok=True)
        _copy(path, unfinished)
        return unfinished.rename(copy)
    except (DataError, OSError) as error:
        raise DataError(
            f"{path} was left untouched, since it cannot be copied before its migration. {error}"
        ) from None


def back_up(folder: Path, target: Path) -> None:
    """A consistent copy, even while a server is writing."""
    source = folder / FILE_NAME
    if not source.is_file():
        raise DataError(f"There is no database in {folder}. Name the right folder with --data.")
    version_of(source)
    _copy(source, target)


def _copy(source: Path, target: Path) -> None:
    try:
        target.touch(mode=0o600, exist_ok=False)
    except FileExistsError:
        raise DataError(
            f"{target} already exists, and was left alone. Choose a new name."
        ) from None
    except OSError as error:
        raise DataError(f"{target} cannot be written ({error.strerror}).") from None
    try:
        with closing(read_only(source)) as live, closing(sqlite3.connect(target)) as copy:
            _sync_fully(copy)
            live.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")  # so that the one file is everything
    except BaseException as error:
        target.unlink()
        if isinstance(error, sqlite3.Error):
            raise DataError(f"The backup to {target} failed ({error}).") from None
        raise
