"""All the tables of one server. They load on demand, and leave memory when idle."""

import asyncio
import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from goingup.formats.record import Record
from goingup.support.language import _
from goingup.table.api.limits import Limits
from goingup.table.api.protocol import NewTable, Opened, Summary, WhoseTurn
from goingup.table.interfaces import (
    Alert,
    Change,
    Clock,
    ConflictError,
    Store,
    TableOverview,
    Workers,
)
from goingup.table.new_table import restore_gently, set_up
from goingup.table.refusals import RefusedError, log_failure
from goingup.table.seats.roster import Player, Roster, new_token
from goingup.table.table import Services, Table
from goingup.table.timing.deadlines import STOPPED, deadline_for
from goingup.table.timing.turns import Wait, wait_at, whose_turn

CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ"  # no vowels, so no words; no L, which reads as I or 1
CODE_LENGTH = 6
LISTED_GAMES = 20
REMEMBERED_WAITS = 5000


def read_code(typed: str) -> str:
    return re.sub(r"[^A-Z0-9]", "", typed[:40].upper())


def no_such_table() -> RefusedError:
    return RefusedError("no-such-table", _("There is no table with that code."))


@contextmanager
def _reading(code: str) -> Iterator[None]:
    try:
        yield
    except RefusedError:
        raise
    except Exception as error:
        log_failure(f"Reading table {code} from the database", error)
        raise RefusedError("unreadable-table", _("This table's saved data is damaged.")) from None


def _own_seat(seats: list[int | None], roster: Roster, player: int) -> int | None:
    """None if the device was shared, where no one seat is "you"."""
    own = [seat for seat, each in enumerate(seats) if each and roster.device_of(each) == player]
    return own[0] if len(own) == 1 else None


class TableRegistry:
    """Replays and reviews have `reviewers` of their own, so no live table queues behind them."""

    code_prefix = ""  # for a home whose codes must be told from a server's

    def __init__(
        self, store: Store, workers: Workers, reviewers: Workers, clock: Clock, limits: Limits
    ) -> None:
        self.store = store
        self.reviewers = reviewers
        self.limits = limits
        self.services = Services(store, workers, clock, limits, self._forget, self._alert)
        self.alert: Alert | None = None  # for a home that can reach those who are away
        self.tables: dict[str, Table] = {}
        self._loading: dict[str, asyncio.Task[Table]] = {}
        self._waits: dict[tuple[str, int], Wait | None] = {}

    async def create(self, wanted: NewTable) -> Opened:
        """Store a new table, with its first game if one is dealt."""
        token = new_token()
        roster, game = set_up(wanted, token)
        opening = game.position() if game else None
        deadline = deadline_for(roster, game, self.services.clock.date())
        first = Change("", 0, roster.number, roster, opening)
        if deadline != STOPPED:
            first = replace(first, deadline=deadline)
        while True:
            code = "".join(secrets.choice(CODE_LETTERS) for _place in range(CODE_LENGTH))
            code = (self.code_prefix + code)[:CODE_LENGTH]
            try:
                await self.store.append(replace(first, code=code))
            except ConflictError:
                continue
            return {"code": code, "token": token}

    async def listing(self, code: str, before: int, most: int) -> TableOverview:
        with _reading(code):
            listing = await self.store.listing(code, before, most)
        if listing is None:
            raise no_such_table()
        return listing

    async def summary(self, code: str, token: str = "", before: int = 2**53) -> Summary:
        """Public facts, without opening the table. A token tells which seat was its holder's."""
        listing = await self.listing(code, before, LISTED_GAMES + 1)
        roster = listing.roster
        you = roster.holder_of(token) if token else None
        unfinished = listing.playing and not (roster.lesson or roster.puzzle)
        return {
            "code": code,
            "game": roster.settings.game,
            "names": [player.name for player in roster.players],
            "you": you.id if you else None,
            "name": you.name if you else None,
            "lesson": roster.lesson or bool(roster.puzzle),
            "unfinished": unfinished,
            "turn": await self._whose_turn(code, listing, you) if you and unfinished else None,
            "updated": listing.updated,
            "games": [
                {
                    "number": game.number,
                    "game": game.game,
                    "names": game.names,
                    "places": game.places,
                    "ended": game.ended,
                    "seat": _own_seat(game.seats, roster, you.id) if you else None,
                    "helped": game.helped,
                }
                for game in listing.games[:LISTED_GAMES]
            ],
            "more": len(listing.games) > LISTED_GAMES,
        }

    async def _whose_turn(
        self, code: str, listing: TableOverview, asker: Player
    ) -> WhoseTurn | None:
        alone = listing.roster.devices_in_game() == {asker.id}
        wait: Wait | None
        if alone and not listing.roster.settings.slow:  # nothing happens until the asker comes
            wait = Wait(asker, None)
        elif table := self.tables.get(code):
            wait = wait_at(table.roster, table.game, table.deadline)
        else:
            wait = await self._stored_wait(code, listing.version)
        return whose_turn(wait, asker.id, alone, self.services.clock.date()) if wait else None

    async def _stored_wait(self, code: str, version: int) -> Wait | None:
        """It takes a replay of the game, and an open start page keeps asking."""
        if (code, version) not in self._waits:
            try:
                with _reading(code):
                    stored = await self.store.load(code)
                    game = await restore_gently(stored.record) if stored and stored.record else None
            except RefusedError as error:
                if error.code == "storage":
                    raise
                stored = None  # its finished games can be listed all the same
            if len(self._waits) >= REMEMBERED_WAITS:
                del self._waits[next(iter(self._waits))]
            wait = None if stored is None else wait_at(stored.roster, game, stored.deadline)
            self._waits[code, version] = wait
        return self._waits[code, version]

    async def record(self, code: str, number: int) -> Record:
        with _reading(code):
            record = await self.store.finished_record(code, number)
        if record is None:
            raise RefusedError("no-such-game", _("There is no finished game by that number."))
        return record

    async def open(self, code: str) -> Table:
        if code in self.tables:
            return self.tables[code]
        if code not in self._loading:
            self._loading[code] = asyncio.create_task(self._load(code))
        return await asyncio.shield(self._loading[code])

    async def _load(self, code: str) -> Table:
        try:
            with _reading(code):
                stored = await self.store.load(code)
                if stored is None:
                    raise no_such_table()
                self._make_room()
                game = await restore_gently(stored.record) if stored.record else None
        finally:
            del self._loading[code]
        table = self.tables[code] = Table(code, stored, game, self.services)
        table.plan()
        return table

    def _make_room(self) -> None:
        if len(self.tables) >= self.limits.open_tables:
            empty = (
                t for t in self.tables.values() if not (t.audience.visitors or t.lock.locked())
            )
            if (table := next(empty, None)) is None:
                raise RefusedError("limit", _("This server has all the tables that it can hold."))
            table.close()

    def _alert(self, code: str, roster: Roster, player: int) -> None:
        if self.alert:
            self.alert(code, roster, player)

    def _forget(self, table: Table) -> None:
        if self.tables.get(table.code) is table:
            del self.tables[table.code]

    def close(self) -> None:
        for table in list(self.tables.values()):
            table.close()
        self.services.workers.close()
        self.reviewers.close()
        self.store.close()
