"""The commands that settle whose seat it is. A table's code never leads to another's hand."""

from goingup.support.language import _, mark
from goingup.table.api.protocol import Token
from goingup.table.api.visit import Visit
from goingup.table.notes import Note
from goingup.table.refusals import RefusedError
from goingup.table.seats.audience import Visitor
from goingup.table.seats.roster import hashed, new_token
from goingup.table.settings import HOUR
from goingup.table.table import Table, locked_out

SHORTEST_TOKEN = 32
_UNSEATED = {
    "left": mark("You have left this table."),
    "removed": mark("The host removed you from this table."),
    "seat-given": mark("Your seat has moved to another device."),
    "token-replaced": mark("Your private link was replaced, so this device has lost the seat."),
}


async def join(visit: Visit, name: str, token: str | None) -> Token:
    """With a token of the sender's own, it is safe to send again if the reply is lost."""
    table, token = visit.table, _own_or_new(token)
    visit.require_seatless()
    if not table.roster.holder_of(token):
        if table.roster.settings.locked:
            raise locked_out()
        joined = Note("joined", table.roster.next_id)
        await table.change(table.roster.with_person(name, token), joined)
    player = table.roster.holder_of(token)
    assert player is not None
    table.audience.seat(visit.visitor, player.id)
    table.tell_table()
    if player.id in table.roster.seats:
        table.tell_game([visit.visitor])
    return {"token": token}


async def add_person(visit: Visit, version: int, name: str) -> None:
    """Somebody who will play on the sender's device."""
    table, sender = visit.table, visit.require_player()
    if table.roster.settings.locked and sender != table.roster.host:
        raise locked_out()
    added = Note("person-added", sender, table.roster.next_id)
    await table.rearrange(version, table.roster.with_sharer(name, sender), added)


async def open_hands(visit: Visit, on: bool) -> None:
    table = visit.table
    await table.change(table.roster.changing(visit.require_player(), open_hands=on))
    table.tell_all()


async def rename(visit: Visit, name: str, whom: int | None) -> None:
    table = visit.table
    player = table.roster.person(whom or visit.require_player())
    if not visit.speaks_for(player.id):
        raise RefusedError("not-holder", _("Only that player can change their name."))
    roster = table.roster.renaming(player.id, name)
    if roster != table.roster:
        await table.change(roster, Note("renamed", player.id, detail=player.name))
        table.audience.retell()
        table.tell_all()


async def replace_token(visit: Visit, token: str | None) -> Token:
    """Every other connection to the seat loses it."""
    table, player, token = visit.table, visit.require_player(), _own_or_new(token)
    if (holder := table.roster.holder_of(token)) is None:
        await table.change(table.roster.changing(player, token_hash=hashed(token)))
        _unseat(table, player, "token-replaced", but=visit.visitor)
        table.tell_all()
    elif holder.id != player:
        raise RefusedError("malformed", "token: It is in use.")
    return {"token": token}


def ask_for_seat(visit: Visit, player: int | None) -> None:
    table = visit.table
    visit.require_seatless()
    if player is None:
        visit.visitor.request = None
    elif table.roster.settings.locked:
        raise locked_out()
    else:
        visit.visitor.request = table.audience.new_request(table.roster.person(player).id)
    table.tell_table()


async def answer_request(visit: Visit, request: int, approve: bool) -> None:
    """The seat gets a new token, so whatever held it before no longer does."""
    table, sender = visit.table, visit.require_player()
    for asker in table.audience.visitors:
        if asker.request and asker.request["request"] == request:
            break
    else:
        raise RefusedError("no-such-request", _("That request has been withdrawn."))
    player = asker.request["player"]
    if sender != table.audience.who_answers(asker.request, table.roster):
        visit.require_host()
        raise RefusedError("not-holder", _("That player is here, so only they can agree."))
    if approve:
        token = new_token()
        roster = table.roster.changing(player, token_hash=hashed(token), covered=False, shares=None)
        own = visit.speaks_for(player)
        await table.change(
            roster, Note("seat-moved", player) if own else Note("seat-given", sender, player)
        )
        _unseat(table, player, "seat-given")
        table.audience.seat(asker, player)
        asker.send({"type": "token", "token": token})
    asker.request = None
    table.tell_all()


async def cover(visit: Visit, player: int, on: bool) -> None:
    table, sender = visit.table, visit.require_player()
    kept_waiting = on and table.overdue and player == table.player_to_move()
    own = visit.speaks_for(player)
    if not own and not (kept_waiting and sender in table.roster.seats):
        visit.require_host()
    # Not `slow`: programs could set one hour, and cover, before any table was slow.
    if on and not own and table.roster.settings.clock > HOUR:
        raise RefusedError("not-holder", _("At this table a bot moves only when time runs out."))
    if table.roster.person(player).covered != on:
        kinds = ("back", "stepped-out") if own else ("uncovered", "covered")
        note = Note(kinds[on], player if own else sender, player)
        await table.change(table.roster.changing(player, covered=on), note)
    table.tell_all()


async def remove(visit: Visit, player: int) -> None:
    """A bot plays out the hand of whoever is removed during a game."""
    table, sender = visit.table, visit.require_player()
    if not visit.speaks_for(player):
        visit.require_host()
        if player == table.roster.founder():
            raise RefusedError(
                "not-founder", _("You are only standing in, so you cannot remove the real host.")
            )
    kind = "left" if sender == player else "removed"
    sharers = [Note("left", each.id) for each in table.roster.players if each.shares == player]
    await table.change(table.roster.without(player), Note(kind, sender, player), *sharers)
    for note in sharers:
        table.audience.drop_requests(note.by)
    _unseat(table, player, kind)
    table.tell_all()


def _unseat(table: Table, player: int, reason: str, but: Visitor | None = None) -> None:
    table.audience.drop_requests(player)
    for visitor in table.audience.tabs_of(player):
        if visitor is not but:
            table.audience.unseat(visitor, reason, _UNSEATED[reason], table.roster.settings.locked)


def _own_or_new(token: str | None) -> str:
    if token is not None and len(token) < SHORTEST_TOKEN:
        raise RefusedError("malformed", f"token: It needs {SHORTEST_TOKEN} characters or more.")
    return token or new_token()
