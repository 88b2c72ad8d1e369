"""The SQLite file through migrations, kills and backups."""

import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from helpers import SAMPLES

from goingup.storage.sqlite.database import FILE_NAME, DataError, back_up, open_database
from goingup.storage.sqlite.migrations import VERSION

# SQLite writes a transaction's pages early when its cache is full, so the journal is needed.
KILLED_WHILE_WRITING = """
import os, sqlite3, sys
db = sqlite3.connect(sys.argv[1], isolation_level=None)
db.executescript("PRAGMA cache_size = 1; BEGIN; CREATE TABLE half AS SELECT zeroblob(1e6)")
os._exit(0)
"""
# The command, with a signal for it as soon as SQLite has copied one page.
STOPPED_BACKUP = """
import os, sqlite3
from functools import partial
class Stopping(sqlite3.Connection):
    def backup(self, target):
        super().backup(target, pages=1, progress=lambda *_: os.kill(os.getpid(), {}))
sqlite3.connect = partial(sqlite3.connect, factory=Stopping)
from goingup.cli import main
main()
"""


def restored(sample, folder):
    return shutil.copy(SAMPLES / sample, folder / FILE_NAME)


def contents(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone(), list(db.iterdump())


def test_a_migration_first_copies_the_database_and_overwrites_no_earlier_copy(tmp_path, caplog):
    path = restored("database-2.sqlite3", tmp_path)
    original = contents(path)
    earlier = tmp_path / f"goingup-before-{VERSION}.sqlite3"
    earlier.write_text("kept")
    (tmp_path / f"goingup-before-{VERSION}-2.sqlite3.goingup-tmp").write_text("what a kill left")
    for _ in "ab":
        open_database(path).close()
    (copy,) = set(tmp_path.glob("goingup-*")) - {earlier}
    assert (contents(copy), earlier.read_text()) == (original, "kept")
    assert (copy.stat().st_mode & 0o777, caplog.text.count(str(copy))) == (0o600, 1)


@pytest.mark.parametrize("fault", ["copy", "migration"])
def test_a_copy_or_a_migration_that_fails_changes_nothing(tmp_path, fault):
    path = restored("database-1.sqlite3", tmp_path)
    if fault == "copy":
        (tmp_path / f"goingup-before-{VERSION}.sqlite3.goingup-tmp").mkdir()
    else:
        with closing(sqlite3.connect(path)) as db:
            db.execute("CREATE TABLE keys (taken)")
    before = contents(path)
    with pytest.raises(DataError, match="cannot be"):
        open_database(path)
    assert (contents(path), list(tmp_path.glob("goingup-before*.sqlite3"))) == (before, [])


@pytest.mark.parametrize(("sample", "tables"), [(None, 0), ("database-3.sqlite3", 1)])
def test_a_kill_before_the_switch_to_wal_does_not_stop_later_starts(tmp_path, sample, tables):
    path = restored(sample, tmp_path) if sample else tmp_path / FILE_NAME
    subprocess.run([sys.executable, "-c", KILLED_WHILE_WRITING, path], check=True)
    assert path.with_name(f"{FILE_NAME}-journal").stat().st_size
    with closing(open_database(path)) as db:
        assert db.execute("SELECT count(*) FROM tables").fetchone() == (tables,)
        assert db.execute("SELECT * FROM sqlite_master WHERE name = 'half'").fetchall() == []


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGKILL])
def test_a_backup_that_is_stopped_takes_no_name_and_can_be_made_again(tmp_path, stop):
    path = restored("database-3.sqlite3", tmp_path)
    (folder := tmp_path / "backups").mkdir()
    target = folder / "monday.sqlite3"
    command = [sys.executable, "-c", STOPPED_BACKUP.format(int(stop))]
    stopped = subprocess.run([*command, "backup", target, "--data", tmp_path], capture_output=True)
    assert stopped.returncode
    assert not target.exists()
    assert len(list(folder.iterdir())) == (stop == signal.SIGKILL)  # its draft
    back_up(tmp_path, target)
    assert (contents(target), list(folder.iterdir())) == (contents(path), [target])
