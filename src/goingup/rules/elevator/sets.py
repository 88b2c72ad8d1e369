"""Elevator's plays: cards of one rank in alternating colours. `bits` has the layouts."""

from itertools import product
from typing import Final

from mypy_extensions import i64

from goingup.rules.actions import PLAY, code_of
from goingup.rules.cards import BLACK, EITHER, RED, elevator_card, elevator_rank, elevator_suit

# Looked up by a pattern, which is what `Hand.of_rank` gives.
_BLACKS: Final = bytes([(pattern & 0x55).bit_count() for pattern in range(256)])
_REDS: Final = bytes([(pattern & 0xAA).bit_count() for pattern in range(256)])


def blacks_in(pattern: i64) -> i64:
    return _BLACKS[pattern]


def reds_in(pattern: i64) -> i64:
    return _REDS[pattern]


def fewest_plays(blacks: i64, reds: i64) -> i64:
    """Return the fewest plays that shed these cards of one rank."""
    if blacks == reds:
        return i64(blacks > 0)
    return blacks - reds if blacks > reds else reds - blacks


def encode(cards: tuple[int, ...]) -> i64:
    suits: i64 = 0
    for index, card in enumerate(cards):
        suits |= elevator_suit(card) << index * 2
    return code_of(PLAY, elevator_rank(cards[0]) | len(cards) << 4 | suits << 8)


def with_rank(rankless: i64, rank: i64) -> i64:
    return rankless | rank << 4


def rank_of(code: i64) -> i64:
    return code >> 4 & 15


def size_of(code: i64) -> i64:
    return code >> 8 & 15


def card_at(code: i64, index: i64) -> i64:
    return elevator_card(rank_of(code), code >> 12 + index * 2 & 3)


def cards_of(code: i64) -> tuple[int, ...]:
    return tuple([int(card_at(code, index)) for index in range(size_of(code))])


def _tabulate() -> list[list[int]]:
    table: list[list[int]] = [[] for _ in range(256 * 3)]
    choices = sorted(product(range(3), repeat=4), key=sum)
    for taken in choices[1:]:
        for first in (BLACK, RED):
            starting = [suit for suit in (first, first + 2) for _ in range(taken[suit])]
            others = [suit for suit in (1 - first, 3 - first) for _ in range(taken[suit])]
            if not 0 <= len(starting) - len(others) <= 1:
                continue
            order = [(others if i % 2 else starting)[i // 2] for i in range(sum(taken))]
            code: int = encode(tuple(order))
            for held in choices:
                if all(held[suit] >= taken[suit] for suit in range(4)):
                    pattern = sum((0, 1, 17)[held[suit]] << suit for suit in range(4))
                    table[pattern * 3 + first].append(code)
                    table[pattern * 3 + EITHER].append(code)
    return table


_TABLE: Final = _tabulate()


def sets_from(pattern: i64, first_colour: i64) -> list[int]:
    """List the distinct plays from `Hand.of_rank`, smallest first, as codes without a rank."""
    return _TABLE[pattern * 3 + first_colour]
