"""The exact chance that a fresh Eleventh Floor hand can make each sum in one given suit."""

from collections import Counter
from itertools import combinations
from math import comb

from goingup.formats.options import Rules
from goingup.rules.cards import PILATCH_DECK, TOP_RANK
from goingup.rules.dealing import deal, full_deck
from goingup.rules.floor.sums import ONE_DECK_SUM

SUMS = range(1, ONE_DECK_SUM + 1)  # all that bonus_sum can be


def hand_sizes(rules: Rules) -> list[int]:
    """Return the number of cards dealt to each seat, in turn order."""
    options = rules.board_options
    return list(deal(options, rules.players, 0, full_deck(options)).board.counts)


def sum_chances(decks: int, hand_size: int) -> dict[int, float]:
    # The ways to hold so many cards of the suit, by the set of sums that they make.
    holdings = Counter({(0, 1): 1})
    for rank in range(1, TOP_RANK + 1):
        for (size, sums), ways in list(holdings.items()):
            for copies in range(1, min(decks, hand_size - size) + 1):
                sums = (sums | sums << rank) & (2 << ONE_DECK_SUM) - 1
                holdings[size + copies, sums] += ways * comb(decks, copies)
    cards = len(PILATCH_DECK) * decks
    hands: Counter[int] = Counter()
    for (size, sums), ways in holdings.items():
        hands[sums] += ways * comb(cards - TOP_RANK * decks, hand_size - size)
    return {
        total: sum(ways for sums, ways in hands.items() if sums >> total & 1)
        / comb(cards, hand_size)
        for total in SUMS
    }


def likeliest_pair_sum(decks: int) -> int:
    suit = [*range(1, TOP_RANK + 1)] * decks
    return Counter(map(sum, combinations(suit, 2))).most_common(1)[0][0]
