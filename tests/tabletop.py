"""Tables with no server: the device's store, kept in memory, a clock that the test turns, and
no other process."""

import asyncio
import json
import secrets
from typing import get_args

from goingup import FormatError, Game, IllegalMoveError
from goingup.storage.indexeddb import EVERY_GAME, IndexedDBStore
from goingup.table.api import protocol
from goingup.table.api.commands import perform
from goingup.table.api.limits import Limits
from goingup.table.api.visit import Visit
from goingup.table.interfaces import Change
from goingup.table.refusals import RefusedError
from goingup.table.registry import TableRegistry
from goingup.table.seats.audience import Visitor
from goingup.table.seats.roster import Roster
from goingup.table.settings import Settings
from goingup.table.timing.timekeeper import keep_time
from goingup.words.catalogues import language

COMMANDS = {get_args(each.__annotations__["type"])[0]: each for each in get_args(protocol.Command)}
VERSIONED = (
    "move",
    "deal",
    "abandon",
    "add-bot",
    "reorder",
    "add-person",
    "lift",
    "take-back",
    "give-up",
    "draw",
)


def rigged(start, names, settings):
    """A roster seated at a chosen position. A name of None is an easy bot, and one that begins
    with a plus shares the first player's device."""
    start = Game.from_position(start).position()
    options = {"options": start["options"], "pace": 0} | settings
    floor = options.pop("floor", None)
    roster, tokens = Roster(Settings(start["game"], **options), floor=floor), []
    for name in names:
        if name and name.startswith("+"):
            roster = roster.with_sharer(name[1:], roster.devices[0])
            continue
        tokens.append(name and secrets.token_hex())
        roster = roster.with_person(name, tokens[-1]) if name else roster.with_bot("easy")
    return start, roster.seated(), tokens


class MemoryIndexedDB:
    """Stands in for the browser under the device's store. The contract suite holds it to the same
    answers as the real one. `tables` has each table's JSON, with its games."""

    def __init__(self):
        self.tables, self.writes = {}, 0

    async def codes(self):
        return json.dumps(sorted(self.tables))

    async def deadlines(self):
        timed = (table for table in self.tables.values() if table["deadline"])
        return json.dumps({table["code"]: table["deadline"] for table in timed})

    async def read(self, code, game):
        if code not in self.tables:
            return "null"
        table = self.tables[code]
        games = [each for each in table["games"] if game in (EVERY_GAME, each["number"])]
        return json.dumps(table | {"games": games})

    async def write(self, text):
        edits = json.loads(text)
        before = [self.tables.get(e["table"]["code"], {"version": 0, "games": []}) for e in edits]
        if [table["version"] for table in before] != [edit["expected"] for edit in edits]:
            return False
        for old, edit in zip(before, edits, strict=True):
            games = {game["number"]: game for game in old["games"]}
            games.pop(edit["drop"], None)
            games |= {game["number"]: game for game in edit["table"]["games"]}
            in_order = [games[number] for number in sorted(games)]
            self.tables[edit["table"]["code"]] = edit["table"] | {"games": in_order}
        self.writes += 1
        return True

    async def delete(self, code):
        self.tables.pop(code, None)
        self.writes += 1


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
        self.database, self.warnings = MemoryIndexedDB(), []
        self.store = IndexedDBStore(self.database, self.warnings.append)
        self.clock, self.limits = TurnedClock(), Limits(**limits)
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
                    stored = self.database.writes
                    await asyncio.sleep(0)
                    quiet = quiet + 1 if stored == self.database.writes else 0

        return self.loop.run_until_complete(settled())

    def wait(self, seconds):
        clock, end = self.clock, self.clock.time + seconds
        while due := [each for each in clock.sleepers if each[0] <= end]:
            clock.sleepers.remove(first := min(due, key=lambda each: each[0]))
            moment, woken = first
            clock.time = max(clock.time, moment)  # later, if the test has made the computer sleep
            if not woken.done():
                woken.set_result(None)
                self.run(asyncio.sleep(0))
        clock.time = end

    def new_table(
        self,
        game="elevator",
        *,
        bots=(),
        deal=False,
        lesson=False,
        position=None,
        child=False,
        **settings,
    ):
        changes = protocol.SettingsChanges(game=game, **{"pace": 0} | settings)
        wanted = protocol.NewTable(
            name="Ann",
            settings=changes,
            bots=bots,
            deal=deal,
            lesson=lesson,
            position=position,
            child=child,
        )
        return tuple(self.run(self.registry.create(wanted)).values())

    def rig(self, start, *names, **settings):
        start, roster, tokens = rigged(start, names, settings)
        code = f"TABLE{len(self.database.tables)}"
        self.run(self.store.append(Change(code, 0, 1, roster, start)))
        return code, tokens

    def seated(self, start, *names, **settings):
        code, tokens = self.rig(start, *names, **settings)
        return code, *(self.client(code, token) for token in tokens if token)

    def client(self, code, token=None, **hello):
        return Guest(self, code, token, hello)

    def moves(self, code):
        return [move for game in self.database.tables[code]["games"] for move in game["moves"]]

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
        self.token = frame.get("token", self.token)
        if frame["type"] in ("table", "game"):
            setattr(self, frame["type"], frame)
            self.version = frame["version"]

    def ask(self, kind, **fields):
        if kind in VERSIONED:
            fields.setdefault("version", self.version)
        try:
            reply = self.tabletop.run(perform(self.visit, COMMANDS[kind](type=kind, **fields)))
        except (RefusedError, IllegalMoveError, FormatError) as error:
            return {"code": getattr(error, "code", "unreadable"), "message": str(error)}
        self.token = reply.get("token", self.token)
        return reply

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
