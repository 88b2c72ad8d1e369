"""The samples of database 4, IndexedDB 2 and export 2, which must open in every later release."""

import json
import shutil
from contextlib import closing

from helpers import SAMPLES
from sites import STORE_SAMPLE
from tabletop import MemoryIndexedDB

from goingup.game.game import restore
from goingup.storage import export
from goingup.storage.indexeddb import IndexedDBStore
from goingup.storage.sqlite.migrations import VERSION
from goingup.storage.sqlite.store import SqliteStore

DAY = 86_400


def sample(name):
    return json.loads((SAMPLES / name).read_text())


def check_table(stored, first_game, token):
    """Each sample is a slow table in its second game. Zoë shares her device with Kit, and Bo, who
    has the token, has a private link too."""
    roster, deadline = stored.roster, stored.deadline
    assert (roster.names[:3], roster.holder_of(token).players) == (["Zoë", "Bo", "Kit"], [2])
    assert [(each.players, each.shared, each.link) for each in roster.devices] == [
        ([1, 3], True, False), ([2], False, False), ([2], False, True),
    ]  # fmt: skip
    assert deadline.due - deadline.began in (0, DAY)  # at once, if it is the bot's turn
    assert restore(stored.record).to_move is not None
    assert (first_game.moves, first_game.table["seats"]) == (["play 6S"], ["human", "human"])


def test_todays_versions_have_samples():
    assert (SAMPLES / f"database-{VERSION}.sqlite3").exists()
    assert sample(f"games-{export.VERSION}.json")["version"] == export.VERSION


def test_database_4(loop, tmp_path):
    shutil.copy(SAMPLES / "database-4.sqlite3", tmp_path / "goingup.sqlite3")
    kept, run = sample("database-4.json"), loop.run_until_complete
    with closing(SqliteStore(tmp_path)) as store:
        stored = run(store.load(kept["code"]))
        check_table(stored, run(store.finished_record(kept["code"], 1)), kept["token"])
        assert run(store.rows("SELECT language FROM subscriptions")) == [("de",)]
    assert [str(card) for card in restore(stored.record).view(1).hand] == kept["hand"]


def test_indexeddb_2(blank_page, browser_store):
    kept = sample("indexeddb-2.json")
    blank_page.evaluate(STORE_SAMPLE, kept | {"version": 2})
    [(code, token)] = kept["tokens"].items()
    check_table(browser_store.load(code), browser_store.finished_record(code, 1), token)


def test_export_2(loop):
    store, run = IndexedDBStore(MemoryIndexedDB(), print), loop.run_until_complete
    imported = run(export.import_tables(store, (SAMPLES / "games-2.json").read_bytes()))
    [(code, token)] = imported["tokens"].items()
    check_table(run(store.load(code)), run(store.finished_record(code, 1)), token)
