"""A table for one floor of the hotel: how it is set up, what it refuses, and what it has earned.

Every match at it is a try at that floor. The first that its guest wins is its last.
"""

from dataclasses import fields, replace

from goingup.bots.strength import Strength
from goingup.support.language import _
from goingup.support.numbers import whole_number
from goingup.table import match
from goingup.table.api import protocol
from goingup.table.hotel.floors import FLOORS, Floor
from goingup.table.refusals import RefusedError
from goingup.table.seats.roster import LEVELS, Player, Roster
from goingup.table.settings import Settings

LEVEL = "hotel"  # stands for the level of the opponents, in a finished game's summary
# The guest's own comfort. Any other setting would make it a different floor.
_FREE_SETTINGS = ("pace", "sum_help", "counting", "hints")
_REARRANGING = (
    protocol.Abandon, protocol.AddBot, protocol.AddPerson, protocol.Reorder, protocol.SetOption,
)  # fmt: skip


def find_floor(number: int) -> Floor:
    return FLOORS[whole_number(number, "The floor", 1, len(FLOORS)) - 1]


def roster_for(number: int, wanted: protocol.NewTable, token: str) -> Roster:
    """Seat a guest and a floor's staff. Of the settings asked for, only the free ones count."""
    if wanted.lesson or wanted.child or wanted.position is not None or wanted.puzzle is not None:
        raise RefusedError("malformed", "A floor cannot also be a lesson or another kind of table.")
    floor = find_floor(number)
    free = {name: getattr(wanted.settings, name) for name in _FREE_SETTINGS}
    fixed = protocol.SettingsChanges(
        game=floor.game,
        options=floor.options,
        match=floor.wins,
        pile_view=floor.pile_view,
        locked=True,
    )
    # The staff sit down first, so that they keep their names whatever the guest is called.
    staff = [
        Player(player_id, name, _nearest_level(strength))
        for player_id, (name, strength) in enumerate(floor.staff.items(), 1)
    ]
    settings = Settings("").changed(replace(fixed, **free))
    roster = Roster(settings, staff, next_id=len(staff) + 1, floor=number)
    roster = roster.with_person(wanted.name, token)
    return roster.in_order([roster.host, *(player.id for player in staff)])


def _nearest_level(strength: Strength) -> str:
    """Return the level of the bot that a strength is built on. A scripted one builds on `smart`."""
    return next((level for level, bot in LEVELS.items() if bot == strength.bot), "medium")


def strength_at(roster: Roster, seat: int) -> Strength | None:
    """Return how a seat plays, if it is one of a floor's staff."""
    return find_floor(roster.floor).staff.get(roster.names[seat]) if roster.floor else None


def is_cleared(roster: Roster) -> bool:
    winner = roster.find(match.winner(roster))
    return winner is not None and not winner.level


def require_allowed(roster: Roster, command: protocol.Command) -> None:
    """Refuse whatever would change a floor's rules or opponents, or undo its clearing."""
    if isinstance(command, protocol.Deal) and is_cleared(roster):
        raise RefusedError("on-a-floor", _("You have cleared this floor. Take the elevator up!"))
    if _changes_the_floor(roster, command):
        raise RefusedError("on-a-floor", _("In the hotel, each floor has its own rules and staff."))


def _changes_the_floor(roster: Roster, command: protocol.Command) -> bool:
    if isinstance(command, protocol.ChangeSettings):
        names = (each.name for each in fields(protocol.SettingsChanges))
        return any(getattr(command, n) is not None for n in names if n not in _FREE_SETTINGS)
    if isinstance(command, protocol.Remove):
        player = roster.find(command.player)
        return player is not None and player.level is not None
    return isinstance(command, _REARRANGING)


def floor_summary(roster: Roster, games: list[protocol.FinishedGame]) -> protocol.FloorTry | None:
    """Say how far a floor has got. A game of the match that is not listed counts as helped."""
    if not roster.floor:
        return None
    unhelped = {str(game["number"]) for game in games if not (game["helped"] or game["covered"])}
    cleared = is_cleared(roster)
    return {
        "number": roster.floor,
        "cleared": cleared,
        "unhelped": cleared and unhelped >= roster.match_games.keys(),
    }


def floors_info() -> list[protocol.FloorInfo]:
    return [
        {
            "number": number,
            "title": _(floor.title),
            "game": floor.game,
            "wins": floor.wins,
            "staff": list(floor.staff),
            "lesson": floor.lesson,
            "news": _(floor.news),
            "manner": _(floor.manner),
            "greeting": _(floor.greeting),
            "farewell": _(floor.farewell),
        }
        for number, floor in enumerate(FLOORS, 1)
    ]
