"""The commands that set a table up, and start and end its games."""

from dataclasses import replace

from goingup.formats.games import GAMES
from goingup.table import match
from goingup.table.api.protocol import SettingsChanges, Value
from goingup.table.api.visit import Visit
from goingup.table.notes import Note
from goingup.table.seats.devices import hashed, new_token
from goingup.table.settings import Settings


async def deal(visit: Visit, version: int) -> None:
    table, sender = visit.table, visit.require_player()
    if not table.roster.may_deal(visit.require_device().players):
        visit.require_host()
    table.require_fresh(version, table.played_at)
    if not table.roster.puzzle:  # which can be begun again at any time
        visit.require_no_game()
    await table.deal(sender)


async def abandon(visit: Visit, version: int) -> None:
    host = visit.require_host()
    visit.table.require_fresh(version, visit.table.dealt_at)
    await visit.table.abandon(host)


async def add_bot(visit: Visit, version: int, level: str) -> None:
    roster = visit.table.roster
    added = Note("bot-added", visit.require_host(), roster.next_id)
    await visit.table.rearrange(version, roster.with_bot(level), added)


async def reorder(visit: Visit, version: int, order: list[int]) -> None:
    reordered = Note("reordered", visit.require_host())
    await visit.table.rearrange(version, visit.table.roster.in_order(order), reordered)


async def set_option(visit: Visit, name: str, value: Value | None) -> None:
    """Change one option, and keep the others even if the sender has not heard of a change."""
    visit.require_host()
    settings = visit.table.roster.settings
    options = settings.options | {GAMES[settings.game].option_name(name): value}
    kept = {each: value for each, value in options.items() if value is not None}
    await change_settings(visit, SettingsChanges(options=kept))


async def change_settings(visit: Visit, wanted: SettingsChanges) -> None:
    table, host = visit.table, visit.require_host()
    if wanted.game is not None or wanted.options is not None or wanted.match is not None:
        visit.require_no_game()
    before = table.roster.settings
    after = before.changed(wanted)
    if after.clock != before.clock:
        table.services.require_possible(after)
    roster = match.after_new_length(table.roster, replace(table.roster, settings=after))
    if after.game != before.game:
        roster = roster.without_last_places()
    watch_token = new_token() if after.locked and not before.locked else None
    if watch_token:
        roster = replace(roster, watch_hash=hashed(watch_token))
    await table.change(roster, *_notes(host, before, after))
    if watch_token:
        table.audience.let_watchers_return(watch_token)
    if after.clock != before.clock:
        table.restart_clock()
    if after.locked:
        table.audience.drop_requests()
    table.tell_all()


def _notes(host: int, before: Settings, after: Settings) -> list[Note]:
    notes = [Note("game", host, detail=after.game)] if after.game != before.game else []
    earlier = (
        {} if notes else GAMES[before.game].read_options(before.options)
    )  # stored lists differ
    for name in earlier | after.options:
        if (value := after.options.get(name)) != earlier.get(name):
            notes.append(Note("option", host, detail=(after.game, name, value)))
    return notes + [Note("setting", host, detail=each) for each in after.differences(before)]
