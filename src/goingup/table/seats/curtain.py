"""Whose hand a connection is sent. On a shared device, only the hand that its holder has lifted
the curtain on."""

from typing import NamedTuple

from goingup.game.game import Game
from goingup.table.seats.devices import Device
from goingup.table.seats.roster import Roster


class Showing(NamedTuple):
    seat: int | None = None
    curtain: int | None = None  # the seat that must lift it


class Curtain:
    """One for each connection, so a reload or a second tab finds it down."""

    def __init__(self) -> None:
        self.fell_at = 0  # the table's version when it came down for the seat that it now names
        self._named: int | None = None
        self._lifted: int | None = None
        self._occasion: object = None

    def lift(self) -> None:
        """Lift it for the seat that it names."""
        self._lifted = self._named

    def showing(self, roster: Roster, device: Device | None, game: Game, version: int) -> Showing:
        """Return what the connection may see now. Call it after every change, so that it falls."""
        if device is None:
            return Showing()
        seats = roster.seats_on(device)
        if not device.shared:
            return Showing(*seats)
        occasion = roster.number, device.players, device.open_hands
        if occasion != self._occasion:
            self._occasion, self._lifted, self._named = occasion, None, None
        self._lifted, named = self._choose(roster, device, game, seats)
        if named != self._named:
            self._named, self.fell_at = named, version
        return Showing(self._lifted, named)

    def _choose(self, roster: Roster, device: Device, game: Game, seats: list[int]) -> Showing:
        mover = game.to_move
        if mover is None or not seats:
            return Showing()
        ours = mover in seats and not roster.level_at(mover)
        if device.open_hands:
            resting = seats[0] if self._lifted is None else self._lifted
            return Showing(mover if ours else resting)
        if ours or len(seats) == 1:  # the only player left on it need not hide between turns
            wanted = mover if ours else seats[0]
            return Showing(wanted) if wanted == self._lifted else Showing(curtain=wanted)
        # Whoever made an offer to somebody elsewhere keeps the device for the answer.
        offer = game.view(None).offer
        return Showing(self._lifted) if offer and offer["from"] == self._lifted else Showing()
