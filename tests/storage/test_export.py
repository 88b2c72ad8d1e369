"""Exporting and importing, with the browser's database in memory."""

import asyncio
import copy
import json

import pytest
from helpers import SAMPLES
from tabletop import MemoryIndexedDB, NoWorkers

from goingup import Game
from goingup.device.worker.channels import Channels
from goingup.storage.export import VERSION

SAMPLE = json.loads((SAMPLES / "games-1.json").read_text())
FINISHED, UNFINISHED = sorted(SAMPLE["tables"], key=lambda table: not table["games"][0]["places"])


def ask(database, address, body=b""):
    async def asking():
        heard, ended = [], asyncio.Event()

        def post(_channel, kind, text):
            ended.set() if kind == "end" else heard.append(text)

        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        Channels(database, NoWorkers(), post).request(1, address, data)
        await ended.wait()
        return json.loads("".join(heard))

    return asyncio.run(asking())


def changed(change):
    file = copy.deepcopy(SAMPLE | {"tables": [FINISHED, UNFINISHED]})
    change(file["tables"][1])
    return file


def earlier(table):
    table["version"] -= 1
    table["games"][0]["moves"].pop()


@pytest.fixture
def database():
    stocked = MemoryIndexedDB()
    told = ask(stocked, "import", SAMPLE)
    assert (told["added"], told["copies"], told["tokens"]) == (2, 0, SAMPLE["tokens"])
    return stocked


def test_a_version_1_file_opens_and_its_games_are_exported_as_they_came(database):
    tables = ask(database, "my-tables", {"tokens": SAMPLE["tokens"]})["tables"]
    assert sorted((each["unfinished"], each["you"]) for each in tables) == [(False, 1), (True, 1)]
    record = ask(database, f"tables/{FINISHED['code']}/games/1")
    assert Game.from_record(json.dumps(record)).places == FINISHED["games"][0]["places"]
    exported = ask(database, "export", {"tokens": SAMPLE["tokens"] | {"BCDFGH": "a server's"}})
    assert (exported["version"], exported["tokens"]) == (VERSION, SAMPLE["tokens"])
    assert [each["games"] for each in exported["tables"]] == [
        [game | {"stopped": None} for game in each["games"]] for each in SAMPLE["tables"]
    ]
    assert ask(other := MemoryIndexedDB(), "import", exported)["added"] == 2
    assert other.tables == database.tables


def test_an_older_file_takes_no_move_back_and_a_newer_one_catches_up(database):
    before = copy.deepcopy(database.tables)
    assert ask(database, "import", changed(earlier))["added"] == 0
    assert database.tables == before
    behind = MemoryIndexedDB()
    ask(behind, "import", changed(earlier))
    assert ask(behind, "import", SAMPLE)["added"] == 1
    assert behind.tables == before


def test_a_table_that_went_two_ways_is_kept_twice_and_no_more(database):
    def another_way(table):
        earlier(table)
        table["version"] += 5

    before = copy.deepcopy(database.tables)
    first, again = (ask(database, "import", changed(another_way)) for _ in range(2))
    [code] = database.tables.keys() - before.keys()
    assert (first["copies"], again["copies"], again["added"]) == (1, 0, 0)
    assert first["tokens"][code] == SAMPLE["tokens"][UNFINISHED["code"]]
    assert before.items() <= database.tables.items()


BAD_FILES = {
    "empty": (b"", "not a file of games"),
    "a picture": (b"\x89PNG\r\n\x1a\n\0\0\xff", "not text"),
    "a record": ((SAMPLES / "record-1-elevator.json").read_bytes(), "not a file of games"),
    "cut off": (json.dumps(SAMPLE).encode()[:500], "cut off"),
    "newer": (SAMPLE | {"version": VERSION + 1}, "newer Going Up"),
    "no games": (changed(lambda table: table.pop("games")), "damaged at file.tables.games"),
    "game missing": (changed(lambda table: table["games"].clear()), "is damaged"),
    "illegal move": (changed(lambda table: table["games"][0]["moves"].append("?")), "is damaged"),
    "false result": (changed(lambda table: table["games"][0].update(places=[1, 2])), "is damaged"),
    "bad roster": (changed(lambda table: table["roster"].update(names=[1, 2])), "is damaged"),
    "bad deadline": (changed(lambda table: table.update(deadline={"due": -1})), "is damaged"),
    "server's code": (changed(lambda table: table.update(code="BCDFGH")), "BCDFGH is damaged"),
}


@pytest.mark.parametrize(("file", "cause"), BAD_FILES.values(), ids=BAD_FILES)
def test_a_bad_file_is_refused_whole(file, cause):
    empty = MemoryIndexedDB()
    assert cause in ask(empty, "import", file)["message"]
    assert empty.tables == {}


def test_a_devices_record_says_which_seats_were_bots_and_which_moves_a_bot_covered():
    database = MemoryIndexedDB()
    ask(database, "import", SAMPLE)
    table = ask(database, f"tables/{FINISHED['code']}/games/1")["table"]
    assert table["seats"] == ["human", "greedy"]
    assert table["covered"] == [int(move) for move in FINISHED["games"][0]["made_by"]] != []
