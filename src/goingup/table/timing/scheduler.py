"""What a table does by itself. It is planned afresh from the table's state after every change, so
a restart needs no special case."""

from dataclasses import replace

from goingup.formats.moves import Move
from goingup.game.game import Game, brief_view, steps_of
from goingup.rules.actions import PASS, Action
from goingup.table.hotel import tables as hotel
from goingup.table.jobs import THINKING_SECONDS, choose_at_strength, choose_move
from goingup.table.seats.roster import COVER, LEVELS
from goingup.table.table import Table
from goingup.table.teaching import lessons, puzzles
from goingup.table.timing.deadlines import uncovered_person_in_play
from goingup.table.timing.interruptions import Interruptions
from goingup.table.timing.pace import bot_move_due, only_bots_remain
from goingup.table.timing.scheduled_task import ScheduledTask

CLOCKS_BEFORE_A_STAND_IN = 2
# For skipping to the result, once only bots remain.
SKIPPING_THINKING_SECONDS = 0.005
MOVES_SKIPPED_AT_A_TIME = 200


class Scheduler:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._clock = clock = table.services.clock
        self._limits = table.services.limits
        self._interruptions = Interruptions(table)
        self._tasks = [ScheduledTask(clock) for _each in range(5)]
        self._next_move, self._overdue, self._next_host, self._unload, self._watch = self._tasks

    def plan(self) -> None:
        table = self._table
        roster, present = table.roster, table.audience.players(table.roster)
        person_to_move = roster.awaited(table.game) is not None
        kept_waiting = person_to_move and bool(present) and not roster.settings.slow
        if table.hurried_at is not None and not table.waits_for_bots():
            table.hurried_at = None
        if table.deadline.due and table.deadline.date_has_jumped(self._clock.date()):
            self._next_move.set("the date has jumped", self._restart_slow_clock)
        elif person_to_move and roster.settings.slow:
            self._plan_slow_move()
        else:
            self._plan_move(kept_waiting)
        self._overdue.set(kept_waiting and not table.overdue, self._mark_overdue)
        self._watch.set(kept_waiting and self._interruptions.matter(), self._interruptions.watch)
        if (unaware := table.turn_alerts.to_alert(roster, table.audience)) is not None:
            table.services.alert(table.code, roster, unaware)
        self._plan_host(present)
        busy = table.audience.visitors or self._next_move.pending()
        wait = 0 if self._expired() else self._limits.idle_seconds
        self._unload.set(not busy and ("idle", wait), lambda: self._leave_memory(wait))

    def cancel(self) -> None:
        for task in self._tasks:
            task.cancel()

    def _plan_move(self, kept_waiting: bool) -> None:
        table = self._table
        roster, game, due = table.roster, table.game, table.turn_began
        level = table.level_to_move()
        if (
            level
            and game
            and not (table.audience.visitors or uncovered_person_in_play(roster, game))
        ):
            level = None  # it would be for nobody, and can wait until somebody looks
        elif level and game:
            due = bot_move_due(roster, game, table.turn_began, table.hurried_at)
        elif kept_waiting and roster.settings.clock:
            level, due = COVER, table.turn_began + roster.settings.clock
        self._next_move.set(
            level and (table.played_at, level, due),
            lambda: self._move_for_seat(level or COVER, due),
        )

    def _plan_slow_move(self) -> None:
        """With nobody here the table may leave memory, for the timekeeper wakes it in time."""
        table = self._table
        left = table.seconds_left()
        due, late = self._clock.now() + left, left <= 0
        self._next_move.set(
            (late or bool(table.audience.visitors)) and (table.played_at, table.deadline, late),
            lambda: self._move_for_seat(COVER, due),
        )

    async def _restart_slow_clock(self) -> None:
        table = self._table
        async with table.lock:
            await table.change(table.roster)
            table.tell_all()

    async def _move_for_seat(self, level: str, due: float) -> None:
        table = self._table
        assert table.game is not None
        await self._clock.sleep_until(due - 2 * THINKING_SECONDS)
        skipping = only_bots_remain(table.roster, table.game)
        # A very long ending is shown now and then, so that the table does not look dead.
        quietly = skipping and (len(steps_of(table.game)) + 1) % MOVES_SKIPPED_AT_A_TIME != 0
        seconds = SKIPPING_THINKING_SECONDS if skipping else THINKING_SECONDS
        move, refuted = await self._choose(level, table.game, seconds)
        await self._clock.sleep_until(due)
        if not (table.level_to_move() or table.roster.settings.slow):
            await self._interruptions.rule_out(table.turn_began, due)
        async with table.lock:
            if refuted and table.roster.refuted != table.roster.number:
                await table.change(replace(table.roster, refuted=table.roster.number))
            player = table.roster.find(table.player_to_move())
            if player and player.level:
                await table.play(move, quietly=quietly)
            elif table.level_to_move():
                await table.play(move, "cover", quietly=quietly)
            else:
                # A bot offers in place of a pass, and the answer would start a slow clock again.
                stalls = move.verb == "offer" and table.roster.settings.slow
                await table.play(Move(Action(PASS)) if stalls else move, "clock")

    async def _choose(self, level: str, game: Game, seconds: float) -> tuple[Move, bool]:
        """Return a bot's move, and whether it shows that a puzzle's solver has gone wrong."""
        roster, workers = self._table.roster, self._table.services.workers
        assert game.to_move is not None
        if roster.puzzle:
            turns = puzzles.turns_left(roster.puzzle, game)
            return await workers.run(puzzles.best_reply, game.position(), turns)
        if roster.lesson and (step := lessons.next_step(game, roster.child)):
            return step[0], False
        view = brief_view(game, game.to_move, searching=level == "hard")
        if strength := hotel.strength_at(roster, game.to_move):
            return await workers.run(choose_at_strength, strength, view), False
        return await workers.run(choose_move, LEVELS[level], view, workers.share(seconds)), False

    async def _mark_overdue(self) -> None:
        """One task serves turn after turn, so that a move costs no new one."""
        table = self._table
        while not table.overdue:
            began = table.turn_began
            due = began + self._limits.cover_seconds
            await self._clock.sleep_until(due)
            await self._interruptions.rule_out(began, due)
            async with table.lock:
                if began == table.turn_began:
                    table.overdue = True
                    table.tell_game()

    def _plan_host(self, present: set[int]) -> None:
        roster, date = self._table.roster, self._clock.date()
        heir = roster.founder if self._table.services.on_device else roster.next_host(present)
        # A slow table stores when its host left, since it is seldom in memory for long.
        left = None
        if roster.settings.slow and roster.host not in present:
            left = min(roster.host_left or date, date)
        if left != roster.host_left:
            self._next_host.set(("left", left), lambda: self._store_host_left(left))
        elif heir == roster.host:
            self._next_host.cancel()
        else:
            due = self._when_to_stand_in(heir)
            reason = heir, due <= self._clock.now()
            self._next_host.set(reason, lambda: self._make_host(heir, due))

    def _when_to_stand_in(self, heir: int) -> float:
        roster, now = self._table.roster, self._clock.now()
        if heir == roster.founder:
            return now
        if roster.host_left:
            away = self._clock.date() - roster.host_left
            return now + CLOCKS_BEFORE_A_STAND_IN * roster.settings.clock - away
        return self._table.host_seen + self._limits.host_grace_seconds

    async def _store_host_left(self, date: int | None) -> None:
        table = self._table
        async with table.lock:
            await table.change(replace(table.roster, host_left=date))
            self.plan()

    async def _make_host(self, heir: int, due: float) -> None:
        table = self._table
        await self._clock.sleep_until(due)
        async with table.lock:
            await table.change(replace(table.roster, host=heir, host_left=None))
            table.tell_table()

    async def _leave_memory(self, wait: int) -> None:
        table = self._table
        await self._clock.sleep_until(self._clock.now() + wait)
        async with table.lock:
            if self._expired():
                await table.services.store.delete(table.code)
            table.close()

    def _expired(self) -> bool:
        """Return whether this is a lesson or a puzzle that has been kept long enough."""
        left = self._table.deadline.seconds_left(self._clock.date())
        return self._table.roster.practice and left is not None and left <= 0
