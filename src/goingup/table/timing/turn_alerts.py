"""Whether the person to move knows that they are. One who does not is alerted, once a turn."""

from goingup.table.seats.audience import Audience, Visitor
from goingup.table.seats.roster import Roster


class TurnAlerts:
    """A socket can look open long after its phone has gone. So a turn counts as seen only once a
    page that is in view has been heard from, and until then the alert is only held back."""

    def __init__(self) -> None:
        self._unaware: int | None = None

    def turn_of(self, player: int | None) -> None:
        self._unaware = player

    def heard_from(self, visitor: Visitor, roster: Roster) -> None:
        if self._is_looking(visitor, roster):
            self._unaware = None

    def to_alert(self, roster: Roster, audience: Audience) -> int | None:
        """Return the player to alert now, if there is one, and count them as alerted."""
        if self._unaware is None or any(self._is_looking(v, roster) for v in audience.visitors):
            return None
        player, self._unaware = self._unaware, None
        return player

    def _is_looking(self, visitor: Visitor, roster: Roster) -> bool:
        return visitor.looking and self._unaware in visitor.players(roster)
