"""The commands that stop a game early: giving up, and agreeing on a draw."""

from dataclasses import replace

from goingup.game.stopping import Stop
from goingup.support.language import _
from goingup.table import early_end
from goingup.table.api.visit import Visit
from goingup.table.notes import Note
from goingup.table.refusals import RefusedError
from goingup.table.seats.roster import Roster
from goingup.table.table import Table


async def give_up(visit: Visit, version: int) -> None:
    table = visit.table
    own = _own_seats_in_play(visit, version)
    assert table.game is not None
    seat = early_end.seat_that_may_give_up(table.roster, table.game)
    if seat not in own:
        raise RefusedError("not-alone", _("You cannot give up while other people are playing."))
    await table.stop(Stop("gave-up", seat), Note("gave-up", table.roster.seats[own[0]]))


async def draw(visit: Visit, version: int, agree: bool) -> None:
    """Agree to a draw for everybody on the sender's device, or turn it down for the whole table."""
    table, roster = visit.table, visit.table.roster
    own = _own_seats_in_play(visit, version)
    if not table.draw_is_due():
        raise RefusedError("no-draw-yet", _("A draw needs ten rounds in which nobody gets ahead."))
    agreed = sorted({*roster.for_a_draw, *own}) if agree else []
    changed = replace(roster, for_a_draw=agreed)
    if _all_agree(table, changed):
        await table.stop(Stop("draw"), Note("draw"))
    elif changed != roster:
        kind = "draw-offered" if agree else "draw-refused"
        await table.change(changed, Note(kind, roster.seats[own[0]]))
        table.tell_all()


async def settle_draw(table: Table) -> None:
    """Stop the game if a bot has taken over from the last person who had not agreed to a draw."""
    if _all_agree(table, table.roster):
        await table.stop(Stop("draw"), Note("draw"))


def _all_agree(table: Table, roster: Roster) -> bool:
    if not (roster.for_a_draw and table.game and table.draw_is_due()):
        return False
    return not early_end.draw_frame(roster, table.game)["awaited"]


def _own_seats_in_play(visit: Visit, version: int) -> list[int]:
    table, device = visit.table, visit.require_device()
    table.require_fresh(version, table.dealt_at)
    in_play = early_end.people_in_play(table.roster, table.game) if table.game else []
    own = [seat for seat in table.roster.seats_on(device) if seat in in_play]
    if not own:
        raise RefusedError("not-in-play", _("You hold no cards in a game that is being played."))
    return own
