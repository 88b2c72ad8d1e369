"""When a bot makes its move. That goes by public facts alone, and is settled before the bot has
chosen, so a forced pass takes as long as any other move."""

from goingup.game.game import Game, sight_at, steps_of
from goingup.table.api.protocol import MoveMoment
from goingup.table.jobs import THINKING_SECONDS
from goingup.table.moments import is_surprise, latest_moments
from goingup.table.seats.roster import Roster

SURPRISE_SECONDS = 0.6  # on top of the pace, at most
HURRIED_SECONDS = 0.12
# Always the full time, or a quick pass would show that it was forced.
HARD_BOT_SECONDS = THINKING_SECONDS * 1.3


def bot_move_due(roster: Roster, game: Game, turn_began: float, hurried_at: float | None) -> float:
    """Return when the bot whose turn it is moves. `hurried_at` is when somebody hurried it."""
    assert game.to_move is not None
    moments = latest_moments(sight_at(game, None))
    if is_skipping(roster, game, moments):
        return turn_began
    wait = roster.settings.pace
    # A new hand needs a look, and a learner or a solver follows every move.
    if is_surprise(moments) or not steps_of(game) or roster.practice:
        wait += min(2 * wait, SURPRISE_SECONDS)
    least = HARD_BOT_SECONDS if roster.level_at(game.to_move) == "hard" else 0
    due = turn_began + max(wait, least)
    if hurried_at is None:
        return due
    # Counted from the tap, since the bot may only then begin to think.
    return min(due, max(turn_began, hurried_at) + max(HURRIED_SECONDS, least))


def is_skipping(roster: Roster, game: Game, moments: list[MoveMoment]) -> bool:
    """Return whether the latest move, with these moments, is one on the way to the result."""
    last_person_went_out = any(
        each["kind"] in ("win", "out") and _holds_a_person(roster, each["seat"]) for each in moments
    )
    return game.to_move is not None and only_bots_remain(roster, game) and not last_person_went_out


def only_bots_remain(roster: Roster, game: Game) -> bool:
    """Return whether the people are all out or gone. One who is covered may yet come back, and a
    game that was dealt to bots alone is there to be watched."""
    players = [roster.find(each) for each in roster.seats]
    if all(player and player.level for player in players):
        return False
    counts = sight_at(game, None).board.counts
    return not any(count and _holds_a_person(roster, seat) for seat, count in enumerate(counts))


def _holds_a_person(roster: Roster, seat: int) -> bool:
    player = roster.find(roster.seats[seat])
    return player is not None and not player.level
