"""How `smart` makes and answers offers, and whom it leaves its direction cards to."""

from typing import Final

from mypy_extensions import i64

from goingup.rules.actions import ACCEPT, DECLINE, DONATE, OFFER, Action, code_of, detail_of
from goingup.rules.cards import ANY_RANK, pilatch_card, pilatch_suit
from goingup.rules.dice import Dice
from goingup.rules.floor import barter, sums
from goingup.rules.floor.barter import Acceptances, Offer, ranked
from goingup.rules.floor.board import FloorBoard
from goingup.rules.hand import Hand

MOST_ANSWERS: Final = 30
NEARLY_OUT: Final = 2
CHANCES_PER_OFFER: Final = 2

# Roughly, the thousandths that each adds to the chance of winning. A suit goes in one play, so
# the suits held matter far more than the cards.
EACH_SUIT: Final = -120
EACH_CARD: Final = -5
EACH_PIP: Final = -1
EACH_DIRECTION_CARD: Final = 200
HELPING_A_PLAY: Final = -25
EACH_FURTHER_CARD: Final = 60  # for the maker, who picked the cards that change hands


def answers_to(offer: Offer, hand: Hand, dice: Dice) -> list[int]:
    """List declining, and the ways to accept: all of them, or a sample of a great many."""
    ways = Acceptances(hand, ranked(offer.want))
    count = ways.count()
    codes = [DECLINE]
    for index in range(min(count, i64(MOST_ANSWERS))):
        cards = ways.at(index if count <= MOST_ANSWERS else dice.below(count))
        codes.append(code_of(ACCEPT, barter.pack(cards)))
    return codes


def rate_answer(board: FloorBoard, offer: Offer, hand: Hand, code: i64) -> i64:
    """Return what the answer gains, less what it gives the maker. Declining wins a tie."""
    if code == DECLINE:
        return 0
    given, named = ranked(offer.give), barter.unpack(detail_of(code))
    after = hand.copy()
    for card in named:
        after.remove(card)
    for card in given:
        after.add(card)
    gain = _worth(after) - _worth(hand) - 1
    gain += EACH_DIRECTION_CARD * offer.direction_cards_gained()
    # The maker moves next, with whatever it is handed.
    if not board.leading() and any(pilatch_suit(card) == board.suit_to_play() for card in named):
        gain += HELPING_A_PLAY
    # The more players, the more of them a maker can trade with, and the more that costs the rest.
    gain -= _gain_of_maker(offer) * (3 if board.players_in() <= 3 else 5) // 4
    if board.counts[offer.maker] - offer.cards_gained() <= NEARLY_OUT:
        return min(gain, i64(-1))
    return gain


def _gain_of_maker(offer: Offer) -> i64:
    """Return the most that the offer's maker could gain.

    The maker chose the terms, so each suit that it gives is taken to be its last.
    """
    given = ranked(offer.give)
    gain: i64 = -EACH_SUIT * len({pilatch_suit(card) for card in given})
    gain += EACH_FURTHER_CARD * max(0, len(given) + len(ranked(offer.want)) - 2)
    return max(i64(0), gain - EACH_DIRECTION_CARD * offer.direction_cards_gained())


def _worth(hand: Hand) -> i64:
    worth = EACH_CARD * hand.size
    for suit in range(i64(3)):
        bundle = hand.of_suit(suit)
        worth += EACH_SUIT * i64(bundle != 0) + EACH_PIP * sums.sum_of(bundle)
    return worth


def make_offer(board: FloorBoard, hand: Hand, dice: Dice) -> Action | None:
    """Now and then, make an offer in place of a pass.

    It gives the only card of a suit for any card of the suit to play.
    """
    if not board.options.bartering or board.offers_made > 0:
        return None
    if board.has_play(hand) or dice.below(CHANCES_PER_OFFER) != 0:
        return None
    needed = board.suit_to_play()
    for suit in range(i64(3)):
        bundle = hand.of_suit(suit)
        if suit != needed and sums.size_of(bundle) == 1:
            give: int = pilatch_card(suit, sums.highest(bundle))
            want: int = pilatch_card(needed, ANY_RANK)
            return Action(OFFER, (give,), _longest_hand(board), (want,))
    return None


def donation(board: FloorBoard) -> i64:
    """Help whoever is furthest behind."""
    return code_of(DONATE, _longest_hand(board))


def _longest_hand(board: FloorBoard) -> i64:
    longest = board.next_in(board.to_move)
    for seat in range(board.players):
        if seat != board.to_move and board.counts[seat] > board.counts[longest]:
            longest = seat
    return longest
