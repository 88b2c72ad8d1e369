"""Eleventh Floor's offers, and the ways to accept one."""

from itertools import permutations
from typing import Final, final

from mypy_extensions import i64

from goingup.rules.cards import ANY_RANK, ANY_SUIT, DIRECTION_CARD, pilatch_rank, pilatch_suit
from goingup.rules.hand import Hand

MOST_ITEMS: Final = 5
MOST_OFFERS: Final = 3


@final
class Offer:
    def __init__(self, maker: i64, to: i64, give: tuple[int, ...], want: tuple[int, ...]) -> None:
        self.maker: Final = maker
        self.to: Final = to
        self.give: Final = give
        self.want: Final = want

    def cards_gained(self) -> int:
        """Return the cards that whoever accepts gains, and the maker loses. It may be negative."""
        return len(ranked(self.give)) - len(ranked(self.want))

    def direction_cards_gained(self) -> int:
        return self.give.count(DIRECTION_CARD) - self.want.count(DIRECTION_CARD)

    def __reduce__(self) -> tuple[object, ...]:
        return Offer, (self.maker, self.to, self.give, self.want)


def ranked(items: tuple[int, ...]) -> tuple[int, ...]:
    return tuple([item for item in items if item != DIRECTION_CARD])


def grants(card: i64, wish: i64) -> bool:
    suit_fits = pilatch_suit(wish) in (ANY_SUIT, pilatch_suit(card))
    return suit_fits and pilatch_rank(wish) in (ANY_RANK, pilatch_rank(card))


def grants_all(cards: tuple[int, ...], wishes: tuple[int, ...]) -> bool:
    """Return whether there is one card for each wish, in some order."""
    if len(cards) != len(wishes):
        return False
    for order in permutations(cards):
        if all(grants(order[index], wishes[index]) for index in range(len(wishes))):
            return True
    return False


def pack(cards: tuple[int, ...]) -> i64:
    packed: i64 = 0
    for card in sorted(cards, reverse=True):
        packed = packed << 7 | card
    return packed


def unpack(packed: i64) -> tuple[int, ...]:
    cards: list[int] = []
    while packed:
        cards.append(packed & 127)
        packed >>= 7
    return tuple(cards)


@final
class Acceptances:
    """The distinct ways for a hand to grant some wishes, which can number 250,000.

    It walks the hand in order. `met` has one bit for each subset of the wishes that the cards
    taken so far could stand for, so each choice of cards is counted once.
    """

    def __init__(self, hand: Hand, wishes: tuple[int, ...]) -> None:
        self._hand = hand
        self._kinds = hand.kinds()
        self._wishes = wishes
        self._counted: dict[tuple[int, int], int] = {}

    def count(self) -> i64:
        return self._ways(0, 1)

    def at(self, index: i64) -> tuple[int, ...]:
        cards: list[int] = []
        met = 1
        for position, card in enumerate(self._kinds):
            while index >= self._ways(position + 1, met):
                index -= self._ways(position + 1, met)
                met = self._taking(card, met)
                cards.append(card)
        return tuple(cards)

    def _taking(self, card: int, met: int) -> int:
        after = 0
        for index, wish in enumerate(self._wishes):
            if grants(card, wish):
                for subset in range(1 << len(self._wishes)):
                    if met >> subset & 1 and not subset >> index & 1:
                        after |= 1 << (subset | 1 << index)
        return after

    def _ways(self, position: int, met: int) -> int:
        if met == 0 or position == len(self._kinds):
            return met >> (1 << len(self._wishes)) - 1
        key = (position, met)
        if key not in self._counted:
            card = self._kinds[position]
            ways = self._ways(position + 1, met)
            for _ in range(self._hand.count(card)):
                met = self._taking(card, met)
                ways += self._ways(position + 1, met)
            self._counted[key] = ways
        return self._counted[key]
