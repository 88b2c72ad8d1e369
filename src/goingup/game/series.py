"""A series: who starts each game, the head start, and the tally of places."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from goingup.formats.options import Rules
from goingup.game.game import Game
from goingup.game.shuffler import derive
from goingup.rules.floor.options import FloorOptions
from goingup.rules.floor.state import with_head_start

HEAD_STARTS = {1: 2, 2: 1}  # direction cards, by place


def untied_places(places: Sequence[int | None]) -> list[int | None]:
    """Return places as the next deal counts them.

    A tie goes to the lower seat, and last place earns nothing.
    """
    untied = (place and place + places[:seat].count(place) for seat, place in enumerate(places))
    return [place if place != len(places) else None for place in untied]


def head_starts_won(rules: Rules, places: Sequence[int | None]) -> list[int]:
    """Return the direction cards that each seat's place in its last game brings to this one."""
    if not (rules.definition.has_powers and rules.options().get("party") and places):
        return [0] * rules.players
    return [HEAD_STARTS.get(place or 0, 0) for place in untied_places(places)]


def deal_after(rules: Rules, places: Sequence[int | None], seed: int | None = None) -> Game:
    """Deal the next game of a series.

    `places` are from each seat's last game. What a player who has left won goes to nobody.
    """
    won = head_starts_won(rules, places)
    options, places = rules.options(), untied_places(places)
    first = None
    if 1 in places and rules.definition.winners_left_starts:
        first = (places.index(1) + 1) % rules.players
    elif 1 in places and options.get("party"):
        first = places.index(1)
    game = Game(rules.game, rules.players, seed=seed, first=first, **options)
    if not any(won):
        return game
    assert isinstance(rules.board_options, FloorOptions)
    opening = game.position()
    held = with_head_start(rules.board_options, opening["to_move"], won)
    return Game.from_position(opening | {"direction_cards": held}, seed)


@dataclass
class Series:
    """`results` holds the places in each finished game, oldest first."""

    rules: Rules
    results: list[list[int]] = field(default_factory=list)

    def deal(self, seed: int | None = None) -> Game:
        """Deal the next game.

        With a seed, the first is the one that `Game` deals from that seed.
        """
        if not self.results:
            return deal_after(self.rules, [], seed)
        seed = None if seed is None else derive(seed, f"game {len(self.results)}")
        return deal_after(self.rules, self.results[-1], seed)

    def places_of(self, seat: int) -> list[int]:
        return [places[seat] for places in self.results]
