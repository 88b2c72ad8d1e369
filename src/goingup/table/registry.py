"""All the tables of one server or device. They load on demand, and leave memory when idle."""

import asyncio
import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple, TypeVar, cast

from goingup.formats.record import Record
from goingup.game.game import Game, sight_at
from goingup.rules.facts import facts_of
from goingup.support.language import _
from goingup.table.api.limits import Limits
from goingup.table.api.protocol import FinishedGame, NewTable, Opened, Summary, WhoseTurn
from goingup.table.frames.frames import MOVES, stopped_frame
from goingup.table.hotel import tables as hotel
from goingup.table.interfaces import (
    Alert,
    Change,
    Clock,
    ConflictError,
    Finished,
    Store,
    TableOverview,
    Workers,
)
from goingup.table.match import match_frame
from goingup.table.new_table import restore_in_steps, set_up
from goingup.table.refusals import RefusedError, log_failure
from goingup.table.seats.devices import Device, new_token
from goingup.table.seats.roster import LEVELS, Player, Roster
from goingup.table.table import Services, Table
from goingup.table.timing.deadlines import STOPPED, Deadline
from goingup.table.timing.scheduler import Scheduler

Key = TypeVar("Key")
Answer = TypeVar("Answer")

CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ"  # no vowels, so no words; no L, which reads as I or 1
CODE_LENGTH = 6
LISTED_GAMES = 20
REMEMBERED_REPLAYS = 5000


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


def _own_seat(seats: list[int | None], device: Device) -> int | None:
    """Return the device's seat in a game, or None if it had several, and so no one "you"."""
    own = [seat for seat, each in enumerate(seats) if each in device.players]
    return own[0] if len(own) == 1 else None


def _opponents_level(roster: Roster, game: Finished, seat: int) -> str | None:
    """Return the level of a seat's opponents, if they were all bots of one level."""
    if roster.floor:
        return hotel.LEVEL
    others = [each for other, each in enumerate(game.seats) if other != seat]
    kinds = set(roster.kinds_of(others) or [])
    return next((level for level, kind in LEVELS.items() if kinds == {kind}), None)


def _remember(answers: dict[Key, Answer], key: Key, answer: Answer) -> None:
    if len(answers) >= REMEMBERED_REPLAYS:
        del answers[next(iter(answers))]
    answers[key] = answer


class Wait(NamedTuple):
    """The person whom a game waits for."""

    player: Player
    deadline: Deadline


def _wait_at(roster: Roster, game: Game | None, deadline: Deadline) -> Wait | None:
    awaited = roster.awaited(game)
    return None if awaited is None else Wait(roster.person(awaited), deadline)


class TableRegistry:
    """Replays and reviews have `reviewers` of their own, so no live table queues behind them."""

    code_prefix = ""  # for a home whose codes must be told from a server's
    on_device = False

    def __init__(
        self, store: Store, workers: Workers, reviewers: Workers, clock: Clock, limits: Limits
    ) -> None:
        self.store = store
        self.reviewers = reviewers
        self.limits = limits
        self.services = Services(
            store, workers, clock, limits, self._forget, self._alert, self.on_device
        )
        self.alert: Alert | None = None  # for a home that can reach those who are away
        self.tables: dict[str, Table] = {}
        self._loading: dict[str, asyncio.Task[Table]] = {}
        self._waits: dict[tuple[str, int], Wait | None] = {}
        self._covered: dict[tuple[str, int, int], set[int]] = {}

    async def create(self, wanted: NewTable) -> Opened:
        """Store a new table, with its first game if one is dealt."""
        token = new_token()
        roster, game = set_up(wanted, token)
        self.services.require_possible(roster.settings)
        opening = game.position() if game else None
        deadline = STOPPED.after(roster, game, self.services.clock.date(), same_turn=False)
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
        """Return public facts without opening the table. A token adds its holder's seats."""
        listing = await self.listing(code, before, LISTED_GAMES + 1)
        roster = listing.roster
        device = (roster.holder_of(token) if token else None) or Device("")
        you = roster.find(device.player or device.waiting_for)
        unfinished = listing.playing and not roster.practice
        games = [
            await self._finished_game(code, roster, game, device)
            for game in listing.games[:LISTED_GAMES]
        ]
        return {
            "code": code,
            "game": roster.settings.game,
            "names": [player.name for player in roster.players],
            "you": you.id if you else None,
            "name": you.name if you else None,
            "people": sum(not player.level for player in roster.players),
            "yours": len(device.players),
            "lesson": roster.practice,
            "child": roster.child,
            "counting": roster.settings.counting,
            "slow": roster.settings.slow,
            "number": roster.number,
            "unfinished": unfinished,
            "over": bool(roster.seats) and not listing.playing,
            "turn": await self._whose_turn(code, listing, device) if you and unfinished else None,
            "match": match_frame(roster),
            "floor": hotel.floor_summary(roster, games),
            "updated": listing.updated,
            "games": games,
            "more": len(listing.games) > LISTED_GAMES,
        }

    async def _finished_game(
        self, code: str, roster: Roster, game: Finished, device: Device
    ) -> FinishedGame:
        seat, level, covered = _own_seat(game.seats, device), None, False
        if seat is not None:
            level = _opponents_level(roster, game, seat)
            # Against bots there is nobody else whose moves they could have been.
            covered = game.covered and (bool(level) or seat in await self._covered_in(code, game))
        return {
            "number": game.number,
            "game": game.game,
            "names": game.names,
            "places": game.places,
            "stopped": stopped_frame(game.stopped) if game.stopped else None,
            "ended": game.ended,
            "seat": seat,
            "helped": game.helped,
            "played": any(each in device.players for each in game.seats),
            "level": level,
            "covered": covered,
        }

    async def _covered_in(self, code: str, finished: Finished) -> set[int]:
        """Find the people's seats that a bot moved for. That takes a replay, so it is kept."""
        key = code, finished.number, finished.ended
        if key not in self._covered:
            seats = set()
            try:
                record = await self.record(code, finished.number)
                with _reading(code):
                    trail = sight_at((await restore_in_steps(record)).game, None).trail
                    movers = [fact.seat for fact in facts_of(trail) if fact.kind in MOVES]
                    moves = cast(dict[str, list[int]], record.table)["covered"]
                    seats = {movers[move - 1] for move in moves}
            except RefusedError as error:  # a damaged game is listed all the same
                if error.code == "storage":
                    raise
            _remember(self._covered, key, seats)
        return self._covered[key]

    async def _whose_turn(
        self, code: str, listing: TableOverview, device: Device
    ) -> WhoseTurn | None:
        roster = listing.roster
        alone = roster.plays_alone(device.players)
        wait: Wait | None
        if alone and not roster.settings.slow:  # nothing happens until the asker comes
            wait = Wait(roster.person(device.players[0]), STOPPED)
        elif table := self.tables.get(code):
            wait = _wait_at(table.roster, table.game, table.deadline)
        else:
            wait = await self._stored_wait(code, listing.version)
        if wait is None:
            return None
        left = wait.deadline.seconds_left(self.services.clock.date())
        return {
            "yours": wait.player.id in device.players,
            "name": wait.player.name,
            "alone": alone,
            "clock": None if left is None else max(left, 0),
        }

    async def _stored_wait(self, code: str, version: int) -> Wait | None:
        """Find whom a stored game waits for. That takes a replay, so the answer is kept."""
        if (code, version) not in self._waits:
            try:
                with _reading(code):
                    stored = await self.store.load(code)
                    record = stored.record if stored else None
                    game = (await restore_in_steps(record)).game if record else None
            except RefusedError as error:
                if error.code == "storage":
                    raise
                stored = None  # its finished games can be listed all the same
            wait = None if stored is None else _wait_at(stored.roster, game, stored.deadline)
            _remember(self._waits, (code, version), wait)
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
                restored = await restore_in_steps(stored.record) if stored.record else None
        finally:
            del self._loading[code]
        table = self.tables[code] = Table(code, stored, restored, self.services, Scheduler)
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
