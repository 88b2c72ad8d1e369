"""Whose hand a device is sent, when several people share it. Between their turns it has none."""

from typing import NamedTuple

from goingup.game.game import Game
from goingup.table.seats.roster import Roster


class Showing(NamedTuple):
    seat: int | None = None
    curtain: int | None = None  # the seat that must lift it


class Curtain:
    """One for each connection, so a reload or a second tab finds it down."""

    def __init__(self) -> None:
        self._lifted: tuple[int, int] | None = None  # the game's number, and the seat

    def lift(self, roster: Roster, seat: int) -> None:
        self._lifted = roster.number, seat

    def showing(self, roster: Roster, player: int | None, game: Game) -> Showing:
        """Ask after every move, which is when the curtain falls."""
        seats, mover = roster.seats_by_device.get(player, ()), game.to_move
        if len(seats) < 2:
            return Showing(*seats)
        assert player is not None
        if mover is None:
            return Showing()
        ours = mover in seats and not roster.level_at(mover)
        lifted = self._lifted[1] if self._lifted and self._lifted[0] == roster.number else None
        if roster.person(player).open_hands:
            lifted = mover if ours else seats[0] if lifted is None else lifted
        elif ours and lifted != mover:
            lifted = None
        elif not ours:
            # Whoever made an offer to somebody elsewhere keeps the device for the answer.
            offer = game.view(None).offer
            lifted = lifted if offer and offer["from"] == lifted else None
        self._lifted = None if lifted is None else (roster.number, lifted)
        return Showing(lifted, mover if ours and lifted is None else None)
