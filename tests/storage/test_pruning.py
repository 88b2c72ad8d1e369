"""goingup tables and goingup prune."""

import shutil
import sqlite3
import time
from contextlib import closing

import pytest
from click.testing import CliRunner, _NamedTextIOWrapper
from helpers import DUEL, SAMPLES
from serving import Server
from websockets.exceptions import ConnectionClosed

from goingup.bots.puzzles.collection import shipped
from goingup.cli import goingup
from goingup.lab.playtests.sources import games_in
from goingup.storage.sqlite import pruning
from goingup.storage.sqlite.pruning import delete_tables, list_tables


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
    shown = list_tables(running.folder, [doomed, moving])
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


def test_an_old_database_is_pruned_and_not_migrated(tmp_path):
    path = shutil.copy(SAMPLES / "database-1.sqlite3", tmp_path / "goingup.sqlite3")
    assert "Deleted 1 table with 1 finished game" in run(tmp_path, "prune", "HBJGDH", "--yes")
    assert b"HBJGDH" not in path.read_bytes()
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (1,)


def test_pruning_by_code_reads_no_other_table(running, monkeypatch):
    code, _ = running.new_table()
    running.new_table()
    read, from_json = [], pruning.Roster.from_json
    monkeypatch.setattr(pruning.Roster, "from_json", lambda text: read.append(0) or from_json(text))
    assert "Deleted 1 table" in run(running.folder, "prune", code, "--yes")
    assert len(read) == 1


def readable(folder, text):
    return any(text.encode() in file.read_bytes() for file in folder.iterdir())


def test_a_pruned_name_is_in_none_of_a_running_servers_files(running):
    code, token = running.new_table(name="Rumpelstiltskin", bots=["easy"])
    running.client(code, token).do("deal")
    with closing(sqlite3.connect(running.database)) as db:
        # A copy in free space, as SQLite leaves when it moves a row.
        db.executescript("""PRAGMA secure_delete = OFF;
            INSERT INTO keys VALUES ('moved', 'Rumpelstiltskin'); DELETE FROM keys""")
    assert readable(running.folder, "Rumpelstiltskin")
    assert run(running.folder, "prune", code, "--yes").endswith("0 finished games.\n")
    assert not readable(running.folder, "Rumpelstiltskin")


def test_it_says_where_a_pruned_name_may_stay(running, monkeypatch):
    code, _ = running.new_table()
    monkeypatch.setattr(pruning, "LARGEST_REWRITTEN", 0)
    monkeypatch.setattr(pruning, "CHECKPOINT_TRIES", 1)
    monkeypatch.setattr(pruning, "PAUSE_SECONDS", 0)
    (copy := running.folder / "goingup-before-4.sqlite3").touch()
    with closing(sqlite3.connect(running.database)) as reader:
        reader.executescript("BEGIN; SELECT * FROM tables")
        told = run(running.folder, "prune", code, "--yes")
    copy.unlink()
    for warning in ("too large to rewrite", "Another program is reading", f"{copy} still holds"):
        assert warning in told


def test_lessons_and_puzzles_are_not_listed_as_games_but_can_be_pruned(running):
    listed = run(running.folder, "tables")
    wanted = {"name": "Ann", "settings": {"game": "elevator"}}
    lesson, puzzle = (
        running.http("api/tables", wanted | kind)[1]["code"]
        for kind in ({"lesson": True}, {"puzzle": min(shipped())})
    )
    assert run(running.folder, "tables") == listed
    in_the_lab = " ".join(each.where for each in games_in([running.folder]))
    assert (lesson in in_the_lab, puzzle in in_the_lab) == (False, False)
    assert "Deleted 2 tables with 0 finished" in run(
        running.folder, "prune", lesson, puzzle, "--yes"
    )
