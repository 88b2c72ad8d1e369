"""A hand of cards, as sets of bits (see `bits`)."""

from typing import Final, final

from mypy_extensions import i64

from goingup.rules.bits import bit, first_of, without_first

SUIT_BITS: Final = 0x7FE  # ranks 1 to 10


@final
class Hand:
    """Cards from one kind of deck, with up to four copies of each (two decks have four Jokers)."""

    def __init__(self, deck_start: i64) -> None:
        self.deck_start: i64 = deck_start
        self.size: i64 = 0
        # The cards held at least once, twice, three times and four times.
        self.held: i64 = 0
        self.twice: i64 = 0
        self.thrice: i64 = 0
        self.four_times: i64 = 0

    def copy(self) -> "Hand":
        hand = Hand(self.deck_start)
        hand.size = self.size
        hand.held = self.held
        hand.twice = self.twice
        hand.thrice = self.thrice
        hand.four_times = self.four_times
        return hand

    def add(self, card: i64) -> None:
        one = bit(card)
        self.four_times |= self.thrice & one
        self.thrice |= self.twice & one
        self.twice |= self.held & one
        self.held |= one
        self.size += 1

    def remove(self, card: i64) -> None:
        """Remove a card, which must be held."""
        others = ~bit(card)
        self.held &= others | self.twice
        self.twice &= others | self.thrice
        self.thrice &= others | self.four_times
        self.four_times &= others
        self.size -= 1

    def count(self, card: i64) -> i64:
        at = card - self.deck_start
        if at < 0 or at > 62:
            return 0
        few = (self.held >> at & 1) + (self.twice >> at & 1)
        return few + (self.thrice >> at & 1) + (self.four_times >> at & 1)

    def holds(self, cards: tuple[int, ...]) -> bool:
        return all(self.count(card) >= cards.count(card) for card in cards)

    def cards(self) -> list[int]:
        """Return every card, in ascending order."""
        return [card for card in self.kinds() for _ in range(self.count(card))]

    def kinds(self) -> list[int]:
        """Return each different card once, in ascending order."""
        found: list[int] = []
        rest = self.held
        while rest:
            found.append(self.deck_start + first_of(rest))
            rest = without_first(rest)
        return found

    def of_rank(self, rank: i64) -> i64:
        """Return the suits held in one of Elevator's ranks, as the pattern that `sets` looks up."""
        return (self.held >> rank * 4 & 15) | (self.twice >> rank * 4 & 15) << 4

    def of_suit(self, suit: i64) -> i64:
        """Return the ranks held in one Pilatch suit, as a bundle (see `sums`)."""
        at = suit * 16
        few = (self.held >> at & SUIT_BITS) | (self.twice >> at & SUIT_BITS) << 16
        return few | (self.thrice >> at & SUIT_BITS) << 32


def hand_of(deck_start: i64, cards: list[int]) -> Hand:
    hand = Hand(deck_start)
    for card in cards:
        hand.add(card)
    return hand
