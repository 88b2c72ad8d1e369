"""What released pages left in a browser, or put in a link, still opens."""

import json

from helpers import SAMPLES
from playwright.sync_api import expect

OUTCOME = {"game": "elevator", "level": "hard", "players": 2, "seat": 0, "won": True}
RELEASED = {
    "name": "Ann",
    "language": "en",
    "level": "hard",
    "pace": 0.7,
    "muted": True,
    "password": "open sesame",
    "alerts": ["BCDFGH"],
    "successors": {"BCDFGH": "next"},
    "setups": {"elevator": {"bots": 5, "options": {}}},
    "results": {"BCDFGH/1": OUTCOME | {"helped": False, "when": 1}},
    "puzzles": {"any": 1},
}


def store(me, values):
    for key, value in values.items():
        me.page.evaluate(f"localStorage['goingup.{key}'] = {json.dumps(json.dumps(value))}")
    me.page.reload()
    me.free_play().sees("5 bots · Hard")
    me.page.go_back()
    me.sees("Puzzle of the day")


def stored(me):
    found = me.page.evaluate("({...localStorage})")
    return {key.removeprefix("goingup."): json.loads(text) for key, text in found.items()}


def test_the_migration_tidies_table_codes_once_and_keeps_all_else(visit):
    me = visit()
    me.page.evaluate("localStorage.clear()")
    store(me, RELEASED | {"tokens": {"bcdfgh.": "held", "BCDFGH": "", "CDFGHJ": ""}})
    tidied = {"BCDFGH": "held", "CDFGHJ": ""}
    added = {"version": 2, "seen": {"BCDFGH": 1}, "automaticPass": False}  # the last by `Visit`
    assert stored(me) == RELEASED | added | {"tokens": tidied}
    me.page.get_by_text("My progress").click()
    me.sees("1 puzzle solved.")
    expect(me.page.locator("tbody td")).to_have_text(["1", "1"])

    me.page.go_back()
    store(me, {"tokens": {"bcdfgh.": "held"}})
    assert stored(me)["tokens"] == {"bcdfgh.": "held"}


def test_released_share_links_open_a_game_and_a_position(visit):
    game, position = (SAMPLES / "share-links-1.txt").read_text().split()
    record = json.loads((SAMPLES / "record-1-elevator-buttons.json").read_text())
    me = visit(game.removeprefix("#"))
    me.sees(f"Move 1 of {len(record['moves'])}")

    start = json.loads((SAMPLES / "position-elevator.json").read_text())
    me.page.evaluate("link => location.hash = link", position)
    me.wait_for_turn()
    assert sorted(me.hand()) == sorted(start["hands"][start["to_move"]])
