"""Bringing a table that an earlier release stored up to today's shape.

The migrations of SQLite and IndexedDB and the reader of exports all call `upgrade_table`, so no
other code meets an old shape. It takes a table of any version, and leaves today's as it is.
"""

import json
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from goingup.game.game import Game, rules_of, steps_of
from goingup.game.stopping import restore_as_recorded
from goingup.storage.shapes import StoredGame, StoredTable
from goingup.table.seats.roster import Roster
from goingup.table.teaching import lessons
from goingup.table.timing.deadlines import STOPPED

_NOW_ON_A_DEVICE = ("token_hash", "shares", "open_hands")


def upgrade_table(table: StoredTable, read_game: Callable[[int], StoredGame | None]) -> None:
    """Upgrade a table's roster and deadline in place. Its games have never changed their shape.

    What is damaged stays as it is, to be refused when it is opened: one table must not keep all
    the others from being migrated.
    """
    with suppress(Exception):
        table.roster = upgrade_roster(table.roster)
        roster = table.read_roster()
        game = None
        # Only these need their game, and replaying every table's would be slow.
        if roster.seats and (roster.settings.slow or roster.practice):
            if (stored := read_game(roster.number)) is None:
                return
            game = restore_as_recorded(stored.record(None))
            playing = game.to_move is not None
            if roster.lesson and playing and not _follows_todays_script(stored, game):
                roster = replace(roster, lesson=False)  # it goes on as an ordinary game
                table.roster["lesson"] = False
        if table.deadline is None:
            # Only database 3 kept any, and only for slow games. Each one starts afresh.
            deadline = STOPPED.after(roster, game, int(time.time()), same_turn=False)
            table.deadline = None if deadline == STOPPED else deadline


def upgrade_roster(old: dict[str, Any]) -> dict[str, Any]:
    """Return a roster's JSON in today's shape, with every field written out."""
    roster = dict(old)
    for field, step in _STEPS.items():
        if field not in roster:
            step(roster)
    return dict(json.loads(Roster.from_json(json.dumps(roster)).to_json()))


def _add_notes(roster: dict[str, Any]) -> None:
    roster["notes"] = []


def _add_last_dealt_in(roster: dict[str, Any]) -> None:
    placed = [player["id"] for player in roster["players"] if any(player["tally"])]
    roster["last_dealt_in"] = max([0, *roster["seats"], *placed])


def _add_devices(roster: dict[str, Any]) -> None:
    """Move tokens from players to devices, and apply the seat rules that came with that."""
    # A stranger who had never been dealt in could stand in as host.
    people = [player["id"] for player in roster["players"] if not player["level"]]
    if roster["host"] > roster["last_dealt_in"]:
        roster["host"] = min(people, default=roster["host"])
    # A lesson could be abandoned or joined, and so become an ordinary table.
    roster["lesson"] = roster["lesson"] and bool(roster["seats"]) and len(people) == 1
    roster["devices"] = _devices_of(roster["players"])
    roster["players"] = [
        {name: value for name, value in player.items() if name not in _NOW_ON_A_DEVICE}
        for player in roster["players"]
    ]
    roster["notes"] = [_upgrade_note(note) for note in roster["notes"]]


# Append only. Each step is for a roster that lacks the field, and must add it.
_STEPS = {"notes": _add_notes, "last_dealt_in": _add_last_dealt_in, "devices": _add_devices}


def _devices_of(players: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Return a device for each player who had a token, with those who shared it."""
    devices = []
    for owner in players:
        if owner["token_hash"]:
            ids = [
                each["id"] for each in players if owner["id"] in (each["id"], each.get("shares"))
            ]
            devices.append(
                {
                    "token_hash": owner["token_hash"],
                    "players": sorted(ids),
                    "shared": len(ids) > 1,
                    "open_hands": owner.get("open_hands", False),
                }
            )
    return devices


def _upgrade_note(note: dict[str, Any]) -> dict[str, Any]:
    """Turn both old notes about a seat that changed device into today's one."""
    if note["kind"] == "seat-moved":
        note = note | {"kind": "seat-given", "to": note["by"], "whom": note["who"]}
    return note | {"by": None} if note["kind"] == "seat-given" else note


def _follows_todays_script(stored: StoredGame, game: Game) -> bool:
    """Say whether a lesson was begun from today's position, and has kept to today's script."""
    lesson = lessons.opening(rules_of(game).game)
    if Game.from_position(stored.opening).position() != lesson.position():
        return False
    for made in steps_of(game):
        scripted = lessons.next_step(lesson)
        if scripted is None:
            break
        lesson.play(scripted[0])
        if steps_of(lesson)[-1].entry() != made.entry():
            return False
    return True
