"""A live table: the only authority on its game. A change is checked, stored, and then told."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, replace

from goingup.formats.moves import Move
from goingup.game.game import Game, brief_view, steps_of
from goingup.rules.actions import PASS, Action
from goingup.support.language import _
from goingup.table.api.limits import Limits
from goingup.table.interfaces import (
    Alert,
    Change,
    Clock,
    ConflictError,
    MadeBy,
    Store,
    Stored,
    Workers,
)
from goingup.table.jobs import THINKING_SECONDS, choose_move
from goingup.table.new_table import head_start_notes
from goingup.table.notes import Note
from goingup.table.refusals import RefusedError
from goingup.table.seats.audience import Audience, Turn, Visitor
from goingup.table.seats.roster import COVER, LEVELS, Roster
from goingup.table.teaching import lessons, puzzles
from goingup.table.timing.deadlines import STOPPED, deadline_for, person_in_play
from goingup.table.timing.scheduled_task import ScheduledTask
from goingup.table.timing.turn_alerts import TurnAlerts


@dataclass(frozen=True)
class Services:
    store: Store
    workers: Workers
    clock: Clock
    limits: Limits
    forget: Callable[["Table"], None]
    alert: Alert


def locked_out() -> RefusedError:
    return RefusedError(
        "table-locked",
        _("This table is locked. Ask its host to unlock it, or open your private link."),
    )


class Table:
    """Hold `lock` from checking a change until it is made. Nothing waits on a socket under it."""

    def __init__(self, code: str, stored: Stored, game: Game | None, services: Services) -> None:
        self.code = code
        self.version = stored.version
        self.roster = stored.roster
        self.game = game
        self.services = services
        self.lock = asyncio.Lock()
        self.audience = Audience(code, services.limits)
        # The versions of the last deal, move, change of seating and taking back. A command that
        # answers an older one is stale; joining, or asking for a seat, makes nothing stale.
        self.dealt_at = self.played_at = self.arranged_at = self.rewound_at = stored.version
        self.overdue = False  # the person to move has kept the others waiting
        self.made_by = stored.made_by
        self.turn_alerts = TurnAlerts()
        self.deadline = stored.deadline
        if self.deadline == STOPPED:  # an earlier release kept none
            self.deadline = deadline_for(self.roster, game, services.clock.date())
        self._closed = False
        self._clock = clock = services.clock
        self._turn_began = self._host_seen = clock.now()
        self._tasks = [ScheduledTask(clock) for _each in range(4)]
        self._next_move, self._impatience, self._next_host, self._rest = self._tasks

    def playing(self) -> bool:
        return self.game is not None and self.game.to_move is not None

    def player_to_move(self) -> int | None:
        seat = self.game.to_move if self.game else None
        return None if seat is None else self.roster.seats[seat]

    async def enter(self, visitor: Visitor, token: str | None, watch: bool = False) -> None:
        """With `watch`, a token opens a locked table but takes no seat."""
        async with self.lock:
            if self._closed:  # it left memory while the visitor was on the way in
                visitor.dismiss()
                return
            # Under the lock, since the seat may just be changing hands.
            holder = self.roster.holder_of(token) if token else None
            if token and not (holder or watch):
                raise RefusedError("wrong-token", _("You no longer have a seat at this table."))
            if self.roster.settings.locked and not holder:
                raise locked_out()
            visitor.player = holder.id if holder and not watch else None
            if not self.audience.players():  # a quick clock does not run in an empty room
                self._host_seen = self._clock.now()
                self.restart_clock()
            self.audience.admit(visitor)
            self.turn_alerts.heard_from(visitor, self.roster)
            self.tell_table()
            self.tell_game([visitor])

    async def leave(self, visitor: Visitor) -> None:
        async with self.lock:
            if visitor in self.audience.visitors:
                if visitor.player == self.roster.host:
                    self._host_seen = self._clock.now()
                self.audience.visitors.remove(visitor)
                self.tell_table()

    async def change(self, roster: Roster, *notes: Note, discard: bool = False) -> None:
        """Store a new roster, with what to say of it. The caller tells the visitors."""
        new_host = roster.host != self.roster.host
        move = len(steps_of(self.game)) if self.game and roster.seats else None
        said = (*notes, Note("host", to=roster.host)) if new_host else notes
        roster = roster.noting(said, self.roster, move)
        game = self.game if roster.seats else None
        same_clock = roster.settings.clock == self.roster.settings.clock
        # Stepping out and back gains no time, unless the table was at rest with nobody waiting.
        same_turn = same_clock and self.deadline.due is not None
        change = Change(self.code, self.version, roster.number, roster, discard=discard)
        await self._store(change, game, same_turn)
        if new_host:
            self._host_seen = self._clock.now()
        self.roster = roster

    def require_fresh(self, version: int, since: int) -> None:
        """`version` is that of the last frame which a command's sender had seen."""
        if not since <= version <= self.version:
            raise RefusedError("stale", _("The table has moved on since then."))

    async def rearrange(self, version: int, roster: Roster, note: Note) -> None:
        self.require_fresh(version, self.arranged_at)
        await self.change(roster, note)
        self.arranged_at = self.version
        self.tell_table()

    async def deal(self, by: int) -> None:
        game, roster = self.roster.deal(), self.roster.seated()
        head_starts = head_start_notes(self.roster, game)
        roster = roster.noting([Note("dealt", by), *head_starts], roster, 0)
        change = Change(self.code, self.version, roster.number, roster, game.position())
        await self._store(change, game)
        self.roster, self.dealt_at, self.made_by = roster, self.version, {}
        self._show(game)
        self.tell_all()

    async def abandon(self, by: int) -> None:
        notes = [Note("ended" if self.playing() else "lobby", by)] if self.game else []
        await self.change(replace(self.roster, seats=[], names=[]), *notes, discard=self.playing())
        self.dealt_at = self.version
        self._show(None)
        self.tell_table()

    async def play(self, move: Move, made_by: MadeBy | None = None) -> None:
        assert self.game is not None
        game = self.game.copy()  # so that the table is untouched if the store fails
        game.play(move)
        steps, places = steps_of(game), game.places
        roster = self.roster.scored(places) if places else None
        made, number = (len(steps), steps[-1].entry()), self.roster.number
        change = Change(self.code, self.version, number, roster, None, made, made_by, places)
        # A slow clock that has run out plays the whole turn, or one power would cost another day.
        await self._store(change, game, made_by == "clock" and game.to_move == self.game.to_move)
        if made_by:
            self.made_by[len(steps)] = made_by
        self._show(game)
        if roster:
            self.roster = roster
            self.tell_table()
        self.tell_game()

    async def go_back(self, game: Game, roster: Roster, note: Note) -> None:
        """To an earlier moment of the same game."""
        kept, number = len(steps_of(game)), roster.number
        notes = [
            replace(each, move=min(each.move, kept)) if each.game == number and each.move else each
            for each in roster.notes
        ]
        roster = replace(roster, notes=notes).noting([note], roster, kept)
        await self._store(Change(self.code, self.version, number, roster, keep_moves=kept), game)
        self.roster, self.rewound_at = roster, self.version
        self.made_by = {move: why for move, why in self.made_by.items() if move <= kept}
        self._show(game)
        self.audience.retell()
        self.tell_all()

    async def _store(self, change: Change, game: Game | None, same_turn: bool = False) -> None:
        """`game` is as the change leaves it."""
        roster = change.roster or self.roster
        began = self.deadline.began if same_turn else self._clock.date()
        deadline = deadline_for(roster, game, began)
        if deadline != STOPPED or self.deadline != STOPPED:
            change = replace(change, deadline=deadline)
        try:
            await self.services.store.append(change)
        except ConflictError:
            self.close()  # everybody reconnects, to the table as it is stored
            raise
        self.version += 1
        self.deadline = deadline
        awaited = roster.awaited(game)
        if change.opening or awaited != self.roster.awaited(self.game):
            self.turn_alerts.turn_of(awaited)

    def _show(self, game: Game | None) -> None:
        self.game = game
        self.played_at = self.version
        self.restart_clock()

    def restart_clock(self) -> None:
        self._turn_began, self.overdue = self._clock.now(), False

    def tell_all(self) -> None:
        self.tell_table()
        self.tell_game()

    def tell_table(self) -> None:
        self.audience.tell_table(self.version, self.roster, self.game)
        self.plan()

    def tell_game(self, visitors: list[Visitor] | None = None) -> None:
        if self.game:
            settings, awaited = self.roster.settings, self.roster.awaited(self.game) is not None
            left = max(round(self._seconds_left()), 0) if settings.clock and awaited else None
            turn = Turn(self.game, self.made_by, left, self.overdue and awaited)
            everyone = self.audience.visitors
            self.audience.tell_game(visitors or everyone, self.version, self.roster, turn)
        self.plan()

    def _seconds_left(self) -> float:
        if self.deadline.due is not None:
            return self.deadline.due - self._clock.date()
        return self._turn_began + self.roster.settings.clock - self._clock.now()

    def _level_to_move(self) -> str | None:
        seat = self.game.to_move if self.game else None
        return None if seat is None else self.roster.level_at(seat)

    def plan(self) -> None:
        """Set what the table will do by itself: a bot's move, a new host, or leaving memory."""
        if self._closed:
            return
        roster, present = self.roster, self.audience.players()
        level = self._level_to_move()
        person = level is None and self.playing()
        awaited = person and bool(present) and not roster.settings.slow
        if person and roster.settings.slow:
            self._plan_slow_move()
        else:
            self._plan_move(level, awaited)
        self._impatience.set(awaited and not self.overdue, self._lose_patience)
        if (unaware := self.turn_alerts.to_alert(roster, self.audience)) is not None:
            self.services.alert(self.code, roster, unaware)
        heir = roster.next_host(present)
        self._next_host.set(heir != roster.host and heir, lambda: self._hand_over(heir))
        busy = self.audience.visitors or self._next_move.pending()
        self._rest.set(not busy, self._go_to_rest)

    def _plan_move(self, level: str | None, awaited: bool) -> None:
        roster, game, wait = self.roster, self.game, self.roster.settings.pace
        if level and game and not (self.audience.visitors or person_in_play(roster, game)):
            level = None  # it would be for nobody, and can wait until somebody looks
        elif level == "hard":
            # Always the full time, or a quick pass would show that it was forced.
            wait = max(wait, THINKING_SECONDS * 1.3)
        elif awaited and roster.settings.clock:
            level, wait = COVER, roster.settings.clock
        due = self._turn_began + wait
        self._next_move.set(
            level and (self.played_at, level, due), lambda: self._move_for_seat(level or COVER, due)
        )

    def _plan_slow_move(self) -> None:
        """With nobody here the table may leave memory, for the timekeeper wakes it in time."""
        left = self._seconds_left()
        due, late = self._clock.now() + left, left <= 0
        self._next_move.set(
            (late or bool(self.audience.visitors)) and (self.played_at, self.deadline, late),
            lambda: self._move_for_seat(COVER, due),
        )

    async def _move_for_seat(self, level: str, due: float) -> None:
        game, workers = self.game, self.services.workers
        assert game is not None
        assert game.to_move is not None
        await self._clock.sleep_until(due - 2 * THINKING_SECONDS)
        refuted = False
        if puzzle := self.roster.puzzle:
            turns = puzzles.turns_left(puzzle, game)
            move, refuted = await workers.run(puzzles.best_reply, game.position(), turns)
        elif self.roster.lesson and (step := lessons.next_step(game)):
            move = step[0]
        else:
            view = brief_view(game, game.to_move, searching=level == "hard")
            seconds = workers.share(THINKING_SECONDS)
            move = await workers.run(choose_move, LEVELS[level], view, seconds)
        await self._clock.sleep_until(due)
        async with self.lock:
            if refuted and self.roster.refuted != self.roster.number:
                await self.change(replace(self.roster, refuted=self.roster.number))
            player = self.roster.find(self.player_to_move())
            if player and player.level:
                await self.play(move)
            elif self._level_to_move():
                await self.play(move, "cover")
            else:
                # A bot offers in place of a pass, and the answer would start a slow clock again.
                stalls = move.verb == "offer" and self.roster.settings.slow
                await self.play(Move(Action(PASS)) if stalls else move, "clock")

    async def _lose_patience(self) -> None:
        """One task serves turn after turn, so that a move costs no new task."""
        patience = self.services.limits.cover_seconds
        while not self.overdue:
            began = self._turn_began
            await self._clock.sleep_until(began + patience)
            async with self.lock:
                if began == self._turn_began:
                    self.overdue = True
                    self.tell_game()

    async def _hand_over(self, heir: int) -> None:
        if heir != self.roster.founder():
            await self._clock.sleep_until(self._host_seen + self.services.limits.host_grace_seconds)
        async with self.lock:
            await self.change(replace(self.roster, host=heir))
            self.tell_table()

    async def _go_to_rest(self) -> None:
        await self._clock.sleep_until(self._clock.now() + self.services.limits.idle_seconds)
        self.close()

    def close(self) -> None:
        self._closed = True
        for task in self._tasks:
            task.cancel()
        visitors, self.audience.visitors = self.audience.visitors, []
        for visitor in visitors:
            visitor.dismiss()
        self.services.forget(self)
