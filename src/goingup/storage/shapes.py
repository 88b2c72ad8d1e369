"""A table and its games as they are stored. Every store reads into these, and the export holds
them as JSON (docs/device.md)."""

import json
from dataclasses import asdict, dataclass, field, replace
from typing import Any, NamedTuple

from goingup.formats.record import Record
from goingup.game.stopping import Stop
from goingup.table.interfaces import MadeBy, Stored
from goingup.table.seats.roster import Roster
from goingup.table.timing.deadlines import STOPPED, Deadline


@dataclass
class StoredGame:
    """`seats` holds players' ids. `made_by` has the moves that a bot made for a person, by their
    numbers from 1, which are text because they are the keys of a JSON object. A game that is over
    has `places`, or else it was `stopped`."""

    number: int
    opening: dict[str, Any]
    seats: list[int | None]
    names: list[str]
    moves: list[Any] = field(default_factory=list)
    made_by: dict[str, MadeBy] = field(default_factory=dict)
    places: list[int] | None = None
    helped: list[int] = field(default_factory=list)
    ended: int = 0
    stopped: Stop | None = None

    def is_over(self) -> bool:
        return bool(self.places or self.stopped)

    def record(self, roster: Roster | None) -> Record:
        """Return the game's record. Only the roster can tell which seats were bots'."""
        table = {
            "seats": roster and roster.kinds_of(self.seats),
            "names": self.names,
            "helped": self.helped,
            "covered": sorted(map(int, self.made_by)),
            "stopped": self.stopped and asdict(self.stopped),
        }
        return Record(self.opening, self.moves, {key: each for key, each in table.items() if each})

    def keep_moves(self, count: int) -> None:
        del self.moves[count:]
        self.made_by = {move: why for move, why in self.made_by.items() if int(move) <= count}


@dataclass
class StoredTable:
    """`games` holds those that were asked for, which need not be all that the table has."""

    code: str
    version: int
    updated: int
    roster: dict[str, Any]
    games: list[StoredGame]
    deadline: Deadline | None = None

    def game(self, number: int) -> StoredGame | None:
        return next((game for game in self.games if game.number == number), None)

    def with_games(self, games: list[StoredGame]) -> "StoredTable":
        """Return the table with only some of its games. Without its current one it is a lobby."""
        table = replace(self, games=games)
        if self.roster["seats"] and not table.game(self.roster["number"]):
            return replace(table, roster=self.roster | {"seats": [], "names": []}, deadline=None)
        return table

    def read_roster(self) -> Roster:
        return Roster.from_json(json.dumps(self.roster))

    def to_open(self) -> Stored:
        """Return what a live table starts from. `games` must hold the current game."""
        roster, deadline = self.read_roster(), self.deadline or STOPPED
        if not roster.seats:
            return Stored(self.version, roster, None, {}, deadline)
        game = self.game(roster.number)
        if game is None:
            raise ValueError("its game is missing")
        made_by = {int(number): why for number, why in game.made_by.items()}
        return Stored(self.version, roster, game.record(roster), made_by, deadline)

    def finished_record(self, number: int) -> Record | None:
        game = self.game(number)
        return game.record(self.read_roster()) if game and game.is_over() else None


class FoundGame(NamedTuple):
    """A game in a file that may be damaged in part. `roster` or `game` is None if it is damaged."""

    code: str
    number: int
    roster: Roster | None
    game: StoredGame | None
