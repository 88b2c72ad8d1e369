"""Eleventh Floor and Elevator Buttons: their options, and how they depend on the players."""

from typing import Any, Final, final

from mypy_extensions import i64

from goingup.rules.cards import PILATCH_DECK, TOP_RANK, pilatch_rank

MOST_TURNS: Final = 100_000
FEWEST_PER_DECK: Final = 2
MOST_PER_DECK: Final = 4
DIRECTION_CARDS_PER_DECK: Final = 9
OFF: Final = "off"  # in power_costs
NOT_FOR_SALE: Final = 0  # the price of a power that is off
_OUT_OF_REACH: Final = 255  # no supply is so large


def usual_decks(players: int) -> int:
    """Return one deck for every four players, or part of four."""
    return (players + MOST_PER_DECK - 1) // MOST_PER_DECK


def players_for(decks: int) -> tuple[int, int]:
    """Return the fewest and the most players that so many decks serve."""
    return FEWEST_PER_DECK * decks, MOST_PER_DECK * decks


def supply_of(decks: int) -> int:
    """Count the direction cards, less the one that shows the direction."""
    return DIRECTION_CARDS_PER_DECK * decks - 1


@final
class FloorOptions:
    """Made from the checked value of every option in `formats/floor/definition.py`.

    An option that only one of the games has is read with `get`. Elevator Buttons has no
    `power_costs`, and so a supply of 0.

    `prices` are in the order of the table of powers, as players are told them. `costs` are the
    same for play, where nobody can afford one that is off.
    """

    def __init__(self, values: dict[str, Any]) -> None:
        self._values: Final = values
        self.decks: Final[i64] = values["decks"]
        self.party: Final[bool] = values["party"]
        self.turn_limit: Final[i64] = values["turn_limit"]
        self.start_up: Final[bool] = values["start_direction"] == "up"
        self.odd_cards_last: Final[bool] = values["odd_cards"] == "last"
        self.top_rank: Final[i64] = values.get("top_rank", TOP_RANK)

        self.supply: Final[i64] = supply_of(values["decks"]) if "power_costs" in values else 0
        self.bartering: Final[bool] = values.get("barter", False)
        self.swap_whole_hand: Final[bool] = values.get("swap") == "whole-hand"
        self.bonus_sum: Final[i64] = values.get("bonus_sum", 0)
        self.head_start: Final[tuple[int, ...]] = values.get("head_start", ())
        typed_costs = values.get("power_costs", [1, 1, 1, 1, 1])
        prices: list[int] = [NOT_FOR_SALE if cost == OFF else cost for cost in typed_costs]
        self.prices: Final = prices
        self.costs: Final = bytes([min(price or _OUT_OF_REACH, _OUT_OF_REACH) for price in prices])
        self.cheapest: Final[i64] = min(self.costs)

    def one_deck(self) -> list[int]:
        return [card for card in PILATCH_DECK if pilatch_rank(card) <= self.top_rank]

    def __reduce__(self) -> tuple[object, ...]:
        return FloorOptions, (self._values,)
