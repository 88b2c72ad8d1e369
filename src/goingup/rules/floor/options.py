"""Eleventh Floor and Elevator Buttons: their options, and how they depend on the players."""

from typing import Final, final

from mypy_extensions import i64

from goingup.rules.cards import PILATCH_DECK

BONUS_SUM: Final = 11
TURNS_PER_PLAYER: Final = 100
MOST_DECKS: Final = 3
FEWEST_PER_DECK: Final = 2
MOST_PER_DECK: Final = 4
DIRECTION_CARDS_PER_DECK: Final = 9
NOT_FOR_SALE: Final = 0  # the price of a power that is off
_OUT_OF_REACH: Final = 255  # no supply is so large


def usual_decks(players: int) -> int:
    """One for every four players, or part of four."""
    return (players + MOST_PER_DECK - 1) // MOST_PER_DECK


def players_for(decks: int) -> tuple[int, int]:
    """The fewest and the most players that so many decks serve."""
    return FEWEST_PER_DECK * decks, MOST_PER_DECK * decks


def supply_of(decks: int) -> int:
    """All the direction cards but the one that shows the direction."""
    return DIRECTION_CARDS_PER_DECK * decks - 1


@final
class FloorOptions:
    """Elevator Buttons is a supply of 0. `prices` are in the order of the table of powers, as
    players are told them. `costs` are the same for play, where nobody can afford one that is off.
    """

    def __init__(
        self,
        supply: i64,
        bartering: bool,
        party: bool,
        swap_whole_hand: bool,
        bonus_sum: i64,
        prices: list[int],
        turn_limit: i64,
        decks: i64,
        start_up: bool = False,
        odd_cards_last: bool = False,
        head_start: tuple[int, ...] = (),
    ) -> None:
        self.supply: Final = supply
        self.bartering: Final = bartering
        self.party: Final = party
        self.swap_whole_hand: Final = swap_whole_hand
        self.bonus_sum: Final = bonus_sum
        self.prices: Final = prices
        self.costs: Final = bytes([min(price or _OUT_OF_REACH, _OUT_OF_REACH) for price in prices])
        self.cheapest: Final[i64] = min(self.costs)
        self.turn_limit: Final = turn_limit
        self.decks: Final = decks
        self.start_up: Final = start_up
        self.odd_cards_last: Final = odd_cards_last
        self.head_start: Final = head_start

    def one_deck(self) -> list[int]:
        return PILATCH_DECK

    def __reduce__(self) -> tuple[object, ...]:
        return FloorOptions, (
            self.supply, self.bartering, self.party, self.swap_whole_hand,
            self.bonus_sum, self.prices, self.turn_limit, self.decks,
            self.start_up, self.odd_cards_last, self.head_start,
        )  # fmt: skip
