"""The commands that settle whose seat it is. A table's code never leads to another's hand."""

from dataclasses import replace

from goingup.support.language import _
from goingup.table.api.early_end_commands import settle_draw
from goingup.table.api.protocol import PrivateLink, Reaction, Token
from goingup.table.api.visit import Visit
from goingup.table.notes import Note
from goingup.table.refusals import RefusedError
from goingup.table.seats import handover
from goingup.table.seats.audience import Visitor
from goingup.table.seats.devices import link_token, new_token
from goingup.table.table import Table, locked_out

SHORTEST_TOKEN = 32


async def join(visit: Visit, name: str, token: str | None) -> Token:
    """Seat a watcher. With a token of their own, it is safe to send again after a drop."""
    table, token = visit.table, _own_or_new(token)
    visit.require_seatless()
    if not table.roster.holder_of(token):
        founder = visit.device.former_founder if visit.device else None
        if table.roster.settings.locked and not founder:
            raise locked_out()
        joined = Note("joined", founder or table.roster.next_id)
        await table.change(table.roster.with_person(name, token, founder), joined)
    token = await table.seat(visit.visitor, token)
    table.tell_table()
    if visit.device and table.roster.seats_on(visit.device):
        table.tell_game([visit.visitor])
    return {"token": token}


async def add_person(visit: Visit, version: int, name: str) -> None:
    """Seat somebody who will play on the sender's device."""
    table, device = visit.table, visit.require_device()
    if table.roster.settings.locked and not visit.speaks_for(table.roster.host):
        raise locked_out()
    if device.link:  # it would have been given a token of its own, had there been room
        raise handover.too_many_devices()
    added = Note("person-added", device.player, table.roster.next_id)
    await table.rearrange(version, table.roster.with_sharer(name, device), added)
    table.tell_game()


async def open_hands(visit: Visit, on: bool) -> None:
    table, device = visit.table, visit.require_device()
    await table.change(table.roster.changing_device(replace(device, open_hands=on)))
    table.tell_all()


async def rename(visit: Visit, name: str, whom: int | None) -> None:
    table = visit.table
    player = table.roster.person(visit.require_own(whom))
    roster = table.roster.renaming(player.id, name)
    if roster != table.roster:
        await table.change(roster, Note("renamed", player.id, detail=player.name))
        table.audience.retell()
        table.tell_all()


async def private_link(visit: Visit, whom: int | None) -> PrivateLink:
    """Return a token that opens one of the sender's seats, and no other."""
    table, player = visit.table, visit.require_own(whom)
    assert visit.visitor.token
    token = link_token(visit.visitor.token, player)
    if not table.roster.holder_of(token):
        await table.change(handover.share_seat(table.roster, player, token, link=True))
    return {"link_token": token}


async def replace_token(visit: Visit, whom: int | None, token: str | None) -> Token:
    """Give the sender a new token, and take one player's seat from every other connection."""
    table, device = visit.table, visit.require_device()
    player, token = visit.require_own(whom), _own_or_new(token)
    if (holder := table.roster.holder_of(token)) is None:
        others = [each for each in table.roster.devices_of(player) if each != device]
        notes = [Note("unshared", player)] if any(each.shared for each in others) else []
        await table.change(handover.shut_others_out(table.roster, device, player, token), *notes)
        visit.visitor.hold(token)
        table.audience.drop_requests(player)
        table.audience.unseat_those_who_lost(table.roster, "token-replaced")
        table.tell_all()
    elif holder != device:
        raise RefusedError("malformed", "token: It is in use.")
    return {"token": token}


async def ask_for_seat(visit: Visit, player: int | None) -> None:
    """Ask for a player's seat. With no player, withdraw the request or stop waiting for one."""
    table = visit.table
    if player is None and visit.device and (promised := visit.device.waiting_for):
        roster = handover.withdraw_promises(table.roster, [promised])
        await table.change(roster, Note("promise-withdrawn", to=promised))
        table.audience.unseat_those_who_lost(table.roster, "lapsed")
    visit.require_seatless()
    if player is None:
        visit.visitor.request = None
    elif table.roster.settings.locked:
        raise locked_out()
    else:
        visit.visitor.request = table.audience.new_request(table.roster.person(player).id)
    table.tell_table()


async def answer_request(visit: Visit, request: int, approve: bool) -> None:
    table, device = visit.table, visit.require_device()
    asker, player = table.audience.find_request(request)
    may_agree = table.audience.may_agree(player, table.roster)
    agreeing = [each for each in device.players if each in may_agree]
    if not agreeing and player in table.audience.players(table.roster):
        raise RefusedError("not-holder", _("That player is here, so only they can agree."))
    if not agreeing and table.services.on_device and player == table.roster.founder:
        raise _hosts_device()
    if not agreeing:
        raise RefusedError("not-dealt-in", _("Only somebody who has been dealt in can agree."))
    if approve:
        await _give_seat(table, asker, player, agreeing[0])
    asker.request = None
    table.tell_all()


async def _give_seat(table: Table, asker: Visitor, player: int, by: int) -> None:
    token = new_token()
    if by == player:
        await table.change(
            handover.share_seat(table.roster, player, token), Note("seat-shared", player)
        )
    else:
        await table.change(
            handover.promise_seat(table.roster, player, token), Note("seat-promised", by, player)
        )
        table.audience.unseat_those_who_lost(table.roster, "lapsed")
    table.audience.drop_requests(player)
    table.audience.seat(asker, token, table.roster)
    asker.send({"type": "token", "token": token})


async def cover(visit: Visit, player: int, on: bool) -> None:
    table, device = visit.table, visit.require_device()
    kept_waiting = on and table.overdue and player == table.player_to_move()
    own = visit.speaks_for(player)
    if not own and not (kept_waiting and table.roster.seats_on(device)):
        visit.require_host()
    if on and not own and table.roster.settings.slow:
        raise RefusedError("not-holder", _("At this table a bot moves only when time runs out."))
    if table.roster.person(player).covered != on:
        kinds = ("back", "stepped-out") if own else ("uncovered", "covered")
        note = Note(kinds[on], player if own else device.player, player)
        await table.change(table.roster.changing(player, covered=on), note)
    table.tell_all()
    await settle_draw(table)


async def remove(visit: Visit, player: int) -> None:
    """Take a player off the table. A bot plays out any hand that they leave behind."""
    table = visit.table
    if table.services.on_device and player == table.roster.founder:
        raise _hosts_device()
    if visit.speaks_for(player):
        note = Note("left", player, player)
    else:
        note = Note("removed", visit.require_host(), player)
        if player == table.roster.founder:
            raise RefusedError(
                "not-founder", _("You are only standing in, so you cannot remove the real host.")
            )
    await table.change(table.roster.without(player), note)
    table.audience.drop_requests(player)
    table.audience.unseat_those_who_lost(table.roster, note.kind)
    table.tell_all()
    await settle_draw(table)


def react(visit: Visit, reaction: Reaction, whom: int | None) -> None:
    """Show everybody a player's reaction. It is not stored, so it makes no command stale."""
    table, player = visit.table, visit.require_own(whom)
    seat = table.roster.seat_of(player)
    if seat is None:
        raise RefusedError("not-dealt-in", _("You can react once you have been dealt in."))
    table.audience.tell_reaction(seat, {"type": "reaction", "player": player, "reaction": reaction})


def _hosts_device() -> RefusedError:
    return RefusedError(
        "not-founder", _("This table is on its host's device, so the host keeps their seat.")
    )


def _own_or_new(token: str | None) -> str:
    if token is not None and len(token) < SHORTEST_TOKEN:
        raise RefusedError("malformed", f"token: It needs {SHORTEST_TOKEN} characters or more.")
    return token or new_token()
