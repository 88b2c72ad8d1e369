"""Tables in a browser's storage (docs/device.md). Each change is one transaction."""

import json
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, Protocol

from goingup.formats.record import Record
from goingup.support.language import _
from goingup.table.interfaces import Change, ConflictError, Finished, MadeBy, Stored, TableOverview
from goingup.table.refusals import RefusedError
from goingup.table.seats.roster import Roster

EVERY_GAME = -1


class Shelf(Protocol):
    """IndexedDB, as web/shelf.js offers it. All that crosses is JSON text."""

    def codes(self) -> Awaitable[str]: ...

    def read(self, code: str, game: int) -> Awaitable[str]:
        """A table with one of its games, or with `EVERY_GAME`. It is null if there is none."""

    def write(self, edits: str) -> Awaitable[bool]:
        """All of them, or none if any table is not at its expected version."""


@dataclass
class KeptGame:
    number: int
    opening: dict[str, Any]
    seats: list[int | None]
    names: list[str]
    moves: list[Any] = field(default_factory=list)
    made_by: dict[str, MadeBy] = field(default_factory=dict)
    places: list[int] | None = None
    helped: list[int] = field(default_factory=list)
    ended: int = 0

    def record(self) -> Record:
        covered = sorted(map(int, self.made_by))
        table = {"names": self.names, "helped": self.helped, "covered": covered}
        return Record(self.opening, self.moves, {key: told for key, told in table.items() if told})

    def keep_moves(self, count: int) -> None:
        del self.moves[count:]
        self.made_by = {move: why for move, why in self.made_by.items() if int(move) <= count}


@dataclass
class KeptTable:
    code: str
    version: int
    updated: int
    roster: dict[str, Any]
    games: list[KeptGame]

    def game(self, number: int) -> KeptGame | None:
        return next((game for game in self.games if game.number == number), None)

    def read_roster(self) -> Roster:
        return Roster.from_json(json.dumps(self.roster))


@dataclass(frozen=True)
class Edit:
    """Stores the table and the games that it holds. Its other games stay, unless dropped."""

    expected: int
    table: KeptTable
    drop: int | None = None


def _fault(error: Exception) -> RefusedError:
    if "QuotaExceededError" in str(error):
        told = _("This device's storage is full, so nothing was saved. Make some room, and go on.")
    elif "VersionError" in str(error):
        told = _("A newer Going Up has stored the games on this device. Close every tab of it.")
    else:
        told = _(
            "This browser does not let Going Up store games. Allow this site to keep data, or "
            "leave private browsing."
        )
    return RefusedError("storage", told)


class Store:
    """`warn` hears of each failed write, since nobody is waiting for the answer to a bot's move."""

    def __init__(self, shelf: Shelf, warn: Callable[[str], None]) -> None:
        self._shelf = shelf
        self._warn = warn

    async def codes(self) -> list[str]:
        try:
            return list(json.loads(await self._shelf.codes()))
        except Exception as error:
            raise _fault(error) from None

    async def read(self, code: str, game: int = EVERY_GAME) -> KeptTable | None:
        try:
            text = await self._shelf.read(code, game)
        except Exception as error:
            raise _fault(error) from None
        data = json.loads(text)
        if data is None:
            return None
        return KeptTable(**data | {"games": [KeptGame(**each) for each in data["games"]]})

    async def write(self, edits: list[Edit]) -> None:
        try:
            written = await self._shelf.write(json.dumps(edits, default=vars))
        except Exception as error:
            raise _fault(error) from None
        if not written:
            raise ConflictError

    async def append(self, change: Change) -> None:
        try:
            await self.write([await self._edit(change)])
        except RefusedError as error:
            if error.code == "storage" and change.move:
                self._warn(str(error))
            raise

    async def _edit(self, change: Change) -> Edit:
        table = await self.read(change.code, change.game) or KeptTable(change.code, 0, 0, {}, [])
        if table.version != change.expected:
            raise ConflictError
        table.version, table.updated = table.version + 1, int(time.time())
        if roster := change.roster:
            table.roster = json.loads(roster.to_json())
        if isinstance(change.opening, dict) and roster:
            table.games = [KeptGame(change.game, change.opening, [*roster.seats], roster.names)]
        if change.move:
            (number, entry), [game] = change.move, table.games
            game.moves.append(entry)
            if change.made_by:
                game.made_by[str(number)] = change.made_by
            if change.places and roster:
                game.places, game.names, game.ended = change.places, roster.names, table.updated
                game.helped = roster.helped
        if change.keep_moves is not None:
            table.games[0].keep_moves(change.keep_moves)
        return Edit(change.expected, table, change.game if change.discard else None)

    async def load(self, code: str) -> Stored | None:
        if (table := await self.read(code)) is None:
            return None
        roster = table.read_roster()
        if not roster.seats:
            return Stored(table.version, roster, None, {})
        if (game := table.game(roster.number)) is None:
            raise ValueError("its game is missing")
        made_by = {int(number): why for number, why in game.made_by.items()}
        return Stored(table.version, roster, game.record(), made_by)

    async def finished_record(self, code: str, number: int) -> Record | None:
        table = await self.read(code, number)
        game = table.game(number) if table else None
        return game.record() if game and game.places else None

    async def listing(self, code: str, before: int, most: int) -> TableOverview | None:
        if (table := await self.read(code)) is None:
            return None
        roster = table.read_roster()
        current = table.game(roster.number) if roster.seats else None
        games = [
            Finished(g.number, g.opening["game"], g.ended, g.seats, g.names, g.places, g.helped)
            for g in reversed(table.games)
            if g.places and g.number < before
        ]
        playing = bool(current and not current.places)
        return TableOverview(table.version, roster, table.updated, playing, games[:most])

    async def due(self, date: int) -> list[str]:
        return []  # a device's tables run only while they are open

    def close(self) -> None:
        pass
