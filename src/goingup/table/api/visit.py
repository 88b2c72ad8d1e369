"""One visitor at one table, and the checks on who they are."""

from dataclasses import dataclass

from goingup.support.language import _
from goingup.table.refusals import RefusedError
from goingup.table.seats.audience import Visitor
from goingup.table.table import Table


@dataclass(frozen=True)
class Visit:
    table: Table
    visitor: Visitor

    def require_seatless(self) -> None:
        if self.visitor.player is not None:
            raise RefusedError("already-seated", _("You already have a seat here."))

    def require_player(self) -> int:
        if self.visitor.player is None:
            raise RefusedError("not-seated", _("You are only watching. Join the table first."))
        return self.visitor.player

    def require_host(self) -> int:
        if self.require_player() != self.table.roster.host:
            raise RefusedError("not-host", _("Only the host can do that."))
        return self.table.roster.host

    def speaks_for(self, player: int) -> bool:
        """Their own seat, or that of somebody who shares their device."""
        return self.table.roster.device_of(player) == self.require_player()

    def require_no_game(self) -> None:
        if self.table.playing():
            raise RefusedError("game-in-progress", _("That must wait until this game is over."))
