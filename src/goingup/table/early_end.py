"""Who may stop a game that the rules have not ended, and who wins it for a match."""

from goingup.game.game import Game, hand_sizes, sight_at
from goingup.game.stopping import Stop
from goingup.table import match
from goingup.table.api.protocol import Draw
from goingup.table.seats.roster import Roster


def people_in_play(roster: Roster, game: Game) -> list[int]:
    """Return the seats of the people who hold cards, with any for whom a bot is covering."""
    if game.to_move is None:
        return []
    players = (roster.find(player_id) for player_id in roster.seats)
    return [
        seat
        for seat, (player, cards) in enumerate(zip(players, hand_sizes(game), strict=True))
        if cards and player and not player.level
    ]


def seat_that_may_give_up(roster: Roster, game: Game) -> int | None:
    """Return the seat of the only person still in play, if there is just one."""
    people = people_in_play(roster, game)
    return people[0] if len(people) == 1 and not roster.practice else None


def hosts_stop(roster: Roster, game: Game) -> Stop:
    """Return what it means when the host ends a game.

    For the only person in play it is giving up, or it would be a free way out of a lost game.
    Making way for somebody who waits to be dealt in is not."""
    seat = seat_that_may_give_up(roster, game)
    somebody_waits = any(not each.level and each.id not in roster.seats for each in roster.players)
    if seat is not None and roster.seats[seat] == roster.host and not somebody_waits:
        return Stop("gave-up", seat)
    return Stop("ended")


def match_win_goes_to(roster: Roster, game: Game, stop: Stop) -> int | None:
    """Return the seat for which a match counts a stopped game.

    In party style somebody may have gone out first already. Otherwise giving up hands the win to
    the opponent who is nearest to taking the match, so it is never better than losing."""
    if went_out := sight_at(game, None).board.finished:
        return went_out[0]
    if stop.how != "gave-up":
        return None
    wins, cards = match.wins(roster), hand_sizes(game)
    opponents = [
        seat
        for seat, player_id in enumerate(roster.seats)
        if seat != stop.seat and roster.find(player_id)
    ]
    return min(opponents, key=lambda seat: (-wins[roster.seats[seat]], cards[seat]), default=None)


def draw_frame(roster: Roster, game: Game) -> Draw:
    """Return how a draw that is due stands. A bot always agrees, one that covers too."""
    asked = [seat for seat in people_in_play(roster, game) if not roster.level_at(seat)]
    return {
        "agreed": [seat for seat in asked if seat in roster.for_a_draw],
        "awaited": [seat for seat in asked if seat not in roster.for_a_draw],
    }
