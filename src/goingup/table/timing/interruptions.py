"""Noticing that a table on a device was asleep, or out of its guests' reach.

Nobody could move then, so the person to move gets a whole turn afterwards. Sleep shows as a gap
between two checks. A lost network shows in the guests' connections: none is heard from, and then
all are new. A reload needs no more than that, since it also makes them all new.
"""

from goingup.table.table import Table

CHECK_SECONDS = 1
LONGEST_GAP_SECONDS = 3  # between two checks, on a device that is awake
LONGEST_SILENCE_SECONDS = 15  # a page sends a ping after ten


class Interruptions:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._clock = table.services.clock
        self._awake_since = self._clock.now()
        self._last_check = self._clock.now(), self._clock.date()

    def matter(self) -> bool:
        """Return whether an interruption could cost the person to move anything."""
        table = self._table
        return table.services.on_device and bool(table.roster.settings.clock or self._has_guests())

    async def watch(self) -> None:
        """Start the turn afresh after each interruption, until cancelled."""
        table = self._table
        self._last_check = self._clock.now(), self._clock.date()
        while True:
            await self._clock.sleep_until(self._clock.now() + CHECK_SECONDS)
            async with table.lock:
                since = self._in_reach_since(self._clock.now() - LONGEST_SILENCE_SECONDS)
                if since is not None and since > table.turn_began:
                    table.restart_clock()
                    table.tell_game()

    async def rule_out(self, began: float, due: float) -> None:
        """Wait for proof that the table was in reach throughout, or for the turn to start afresh.

        The proof is a guest's message after `due`, on a connection from before `began`."""
        while self.matter() and began == self._table.turn_began:
            since = self._in_reach_since(due)
            if since is not None and since <= began:
                return
            await self._clock.sleep_until(self._clock.now() + CHECK_SECONDS / 4)

    def _in_reach_since(self, heard_after: float) -> float | None:
        """Return when the last interruption ended, or None if it may not have."""
        self._check_for_sleep()
        if not self._has_guests():
            return self._awake_since
        guests = (visitor.guest for visitor in self._table.audience.visitors if visitor.guest)
        arrivals = [guest.arrived for guest in guests if guest.heard >= heard_after]
        return max(self._awake_since, min(arrivals)) if arrivals else None

    def _check_for_sleep(self) -> None:
        # The date too, since on some phones the other clock stands still during sleep.
        now, date = self._clock.now(), self._clock.date()
        if max(now - self._last_check[0], date - self._last_check[1]) > LONGEST_GAP_SECONDS:
            self._awake_since = now
        self._last_check = now, date

    def _has_guests(self) -> bool:
        """Return whether anybody plays in this game from another device."""
        roster, visitors = self._table.roster, self._table.audience.visitors
        here = {player for each in visitors if not each.guest for player in each.players(roster)}
        people = (player for seat, player in enumerate(roster.seats) if not roster.level_at(seat))
        return not here.issuperset(people)
