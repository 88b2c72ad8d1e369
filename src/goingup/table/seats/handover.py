"""How a seat reaches another device. Each function returns a new roster.

A hand in play reaches a new device only by an act of its holder. Anybody else can only promise
the seat for the next deal."""

from dataclasses import replace

from goingup.support.language import _
from goingup.table.refusals import RefusedError
from goingup.table.seats.devices import MOST_DEVICES, Device, hashed
from goingup.table.seats.roster import Player, Roster


def has_room(roster: Roster, player_id: int) -> bool:
    """Return whether one more device may hold a player's seat."""
    return len(roster.devices_of(player_id)) < MOST_DEVICES


def too_many_devices() -> RefusedError:
    return RefusedError(
        "limit", _("This seat is open on too many devices. Replace its private link first.")
    )


def share_seat(roster: Roster, player_id: int, token: str, link: bool = False) -> Roster:
    """Let a token open one seat, beside the devices that have it already."""
    if not has_room(roster, player_id):
        raise too_many_devices()
    return roster.with_devices([*roster.devices, Device(hashed(token), [player_id], link=link)])


def shut_others_out(roster: Roster, kept: Device, player_id: int, token: str) -> Roster:
    """Give one device a new token, and take a player's seat from every other."""
    others = [each.without(player_id) for each in roster.devices if each != kept]
    return roster.with_devices([*others, replace(kept, token_hash=hashed(token))])


def promise_seat(roster: Roster, player_id: int, token: str) -> Roster:
    """Promise a seat to a token for the next deal, in place of any earlier promise."""
    devices = withdraw_promises(roster, [player_id]).devices
    return roster.with_devices([*devices, Device(hashed(token), waiting_for=player_id)])


def withdraw_promises(roster: Roster, player_ids: list[int]) -> Roster:
    return roster.with_devices(
        each for each in roster.devices if each.waiting_for not in player_ids
    )


def keep_promises(roster: Roster) -> Roster:
    """Seat each waiting device in its player's place, just before a deal."""
    for device in roster.devices:
        if device.waiting_for:
            roster = _hand_over(roster, roster.person(device.waiting_for), device)
    return roster


def _hand_over(roster: Roster, old: Player, device: Device) -> Roster:
    # A new id, since the standing of a founder or a host goes with the old one.
    new = replace(old, id=roster.next_id, covered=False)
    order = [new.id if player == old else player.id for player in roster.players]
    devices = [*roster.devices, Device(device.token_hash, [new.id])]
    if old.id == roster.founder:
        devices = [
            replace(each, former_founder=old.id) if old.id in each.players else each
            for each in devices
        ]
    both = replace(roster, players=[*roster.players, new], next_id=new.id + 1, devices=devices)
    games = {game: new.id if by == old.id else by for game, by in roster.match_games.items()}
    return replace(both, match_games=games).without(old.id).in_order(order)
