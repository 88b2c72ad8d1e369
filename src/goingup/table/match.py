"""A match: the first player to win `Settings.match` games at a table wins it.

All that is stored of one is `Roster.match_games`. The score and the winner follow from that.
"""

from collections import Counter
from dataclasses import replace

from goingup.table.api import protocol
from goingup.table.seats.roster import Roster


def wins(roster: Roster) -> Counter[int]:
    """Return each player's wins in this match, by id."""
    return Counter(player for player in roster.match_games.values() if player is not None)


def winner(roster: Roster) -> int | None:
    """Return the id of whoever has won the match. They may have left the table since."""
    needed = roster.settings.match
    return next((player for player, count in wins(roster).items() if count >= needed), None)


def sole_winner(places: list[int]) -> int | None:
    """Return the seat that came first. A shared first place is a win for nobody."""
    return places.index(1) if places.count(1) == 1 else None


def after_game(roster: Roster, seat: int | None) -> Roster:
    """Count the present game as a win for a seat, or for nobody."""
    if not roster.settings.match:
        return roster
    player = None if seat is None else roster.find(roster.seats[seat])  # who may have left
    games = roster.match_games | {str(roster.number): player.id if player else None}
    return replace(roster, match_games=games)


def before_deal(roster: Roster) -> Roster:
    """Begin a new match if the last one has been won."""
    return roster if winner(roster) is None else replace(roster, match_games={})


def after_new_length(before: Roster, after: Roster) -> Roster:
    """Keep the score only if the match is open at both lengths, so that no setting decides it."""
    if after.settings.match == before.settings.match:
        return after
    goes_on = after.settings.match and winner(before) is None and winner(after) is None
    return after if goes_on else replace(after, match_games={})


def match_frame(roster: Roster) -> protocol.Match | None:
    if not roster.settings.match:
        return None
    won = wins(roster)
    return {
        "wins_needed": roster.settings.match,
        "scores": [{"player": p.id, "name": p.name, "wins": won[p.id]} for p in roster.players],
        "games": [
            {"number": int(number), "winner": player}
            for number, player in roster.match_games.items()
        ],
        "winner": winner(roster),
    }
