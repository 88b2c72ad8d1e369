"""A device holds every card of the games that it hosts. While people on other devices are playing
one, no file may carry its deal out, or bring a copy of it in to be played on or replayed."""

from typing import Any

from goingup.storage.shapes import StoredTable


def withhold(tables: list[StoredTable], stored: list[StoredTable]) -> tuple[list[StoredTable], int]:
    """Return `tables` without any game whose deal is in play with others at one of the `stored`
    tables, and how many games that leaves out."""
    secret = [opening for table in stored if (opening := _opening_in_play_with_others(table))]
    kept, withheld = [], 0
    for table in tables:
        games = [game for game in table.games if game.opening not in secret]
        withheld += len(table.games) - len(games)
        kept.append(table if games == table.games else table.with_games(games))
    return kept, withheld


def _opening_in_play_with_others(table: StoredTable) -> dict[str, Any] | None:
    try:
        roster = table.read_roster()
    except (LookupError, TypeError, ValueError):
        return None  # nobody can be playing at a damaged table
    game = table.game(roster.number)
    return game.opening if game and not game.is_over() and roster.spans_devices() else None
