"""How a table comes by a game other than the next of its series."""

import asyncio
from dataclasses import replace
from typing import NamedTuple

from goingup.formats.record import Record
from goingup.game.game import Game, replay, rules_of
from goingup.game.series import head_starts_won
from goingup.game.stopping import Progress, as_recorded
from goingup.support.errors import FormatError
from goingup.support.language import _
from goingup.support.names import STAFF, bot_name, distinct_name
from goingup.support.numbers import whole_number
from goingup.table.api.protocol import NewTable
from goingup.table.hotel import tables as hotel
from goingup.table.notes import Note
from goingup.table.seats.roster import Roster
from goingup.table.settings import Settings
from goingup.table.teaching import child, lessons, puzzles

MOVES_AT_A_TIME = 100


def set_up(wanted: NewTable, token: str) -> tuple[Roster, Game | None]:
    """Return a new table's roster, and its first game if one is to be dealt at once."""
    if wanted.floor is not None:
        roster = hotel.roster_for(wanted.floor, wanted, token)
        return roster.seated(), roster.deal()
    puzzle = None if wanted.puzzle is None else puzzles.find(wanted.puzzle)
    wanted = puzzles.table_for(puzzle, wanted) if puzzle else wanted
    if wanted.child:
        if puzzle:
            raise FormatError("A puzzle cannot be played at a child's table.")
        wanted = child.table_for(wanted)
    settings = Settings("").changed(wanted.settings)
    if wanted.position is not None:
        return _from_position(wanted, settings, token)
    roster = Roster(settings, puzzle=puzzle.id if puzzle else None, child=wanted.child)
    roster, bots = roster.with_person(wanted.name, token), wanted.bots
    if wanted.lesson:
        settings = replace(settings, hints=False, clock=0, locked=True, match=0)
        roster = replace(roster, lesson=True, settings=settings)
        if not wanted.child:
            bots = ["easy" for _hand in lessons.LESSONS[settings.game].hands[1:]]
    for level in bots:
        roster = roster.with_bot(level)
    if not (wanted.deal or wanted.lesson):
        return roster, None
    game = roster.deal()
    return roster.seated().noting(head_start_notes(roster, game), roster, 0), game


def _from_position(wanted: NewTable, settings: Settings, token: str) -> tuple[Roster, Game]:
    """Start from a position, against bots. It counts as helped: the cards may have been seen."""
    game = Game.from_position(wanted.position or {})
    rules = rules_of(game)
    seat = whole_number(wanted.seat, "The seat", 0, rules.players - 1)
    if game.to_move is None:
        raise FormatError(_("That game is over, so there is nothing to play."))
    if wanted.child:
        child.require_suitable(rules)
    roster = Roster(replace(settings, game=rules.game, options=rules.changed()), child=wanted.child)
    roster = roster.with_person(wanted.name, token)
    levels = wanted.bots or ["easy"]
    for index, name in enumerate(_bot_names(wanted, rules.players, roster.players[0].name)):
        roster = roster.with_bot(levels[index % len(levels)], name)
    person, *bots = (player.id for player in roster.players)
    return roster.in_order([*bots[:seat], person, *bots[seat:]]).seated().helping([seat]), game


def _bot_names(wanted: NewTable, players: int, person: str) -> list[str]:
    """Name the other seats. One that a bot had in the game that is played on keeps that name."""
    before, names = dict(enumerate(wanted.names[:players])), list[str]()
    staff = [name for name in before.values() if name in STAFF]
    for name in (before.get(seat, "") for seat in range(players) if seat != wanted.seat):
        taken = [person, *names]
        kept = name in staff and distinct_name(name, taken) == name
        names.append(name if kept else bot_name([*taken, *staff]))
    return names


def head_start_notes(roster: Roster, game: Game) -> list[Note]:
    """Say who holds direction cards already, and why, in a game that this roster has dealt."""
    if roster.puzzle:
        return []
    won = head_starts_won(rules_of(game), [player.last_place for player in roster.players])
    notes = []
    for player, earned, held in zip(
        roster.players, won, game.view(None).direction_cards, strict=False
    ):
        for kind, cards in (("head-start", earned), ("house-head-start", held - earned)):
            if cards:
                notes.append(Note(kind, to=player.id, detail=cards))
    return notes


class Restored(NamedTuple):
    game: Game
    progress: Progress


async def restore_in_steps(record: Record) -> Restored:
    """Replay a record, pausing now and then so that other tables can go on."""
    moments = replay(record)
    game = next(moments)
    progress = Progress.at_opening(game)
    for number, game in enumerate(moments, 1):
        progress = progress.after_move(game)
        if number % MOVES_AT_A_TIME == 0:
            await asyncio.sleep(0)
    return Restored(as_recorded(game, record), progress)
