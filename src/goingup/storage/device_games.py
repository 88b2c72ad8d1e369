"""What only a device does with its stored tables: deleting a game, and replacing lost tokens."""

import json
from dataclasses import replace

from goingup.storage.indexeddb import NO_GAME, Edit, IndexedDBStore
from goingup.table.seats import handover
from goingup.table.seats.devices import hashed, new_token
from goingup.table.seats.roster import Roster

MAKER = 1  # the id of the player who made the table


async def delete_game(store: IndexedDBStore, code: str, number: int) -> bool:
    """Delete a game, finished or not. A table with no game left goes too: say whether it did."""
    table = await store.read(code)
    if table is None or all(game.number == number for game in table.games):
        await store.delete(code)
        return True
    if deleted := table.game(number):
        left = table.with_games([game for game in table.games if game.number != number])
        if not deleted.is_over():  # or this would be a free way out of a match's lost game
            left = replace(left, roster=left.roster | {"match_games": {}})
        left = replace(left, version=table.version + 1, games=[])
        await store.write([Edit(table.version, left, drop=number)])
    return False


async def recover_tokens(store: IndexedDBStore, held: dict[str, str]) -> dict[str, str]:
    """Return a new token for each stored table that those `held` do not open.

    It opens the seats of whoever made the table, which was on this device. Any other seat may be a
    guest's, so the token is "" if the maker has left.
    """
    found = {}
    for code in await store.codes():
        try:
            table = await store.read(code, NO_GAME)
            roster = table.read_roster() if table else None
        except (LookupError, TypeError, ValueError):
            continue  # a damaged table must not hide the others
        if not (table and roster) or roster.practice or roster.holder_of(held.get(code, "")):
            continue
        token = new_token()
        if seated := _with_makers_token(roster, token):
            # The version stays, so that an import can still tell which copy has been played on.
            changed = replace(table, roster=json.loads(seated.to_json()))
            await store.write([Edit(table.version, changed)])
            found[code] = token
        elif code not in held:
            found[code] = ""
    return found


def _with_makers_token(roster: Roster, token: str) -> Roster | None:
    devices = [device for device in roster.devices_of(MAKER) if not device.link]
    if not devices:
        return None
    new = replace(devices[0], token_hash=hashed(token))
    dropped = None if handover.has_room(roster, MAKER) else devices[-1]
    return roster.with_devices([*(each for each in roster.devices if each != dropped), new])
