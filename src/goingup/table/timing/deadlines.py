"""The clock of a slow table. It goes by the calendar, and is stored, so that it outlasts the
table's stay in memory, a restart and the computer's sleep."""

from dataclasses import dataclass

from goingup.game.game import Game, sight_at
from goingup.table.seats.roster import Roster


@dataclass(frozen=True)
class Deadline:
    """In seconds since 1970. `due` is when a bot is to move, and None if none ever is."""

    began: int = 0
    due: int | None = None
    latest: int = 0  # the latest date that the table has seen


STOPPED = Deadline()


def person_in_play(roster: Roster, game: Game) -> bool:
    counts = sight_at(game, None).board.counts
    return any(count and not roster.level_at(seat) for seat, count in enumerate(counts))


def deadline_for(roster: Roster, game: Game | None, began: int) -> Deadline:
    if not roster.settings.slow or game is None or game.to_move is None:
        return STOPPED
    if not roster.level_at(game.to_move):
        return Deadline(began, began + roster.settings.clock)
    return Deadline(began, began if person_in_play(roster, game) else None)
