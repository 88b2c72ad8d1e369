"""A live table: the only authority on its game. A change is checked, stored, and then told."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, replace

from goingup.game.game import Game, steps_of
from goingup.game.moves import Move
from goingup.table import lessons
from goingup.table.audience import Audience, Visitor
from goingup.table.errands import Errand
from goingup.table.limits import Limits
from goingup.table.refusals import RefusedError
from goingup.table.roster import COVER, LEVELS, Roster
from goingup.table.store import Change, ConflictError, Store
from goingup.table.thoughts import THINKING_SECONDS, choose_move
from goingup.table.workers import Workers


@dataclass(frozen=True)
class Services:
    store: Store
    workers: Workers
    limits: Limits
    forget: Callable[["Table"], None]


class Table:
    """Hold `lock` from checking a change until it is made. Nothing waits on a socket under it."""

    def __init__(
        self, code: str, version: int, roster: Roster, game: Game | None, services: Services
    ) -> None:
        self.code = code
        self.version = version
        self.roster = roster
        self.game = game
        self.services = services
        self.lock = asyncio.Lock()
        self.audience = Audience(code, services.limits)
        # The versions of the last deal, move and change of seating. A command that answers an
        # older one is stale; somebody joining, or asking for a seat, makes nothing stale.
        self.dealt_at = self.played_at = self.arranged_at = version
        self.requests_made = 0
        self._closed = False
        self._turn_began = self._host_seen = time.monotonic()
        self._next_move, self._next_host, self._rest = Errand(), Errand(), Errand()

    def playing(self) -> bool:
        return self.game is not None and self.game.to_move is not None

    async def enter(self, visitor: Visitor, token: str | None) -> None:
        async with self.lock:
            if self._closed:  # it left memory while the visitor was on the way in
                visitor.dismiss()
                return
            if token:  # under the lock, since the seat may just be changing hands
                if (holder := self.roster.holder_of(token)) is None:
                    raise RefusedError("wrong-token", "That token holds no seat at this table.")
                visitor.player = holder.id
            if not self.audience.players():  # nobody waits in an empty room, so no clock runs
                self._turn_began = self._host_seen = time.monotonic()
            self.audience.admit(visitor)
            self.tell_table()
            self.tell_game([visitor])

    async def leave(self, visitor: Visitor) -> None:
        async with self.lock:
            if visitor in self.audience.visitors:
                if visitor.player == self.roster.host:
                    self._host_seen = time.monotonic()
                self.audience.visitors.remove(visitor)
                self.tell_table()

    async def change(self, roster: Roster) -> None:
        """Store a new roster. The caller tells the visitors."""
        await self._store(Change(self.code, self.version, roster.number, roster))
        if roster.host != self.roster.host:
            self._host_seen = time.monotonic()
        self.roster = roster

    async def deal(self) -> None:
        game = self.roster.deal()
        roster = self.roster.seated(uncover=self.audience.players())
        await self._store(Change(self.code, self.version, roster.number, roster, game.position()))
        self.roster, self.dealt_at = roster, self.version
        self._show(game)
        self.tell_table()
        self.tell_game()

    async def abandon(self) -> None:
        await self.change(replace(self.roster, seats=[], names=[]))
        self.dealt_at = self.version
        self._show(None)
        self.tell_table()

    async def play(self, move: Move) -> None:
        assert self.game is not None
        game = self.game.copy()  # so that the table is untouched if the store fails
        game.play(move)
        steps, places = steps_of(game), game.places
        roster = self.roster.scored(places) if places else None
        made = len(steps), steps[-1].entry()
        change = Change(self.code, self.version, self.roster.number, roster, None, made, places)
        await self._store(change)
        self._show(game)
        if roster:
            self.roster = roster
            self.tell_table()
        self.tell_game()

    async def _store(self, change: Change) -> None:
        try:
            await self.services.store.append(change)
        except ConflictError:
            self.close()  # everybody reconnects, to the table as it is stored
            raise
        self.version += 1

    def _show(self, game: Game | None) -> None:
        self.game = game
        self.played_at = self.version
        self.restart_clock()

    def restart_clock(self) -> None:
        self._turn_began = time.monotonic()

    def tell_table(self) -> None:
        self.audience.tell_table(self.version, self.roster, self.game)
        self.plan()

    def tell_game(self, visitors: list[Visitor] | None = None) -> None:
        if self.game:
            clock = self.roster.settings.clock
            left = None
            if clock and self.game.to_move is not None and not self._level_to_move():
                left = max(round(self._turn_began + clock - time.monotonic()), 0)
            everyone = self.audience.visitors
            self.audience.tell_game(
                visitors or everyone, self.version, self.roster, self.game, left
            )
        self.plan()

    def _level_to_move(self) -> str | None:
        seat = self.game.to_move if self.game else None
        return None if seat is None else self.roster.level_at(seat)

    def plan(self) -> None:
        """Set what the table will do by itself: a bot's move, a new host, or leaving memory."""
        if self._closed:
            return
        roster, present = self.roster, self.audience.players()
        level, wait = self._level_to_move(), roster.settings.pace
        if level == "hard":
            # Always the full time, or a quick pass would show that it was forced.
            wait = max(wait, THINKING_SECONDS * 1.3)
        elif level is None and self.playing() and roster.settings.clock and present:
            level, wait = COVER, roster.settings.clock
        due = level and (self.played_at, level, self._turn_began + wait)
        self._next_move.set(due or None, lambda: self._move_for_seat(level or COVER, wait))
        heir = roster.next_host(present)
        self._next_host.set(None if heir == roster.host else heir, lambda: self._hand_over(heir))
        busy = self.audience.visitors or self._next_move.pending()
        self._rest.set(None if busy else True, self._go_to_rest)

    async def _move_for_seat(self, level: str, wait: float) -> None:
        game, workers = self.game, self.services.workers
        assert game is not None
        due = self._turn_began + wait
        await asyncio.sleep(due - 2 * THINKING_SECONDS - time.monotonic())
        if self.roster.lesson and (step := lessons.next_step(game)):
            move = step[0]
        else:
            view, seconds = game.view(game.to_move), workers.share(THINKING_SECONDS)
            move = await workers.run(choose_move, LEVELS[level], view, seconds)
        await asyncio.sleep(due - time.monotonic())
        async with self.lock:
            await self.play(move)

    async def _hand_over(self, heir: int) -> None:
        if heir != self.roster.founder():
            grace = self.services.limits.host_grace_seconds
            await asyncio.sleep(self._host_seen + grace - time.monotonic())
        async with self.lock:
            await self.change(replace(self.roster, host=heir))
            self.tell_table()

    async def _go_to_rest(self) -> None:
        await asyncio.sleep(self.services.limits.idle_seconds)
        self.close()

    def close(self) -> None:
        self._closed = True
        for errand in (self._next_move, self._next_host, self._rest):
            errand.cancel()
        visitors, self.audience.visitors = self.audience.visitors, []
        for visitor in visitors:
            visitor.dismiss()
        self.services.forget(self)
