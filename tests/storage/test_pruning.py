"""goingup tables and goingup prune."""

import shutil
import time

import pytest
from click.testing import CliRunner, _NamedTextIOWrapper
from helpers import DUEL, SAMPLES
from serving import Server
from websockets.exceptions import ConnectionClosed

from goingup.cli import goingup
from goingup.storage.sqlite.pruning import delete_tables, stored_tables


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    quick = "import goingup.storage.sqlite.pruning as p; p.NOTICE_SECONDS = 0.1"
    with Server(tmp_path_factory.mktemp("pruning") / "data", before=quick) as server:
        yield server
        assert server.log.read_text() == ""


def run(folder, *arguments, typed=None):
    return CliRunner().invoke(goingup, [*arguments, "--data", str(folder)], typed).output


def codes(server):
    return {code for (code,) in server.sql("SELECT code FROM tables")}


def test_tables_are_listed_even_a_damaged_one(running):
    (good, _), (bad, _) = running.rig(DUEL, "Zo\u00eb", None), running.new_table()
    running.sql("UPDATE tables SET roster = '{' WHERE code = ?", bad)
    rows = {
        line.split()[0]: line.split()[3:] for line in run(running.folder, "tables").splitlines()
    }
    assert rows[good] == ["elevator", "0", "in", "a", "game", "Zo\u00eb"]
    assert rows[bad] == ["?", "0", "damaged"]
    assert "Deleted 1 table " in run(running.folder, "prune", bad, "--yes")


def test_nothing_goes_unless_the_host_says_so(running, monkeypatch):
    code, _ = running.new_table()
    before = codes(running)
    assert code in run(running.folder, "prune", code)
    assert "no table" in run(running.folder, "prune", code, "ZZZZZZ", "--yes")
    for doubtful in ([], [","], [code, "--older-than", "1"]):
        assert "either" in run(running.folder, "prune", "--yes", *doubtful)
    for age in ("6m", "0", "-3", "", "soon"):
        run(running.folder, "prune", "--yes", "--older-than", age)
    monkeypatch.setattr(_NamedTextIOWrapper, "isatty", lambda _: True)
    assert "Nothing was deleted" in run(running.folder, "prune", code, typed="\n")
    assert codes(running) == before
    run(running.folder, "prune", code, typed="y\n")
    assert codes(running) == before - {code}


def test_codes_are_taken_as_people_copy_them(running):
    before, (a, b, c) = codes(running), (running.new_table()[0] for _ in range(3))
    run(
        running.folder,
        "prune",
        a[:3],
        f"{a[3:]},",
        b.lower(),
        f"{running.url}#{c}",
        f"{running.url}#seat/{c}/{'x' * 40}",
        f"{running.url}#watch/{c}",
        "--yes",
    )
    assert codes(running) == before


@pytest.mark.parametrize("age", ["14", "14d", "2w", " 2 Weeks"])
def test_an_age_takes_only_older_tables(running, age):
    made = {days: running.new_table()[0] for days in (13, 15)}
    for days, code in made.items():
        running.sql(
            "UPDATE tables SET updated = ? WHERE code = ?", time.time() - days * 86400, code
        )
    run(running.folder, "prune", "--older-than", age, "--yes")
    assert codes(running) & {*made.values()} == {made[13]}


def test_a_live_table_closes_whole_and_one_that_moved_meanwhile_is_kept(running):
    (doomed, tokens), (moving, others) = (running.rig(DUEL, "Ann", "Bo") for _ in "ab")
    ann, bo = running.client(doomed, tokens[0]), running.client(moving, others[0])
    ann.move("6S")
    shown = [table for table in stored_tables(running.folder) if table.code in (doomed, moving)]
    bo.move("6S")
    assert [table.code for table in delete_tables(running.folder, shown)] == [moving]
    with pytest.raises(ConnectionClosed, match="4408"):
        ann.reply()
    assert running.client(doomed, tokens[0]).first["code"] == "no-such-table"
    assert running.moves(doomed) == running.sql("SELECT 1 FROM games WHERE code = ?", doomed) == []
    running.client(moving, others[1]).move("7H")


def test_an_old_database_is_listed_and_not_migrated(tmp_path):
    assert "no database" in run(tmp_path, "tables")
    path = shutil.copy(SAMPLES / "database-1.sqlite3", tmp_path / "goingup.sqlite3")
    assert "1 table with 1 finished game" in run(tmp_path, "tables")
    assert path.read_bytes() == (SAMPLES / "database-1.sqlite3").read_bytes()
