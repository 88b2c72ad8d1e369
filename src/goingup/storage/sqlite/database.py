"""The SQLite file: opening it safely, and backing it up."""

import logging
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from goingup.storage.sqlite.migrations import APPLICATION_ID, VERSION, migrate
from goingup.support.paths import free_name, sqlite_uri

FILE_NAME = "goingup.sqlite3"
BEFORE_MIGRATION = "goingup-before-"  # begins the name of each copy that a migration makes
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class DataError(Exception):
    """The data folder or its database cannot be used. The message is one line for the host."""


class UnknownDatabaseError(Exception):
    """The file is not one that this release can use. The message completes "It is ..."."""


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
    """Say whether the drive has file locks. Without them, SQLite calls even a new file busy."""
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
    """Lock the folder until the result is closed or the process dies. SQLite does the locking,
    since it can on every platform."""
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


def checked_version(db: sqlite3.Connection) -> int:
    """Return the database's version. Raise `UnknownDatabaseError` if this release cannot use it."""
    (version,) = db.execute("PRAGMA user_version").fetchone()
    (application,) = db.execute("PRAGMA application_id").fetchone()
    (objects,) = db.execute("SELECT count(*) FROM sqlite_master").fetchone()
    if objects and application != APPLICATION_ID:
        raise UnknownDatabaseError("some other program's database")
    if version > VERSION:
        raise UnknownDatabaseError("from a newer Going Up than this")
    for table in ("tables", "games", "moves") if version else ():
        db.execute(f"SELECT * FROM {table} LIMIT 1").fetchall()
    return int(version)


def version_of(path: Path) -> int:
    """Return the file's version. It only reads, so that a file which is refused stays as it was.

    The exception is a journal, which a kill leaves during the first switch to write-ahead logging.
    SQLite reads nothing until it has been allowed to undo that unfinished write.
    """
    mode = "rw" if path.with_name(f"{path.name}-journal").exists() else "ro"
    try:
        with closing(sqlite3.connect(f"{sqlite_uri(path)}?mode={mode}", uri=True)) as db:
            return checked_version(db)
    except UnknownDatabaseError as error:
        raise DataError(f"{path} is {error}. It was left untouched.") from None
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


def database_in(folder: Path) -> Path:
    """Return the path of the data folder's database, which must exist and be usable."""
    path = folder / FILE_NAME
    if not (path.is_file() and version_of(path)):
        raise DataError(f"There is no database in {folder}. Name the right folder with --data.")
    return path


def open_database(path: Path) -> sqlite3.Connection:
    """Open a database for the server, after creating or migrating it."""
    version = version_of(path) if path.exists() else 0
    copy = _copy_before_migrating(path) if 0 < version < VERSION else None
    try:
        db = sqlite3.connect(path, timeout=1, isolation_level=None, check_same_thread=False)
        _sync_fully(db)
        # Or each rewritten roster would leave a copy of its names that pruning cannot reach.
        db.execute("PRAGMA secure_delete = ON")
        db.execute("PRAGMA journal_mode = WAL")
        if version < VERSION:
            migrate(db, version)
    except sqlite3.Error as error:
        if copy:  # nothing has changed, and a service that keeps restarting would fill the disk
            copy.unlink()
        raise DataError(f"{path} cannot be written ({error}).") from None
    if copy:
        logging.getLogger("goingup").warning(
            "The database was migrated to version %d. The old one is kept as %s.", VERSION, copy
        )
        # Drop what earlier releases left in free space. On a full disk, serving matters more.
        with suppress(sqlite3.OperationalError):
            db.execute("VACUUM")
            db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return db


@contextmanager
def in_todays_shape(db: sqlite3.Connection) -> Iterator[sqlite3.Connection]:
    """Give a reader the database itself, or if that is old, a temporary copy that is migrated.

    Only the server migrates the file, since an older server may be running on it.
    """
    version = checked_version(db)
    if version == VERSION:
        yield db
        return
    with closing(sqlite3.connect("", isolation_level=None)) as copy:
        db.backup(copy)
        migrate(copy, version)
        yield copy


def _copy_before_migrating(path: Path) -> Path:
    """Copy the database as a way back, since an older release refuses a migrated one."""
    copy = free_name(path.with_name(f"{BEFORE_MIGRATION}{VERSION}.sqlite3"))
    try:
        _copy(path, copy)
    except DataError as error:
        raise DataError(
            f"{path} was left untouched, since it cannot be copied before its migration. {error}"
        ) from None
    return copy


def back_up(folder: Path, target: Path) -> None:
    """Make a consistent copy of the folder's database, even while a server is writing."""
    _copy(database_in(folder), target)


def _copy(source: Path, target: Path) -> None:
    """Copy a database to a new file, which gets its name only once it is whole."""
    draft = Path(f"{target}.goingup-tmp")  # always the same, so a retry clears what a kill left
    try:
        _require_unused(target)
        draft.unlink(missing_ok=True)
        draft.touch(mode=0o600, exist_ok=False)
        with closing(read_only(source)) as live, closing(sqlite3.connect(draft)) as copy:
            _sync_fully(copy)
            copy.execute("PRAGMA journal_mode = OFF")  # half of a draft is never used
            live.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")  # so that the one file is everything
        _require_unused(target)
        draft.rename(target)
    except OSError as error:
        raise DataError(f"{target} cannot be written ({error.strerror}).") from None
    except sqlite3.Error as error:
        raise DataError(f"The backup to {target} failed ({error}).") from None
    finally:
        with suppress(OSError):
            draft.unlink()


def _require_unused(target: Path) -> None:
    if os.path.lexists(target):
        raise DataError(f"{target} already exists, and was left alone. Choose a new name.")
