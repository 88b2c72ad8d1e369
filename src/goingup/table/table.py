"""A live table: the only authority on its game. A change is checked, stored, and then told."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Protocol

from goingup.formats.moves import Move
from goingup.game.game import Game, sight_at, steps_of
from goingup.game.stopping import Progress, Stop, stopped
from goingup.support.language import _
from goingup.table import early_end, match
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
from goingup.table.new_table import Restored, head_start_notes
from goingup.table.notes import Note
from goingup.table.refusals import RefusedError
from goingup.table.seats import handover
from goingup.table.seats.audience import Audience, Turn, Visitor
from goingup.table.seats.devices import new_token
from goingup.table.seats.roster import Roster
from goingup.table.settings import Settings
from goingup.table.timing.deadlines import STOPPED, uncovered_person_in_play
from goingup.table.timing.turn_alerts import TurnAlerts


class Planner(Protocol):
    """Makes a table act by itself. `timing/scheduler.py` has the one that is used."""

    def plan(self) -> None: ...

    def cancel(self) -> None: ...


@dataclass(frozen=True)
class Services:
    store: Store
    workers: Workers
    clock: Clock
    limits: Limits
    forget: Callable[["Table"], None]
    alert: Alert
    on_device: bool  # the tables live on their founder's own device, and stop when it does

    def require_possible(self, settings: Settings) -> None:
        if self.on_device and settings.slow:
            raise RefusedError("needs-server", _("A turn clock of hours or days needs a server."))


def locked_out() -> RefusedError:
    return RefusedError(
        "table-locked",
        _("This table is locked. Ask its host to unlock it, or open your private link."),
    )


def _turn_goes_on(before: Game, move: Move, after: Game) -> bool:
    """Return whether a move left its turn unfinished: it was a power, or donating is to follow."""
    mover = before.to_move
    if mover is None or after.to_move != mover:
        return False
    went_out = not sight_at(after, None).board.counts[mover]
    return went_out or move.verb not in ("play", "pass", "give")


class Table:
    """Hold `lock` from checking a change until it is made. Nothing waits on a socket under it."""

    def __init__(
        self,
        code: str,
        stored: Stored,
        restored: Restored | None,
        services: Services,
        planner: Callable[["Table"], Planner],
    ) -> None:
        self.code = code
        self.version = stored.version
        self.roster = stored.roster
        self.game = restored.game if restored else None
        self.progress = restored.progress if restored else None
        self.services = services
        self.lock = asyncio.Lock()
        self.audience = Audience(code, services.limits, services.on_device)
        # The versions of the last deal, move, change of seating and taking back. A command that
        # answers an older one is stale; joining, or asking for a seat, makes nothing stale.
        self.dealt_at = self.played_at = self.arranged_at = self.rewound_at = stored.version
        self.overdue = False  # the person to move has kept the others waiting
        self.hurried_at: float | None = None  # when the bots were hurried, since a person's turn
        self.made_by = stored.made_by
        self.turn_alerts = TurnAlerts()
        self.deadline = stored.deadline
        self._clock = services.clock
        self.turn_began = self.host_seen = self._clock.now()
        self._planner: Planner | None = planner(self)  # None once the table is closed

    def playing(self) -> bool:
        return self.game is not None and self.game.to_move is not None

    def draw_is_due(self) -> bool:
        if self.progress is None or self.roster.practice:
            return False
        return self.playing() and self.progress.draw_is_due()

    def player_to_move(self) -> int | None:
        seat = self.game.to_move if self.game else None
        return None if seat is None else self.roster.seats[seat]

    def level_to_move(self) -> str | None:
        """Return the level of the bot that is to move, if one is."""
        seat = self.game.to_move if self.game else None
        return None if seat is None else self.roster.level_at(seat)

    def waits_for_bots(self) -> bool:
        """Return whether a bot is to move, and a person has a turn to come."""
        return bool(
            self.game and self.level_to_move() and uncovered_person_in_play(self.roster, self.game)
        )

    async def enter(self, visitor: Visitor, token: str | None, watch: bool = False) -> None:
        """Let a connection in. With `watch`, a token opens a locked table but takes no seat."""
        async with self.lock:
            if self._planner is None:  # it left memory while the visitor was on the way in
                visitor.dismiss()
                return
            # Under the lock, since the seat may just be changing hands.
            holder = self.roster.holder_of(token) if token else None
            if token and not (holder or watch):
                raise RefusedError("wrong-token", _("You no longer have a seat at this table."))
            if not self.roster.lets_in(token):
                raise locked_out()
            if not self.audience.players(self.roster):  # no quick clock runs in an empty room
                self.host_seen = self._clock.now()
                self.restart_clock()
            if token and not watch and (own := await self.seat(visitor, token)) != token:
                visitor.send({"type": "token", "token": own})
            self.audience.admit(visitor)
            self.turn_alerts.heard_from(visitor, self.roster)
            self.tell_table()
            self.tell_game([visitor])

    async def seat(self, visitor: Visitor, token: str) -> str:
        """Give a connection the seats that a valid token opens. Return the token for it to keep,
        which is a new one if it came with a private link's."""
        device = self.roster.holder_of(token)
        assert device is not None
        waited_for = [each.waiting_for for each in self.roster.devices]
        if back := [player for player in device.players if player in waited_for]:
            notes = [Note("promise-lapsed", player) for player in back]
            await self.change(handover.withdraw_promises(self.roster, back), *notes)
            self.audience.unseat_those_who_lost(self.roster, "lapsed")
        if device.link and device.player and handover.has_room(self.roster, device.player):
            token = new_token()
            roster = handover.share_seat(self.roster, device.player, token)
            await self.change(roster, Note("seat-shared", device.player))
        self.audience.seat(visitor, token, self.roster)
        return token

    async def leave(self, visitor: Visitor) -> None:
        async with self.lock:
            if visitor in self.audience.visitors:
                if self.roster.host in visitor.players(self.roster):
                    self.host_seen = self._clock.now()
                self.audience.visitors.remove(visitor)
                self.tell_table()

    async def change(self, roster: Roster, *notes: Note) -> None:
        """Store a new roster, with what to say of it. The caller tells the visitors."""
        new_host = roster.host != self.roster.host
        move = len(steps_of(self.game)) if self.game and roster.seats else None
        roster = roster.noting([*notes, *self._host_notes(roster)], self.roster, move)
        game = self.game if roster.seats else None
        same_clock = roster.settings.clock == self.roster.settings.clock
        # Stepping out and back gains no time, unless the table was at rest with nobody waiting.
        same_turn = same_clock and self.deadline.due is not None
        change = Change(self.code, self.version, roster.number, roster)
        await self._store(change, game, same_turn)
        if new_host:
            self.host_seen = self._clock.now()
        self.roster = roster

    def _host_notes(self, roster: Roster) -> list[Note]:
        """Return a note of who is host in a new roster, if that has changed."""
        return [Note("host", to=roster.host)] if roster.host != self.roster.host else []

    def require_fresh(self, version: int, since: int) -> None:
        """Refuse a command whose sender had seen only frames from before `since`."""
        if not since <= version <= self.version:
            raise RefusedError("stale", _("The table has moved on since then."))

    async def rearrange(self, version: int, roster: Roster, note: Note) -> None:
        self.require_fresh(version, self.arranged_at)
        await self.change(roster, note)
        self.arranged_at = self.version
        self.tell_table()

    async def deal(self, by: int) -> None:
        players = match.before_deal(handover.keep_promises(self.roster))
        game, roster = players.deal(), players.seated()
        given = [Note("seat-given", to=p.id) for p in roster.players if not self.roster.find(p.id)]
        head_starts = head_start_notes(players, game)
        notes = [Note("dealt", by), *given, *self._host_notes(roster), *head_starts]
        roster = roster.noting(notes, roster, 0)
        change = Change(self.code, self.version, roster.number, roster, game.position())
        await self._store(change, game)
        self.roster, self.dealt_at, self.made_by = roster, self.version, {}
        self._show(game, Progress.at_opening(game))
        self.tell_all()

    async def abandon(self, by: int) -> None:
        """Go back to the lobby, stopping any game that is being played."""
        if self.game and self.playing():
            stop = early_end.hosts_stop(self.roster, self.game)
            await self.stop(stop, Note(stop.how, by), to_lobby=True)
            return
        notes = [Note("lobby", by)] if self.game else []
        await self.change(self.roster.in_lobby(), *notes)
        self.dealt_at = self.version
        self._show(None, None)
        self.tell_table()

    async def stop(self, stop: Stop, note: Note, to_lobby: bool = False) -> None:
        """End the game where it stands. It is kept, with no places, and adds to no tally."""
        assert self.game is not None
        winner = early_end.match_win_goes_to(self.roster, self.game, stop)
        roster = match.after_game(self.roster, winner)
        if stop.how != "ended":  # or giving up would keep a head start that losing takes away
            roster = roster.without_last_places()
        game, move = stopped(self.game, stop), len(steps_of(self.game))
        roster = roster.noting([note], roster, None if to_lobby else move)
        if to_lobby:
            roster = roster.in_lobby()
        change = Change(self.code, self.version, roster.number, roster, stopped=stop)
        await self._store(change, game)
        self.roster, self.dealt_at = roster, self.version
        self._show(None if to_lobby else game, None)
        self.tell_all()

    async def play(self, move: Move, made_by: MadeBy | None = None, quietly: bool = False) -> None:
        """Make a move. Unless it ends the game, one made `quietly` is told only with the next."""
        assert self.game is not None
        assert self.progress is not None
        game = self.game.copy()  # so that the table is untouched if the store fails
        game.play(move)
        steps, places = steps_of(game), game.places
        progress, roster = self.progress.after_move(game), None
        if places:
            roster = match.after_game(self.roster.scored(places), match.sole_winner(places))
        elif self.roster.for_a_draw and not progress.draw_is_due():
            roster = replace(self.roster, for_a_draw=[])
        made, number = (len(steps), steps[-1].entry()), self.roster.number
        change = Change(self.code, self.version, number, roster, None, made, made_by, places)
        # A slow clock that has run out plays the whole turn, or one power would cost another day.
        same_turn = made_by == "clock" and _turn_goes_on(self.game, move, game)
        await self._store(change, game, same_turn)
        if made_by == "clock" and not same_turn:  # even if the same person is to move again
            self.turn_alerts.turn_of(self.roster.awaited(game))
        if made_by:
            self.made_by[len(steps)] = made_by
        self._show(game, progress)
        if roster:
            self.roster = roster
            self.tell_table()
        if quietly and self.playing():
            self.audience.retell()  # so that no page acts the skipped moves out
            self.plan()
        else:
            self.tell_game()

    async def go_back(self, earlier: Restored, roster: Roster, note: Note) -> None:
        """Go back to an earlier moment of the same game."""
        game, progress = earlier
        kept, number = len(steps_of(game)), roster.number
        notes = [
            replace(each, move=min(each.move, kept)) if each.game == number and each.move else each
            for each in roster.notes
        ]
        roster = replace(roster, notes=notes, for_a_draw=[]).noting([note], roster, kept)
        await self._store(Change(self.code, self.version, number, roster, keep_moves=kept), game)
        self.roster, self.rewound_at = roster, self.version
        self.made_by = {move: why for move, why in self.made_by.items() if move <= kept}
        self._show(game, progress)
        self.audience.retell()
        self.tell_all()

    async def _store(self, change: Change, game: Game | None, same_turn: bool = False) -> None:
        """Store a change with its deadline. `game` is as the change leaves it."""
        roster = change.roster or self.roster
        deadline = self.deadline.after(roster, game, self._clock.date(), same_turn)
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

    def _show(self, game: Game | None, progress: Progress | None) -> None:
        self.game, self.progress = game, progress
        self.played_at = self.version
        self.restart_clock()

    def restart_clock(self) -> None:
        self.turn_began, self.overdue = self._clock.now(), False

    def tell_all(self) -> None:
        self.tell_table()
        self.tell_game()

    def tell_table(self) -> None:
        self.audience.tell_table(self.version, self.roster, self.game)
        self.plan()

    def tell_game(self, visitors: list[Visitor] | None = None) -> None:
        if self.game:
            settings, awaited = self.roster.settings, self.roster.awaited(self.game) is not None
            left = max(round(self.seconds_left()), 0) if settings.clock and awaited else None
            turn = Turn(self.game, self.made_by, left, self.overdue and awaited, self.draw_is_due())
            everyone = self.audience.visitors
            self.audience.tell_game(visitors or everyone, self.version, self.roster, turn)
        self.plan()

    def seconds_left(self) -> float:
        """Return the time left on the turn clock."""
        if (left := self.deadline.seconds_left(self._clock.date())) is not None:
            return left
        return self.turn_began + self.roster.settings.clock - self._clock.now()

    def plan(self) -> None:
        if self._planner:
            self._planner.plan()

    def close(self) -> None:
        if self._planner:
            self._planner.cancel()
        self._planner = None
        visitors, self.audience.visitors = self.audience.visitors, []
        for visitor in visitors:
            visitor.dismiss()
        self.services.forget(self)
