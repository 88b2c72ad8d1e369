"""Tables in a browser's IndexedDB (docs/device.md). Each change is one transaction."""

import json
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from goingup.formats.record import Record
from goingup.game.stopping import Stop
from goingup.storage.shapes import StoredGame, StoredTable
from goingup.storage.upgrades import upgrade_table
from goingup.support.language import _
from goingup.table.interfaces import Change, ConflictError, Finished, Stored, TableOverview
from goingup.table.refusals import RefusedError
from goingup.table.timing.deadlines import STOPPED, Deadline

Result = TypeVar("Result")
EVERY_GAME = -1
NO_GAME = 0  # they are numbered from 1


class IndexedDB(Protocol):
    """The browser's database, as device/web/indexeddb.js offers it. Data crosses as JSON text."""

    def codes(self) -> Awaitable[str]: ...

    def deadlines(self) -> Awaitable[str]:
        """Return the deadline of each table that has one, by its code."""

    def read(self, code: str, game: int) -> Awaitable[str]:
        """Return a table with one of its games, or with `EVERY_GAME`, or null if there is none."""

    def write(self, edits: str) -> Awaitable[bool]:
        """Make all of the edits, or none if any table is not at its expected version."""

    def delete(self, code: str) -> Awaitable[object]: ...


@dataclass(frozen=True)
class Edit:
    """Drops the game numbered `drop`, and then stores the table and the games that it holds."""

    expected: int
    table: StoredTable
    drop: int | None = None


def _parse_game(data: dict[str, Any]) -> StoredGame:
    game = StoredGame(**data)
    if data.get("stopped"):
        game.stopped = Stop(**data["stopped"])
    return game


def _parse_table(text: str) -> StoredTable | None:
    data = json.loads(text)
    if data is None:
        return None
    games = [_parse_game(each) for each in data["games"]]
    deadline = Deadline(**data["deadline"]) if data["deadline"] else None
    return StoredTable(**data | {"games": games, "deadline": deadline})


def upgrade_version_1(text: str) -> str:
    """Return a table of IndexedDB 1 in today's shape. The browser's migration calls this."""
    try:
        table = _parse_table(text)
    except (LookupError, TypeError):
        return text  # it will be refused when it is opened
    assert table is not None
    upgrade_table(table, table.game)
    return json.dumps(table, default=vars)


async def _request(answer: Awaitable[Result]) -> Result:
    """Wait for the browser's answer, and turn its failure into advice."""
    try:
        return await answer
    except Exception as error:
        name = str(error)
    if "QuotaExceededError" in name:
        told = _("This device's storage is full, so nothing was saved. Make some room, and go on.")
    elif "ConnectionLost" in name:
        told = _("The browser cannot reach the stored games. Close Going Up, and open it again.")
    elif "VersionError" in name:
        told = _("A newer Going Up has stored the games on this device. Close every tab of it.")
    else:
        told = _(
            "This browser does not let Going Up store games. Allow this site to keep data, or "
            "leave private browsing."
        )
    raise RefusedError("storage", told)


def _apply(change: Change, table: StoredTable) -> None:
    """Make a change to a table that holds the change's game and no other."""
    now, roster = int(time.time()), change.roster
    table.version += 1
    table.updated = max(table.updated, now)
    if roster:
        table.roster = json.loads(roster.to_json())
    if change.deadline is not None:
        table.deadline = None if change.deadline == STOPPED else change.deadline
    if isinstance(change.opening, dict) and roster:
        table.games = [StoredGame(change.game, change.opening, [*roster.seats], roster.names)]
    for game in table.games:
        if change.move:
            number, entry = change.move
            game.moves.append(entry)
            if change.made_by:
                game.made_by[str(number)] = change.made_by
        if (change.places or change.stopped) and roster:
            game.places, game.stopped, game.ended = change.places, change.stopped, now
            # A roster that is back in the lobby has no names.
            game.names, game.helped = roster.names or game.names, roster.helped
        if change.keep_moves is not None:
            game.keep_moves(change.keep_moves)


class IndexedDBStore:
    """`warn` hears of each failed move, since nobody is waiting for the answer to a bot's."""

    def __init__(self, database: IndexedDB, warn: Callable[[str], None]) -> None:
        self._database = database
        self._warn = warn

    async def codes(self) -> list[str]:
        return list(json.loads(await _request(self._database.codes())))

    async def read(self, code: str, game: int = EVERY_GAME) -> StoredTable | None:
        return _parse_table(await _request(self._database.read(code, game)))

    async def write(self, edits: list[Edit]) -> None:
        if not await _request(self._database.write(json.dumps(edits, default=vars))):
            raise ConflictError

    async def append(self, change: Change) -> None:
        try:
            table = await self.read(change.code, change.game)
            table = table or StoredTable(change.code, 0, 0, {}, [])
            if table.version != change.expected:
                raise ConflictError
            _apply(change, table)
            await self.write([Edit(change.expected, table)])
        except RefusedError as error:
            if error.code == "storage" and change.move:
                self._warn(str(error))
            raise

    async def delete(self, code: str) -> None:
        await _request(self._database.delete(code))

    async def load(self, code: str) -> Stored | None:
        table = await self.read(code)
        return table.to_open() if table else None

    async def finished_record(self, code: str, number: int) -> Record | None:
        table = await self.read(code, number)
        return table.finished_record(number) if table else None

    async def listing(self, code: str, before: int, most: int) -> TableOverview | None:
        if (table := await self.read(code)) is None:
            return None
        roster = table.read_roster()
        current = table.game(roster.number) if roster.seats else None
        games = [
            Finished(
                g.number,
                g.opening["game"],
                g.ended,
                g.seats,
                g.names,
                g.places or [],
                g.helped,
                covered=bool(g.made_by),
                stopped=g.stopped,
            )
            for g in reversed(table.games)
            if g.is_over() and g.number < before
        ]
        playing = bool(current and not current.is_over())
        return TableOverview(table.version, roster, table.updated, playing, games[:most])

    async def due(self, date: int) -> list[str]:
        found = json.loads(await _request(self._database.deadlines()))
        deadlines = {code: Deadline(**dates) for code, dates in found.items()}
        codes = [
            code
            for code, deadline in deadlines.items()
            if deadline.began > date or (deadline.due is not None and deadline.due <= date)
        ]
        return sorted(codes, key=lambda code: deadlines[code].due or 0)

    def close(self) -> None:
        pass
