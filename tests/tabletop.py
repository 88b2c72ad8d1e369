"""Tables with no server: a store in memory, a clock that the test turns, and no other process."""

import asyncio
import json
import secrets
from dataclasses import replace
from typing import get_args

from goingup import FormatError, Game, IllegalMoveError
from goingup.formats.record import Record
from goingup.table.api import protocol
from goingup.table.api.commands import perform
from goingup.table.api.limits import Limits
from goingup.table.api.visit import Visit
from goingup.table.interfaces import Change, ConflictError, Finished, Stored, TableOverview
from goingup.table.refusals import RefusedError
from goingup.table.registry import TableRegistry
from goingup.table.seats.audience import Visitor
from goingup.table.seats.roster import Roster
from goingup.table.settings import Settings
from goingup.table.timing.deadlines import STOPPED
from goingup.table.timing.timekeeper import keep_time
from goingup.words.catalogues import language

COMMANDS = {get_args(each.__annotations__["type"])[0]: each for each in get_args(protocol.Command)}
VERSIONED = ("move", "deal", "abandon", "add-bot", "reorder", "add-person", "lift", "take-back")


def rigged(start, names, settings):
    """A roster seated at a chosen position. A name of None is an easy bot, and one that begins
    with a plus shares the first player's device."""
    start = Game.from_position(start).position()
    options = {"options": start["options"], "pace": 0} | settings
    roster, tokens = Roster(Settings(start["game"], **options)), []
    for name in names:
        if name and name.startswith("+"):
            roster = roster.with_sharer(name[1:], 1)
            continue
        tokens.append(name and secrets.token_hex())
        roster = roster.with_person(name, tokens[-1]) if name else roster.with_bot("easy")
    return start, roster.seated(), tokens


class MemoryStore:
    def __init__(self):
        self.changes = {}

    async def append(self, change):
        changes = self.changes.setdefault(change.code, [])
        if change.expected != len(changes):
            raise ConflictError
        stored = change.roster and Roster.from_json(change.roster.to_json())
        changes.append(replace(change, roster=stored))

    def _roster(self, code):
        return [change.roster for change in self.changes[code] if change.roster][-1]

    def _game(self, code, number):
        kept = []
        for change in self.changes.get(code, []):
            if change.game == number and change.keep_moves is not None:
                del kept[change.keep_moves + 1 :]
            elif change.game == number and (change.opening or change.move):
                kept.append(change)
        return kept

    def _record(self, code, number):
        deal, *moves = self._game(code, number)
        return Record(deal.opening, [each.move[1] for each in moves], {"names": deal.roster.names})

    async def load(self, code):
        if code not in self.changes:
            return None
        roster = self._roster(code)
        made_by = {c.move[0]: c.made_by for c in self._game(code, roster.number) if c.made_by}
        record = self._record(code, roster.number) if roster.seats else None
        return Stored(len(self.changes[code]), roster, record, made_by, self._deadline(code))

    def _deadline(self, code):
        return next((c.deadline for c in reversed(self.changes[code]) if c.deadline), STOPPED)

    async def due(self, date):
        return [code for code in self.changes if (self._deadline(code).due or date + 1) <= date]

    async def finished_record(self, code, number):
        finished = any(change.places for change in self._game(code, number))
        return self._record(code, number) if finished else None

    async def listing(self, code, before, most):
        if code not in self.changes:
            return None
        roster = self._roster(code)
        ends = [change for change in reversed(self.changes[code]) if change.places]
        games = [
            Finished(end.game, end.roster.settings.game, 0, *players, end.places, end.roster.helped)
            for end in ends
            for players in [(end.roster.seats, end.roster.names)]
            if end.game < before
        ]
        playing = bool(roster.seats) and roster.number not in [end.game for end in ends]
        return TableOverview(len(self.changes[code]), roster, 0, playing, games[:most])

    def close(self):
        pass


class NoWorkers:
    def share(self, seconds):
        return 0.01

    async def run(self, work, *arguments):
        return work(*arguments)

    def close(self):
        pass


class TurnedClock:
    def __init__(self):
        self.time, self.sleepers = 0, []
        self.date_at_start = 1_800_000_000

    def date(self):
        return int(self.date_at_start + self.time)

    def now(self):
        return self.time

    async def sleep_until(self, moment):
        if moment > self.time:
            self.sleepers.append((moment, woken := asyncio.Future()))
            await woken


class Tabletop:
    def __init__(self, **limits):
        self.store, self.clock, self.limits = MemoryStore(), TurnedClock(), Limits(**limits)
        self.loop = asyncio.new_event_loop()
        self.start()

    def start(self):
        self.registry = TableRegistry(self.store, NoWorkers(), NoWorkers(), self.clock, self.limits)
        self.timekeeper = self.loop.create_task(keep_time(self.registry))
        self.run(asyncio.sleep(0))

    def stop(self):
        self.timekeeper.cancel()
        self.loop.call_soon(self.registry.close)
        self.run(asyncio.sleep(0))

    def restart(self):
        self.stop()
        self.start()

    def close(self):
        self.stop()
        self.loop.close()

    def run(self, work):
        """Do it, and whatever the tables then do by themselves without time passing."""

        async def settled():
            try:
                return await work
            finally:
                quiet = 0
                while quiet < 10:
                    stored = sum(map(len, self.store.changes.values()))
                    await asyncio.sleep(0)
                    quiet = quiet + 1 if stored == sum(map(len, self.store.changes.values())) else 0

        return self.loop.run_until_complete(settled())

    def wait(self, seconds):
        clock, end = self.clock, self.clock.time + seconds
        while due := [each for each in clock.sleepers if each[0] <= end]:
            clock.sleepers.remove(first := min(due, key=lambda each: each[0]))
            clock.time, woken = first
            if not woken.done():
                woken.set_result(None)
                self.run(asyncio.sleep(0))
        clock.time = end

    def new_table(self, game="elevator", *, bots=(), deal=False, lesson=False, **settings):
        changes = protocol.SettingsChanges(game=game, **{"pace": 0} | settings)
        wanted = protocol.NewTable(
            name="Ann", settings=changes, bots=bots, deal=deal, lesson=lesson
        )
        return tuple(self.run(self.registry.create(wanted)).values())

    def rig(self, start, *names, **settings):
        start, roster, tokens = rigged(start, names, settings)
        code = f"TABLE{len(self.store.changes)}"
        self.run(self.store.append(Change(code, 0, 1, roster, start)))
        return code, tokens

    def seated(self, start, *names, **settings):
        code, tokens = self.rig(start, *names, **settings)
        return code, *(self.client(code, token) for token in tokens if token)

    def client(self, code, token=None, **hello):
        return Guest(self, code, token, hello)

    def moves(self, code):
        return [change.move[1] for change in self.store.changes[code] if change.move]

    def record(self, code):
        return self.run(self.store.load(code)).record.text()

    def summary(self, code, token=""):
        return self.run(self.registry.summary(code, token))


class Guest:
    """Keeps every frame, and the latest `table` and `game`. `refused` is a refused hello's code."""

    def __init__(self, tabletop, code, token, hello):
        self.tabletop, self.token = tabletop, token
        self.frames, self.table, self.game, self.version = [], None, None, 0
        self.refused, self.dismissed = None, False
        spoken = language(hello.pop("language", None))
        visitor = Visitor(self.receive, lambda: setattr(self, "dismissed", True), spoken)
        self.visit = Visit(tabletop.run(tabletop.registry.open(code)), visitor)
        try:
            tabletop.run(self.visit.table.enter(visitor, token, **hello))
        except RefusedError as error:
            self.refused = error.code

    def receive(self, frame):
        self.frames.append(frame := json.loads(json.dumps(frame)))
        if frame["type"] in ("table", "game"):
            setattr(self, frame["type"], frame)
            self.version = frame["version"]

    def ask(self, kind, **fields):
        if kind in VERSIONED:
            fields.setdefault("version", self.version)
        try:
            return self.tabletop.run(perform(self.visit, COMMANDS[kind](type=kind, **fields)))
        except (RefusedError, IllegalMoveError, FormatError) as error:
            return {"code": getattr(error, "code", "unreadable"), "message": str(error)}

    def do(self, kind, **fields):
        reply = self.ask(kind, **fields)
        assert reply.get("type") == "ok", reply
        return reply

    def move(self, move):
        self.do("move", move=move)

    def close(self):
        self.tabletop.run(self.visit.table.leave(self.visit.visitor))

    def of_type(self, kind):
        return [frame for frame in self.frames if frame["type"] == kind]

    def notes(self):
        return [note["text"] for frame in self.of_type("table") for note in frame["notes"]]

    def log(self):
        return [event["text"] for frame in self.of_type("game") for event in frame["events"]]
