"""How `smart` makes and answers offers, and whom it leaves its direction cards to."""

from typing import Final

from mypy_extensions import i64

from goingup.bots.core.floor_sense import Taste, rate_hand
from goingup.rules import barter, sums
from goingup.rules.actions import ACCEPT, DECLINE, DONATE, OFFER, Action, code_of, detail_of
from goingup.rules.barter import Acceptances, Offer, ranked
from goingup.rules.cards import ANY_RANK, DIRECTION_CARD, TOP_RANK, pilatch_card
from goingup.rules.dice import Dice
from goingup.rules.floor_board import FloorBoard
from goingup.rules.hand import Hand

MOST_ANSWERS: Final = 30
NEARLY_OUT: Final = 2
TURNS_PER_OFFER: Final = 3


def answers_to(offer: Offer, hand: Hand, dice: Dice) -> list[int]:
    """Declining, and the ways to accept: all of them, or a sample of a great many."""
    ways = Acceptances(hand, ranked(offer.want))
    count = ways.count()
    codes = [DECLINE]
    for index in range(min(count, i64(MOST_ANSWERS))):
        cards = ways.at(index if count <= MOST_ANSWERS else dice.below(count))
        codes.append(code_of(ACCEPT, barter.pack(cards)))
    return codes


def rate_answer(board: FloorBoard, offer: Offer, hand: Hand, code: i64, taste: Taste) -> i64:
    """What the answer gains. Declining gains nothing, and wins a tie."""
    if code == DECLINE:
        return 0
    given, named = ranked(offer.give), barter.unpack(detail_of(code))
    gain = _gain(hand, named, given, taste) - 1
    gain += taste.direction_card * (
        offer.give.count(DIRECTION_CARD) - offer.want.count(DIRECTION_CARD)
    )
    # The maker moves next, so a trade that leaves so few cards may be the end of the game.
    if board.counts[offer.maker] - len(given) + len(named) <= NEARLY_OUT:
        return min(gain, i64(-1))
    return gain


def _gain(hand: Hand, lost: tuple[int, ...], gained: tuple[int, ...], taste: Taste) -> i64:
    after = hand.copy()
    for card in lost:
        after.remove(card)
    for card in gained:
        after.add(card)
    return rate_hand(after, taste) - rate_hand(hand, taste)


def make_offer(board: FloorBoard, hand: Hand, taste: Taste, dice: Dice) -> Action | None:
    """Now and then, with nothing to play: a lone card for any of the suit that is needed."""
    if not board.options.bartering or board.offer is not None or board.offers_made > 0:
        return None
    if board.donating() or board.has_play(hand) or dice.below(TURNS_PER_OFFER) != 0:
        return None
    needed = board.suit_to_play()
    middling = (int(pilatch_card(needed, TOP_RANK // 2)),)
    best: tuple[int, ...] = ()
    most: i64 = 0
    for suit in range(i64(3)):
        bundle = hand.of_suit(suit)
        if suit != needed and bundle != 0:
            spare = (int(pilatch_card(suit, sums.highest(bundle))),)
            gain = _gain(hand, spare, middling, taste) - taste.card  # the chance to play a card
            if gain > most:
                most = gain
                best = spare
    if not best:
        return None
    return Action(OFFER, best, _longest_hand(board), (int(pilatch_card(needed, ANY_RANK)),))


def donation(board: FloorBoard) -> i64:
    """Help whoever is furthest behind."""
    return code_of(DONATE, _longest_hand(board))


def _longest_hand(board: FloorBoard) -> i64:
    longest = board.next_in(board.to_move)
    for seat in range(board.players):
        if seat != board.to_move and board.counts[seat] > board.counts[longest]:
            longest = seat
    return longest
