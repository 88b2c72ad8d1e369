"""Sets of Elevator cards, by rank and by colour."""

from typing import Final

from mypy_extensions import i64

from goingup.rules.bits import bit
from goingup.rules.cards import JOKER, JOKER_RANK, RED, colour, elevator_card, elevator_rank

BLACK_CARDS: Final[i64] = 0x0555555555555500
RED_CARDS: Final[i64] = 0x0AAAAAAAAAAAAA00
ALL_CARDS: Final[i64] = 0x1FFFFFFFFFFFFF00  # both colours, and the Joker


def below(rank: i64) -> i64:
    return ALL_CARDS & bit(elevator_card(rank, 0)) - 1


def above(rank: i64) -> i64:
    """Return the set of cards above a rank. Jokers count as the highest rank."""
    return i64(0) if rank == JOKER_RANK else ALL_CARDS & ~below(rank + 1)


def of_rank(rank: i64) -> i64:
    return ALL_CARDS & ~below(rank) & ~above(rank)


def beyond(rank: i64, up: bool) -> i64:
    return above(rank) if up else below(rank)


def other_colour(card: i64) -> i64:
    return BLACK_CARDS if colour(card) == RED else RED_CARDS


def partners(card: i64) -> i64:
    """Return the cards that may come next in the same play."""
    return i64(0) if card == JOKER else of_rank(elevator_rank(card)) & other_colour(card)
