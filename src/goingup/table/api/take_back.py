"""Taking a move back, and playing on from a moment of a record."""

import asyncio
import random
from dataclasses import replace
from typing import Any

from goingup.formats.record import Record
from goingup.game.game import Game, record_of, replay, restore, rules_of, sight_at
from goingup.rules.facts import facts_of
from goingup.support.language import _
from goingup.support.numbers import whole_number
from goingup.table.api.visit import Visit
from goingup.table.frames.controls import must_pass
from goingup.table.frames.frames import MOVES
from goingup.table.new_table import MOVES_AT_A_TIME, restore_in_steps
from goingup.table.notes import Note
from goingup.table.refusals import RefusedError
from goingup.table.replays import read_upload
from goingup.table.teaching.adding import cards_to_try


async def take_back(visit: Visit, version: int, skip_forced: bool) -> None:
    """Undo the last move that was made on this device, and the bots' moves since.

    The game is played again from its opening, so the stock keeps its order. `skip_forced` is for a
    page that makes forced passes by itself, and would only make the same one again."""
    table, device = visit.table, visit.require_device()
    table.require_fresh(version, max(table.rewound_at, table.dealt_at))
    if not table.roster.may_take_back(device.players):
        raise RefusedError("not-alone", _("You cannot take a move back while others are playing."))
    own = table.roster.seats_on(device)
    trail = sight_at(table.game, None).trail if table.game and table.playing() else None
    movers = [fact.seat for fact in facts_of(trail) if fact.kind in MOVES]
    made = [n for n, seat in enumerate(movers, 1) if seat in own and n not in table.made_by]
    if table.game and skip_forced:
        own_sums = table.roster.settings.own_sums and not table.roster.child
        made = await _without_forced_passes(record_of(table.game), made, own_sums)
    if not (table.game and made):
        raise RefusedError("no-move-yet", _("You have no move to take back."))
    record, seat = record_of(table.game), movers[made[-1] - 1]
    earlier = await restore_in_steps(replace(record, moves=record.moves[: made[-1] - 1]))
    note = Note("took-back", table.roster.seats[seat])
    await table.go_back(earlier, table.roster.helping([seat]), note)


async def _without_forced_passes(record: Record, moves: list[int], own_sums: bool) -> list[int]:
    """Return those of the moves, numbered from 1, at which the mover had a choice or a sum."""
    wanted, kept = set(moves), []
    for number, before in enumerate(replay(record), 1):
        if number in wanted:
            sight = sight_at(before, before.to_move)
            if not must_pass(sight) or (own_sums and cards_to_try(sight)):
                kept.append(number)
        if number % MOVES_AT_A_TIME == 0:
            await asyncio.sleep(0)
    return kept


def position_in(data: bytes, moves: int, afresh_for: int | None) -> dict[str, Any]:
    """After so many moves. For a seat, the cards that it had not seen are dealt afresh."""
    record = read_upload(data)
    moves = whole_number(moves, "The move", 0, len(record.moves))
    game = restore(replace(record, moves=record.moves[:moves]))
    if afresh_for is not None:
        seat = whole_number(afresh_for, "The seat", 0, rules_of(game).players - 1)
        game = Game.from_view(game.view(seat), random.SystemRandom())
    return game.position()
