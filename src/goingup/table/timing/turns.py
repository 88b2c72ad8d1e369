"""Whose turn it is, for a start page. It is worked out when asked, so that no move pays for it."""

from typing import NamedTuple

from goingup.game.game import Game
from goingup.table.api.protocol import WhoseTurn
from goingup.table.seats.roster import Player, Roster
from goingup.table.timing.deadlines import Deadline


class Wait(NamedTuple):
    player: Player
    due: int | None


def wait_at(roster: Roster, game: Game | None, deadline: Deadline) -> Wait | None:
    awaited = roster.awaited(game)
    return None if awaited is None else Wait(roster.person(awaited), deadline.due)


def whose_turn(wait: Wait, asker: int, alone: bool, date: int) -> WhoseTurn:
    return {
        "yours": wait.player.device == asker,
        "name": wait.player.name,
        "alone": alone,
        "clock": None if wait.due is None else max(wait.due - date, 0),
    }
