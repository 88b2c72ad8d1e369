"""Whether the person to move knows that they are. One who does not is alerted, once a turn."""

from weakref import WeakSet

from goingup.table.seats.audience import Audience, Visitor
from goingup.table.seats.roster import Roster


class TurnAlerts:
    """A socket can look open long after its phone has gone. So a turn counts as seen only once a
    page that is in view has been heard from, and until then the alert is only held back."""

    def __init__(self) -> None:
        self._unaware: int | None = None
        self._hidden: WeakSet[Visitor] = WeakSet()

    def turn_of(self, player: int | None) -> None:
        self._unaware = player

    def heard_from(self, visitor: Visitor, roster: Roster) -> None:
        if self._unaware is not None and self._looks(visitor, roster.device_of(self._unaware)):
            self._unaware = None

    def set_looking(self, visitor: Visitor, on: bool, roster: Roster) -> None:
        (self._hidden.discard if on else self._hidden.add)(visitor)
        self.heard_from(visitor, roster)

    def to_alert(self, roster: Roster, audience: Audience) -> int | None:
        if self._unaware is None:
            return None
        device = roster.device_of(self._unaware)
        if any(self._looks(visitor, device) for visitor in audience.visitors):
            return None
        player, self._unaware = self._unaware, None
        return player

    def _looks(self, visitor: Visitor, device: int) -> bool:
        return visitor.player == device and visitor not in self._hidden
