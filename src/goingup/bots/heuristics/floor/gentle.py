"""`gentle` in the Pilatch games: one card if one will do, and else a small sum. It buys nothing."""

from typing import Final

from mypy_extensions import i64

from goingup.bots.heuristics.floor.ratings import FloorRater
from goingup.rules.actions import PASS
from goingup.rules.cards import pilatch_rank, pilatch_suit
from goingup.rules.dice import Dice
from goingup.rules.floor import sums
from goingup.rules.floor.board import FloorBoard
from goingup.rules.floor.numbering import play_code
from goingup.rules.hand import Hand

LARGEST_SUM: Final = 10  # what a child can count on their fingers


def choose(board: FloorBoard, hand: Hand, rater: FloorRater, dice: Dice) -> i64:
    """Choose a move, for a player who may play or pass."""
    if board.can_go_out(hand):
        suit = pilatch_suit(hand.kinds()[0])
        return play_code(suit, hand.of_suit(suit))
    singles: list[int] = []
    for card in hand.kinds():
        suit, rank = pilatch_suit(card), pilatch_rank(card)
        if board.leading() or (suit == board.suit_to_play() and board.accepts(rank)):
            singles.append(play_code(suit, sums.with_one(0, rank)))
    if singles:
        dice.shuffle(singles)
        return min(singles, key=lambda code: rater.rate(code))
    suit = board.suit_to_play()
    for total in range(i64(1), LARGEST_SUM + 1):
        bundle = sums.making(hand.of_suit(suit), total)
        if bundle != 0 and board.accepts(total):
            return play_code(suit, bundle)
    return PASS
