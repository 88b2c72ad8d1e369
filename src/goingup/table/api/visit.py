"""One visitor at one table, and the checks on who they are."""

from dataclasses import dataclass

from goingup.support.language import _
from goingup.table.refusals import RefusedError
from goingup.table.seats.audience import Visitor
from goingup.table.seats.devices import Device
from goingup.table.table import Table


@dataclass(frozen=True)
class Visit:
    table: Table
    visitor: Visitor

    @property
    def device(self) -> Device | None:
        return self.visitor.device(self.table.roster)

    def require_seatless(self) -> None:
        if self.device and (self.device.players or self.device.waiting_for):
            raise RefusedError("already-seated", _("You already have a seat here."))

    def require_device(self) -> Device:
        """Return the visitor's device, which must hold a seat."""
        device = self.device
        if not (device and device.players):
            raise RefusedError("not-seated", _("You are only watching. Join the table first."))
        return device

    def require_player(self) -> int:
        return self.require_device().players[0]

    def require_host(self) -> int:
        if not self.speaks_for(self.table.roster.host):
            raise RefusedError("not-host", _("Only the host can do that."))
        return self.table.roster.host

    def speaks_for(self, player: int) -> bool:
        """Return whether this player's seat is on the visitor's device."""
        return player in self.require_device().players

    def require_own(self, player: int | None) -> int:
        """Return a player on the visitor's device: the one who is named, or else the first."""
        person = self.table.roster.person(player or self.require_player())
        if not self.speaks_for(person.id):
            raise RefusedError("not-holder", _("Only that player can do that."))
        return person.id

    def require_no_game(self) -> None:
        if self.table.playing():
            raise RefusedError("game-in-progress", _("That must wait until this game is over."))
