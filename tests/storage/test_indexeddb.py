"""Migrating a browser's database. The site's tests do it again with Python in the browser."""

import json

import pytest
from helpers import SAMPLES
from sites import STORE_SAMPLE

from goingup import Game
from goingup.storage.indexeddb import upgrade_version_1
from goingup.table.refusals import RefusedError

VERSION_1 = json.loads((SAMPLES / "indexeddb-1.json").read_text())
# The version and every entry, read without the code under test.
DUMP = """async () => {
  const database = await (await import("./vendor/idb.js")).openDB("goingup");
  const stores = {};
  for (const name of database.objectStoreNames) {
    const [keys, values] = [await database.getAllKeys(name), await database.getAll(name)];
    stores[name] = keys.map((key, index) => [key, values[index]]);
  }
  database.close();
  return [database.version, stores];
}"""


def upgraded_tables():
    tables = {}
    for code, text in VERSION_1["stores"]["tables"]:
        games = [json.loads(game) for key, game in VERSION_1["stores"]["games"] if key[0] == code]
        whole = json.loads(text) | {"games": games, "deadline": None}
        tables[code] = upgrade_version_1(json.dumps(whole))
    return tables


def test_a_migration_is_whole_or_not_at_all(blank_page, browser_store):
    blank_page.evaluate(STORE_SAMPLE, VERSION_1 | {"version": 1})
    tables = upgraded_tables()
    first = min(tables)
    blank_page.evaluate("(tables) => (window.upgraded = tables)", {first: tables[first]})
    with pytest.raises(RefusedError):
        browser_store.load(first)
    assert blank_page.evaluate(DUMP) == [1, VERSION_1["stores"]]

    blank_page.evaluate("(tables) => (window.upgraded = tables)", tables)
    for code, token in VERSION_1["tokens"].items():
        stored = browser_store.load(code)
        assert stored.roster.holder_of(token)
        assert Game.from_record(stored.record.text()).view(0)
    version, stores = blank_page.evaluate(DUMP)
    assert (version, stores["games"]) == (2, VERSION_1["stores"]["games"])


def test_the_migration_drops_the_games_that_an_import_had_doubled(blank_page, browser_store):
    endings = {"A": "xyz", "A+": "xvw", "A++": "xvu", "B": "xyz"}
    tables = {code: json.dumps({"code": code}) for code in endings}
    games = [
        [[code, number], json.dumps({"number": number, "moves": [move]})]
        for code, moves in endings.items()
        for number, move in enumerate(moves, 1)
    ]
    stores = {"tables": list(map(list, tables.items())), "games": games}
    blank_page.evaluate(STORE_SAMPLE, {"version": 1, "tokens": {}, "stores": stores})
    blank_page.evaluate("(tables) => (window.upgraded = tables)", tables)
    assert browser_store.codes() == list(endings)
    doubled = (["A+", 1], ["A++", 1], ["A++", 2])
    assert blank_page.evaluate(DUMP)[1]["games"] == [g for g in games if g[0] not in doubled]


def test_a_newer_database_is_refused_and_left_untouched(blank_page, browser_store):
    blank_page.evaluate(STORE_SAMPLE, VERSION_1 | {"version": 99})
    with pytest.raises(RefusedError, match="A newer Going Up"):
        browser_store.codes()
    assert blank_page.evaluate(DUMP) == [99, VERSION_1["stores"]]
