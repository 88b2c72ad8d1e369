"""The games in the file that the page's Export games writes."""

import json
from collections.abc import Iterator
from typing import Any

from goingup.formats.record import Record
from goingup.lab.playtests.kept import Kept, Unreadable, game_at, read_roster, who_played
from goingup.support.errors import FormatError
from goingup.support.numbers import typed_number
from goingup.table.seats.roster import Roster

FORMAT = "goingup-games"
NEWEST_VERSION = 1


def games_in_export(data: dict[str, Any], name: str) -> Iterator[Kept | Unreadable]:
    if typed_number(data.get("version"), "Its version", 1, 10**9) > NEWEST_VERSION:
        raise FormatError("It is from a newer Going Up than this.")
    if not isinstance(data.get("tables"), list):
        raise FormatError('It is an export with no list of "tables".')
    for index, table in enumerate(data["tables"], 1):
        if not isinstance(table, dict) or not isinstance(table.get("games"), list):
            yield Unreadable(f"{name}, table {index}", "It is damaged.")
            continue
        roster = read_roster(json.dumps(table.get("roster")))
        for place, game in enumerate(table["games"], 1):
            number = game.get("number", place) if isinstance(game, dict) else place
            where = game_at(name, table.get("code", index), number)
            try:
                yield Kept(where, _record(game, roster) if game["places"] else None)
            except (KeyError, ValueError, TypeError):
                yield Unreadable(where, "It is damaged.")


def _record(game: dict[str, Any], roster: Roster | None) -> Record:
    covered = list(map(int, game.get("made_by", {})))
    table = who_played(roster, game["seats"], game["names"], game.get("helped", []), covered)
    return Record(game["opening"], list(game["moves"]), table)
